// The one decision path of the action, the hook and `explain`.
import type { Env } from '../host/env.js';
import type { Policy } from '../policy/file.js';
import { parseInputs } from '../policy/inputs.js';
import { endpointGroupsOf, type Resolved } from '../policy/layers.js';
import type { Layer } from '../policy/settings.js';
import { verdictOf, type Finding } from '../protocol/finding.js';
import type { Tier } from '../protocol/tier.js';
import { trustFinding } from '../report/findings/trust.js';
import { checkAdmission, startRunnerCheck } from './admission.js';
import { checkCache } from './checks/cache.js';
import { checkEvent } from './checks/event.js';
import { checkNoCode } from './checks/no-code.js';
import { checkRef, needsDefaultBranch } from './checks/ref.js';
import { refuse, type Ruling } from './checks/ruling.js';
import type { Decision, Reason } from './decision.js';
import { ApiClient, DEADLINE_MS } from './facts/api-client.js';
import { ApiLookups } from './facts/api-lookups.js';
import { withFullRef } from './facts/event-env.js';
import { defaultBranch } from './facts/event.js';
import { isRecord } from './facts/fields.js';
import { answerOf, type Evidence, type Lookups } from './facts/lookups.js';
import { machineGroups } from './facts/machine-groups.js';
import { runFrom } from './facts/run.js';
import { jobOf } from './report.js';
import { rulesOf, settingsFor, type RepositoryRules } from './rules.js';
import { withWhereToFix } from './where-to-fix.js';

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

type Rulings = Partial<Record<Reason['check'], Ruling>>;

interface Assessment extends Pick<Decision, 'tier' | 'foreign' | 'origin' | 'headSha'> {
  rulings: Rulings;
  resolved: Resolved;
}

const TIER_SOURCES: Record<Exclude<Layer, 'default'>, string> = {
  'host-policy': 'the host policy',
  'policy-file': 'the policy file',
  input: 'the trust-tier input',
};

function missingBasics({ run, event }: Evidence): Finding[] {
  const problems = [
    !run.event && 'GITHUB_EVENT_NAME is not set.',
    !run.repository && 'GITHUB_REPOSITORY is not set.',
    !isRecord(event) && 'GITHUB_EVENT_PATH does not lead to a JSON object.',
  ];
  return problems.flatMap((seen) => (seen ? trustFinding('event-incomplete', seen) : []));
}

async function ruleOnRef(evidence: Evidence, { settings }: Resolved): Promise<Ruling> {
  const allowed = settings['allowed-refs'];
  const branch = needsDefaultBranch(evidence.run, allowed)
    ? await answerOf(() => defaultBranch(evidence))
    : undefined;
  return checkRef(evidence.run, branch, allowed);
}

function tierRuling(rules: RepositoryRules, tier: Tier, loweredBy: Ruling | undefined): Ruling {
  const reason =
    rules.tierSource === 'default'
      ? `The repository is ${rules.tier === 'untrusted' ? '' : 'not '}public, so its tier is ${rules.tier}.`
      : `The repository is ${rules.tier}, by ${TIER_SOURCES[rules.tierSource]}.`;
  if (tier === rules.tier || !loweredBy) return { reason, findings: [] };
  return {
    reason: `${reason} This run is ${tier}.`,
    findings: [trustFinding('tier-lowered', loweredBy.reason)],
  };
}

/** What counts is the list that the job would have once it is lowered. */
function heldToNoCode(fork: Ruling, { run }: Evidence, rules: RepositoryRules, own: Resolved): Ruling {
  if (!fork.lowers || own.settings.forks !== 'no-code') return fork;
  const findings = checkNoCode(settingsFor(rules, 'untrusted').settings, run.serverUrl);
  return findings.length ? refuse(...findings) : fork;
}

