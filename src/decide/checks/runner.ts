import { FindingError, type Finding } from '../../protocol/finding.js';
import { TIERS, type Tier } from '../../protocol/tier.js';
import { runnerFinding } from '../../report/findings/runner.js';
import type { Answer, ApiJob } from '../facts/lookups.js';
import { pass, refuse, type Ruling } from './ruling.js';

interface RunnerFacts {
  hosted: boolean;
  /** From the machine's own, root-owned policy. */
  hostTier: Tier | undefined;
  /** Undefined where there is nothing to hold it against. */
  job: Answer<ApiJob> | undefined;
}

interface RunnerRules {
  tier: Tier;
  /** Whether the job is of a lower tier than its repository. */
  lowered: boolean;
  labels: string[];
  groups: string[];
  /** The labels that the policies give each tier, whatever the inputs say. */
  pools: Record<Tier, string[]>;
}

function wrongTier(seen: string, { tier, lowered }: RunnerRules, runnerTier: Tier): Finding {
  const move = `Change \`runs-on\` to a runner of the ${tier} tier, or to a GitHub-hosted one.`;
  const other = lowered
    ? 'This run is untrusted because it admits fork code or an outsider.'
    : `If the job is meant to be ${runnerTier}, set \`trust-tier: ${runnerTier}\`, or assign that tier in the policy.`;
  return runnerFinding('runner-wrong-tier', `${seen}, and the job is ${tier}.`, { fix: `${move} ${other}` });
}

function tierOfForeign(label: string, { tier, pools }: RunnerRules): Tier | undefined {
  const others = TIERS.filter((other) => other !== tier);
  const byName = others.find((other) => label === `tier-${other}`);
  return (
    byName ?? (pools[tier].includes(label) ? undefined : others.find((other) => pools[other].includes(label)))
  );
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

export function checkRunner({ hosted, hostTier, job }: RunnerFacts, rules: RunnerRules): Ruling {
  if (hostTier && hostTier !== rules.tier) {
    return refuse(wrongTier(`This machine serves the ${hostTier} tier`, rules, hostTier));
  }
  if (!job && hostTier) return pass(`This machine serves the ${hostTier} tier.`);
  if (!job && hosted) return pass('The runner is GitHub-hosted, and new for this job.');
  if (!job) return pass('runner-labels accepts any runner.');
  if (job instanceof FindingError) return refuse(...job.findings);

  const requested = job.labels.map((label) => label.toLowerCase());
  const asks = `runs-on asks for ${requested.join(', ') || 'no label'}`;
  const findings = [...checkLabels(requested, asks, rules), ...checkGroup(job.group, rules)];
  if (findings.length) return refuse(...findings);
  const group = job.group ? `, and the runner is in the group ${job.group}` : '';
  return pass(`${asks}${group}. That fits the ${rules.tier} tier.`);
}
