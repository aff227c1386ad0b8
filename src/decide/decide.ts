// The one decision path of the action, the hook and `explain`.
import type { Env } from '../host/env.js';
import type { Policy } from '../policy/file.js';
import { parseInputs } from '../policy/inputs.js';
import { endpointGroupsOf, resolveSettings, type Resolved } from '../policy/layers.js';
import type { Settings, Sources } from '../policy/settings.js';
import { FindingError, verdictOf, type Finding, type Tier } from '../protocol/finding.js';
import { trustFinding } from '../report/findings/trust.js';
import { checkActor } from './checks/actor.js';
import { checkCache } from './checks/cache.js';
import { checkFork, checkNoCode } from './checks/fork.js';
import { failClosed, pass, refuse, withAdvice, type Ruling } from './checks/ruling.js';
import { startRunnerCheck } from './checks/runner.js';
import { checkEvent, checkRef } from './checks/trigger.js';
import { CHECKS, jobOf, type Decision, type Reason } from './decision.js';
import { ApiClient, DEADLINE_MS } from './facts/api-client.js';
import { apiLookups } from './facts/api-lookups.js';
import { findCode, type Code } from './facts/code.js';
import { runFrom, withFullRef } from './facts/event.js';
import { isRecord } from './facts/fields.js';
import { answerOf, type Evidence, type Lookups } from './facts/lookups.js';
import { machineGroups } from './facts/machine-groups.js';
import { triggerOf } from './facts/triggers.js';
import { rulesOf, type RepositoryRules } from './rules.js';

export interface DecisionRequest {
  env: Env;
  event: unknown;
  rawInputs: Record<string, string>;
  hostPolicy?: Policy | undefined;
  caller: 'action' | 'hook' | 'explain';
  /** The `token` input, if left out. */
  token?: string | undefined;
  /** In place of the file that `policy-file` names. */
  policy?: Policy | undefined;
  /** Answers in place of the API's. */
  lookups?: Lookups;
  deadlineMs?: number;
}

function missingBasics({ run, event }: Evidence): Finding[] {
  const problems = [
    !run.event && 'GITHUB_EVENT_NAME is not set.',
    !run.repository && 'GITHUB_REPOSITORY is not set.',
    !isRecord(event) && 'GITHUB_EVENT_PATH does not lead to a JSON object.',
  ];
  return problems.flatMap((seen) => (seen ? trustFinding('event-incomplete', seen) : []));
}

/** An audit of another tier must not open an installed runner to that tier's jobs. */
function enforcedAcrossTiers(
  { settings, sources }: Resolved,
  tier: Tier,
  hostPolicy: Policy | undefined,
): Pick<Decision, 'settings' | 'sources'> {
  const served = hostPolicy?.host?.tier;
  if (!served || served === tier || settings.mode === 'enforce' || hostPolicy.tiers[served]?.mode === 'audit')
    return { settings, sources };
  return { settings: { ...settings, mode: 'enforce' }, sources: { ...sources, mode: 'host-policy' } };
}

interface Assessment extends Pick<Decision, 'tier' | 'foreign'> {
  code?: Code;
  rulings: Partial<Record<Reason['check'], Ruling>>;
  resolved: Resolved;
}

function tierRuling({ tier, source }: RepositoryRules, loweredBy: Ruling | undefined): Ruling {
  const layer = source === 'input' ? 'trust-tier input' : source.replace('-', ' ');
  const reason =
    source === 'default'
      ? `The repository is ${tier === 'untrusted' ? '' : 'not '}public, so its tier is ${tier}.`
      : `The repository is ${tier}, by the ${layer}.`;
  if (tier === 'untrusted' || !loweredBy) return pass(reason);
  const lowered = trustFinding('tier-lowered', loweredBy.reason);
  return { reason: `${reason} This run is untrusted.`, findings: [lowered] };
}

/** Where the fork check refuses, nobody is left to judge. */
async function checkAdmission(
  evidence: Evidence,
  rules: RepositoryRules,
): Promise<{ code?: Code; fork: Ruling; actor?: Ruling }> {
  const { settings } = rules.own;
  const trigger = triggerOf(evidence.run.event);
  const onIssue = trigger?.code.from === 'issue';
  const ruleOnActors = (code?: Code): Promise<Ruling> => failClosed(checkActor(evidence, rules, code));

  // An issue's people are looked up beside its pull request, and the answers are kept for the check below.
  // Other events say at once whether the code is a fork's, and then its people need no look-up.
  const [code] = await Promise.all([answerOf(() => findCode(evidence)), onIssue && ruleOnActors()]);
  if (code instanceof FindingError) return { fork: refuse(...code.findings) };
  const fork = await failClosed(checkFork(evidence, code, settings));
  if (fork.findings.length) return { code, fork };

  // An approval covers a commit. It does not let every passer-by run the job with a comment of their own.
  const commenterCounts = onIssue && settings.forks === 'approved';
  if (fork.lowers && trigger && !commenterCounts)
    return { code, fork, actor: pass('An admitted fork run needs no write access.') };
  return { code, fork, actor: await ruleOnActors(code) };
}

