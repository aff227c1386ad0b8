import type { Groups } from '../endpoints/groups.js';
import { matchesGlob } from '../globs/globs.js';
import { TIERS, type Finding, type Tier } from '../protocol/finding.js';
import { policyFinding } from '../report/findings/policy.js';
import type { Policy } from './file.js';
import type { Inputs } from './inputs.js';
import type { Layer } from './settings.js';
import { quote } from './shape.js';

export interface Repository {
  /** `owner/name`. */
  name: string;
  visibility?: string | undefined;
  /** Custom properties. Undefined when they could not be read. */
  properties?: Record<string, unknown> | undefined;
}

export interface Layers {
  hostPolicy?: Policy | undefined;
  policy?: Policy | undefined;
  /** The machine's own built-in groups. */
  builtIn?: Groups | undefined;
  inputs: Inputs;
  repository: Repository;
}

export interface TierChoice {
  tier: Tier;
  /** `default` is the repository's visibility. */
  source: Layer;
  findings: Finding[];
}

export function isBelow(tier: Tier, other: Tier): boolean {
  return TIERS.indexOf(tier) < TIERS.indexOf(other);
}

export function policiesOf({ hostPolicy, policy }: Pick<Layers, 'hostPolicy' | 'policy'>): [Layer, Policy][] {
  const policies: [Layer, Policy][] = [];
  if (hostPolicy) policies.push(['host-policy', hostPolicy]);
  if (policy) policies.push(['policy-file', policy]);
  return policies;
}

function unknown(seen: string, fix?: string): Finding {
  return policyFinding('tier-unknown', seen, fix ? { fix } : {});
}

/** The tier that one policy gives a repository, if it gives one, or why that cannot be told. */
export function assignedTier(policy: Policy, { name, properties }: Repository): Tier | Finding | undefined {
  if (!name && policy.repositories.length) return unknown("The repository's name is not known.");
  const rule = policy.repositories.find(({ match }) => matchesGlob(match, name.toLowerCase()));
  const property = policy['tier-property'];
  if (rule || !property) return rule?.tier;
  if (!properties) return unknown(`The custom property ${quote(property)} of ${name} could not be read.`);
  const [, set] = Object.entries(properties).find(([key]) => key.toLowerCase() === property) ?? [];
  const values: unknown[] = [set ?? []].flat().filter((value) => value !== '');
  if (!values.length) return undefined;
  const value = values.join(', ');
  return (
    TIERS.find((tier) => tier === value.trim().toLowerCase()) ??
    unknown(`The custom property ${quote(property)} of ${name} is ${quote(value)}, which is not a tier.`)
  );
}

export function tierByVisibility({ visibility }: Repository): Tier | undefined {
  if (visibility === 'public') return 'untrusted';
  return visibility === 'private' || visibility === 'internal' ? 'trusted' : undefined;
}

/** The first layer that names a tier decides it, and each later one may only lower it. */
export function repositoryTier(layers: Layers): TierChoice {
  const { inputs, repository } = layers;
  const findings: Finding[] = [];
  const claims = policiesOf(layers).map(([source, policy]) => ({
    source,
    by: policy.file,
    tier: assignedTier(policy, repository),
  }));
  claims.push({ source: 'input', by: 'Input `trust-tier`', tier: inputs['trust-tier'] });
  let chosen: { source: Layer; by: string; tier: Tier } | undefined;
  for (const { source, by, tier } of claims) {
    if (typeof tier === 'object') {
      findings.push(tier);
    } else if (tier && (!chosen || isBelow(tier, chosen.tier))) {
      chosen = { source, by, tier };
    } else if (tier && chosen && tier !== chosen.tier) {
      const seen = `${by} asks for the tier ${tier}, but ${chosen.by} makes ${repository.name} ${chosen.tier}.`;
      findings.push(policyFinding('policy-widened', seen));
    }
  }
  if (chosen) return { tier: chosen.tier, source: chosen.source, findings };
  const tier = tierByVisibility(repository);
  if (!tier && !findings.length) {
    findings.push(
      unknown(`The visibility of ${repository.name} is not known.`, 'Set the `trust-tier` input.'),
    );
  }
  return { tier: tier ?? 'untrusted', source: 'default', findings };
}
