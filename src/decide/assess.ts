// The second half of a decision: the checks, in the order in which they depend on each other.
import type { Resolved } from '../policy/layers.js';
import type { Settings } from '../policy/settings.js';
import { policiesOf } from '../policy/tier.js';
import { FindingError, verdictOf } from '../protocol/finding.js';
import type { Tier } from '../protocol/tier.js';
import { trustFinding } from '../report/findings/trust.js';
import { checkActor } from './checks/actor.js';
import { checkEvent } from './checks/event.js';
import { checkFork, checkNoCode } from './checks/fork.js';
import { checkRef } from './checks/ref.js';
import { failClosed, pass, refuse, type Ruling } from './checks/ruling.js';
import { checkRunner } from './checks/runner.js';
import type { Decision, Reason } from './decision.js';
import { findCode, type Code } from './facts/code.js';
import { answerOf, type Answer, type ApiJob, type Evidence } from './facts/lookups.js';
import { triggerOf } from './facts/triggers.js';
import { settingsFor, type RepositoryRules } from './rules.js';

export interface Assessment extends Pick<Decision, 'tier' | 'foreign'> {
  code?: Code;
  rulings: Partial<Record<Reason['check'], Ruling>>;
  resolved: Resolved;
}

const TIER_SOURCES = {
  'host-policy': 'the host policy',
  'policy-file': 'the policy file',
  input: 'the trust-tier input',
};

function tierRuling({ tier, tierSource }: RepositoryRules, loweredBy: Ruling | undefined): Ruling {
  const reason =
    tierSource === 'default'
      ? `The repository is ${tier === 'untrusted' ? '' : 'not '}public, so its tier is ${tier}.`
      : `The repository is ${tier}, by ${TIER_SOURCES[tierSource]}.`;
  if (tier === 'untrusted' || !loweredBy) return pass(reason);
  const lowered = trustFinding('tier-lowered', loweredBy.reason);
  return { reason: `${reason} This run is untrusted.`, findings: [lowered] };
}

/** Where the fork check refuses, nobody is left to judge. */
async function checkAdmission(
  evidence: Evidence,
  { tier, layers }: RepositoryRules,
  settings: Settings,
  checksRerun: boolean,
): Promise<{ code?: Code; fork: Ruling; actor?: Ruling }> {
  const trigger = triggerOf(evidence.run.event);
  const onIssue = trigger?.code.from === 'issue';
  const ruleOnActors = (code?: Code): Promise<Ruling> =>
    failClosed(checkActor(evidence, { tier, allowed: settings['allowed-actors'], checksRerun }, code));

  // An issue's people are looked up beside its pull request, and the answers are kept for the check below.
  // Other events say at once whether the code is a fork's, and then its people need no look-up.
  const [code] = await Promise.all([answerOf(() => findCode(evidence)), onIssue && ruleOnActors()]);
  if (code instanceof FindingError) return { fork: refuse(...code.findings) };
  const fork = await failClosed(checkFork(evidence, code, settings, layers.inputs['secret-source']));
  if (fork.findings.length) return { code, fork };

  // An approval covers a commit. It does not let every passer-by run the job with a comment of their own.
  const commenterCounts = onIssue && settings.forks === 'approved';
  if (fork.lowers && trigger && !commenterCounts)
    return { code, fork, actor: pass('An admitted fork run needs no write access.') };
  return { code, fork, actor: await ruleOnActors(code) };
}

/** What counts is the list that the job would have once it is lowered. */
function heldToNoCode(fork: Ruling, { run }: Evidence, rules: RepositoryRules, own: Resolved): Ruling {
  if (!fork.lowers || own.settings.forks !== 'no-code') return fork;
  const findings = checkNoCode(settingsFor(rules, 'untrusted').settings, run.serverUrl);
  return findings.length ? refuse(...findings) : fork;
}

function needsJob({ run }: Evidence, { layers }: RepositoryRules, { settings, sources }: Resolved): boolean {
  const anyRunner = settings['runner-labels'].includes('*') && settings['runner-groups'].length === 0;
  if (anyRunner) return false;
  if (!layers.hostPolicy?.host) return !run.hosted;
  // A machine that knows its tier settles the matter, unless the workflow has asked for more.
  return [sources['runner-labels'], sources['runner-groups']].some(
    (layer) => layer === 'policy-file' || layer === 'input',
  );
}

/** Starts the look-up of the job now, beside the others, and gives the check to run once the job's tier is known. */
function startRunnerCheck(
  evidence: Evidence,
  rules: RepositoryRules,
  own: Resolved,
): (tier: Tier, resolved: Resolved) => Promise<Ruling> {
  const { layers } = rules;
  const findJob = (): Promise<Answer<ApiJob>> =>
    answerOf(() => evidence.lookups.job(layers.inputs['job-id']));
  const early = needsJob(evidence, rules, own) ? findJob() : undefined;
  const pool = (tier: Tier): string[] =>
    policiesOf(layers).flatMap(([, policy]) => policy.tiers[tier]?.['runner-labels'] ?? []);
  const pools = { untrusted: pool('untrusted'), trusted: pool('trusted'), privileged: pool('privileged') };

  return async (tier, resolved) => {
    const { 'runner-labels': labels, 'runner-groups': groups } = resolved.settings;
    const job = needsJob(evidence, rules, resolved) ? await (early ?? findJob()) : undefined;
    const facts = { hosted: evidence.run.hosted, hostTier: layers.hostPolicy?.host?.tier, job };
    return checkRunner(facts, { tier, lowered: tier !== rules.tier, labels, groups, pools });
  };
}

export async function assess(
  evidence: Evidence,
  rules: RepositoryRules,
  checksRerun: boolean,
): Promise<Assessment> {
  const own = settingsFor(rules, rules.tier);
  const finishRunnerCheck = startRunnerCheck(evidence, rules, own);

  const event = checkEvent(evidence.run.event, rules.tier, own.settings['allowed-events']);
  const [ref, { code, actor, ...admission }] = await Promise.all([
    failClosed(checkRef(evidence, own.settings['allowed-refs'])),
    checkAdmission(evidence, rules, own.settings, checksRerun),
  ]);
  const fork = heldToNoCode(admission.fork, evidence, rules, own);

  // A refused job keeps its repository's settings: the lower tier's might only audit.
  const admitted = [event, ref, fork, actor].every((ruling) => verdictOf(ruling?.findings ?? []) === 'pass');
  const loweredBy = admitted ? [fork, actor].find((ruling) => ruling?.lowers) : undefined;
  const tier = loweredBy ? 'untrusted' : rules.tier;
  const resolved = tier === rules.tier ? own : settingsFor(rules, tier);
  // Which runner would be right depends on how the refusal is fixed, and advice for the wrong tier misleads.
  const foreign = [fork, actor].some((ruling) => !ruling || ruling.lowers || ruling.findings.length);
  const runner = foreign && tier !== 'untrusted' ? undefined : await finishRunnerCheck(tier, resolved);

  const rulings = { tier: tierRuling(rules, loweredBy), event, ref, fork, actor, runner };
  return { tier, foreign, code, rulings, resolved };
}