async function assess(evidence: Evidence, rules: RepositoryRules, checksRerun: boolean): Promise<Assessment> {
  const own = settingsFor(rules, rules.tier);
  const finishRunnerCheck = startRunnerCheck(evidence, rules, own);
  const secretSource = rules.layers.inputs['secret-source'];

  const event = checkEvent(evidence.run.event, rules.tier, own.settings['allowed-events']);
  const [ref, { code, actor, ...admission }] = await Promise.all([
    ruleOnRef(evidence, own),
    checkAdmission(evidence, { tier: rules.tier, settings: own.settings, secretSource, checksRerun }),
  ]);

  const fork = heldToNoCode(admission.fork, evidence, rules, own);

  // A refused job keeps its repository's settings: the lower tier's might only audit.
  const admitted =
    verdictOf([event, ref, fork, actor].flatMap((ruling) => ruling?.findings ?? [])) === 'pass';
  const loweredBy = admitted ? [fork, actor].find((ruling) => ruling?.lowers) : undefined;
  const tier = loweredBy ? 'untrusted' : rules.tier;
  const resolved = tier === rules.tier ? own : settingsFor(rules, tier);
  // Which runner would be right depends on how the refusal is fixed, and advice for the wrong tier misleads.
  const foreign = [fork, actor].some((ruling) => !ruling || ruling.lowers || ruling.findings.length);
  const runner = foreign && tier !== 'untrusted' ? undefined : await finishRunnerCheck(tier, resolved);

  const rulings = { tier: tierRuling(rules, tier, loweredBy), event, ref, fork, actor, runner };
  return { tier, foreign, origin: code?.origin ?? 'unknown', headSha: code?.sha ?? '', rulings, resolved };
}

function unassessed(rules: RepositoryRules): Assessment {
  const resolved = settingsFor(rules, rules.tier);
  return { tier: rules.tier, foreign: true, origin: 'unknown', headSha: '', rulings: {}, resolved };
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

function reasonsOf(rulings: Rulings): Reason[] {
  return (Object.keys(rulings) as Reason['check'][]).flatMap((check) => {
    const ruling = rulings[check];
    return ruling ? { check, passed: verdictOf(ruling.findings) === 'pass', text: ruling.reason } : [];
  });
}

/** One failed look-up can leave several checks without an answer. */
function distinct(findings: Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}

/** Reads from the API and nothing else. Bad input comes back as findings. */
export async function decide(request: DecisionRequest): Promise<Decision> {
  const run = runFrom(withFullRef(request.env, request.event));
  const { inputs, findings: inputFindings } = parseInputs(request.rawInputs);
  const token = request.token?.trim() ?? inputs.token ?? '';
  const hook = request.caller === 'hook';
  const api = new ApiClient({ url: run.apiUrl, token, hook, deadlineMs: request.deadlineMs ?? DEADLINE_MS });
  const evidence = { run, event: request.event, lookups: request.lookups ?? new ApiLookups(api, run) };

  try {
    const { hostPolicy, policy } = request;
    const builtIn = hostPolicy?.builtIn ?? machineGroups(request.env);
    const rules = await rulesOf(evidence, { hostPolicy, policy, builtIn, inputs });
    const missing = missingBasics(evidence);
    const groundwork = [...inputFindings, ...(missing.length ? missing : rules.findings)];
    // GitHub itself lets only writers re-run, and a hook with no token has to rest on that.
    const checksRerun = !hook || token !== '';
    const { rulings, resolved, ...assessment } =
      verdictOf(groundwork) === 'pass' ? await assess(evidence, rules, checksRerun) : unassessed(rules);
    const ruled = Object.values<Ruling | undefined>(rulings)
      .flatMap((ruling) => ruling?.findings ?? [])
      .map((finding) => withWhereToFix(finding, resolved.sources, rules.tier, hook));
    const cache = checkCache(request.env.ACTIONS_CACHE_MODE, evidence, assessment.tier, rulings);
    return {
      ...assessment,
      findings: distinct([...groundwork, ...resolved.findings, ...ruled, ...cache]),
      reasons: reasonsOf(rulings),
      ...enforcedAcrossTiers(resolved, assessment.tier, hostPolicy),
      groups: endpointGroupsOf(rules.layers),
      repositoryTier: rules.tier,
      job: jobOf(run),
    };
  } finally {
    api.close();
  }
}
