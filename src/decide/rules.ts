// The first half of a decision: which rules hold for this repository.
import { parsePolicy, type Policy } from '../policy/file.js';
import { repositoryTier, resolveSettings, type Resolved } from '../policy/layers.js';
import type { Layer } from '../policy/settings.js';
import { assignedTier, policiesOf, type Layers } from '../policy/tier.js';
import { FindingError, verdictOf, type Finding } from '../protocol/finding.js';
import type { Tier } from '../protocol/tier.js';
import { customProperties, visibility } from './facts/event.js';
import { answerOf, type Evidence } from './facts/lookups.js';
import { policyAddress } from './facts/policy-address.js';

export interface RepositoryRules {
  layers: Layers;
  tier: Tier;
  tierSource: Layer;
  /** If one is an error, these are not the rules that were meant, and no job can be judged by them. */
  findings: Finding[];
}

async function policyFile(
  evidence: Evidence,
  reference: string,
  builtIn: Layers['builtIn'],
): Promise<Policy> {
  const bytes = await evidence.lookups.file(await policyAddress(evidence, reference));
  return parsePolicy(bytes, reference, 'repository', builtIn);
}

export async function rulesOf(
  evidence: Evidence,
  given: Omit<Layers, 'repository'>,
): Promise<RepositoryRules> {
  const findings: Finding[] = [];
  const known = async <T>(ask: () => Promise<T>): Promise<T | undefined> => {
    const answer = await answerOf(ask);
    if (!(answer instanceof FindingError)) return answer;
    findings.push(...answer.findings);
    return undefined;
  };

  const reference = given.inputs['policy-file'];
  const policy =
    given.policy ??
    (reference ? await known(() => policyFile(evidence, reference, given.builtIn)) : undefined);
  const layers: Layers = { ...given, policy, repository: { name: evidence.run.repository } };
  const policies = policiesOf(layers).map(([, each]) => each);
  const assigns = (each: Policy): boolean => typeof assignedTier(each, layers.repository) === 'string';

  const wanted = policies.filter((each) => !assigns(each)).flatMap((each) => each['tier-property'] ?? []);
  layers.repository.properties = await known(() => customProperties(evidence, wanted));
  if (policies[0] ? !assigns(policies[0]) : !given.inputs['trust-tier']) {
    layers.repository.visibility = await known(() => visibility(evidence));
  }

  const choice = repositoryTier(layers);
  // A failed look-up has already said why the tier is unknown, and how to fix that.
  if (verdictOf(findings) === 'pass') findings.push(...choice.findings);
  return { layers, tier: choice.tier, tierSource: choice.source, findings };
}

/** The settings for a job of `tier`, which is below the repository's for a lowered job. */
export function settingsFor(rules: RepositoryRules, tier: Tier): Resolved {
  return resolveSettings({ ...rules.layers, repositoryTier: rules.tier, tier });
}
