// The one decision path of the action, the hook and `explain`.
import type { Env } from '../host/env.js';
import type { Policy } from '../policy/file.js';
import { parseInputs } from '../policy/inputs.js';
import { endpointGroupsOf, type Resolved } from '../policy/layers.js';
import type { Settings, Sources } from '../policy/settings.js';
import { verdictOf, type Finding } from '../protocol/finding.js';
import type { Tier } from '../protocol/tier.js';
import { trustFinding } from '../report/findings/trust.js';
import { assess, type Assessment } from './assess.js';
import { checkCache } from './checks/cache.js';
import { withAdvice, type Ruling } from './checks/ruling.js';
import { jobOf, type Decision, type Reason } from './decision.js';
import { ApiClient, DEADLINE_MS } from './facts/api-client.js';
import { apiLookups } from './facts/api-lookups.js';
import { runFrom, withFullRef } from './facts/event.js';
import { isRecord } from './facts/fields.js';
import type { Evidence, Lookups } from './facts/lookups.js';
import { machineGroups } from './facts/machine-groups.js';
import { rulesOf, settingsFor } from './rules.js';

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

function reasonsOf(rulings: Assessment['rulings']): Reason[] {
  return (Object.keys(rulings) as Reason['check'][]).flatMap((check) => {
    const ruling = rulings[check];
    return ruling ? { check, passed: verdictOf(ruling.findings) === 'pass', text: ruling.reason } : [];
  });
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
  const evidence = { run, event: request.event, lookups: request.lookups ?? apiLookups(api, run) };

  try {
    const { hostPolicy, policy } = request;
    const builtIn = hostPolicy?.builtIn ?? machineGroups(request.env);
    const rules = await rulesOf(evidence, { hostPolicy, policy, builtIn, inputs });
    const missing = missingBasics(evidence);
    const groundwork = [...inputFindings, ...(missing.length ? missing : rules.findings)];
    // GitHub itself lets only writers re-run, and a hook with no token has to rest on that.
    const checksRerun = !hook || token !== '';
    const { tier, foreign, code, rulings, resolved }: Assessment =
      verdictOf(groundwork) === 'pass'
        ? await assess(evidence, rules, checksRerun)
        : { tier: rules.tier, foreign: true, rulings: {}, resolved: settingsFor(rules, rules.tier) };
    const ruled = Object.values<Ruling | undefined>(rulings)
      .flatMap((ruling) => ruling?.findings ?? [])
      .map((finding) => withAdvice(finding, whereToFix(finding.id, resolved.sources, rules.tier, hook)));
    const cache = checkCache(request.env.ACTIONS_CACHE_MODE, evidence, tier, rulings);
    return {
      findings: distinct([...groundwork, ...resolved.findings, ...ruled, ...cache]),
      reasons: reasonsOf(rulings),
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
