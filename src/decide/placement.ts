// Gathers what the runner check needs, and no more.
import type { Resolved } from '../policy/layers.js';
import { policiesOf } from '../policy/tier.js';
import type { Tier } from '../protocol/tier.js';
import type { Ruling } from './checks/ruling.js';
import { checkRunner } from './checks/runner.js';
import type { Evidence } from './facts/evidence.js';
import { answerOf, type Answer, type ApiJob } from './facts/lookups.js';
import type { RepositoryRules } from './rules.js';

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
