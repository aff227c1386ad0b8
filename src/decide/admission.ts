// Gathers what the fork and actor checks need, and no more.
import type { Resolved } from '../policy/layers.js';
import type { Settings } from '../policy/settings.js';
import { policiesOf } from '../policy/tier.js';
import { FindingError } from '../protocol/finding.js';
import type { Tier } from '../protocol/tier.js';
import { checkActor, needsAccess, needsPushes, type Actor } from './checks/actor.js';
import { checkFork } from './checks/fork.js';
import { pass, type Ruling } from './checks/ruling.js';
import { checkRunner } from './checks/runner.js';
import { approvalOf } from './facts/approval.js';
import { findCode, type Code } from './facts/code.js';
import { visibility } from './facts/event.js';
import { answerOf, type Answer, type ApiJob, type Evidence } from './facts/lookups.js';
import { accessOf, participantsOf } from './facts/people.js';
import { triggerOf } from './facts/triggers.js';
import type { RepositoryRules } from './rules.js';

export interface Admission {
  code: Code | undefined;
  fork: Ruling;
  /** Undefined where the fork check refused, which leaves nobody to judge. */
  actor: Ruling | undefined;
}

export interface AdmissionRules {
  tier: Tier;
  settings: Settings;
  secretSource: string | undefined;
  checksRerun: boolean;
}

async function actorsOf(
  evidence: Evidence,
  { tier, settings, checksRerun }: AdmissionRules,
): Promise<Actor[]> {
  return Promise.all(
    participantsOf(evidence, checksRerun).map(async (participant) => ({
      ...participant,
      access: needsAccess(participant, tier, settings['allowed-actors'])
        ? await answerOf(() => accessOf(evidence, participant))
        : undefined,
    })),
  );
}

/** Asks about the bot whose pull request this is, and about no other. */
function withPushes(
  evidence: Evidence,
  actors: Actor[],
  code: Code | undefined,
  { tier, settings }: AdmissionRules,
): Promise<Actor[]> {
  const branch = code?.origin === 'same-repo' ? code.branch : undefined;
  const author = actors.find(
    ({ part }) => part === 'opened the pull request' || part === 'started the upstream run',
  )?.person;
  return Promise.all(
    actors.map(async (actor) =>
      branch &&
      author &&
      actor.person?.id === author.id &&
      needsPushes(actor, tier, settings['allowed-actors'])
        ? { ...actor, pushed: await answerOf(() => evidence.lookups.hasPushed(author, branch)) }
        : actor,
    ),
  );
}

async function ruleOnFork(evidence: Evidence, code: Answer<Code>, rules: AdmissionRules): Promise<Ruling> {
  const { settings, secretSource } = rules;
  const fork = !(code instanceof FindingError) && code.origin === 'fork';
  const seen =
    fork && settings.forks === 'no-secrets' ? await answerOf(() => visibility(evidence)) : undefined;
  const approval =
    fork && settings.forks === 'approved'
      ? await answerOf(() => approvalOf(evidence, code, settings['approval-label']))
      : undefined;
  const known = seen instanceof FindingError ? undefined : seen;
  return checkFork({ event: evidence.run.event, code, visibility: known, secretSource, approval }, settings);
}

export async function checkAdmission(evidence: Evidence, rules: AdmissionRules): Promise<Admission> {
  const { event } = evidence.run;
  const trigger = triggerOf(event);
  const onIssue = trigger?.code.from === 'issue';
  const findActors = (): Promise<Answer<Actor[]>> => answerOf(() => actorsOf(evidence, rules));

  // Other events say at once whether the code is a fork's, and then its people need no look-up.
  const [answer, early] = await Promise.all([
    answerOf(() => findCode(evidence)),
    onIssue ? findActors() : undefined,
  ]);
  const fork = await ruleOnFork(evidence, answer, rules);
  const code = answer instanceof FindingError ? undefined : answer;
  if (fork.findings.length) return { code, fork, actor: undefined };

  const forkRun = fork.lowers === true && trigger !== undefined;
  // An approval covers a commit. It does not let every passer-by run the job with a comment of their own.
  const commenterCounts = onIssue && rules.settings.forks === 'approved';
  if (forkRun && !commenterCounts)
    return { code, fork, actor: pass('An admitted fork run needs no write access.') };

  let actors = early ?? (await findActors());
  if (forkRun && Array.isArray(actors))
    actors = actors.filter(({ part }) => part !== 'opened the pull request');
  if (Array.isArray(actors)) actors = await withPushes(evidence, actors, code, rules);
  return { code, fork, actor: checkActor(event, actors, rules.settings['allowed-actors']) };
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

function pool({ layers }: RepositoryRules, tier: Tier): string[] {
  return policiesOf(layers).flatMap(([, policy]) => policy.tiers[tier]?.['runner-labels'] ?? []);
}

/** Starts the look-up of the job now, beside the others, and gives the check to run once the job's tier is known. */
export function startRunnerCheck(
  evidence: Evidence,
  rules: RepositoryRules,
  own: Resolved,
): (tier: Tier, resolved: Resolved) => Promise<Ruling> {
  const findJob = (): Promise<Answer<ApiJob>> =>
    answerOf(() => evidence.lookups.job(rules.layers.inputs['job-id']));
  const early = needsJob(evidence, rules, own) ? findJob() : undefined;

  return async (tier, resolved) =>
    checkRunner(
      {
        hosted: evidence.run.hosted,
        hostTier: rules.layers.hostPolicy?.host?.tier,
        job: needsJob(evidence, rules, resolved) ? await (early ?? findJob()) : undefined,
      },
      {
        tier,
        lowered: tier !== rules.tier,
        labels: resolved.settings['runner-labels'],
        groups: resolved.settings['runner-groups'],
        pools: {
          untrusted: pool(rules, 'untrusted'),
          trusted: pool(rules, 'trusted'),
          privileged: pool(rules, 'privileged'),
        },
      },
    );
}
