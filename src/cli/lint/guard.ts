import type { Policy } from '../../policy/file.js';
import { parseInputs, type Inputs } from '../../policy/inputs.js';
import { repositoryTier, resolveSettings, type Resolved } from '../../policy/layers.js';
import type { Finding } from '../../protocol/finding.js';
import { TIERS, type Tier } from '../../protocol/tier.js';
import { fill, fromJson, isDynamic } from './expressions.js';
import { isRequiredPolicy, type LintOptions } from './options.js';
import { at, entriesOf, type Value } from './tree.js';

/** A job's guard step, read as the action would read it. */
export interface Guard {
  step: Value;
  index: number;
  /** Under `with:`, by lower-case name. */
  given: Map<string, Value>;
  /** Those that are valid and hold no expression. */
  inputs: Inputs;
  /** What the action would say about each input by itself. */
  inputFindings: { line: number; finding: Finding }[];
  policy?: Policy;
  /** The step names a policy whose content lint does not have. */
  policyUnseen: boolean;
  /** The rules for each tier that the repository may have. There are several when lint cannot tell which. */
  outlooks: Outlook[];
}

export type Outlook = Resolved & { tier: Tier };

function outlooksOf(
  inputs: Inputs,
  policy: Policy | undefined,
  anyTier: boolean,
  options: LintOptions,
): Outlook[] {
  return (options.visibility ? [options.visibility] : ['public', 'private']).flatMap((visibility) => {
    const layers = { policy, inputs, repository: { name: options.repository ?? '', visibility } };
    const choice = repositoryTier(layers);
    const isOpen = anyTier || choice.findings.some(({ id }) => id === 'tier-unknown');
    const tiers = isOpen && !inputs['trust-tier'] ? TIERS : [choice.tier];
    return tiers.map((tier) => {
      const resolved = resolveSettings({ ...layers, repositoryTier: tier, tier });
      return { ...resolved, tier, findings: [...(isOpen ? [] : choice.findings), ...resolved.findings] };
    });
  });
}

export function givenInputs(step: Value): Map<string, Value> {
  return new Map(entriesOf(at(step, 'with')).map(([name, value]) => [name.toLowerCase(), value]));
}

/** Parses what can be known before the run: an input with an expression has only its name checked. */
export function parseGiven(given: Map<string, Value>): Pick<Guard, 'inputs' | 'inputFindings'> {
  const parsed = [...given].map(([name, value]) => ({
    line: value.line,
    ...parseInputs({ [name]: isDynamic(value) ? '' : (value.text ?? '') }),
  }));
  return {
    inputs: parsed.reduce<Inputs>((all, { inputs }) => ({ ...all, ...inputs }), {}),
    inputFindings: parsed.flatMap(({ line, findings }) => findings.map((finding) => ({ line, finding }))),
  };
}

export function readGuard(step: Value, index: number, options: LintOptions): Guard {
  const given = givenInputs(step);
  // Where `runs-on` does not show the system, what counts is the value on the only one that can filter.
  const filter = given.get('egress-policy');
  if (filter) given.set('egress-policy', fill(filter, { runner: fromJson({ os: 'Linux' }, 0) }));
  const { inputs, inputFindings } = parseGiven(given);
  const reference = given.get('policy-file')?.text;
  const policy = isRequiredPolicy(reference, options) ? options.policy : undefined;
  const policyUnseen = Boolean(reference) && !policy;
  const outlooks = outlooksOf(inputs, policy, policyUnseen || isDynamic(given.get('trust-tier')), options);
  return { step, index, given, inputs, inputFindings, policy, policyUnseen, outlooks };
}
