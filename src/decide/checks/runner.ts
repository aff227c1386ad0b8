import type { Policy } from '../../policy/file.js';
import type { Resolved } from '../../policy/layers.js';
import { policiesOf, type Layers } from '../../policy/tier.js';
import { FindingError, TIERS, type Finding, type Tier } from '../../protocol/finding.js';
import { runnerFinding } from '../../report/findings/runner.js';
import { answerOf, type Answer, type ApiJob, type Evidence } from '../facts/lookups.js';
import type { RepositoryRules } from '../rules.js';
import { pass, refuse, type Ruling } from './ruling.js';

interface RunnerRules {
  tier: Tier;
  /** Whether the job is of a lower tier than its repository. */
  lowered: boolean;
  labels: string[];
  groups: string[];
  /** They give each tier its labels, whatever the inputs say. */
  policies: Policy[];
}

function wrongTier(seen: string, { tier, lowered }: RunnerRules, runnerTier: Tier): Finding {
  const move = `Change \`runs-on\` to a runner of the ${tier} tier, or to a GitHub-hosted one.`;
  const other = lowered
    ? 'This run is untrusted because it admits fork code or an outsider.'
    : `If the job is meant to be ${runnerTier}, set \`trust-tier: ${runnerTier}\`, or assign that tier in the policy.`;
  return runnerFinding('runner-wrong-tier', `${seen}, and the job is ${tier}.`, { fix: `${move} ${other}` });
}

function tierOfForeign(label: string, { tier, policies }: RunnerRules): Tier | undefined {
  const isOf = (one: Tier): boolean =>
    policies.some(({ tiers }) => tiers[one]?.['runner-labels']?.includes(label));
  const others = TIERS.filter((other) => other !== tier);
  return others.find((other) => label === `tier-${other}`) ?? (isOf(tier) ? undefined : others.find(isOf));
}

function checkLabels(requested: string[], asks: string, rules: RunnerRules): Finding[] {
  const { labels, lowered } = rules;
  for (const label of requested) {
    const other = tierOfForeign(label, rules);
    if (other) return [wrongTier(`runs-on asks for ${label}, a label of the ${other} tier`, rules, other)];
  }
  if (labels.length === 0 || labels.includes('*') || labels.some((label) => requested.includes(label)))
    return [];

  const seen = `${asks}, and this ${rules.tier} job needs ${labels.join(' or ')}.`;
  const fix = `This run admits fork code or an outsider, so the \`runner-labels\` input does not apply. Ask for ${labels.join(' or ')} or a GitHub-hosted runner, or set \`trust-tier: untrusted\` and name that tier's runners in \`runner-labels\`.`;
  return [runnerFinding('runner-label-missing', seen, lowered ? { fix } : {})];
}

function checkGroup(group: string | undefined, { groups }: RunnerRules): Finding[] {
  if (groups.length === 0 || groups.includes(group?.toLowerCase() ?? '')) return [];
  const seen = `The runner is in ${group ? `the group ${group}` : 'no group'}, and the job allows ${groups.join(', ')}.`;
  return [runnerFinding('runner-group-refused', seen)];
}

export function checkRunsOn(job: ApiJob, rules: RunnerRules): Ruling {
  const requested = job.labels.map((label) => label.toLowerCase());
  const asks = `runs-on asks for ${requested.join(', ') || 'no label'}`;
  const findings = [...checkLabels(requested, asks, rules), ...checkGroup(job.group, rules)];
  if (findings.length) return refuse(...findings);
  const group = job.group ? `, and the runner is in the group ${job.group}` : '';
  return pass(`${asks}${group}. That fits the ${rules.tier} tier.`);
}

function needsJob({ run }: Evidence, { hostPolicy }: Layers, { settings, sources }: Resolved): boolean {
  const anyRunner = settings['runner-labels'].includes('*') && settings['runner-groups'].length === 0;
  if (anyRunner) return false;
  if (!hostPolicy?.host) return !run.hosted;
  // A machine that knows its tier settles the matter, unless the workflow has asked for more.
  return [sources['runner-labels'], sources['runner-groups']].some(
    (layer) => layer === 'policy-file' || layer === 'input',
  );
}

/** Starts the look-up of the job now, beside the others, and gives the check to run once the job's tier is known. */
export function startRunnerCheck(
  evidence: Evidence,
  { layers, tier: repositoryTier, own }: RepositoryRules,
): (tier: Tier, resolved: Resolved) => Promise<Ruling> {
  const findJob = (): Promise<Answer<ApiJob>> =>
    answerOf(() => evidence.lookups.job(layers.inputs['job-id']));
  const early = needsJob(evidence, layers, own) ? findJob() : undefined;
  const policies = policiesOf(layers).map(([, policy]) => policy);
  const hostTier = layers.hostPolicy?.host?.tier;
  const machine = `This machine serves the ${hostTier ?? ''} tier`;

  return async (tier, resolved) => {
    const { 'runner-labels': labels, 'runner-groups': groups } = resolved.settings;
    const rules = { tier, lowered: tier !== repositoryTier, labels, groups, policies };
    const job = needsJob(evidence, layers, resolved) && (await (early ?? findJob()));
    if (hostTier && hostTier !== tier) return refuse(wrongTier(machine, rules, hostTier));
    if (job) return job instanceof FindingError ? refuse(...job.findings) : checkRunsOn(job, rules);
    if (hostTier) return pass(`${machine}.`);
    if (evidence.run.hosted) return pass('The runner is GitHub-hosted, and new for this job.');
    return pass('runner-labels accepts any runner.');
  };
}