/** The checks, in the order in which they depend on each other. */
async function assess(evidence: Evidence, rules: RepositoryRules): Promise<Assessment> {
  const { own, layers } = rules;
  const lowered = (): Resolved =>
    resolveSettings({ ...layers, repositoryTier: rules.tier, tier: 'untrusted' });
  const finishRunnerCheck = startRunnerCheck(evidence, rules);

  const event = checkEvent(evidence.run.event, rules.tier, own.settings['allowed-events']);
  const [ref, { code, actor, ...admission }] = await Promise.all([
    failClosed(checkRef(evidence, own.settings['allowed-refs'])),
    checkAdmission(evidence, rules),
  ]);
  // Under `no-code`, what counts is the list that the job would have once it is lowered.
  const isHeld = admission.fork.lowers && own.settings.forks === 'no-code';
  const waysToCode = isHeld ? checkNoCode(lowered().settings, evidence.run.serverUrl) : [];
  const fork = waysToCode.length ? refuse(...waysToCode) : admission.fork;

  // A refused job keeps its repository's settings: the lower tier's might only audit.
  const admitted = [event, ref, fork, actor].every((ruling) => verdictOf(ruling?.findings ?? []) === 'pass');
  const loweredBy = admitted ? [fork, actor].find((ruling) => ruling?.lowers) : undefined;
  const tier = loweredBy ? 'untrusted' : rules.tier;
  const resolved = tier === rules.tier ? own : lowered();
  // Which runner would be right depends on how the refusal is fixed, and advice for the wrong tier misleads.
  const foreign = [fork, actor].some((ruling) => !ruling || ruling.lowers || ruling.findings.length);
  const runner = foreign && tier !== 'untrusted' ? undefined : await finishRunnerCheck(tier, resolved);

  const rulings = { tier: tierRuling(rules, loweredBy), event, ref, fork, actor, runner };
  return { tier, foreign, code, rulings, resolved };
}

/** The setting that each refusal's fix tells the reader to change. */
const SETTINGS: Record<string, keyof Settings> = {
  'event-unknown': 'allowed-events',
  'event-refused': 'allowed-events',
  'ref-refused': 'allowed-refs',
  'fork-refused': 'forks',
  'fork-secrets-unverified': 'forks',
  'origin-unknown': 'forks',
  'actor-refused': 'allowed-actors',
  'runner-label-missing': 'runner-labels',
  'runner-group-refused': 'runner-groups',
};

/** Advice to change an input leads nowhere when a policy holds the rule, or when the hook refused. */
function whereToFix(id: string, sources: Sources, tier: Tier, hook: boolean): string | undefined {
  if (hook && id === 'runner-wrong-tier') {
    return "The runner's hook sees no inputs: `repositories` in the host policy assigns tiers.";
  }
  const key = SETTINGS[id];
  if (!key) return undefined;
  if (hook) {
    const only =
      key === 'forks' ? ' Only a hosted runner, or one of the untrusted tier, takes such a job.' : '';
    return `The runner's hook sees no inputs: set \`${key}\` under \`tiers.${tier}\` in the host policy.${only}`;
  }
  if (sources[key] === 'default' || sources[key] === 'input') return undefined;
  return `The ${sources[key].replace('-', ' ')} sets \`${key}\`, and an input cannot widen it: change it there.`;
}

/** For a step whose own API calls have to pass a filter. */
export function withEarlierFilter(finding: Finding): Finding {
  if (finding.id !== 'api-unavailable') return finding;
  const where =
    "This step is already behind a filter, from the runner's policy or an earlier jobguard step. Its `allowed-endpoints` must have the API's host, which on github.com is in `@github`.";
  return withAdvice(finding, where);
}

/** Reads from the API and nothing else. Bad input comes back as findings. */
export async function decide(request: DecisionRequest): Promise<Decision> {
  const run = runFrom(withFullRef(request.env, request.event));
  const { inputs, findings: inputFindings } = parseInputs(request.rawInputs);
  const token = request.token?.trim() ?? inputs.token ?? '';
  const hook = request.caller === 'hook';
  const api = new ApiClient({ url: run.apiUrl, token, hook, deadlineMs: request.deadlineMs ?? DEADLINE_MS });
  const { event, hostPolicy, policy, lookups = apiLookups(api, run) } = request;
  const evidence = {
    run,
    event,
    lookups,
    secretSource: inputs['secret-source'],
    checksRerun: !hook || !!token,
  };

  try {
    const builtIn = hostPolicy?.builtIn ?? machineGroups(request.env);
    const rules = await rulesOf(evidence, { hostPolicy, policy, builtIn, inputs });
    const missing = missingBasics(evidence);
    const groundwork = [...inputFindings, ...(missing.length ? missing : rules.findings)];
    const { tier, foreign, code, rulings, resolved }: Assessment =
      verdictOf(groundwork) === 'pass'
        ? await assess(evidence, rules)
        : { tier: rules.tier, foreign: true, rulings: {}, resolved: rules.own };
    const made = CHECKS.flatMap((check) => (rulings[check] ? { check, ...rulings[check] } : []));
    const ruled = made
      .flatMap(({ findings }) => findings)
      .map((finding) => withAdvice(finding, whereToFix(finding.id, resolved.sources, rules.tier, hook)));
    const cache = checkCache(request.env.ACTIONS_CACHE_MODE, evidence, tier, rulings);
    const all = [...groundwork, ...resolved.findings, ...ruled, ...cache];
    return {
      // One failed look-up can leave several checks without an answer.
      findings: [...new Map(all.map((finding) => [JSON.stringify(finding), finding])).values()],
      reasons: made.map(({ check, findings, reason }) => ({
        check,
        passed: verdictOf(findings) === 'pass',
        text: reason,
      })),
      ...enforcedAcrossTiers(resolved, tier, hostPolicy),
      groups: endpointGroupsOf(rules.layers),
      tier,
      repositoryTier: rules.tier,
      foreign,
      origin: code?.origin ?? 'unknown',
      headSha: code?.sha ?? '',
      job: jobOf(run),
    };
  } finally {
    api.close();
  }
}
