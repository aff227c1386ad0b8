// Defaults, then the host policy, the policy file and the inputs. Each may only narrow what a policy before it set.
import { fitEndpoints } from '../endpoints/ceiling.js';
import type { Groups } from '../endpoints/groups.js';
import type { Finding } from '../protocol/finding.js';
import type { Tier } from '../protocol/tier.js';
import { policyFinding } from '../report/findings/policy.js';
import { someOf } from '../report/text.js';
import type { Policy } from './file.js';
import { inputNotes } from './notes.js';
import { defaultsOf, expandRules, only, RULE_KEYS, type Rules } from './rules.js';
import type { Layer, Settings, Sources } from './settings.js';
import { Stack } from './stack.js';
import { assignedTier, isBelow, policiesOf, tierByVisibility, type Layers } from './tier.js';

export { repositoryTier, type Repository } from './tier.js';

type Key = keyof Settings;

export interface Resolved {
  settings: Settings;
  sources: Sources;
  findings: Finding[];
}

const RUNNER: Key[] = ['runner-labels', 'runner-groups'];
const TRIGGER: Key[] = ['allowed-events', 'allowed-refs', 'allowed-actors'];
const ADMISSION: Key[] = [...TRIGGER, 'forks', 'approval-label'];
const REACTION: Key[] = ['mode', 'on-failure'];
const SWITCHES: Key[] = [...REACTION, 'egress-policy', 'forks'];

/** Settings that would undo a rule if they were left free: a list of endpoints means nothing with the filter off. */
function tiedTo(rules: Rules): [rule: Key, tied: Key][] {
  const ties: [Key, Key, unknown][] = [
    ['allowed-endpoints', 'egress-policy', 'allowed-endpoints' in rules],
    ['fail-on-blocked', 'egress-policy', rules['fail-on-blocked']],
    ['fail-on-blocked', 'ignore-blocked', rules['fail-on-blocked']],
    ['wipe', 'wipe-keep', rules.wipe?.includes('workspace')],
    ['forks', 'approval-label', rules.forks === 'approved'],
  ];
  return ties.filter(([, , holds]) => holds).map(([rule, tied]) => [rule, tied]);
}

function impose(stack: Stack, rules: Rules, layer: Layer, file: string, tier: Tier): void {
  const origin = { layer, name: `${file} (tier ${tier})` };
  stack.impose(rules, origin, file);
  for (const [rule, tied] of tiedTo(rules)) {
    if (stack.isLimited(tied)) continue;
    const because = `A policy that sets \`${rule}\` also holds \`${tied}\` at its default, unless it sets that too.`;
    stack.limit({ [tied]: stack.settings[tied] }, { ...origin, because });
  }
}

/**
 * A later layer chose `tier`, where the policy by itself would give `home`. That must not shed the policy,
 * so the rules of `home` hold wherever `tier` has none, and a lower tier loosens none of the switches.
 */
function carriedOver(policy: Policy, home: Tier, tier: Tier): Rules {
  const own = policy.tiers[tier] ?? {};
  const rules = policy.tiers[home] ?? {};
  const implied = only(defaultsOf(home), (key) => tiedTo(rules).some(([, tied]) => tied === key));
  return only({ ...implied, ...rules }, (key) => {
    // These say who may use a pool, and a job that leaves the pool leaves them behind.
    if (RUNNER.includes(key) || (home === 'privileged' && TRIGGER.includes(key))) return false;
    return !(key in own) || (isBelow(tier, home) && SWITCHES.includes(key));
  });
}

function stackPolicies(layers: Layers, tier: Tier): Stack {
  const stack = new Stack(tier);
  let assigned: Tier | undefined;
  for (const [layer, policy] of policiesOf(layers)) {
    const claim = assignedTier(policy, layers.repository);
    if (typeof claim === 'string' && (!assigned || isBelow(claim, assigned))) assigned = claim;
    const home = assigned ?? tierByVisibility(layers.repository) ?? 'trusted';
    impose(stack, policy.tiers[tier] ?? {}, layer, policy.file, tier);
    if (home === tier) continue;
    const because = `By that policy this repository is ${home}, and choosing another tier does not lift the rule.`;
    stack.limit(carriedOver(policy, home, tier), { layer, name: `${policy.file} (tier ${home})`, because });
  }
  return stack;
}

/** The groups that a step can name. */
export function endpointGroupsOf({
  hostPolicy,
  policy,
  builtIn,
}: Pick<Layers, 'hostPolicy' | 'policy' | 'builtIn'>): Groups {
  return {
    ...(hostPolicy?.builtIn ?? builtIn),
    ...hostPolicy?.['endpoint-groups'],
    ...policy?.['endpoint-groups'],
  };
}

function inputRules(layers: Layers, tier: Tier): { rules: Rules; findings: Finding[] } {
  const [{ inputs }, groups] = [layers, endpointGroupsOf(layers)];
  const notes: ReturnType<typeof inputNotes>[] = [];
  const rules = expandRules(inputs, tier, groups, (name) => {
    const each = inputNotes(name);
    notes.push(each);
    return each.notify;
  });
  return { rules, findings: notes.flatMap(({ findings }) => findings()) };
}

/**
 * A job that admits fork code or an outsider was let in by its repository's rules, and is fenced in by those of the
 * lower tier. Its inputs were written for the repository's tier, so what does not fit is cut without an error.
 */
function lower(layers: Layers, own: Stack, inputs: Rules, tier: Tier): Stack {
  const stack = new Stack(tier);
  // Being lowered neither starts an audit nor ends one, unless the policy enforces the lower tier.
  for (const key of REACTION) stack.set({ [key]: own.settings[key] }, own.sources[key]);
  const policies = policiesOf(layers);
  for (const [layer, policy] of policies) {
    const rules = only(policy.tiers[tier] ?? {}, (key) => !ADMISSION.includes(key));
    impose(stack, rules, layer, policy.file, tier);
  }
  for (const [layer, { file, tiers }] of policies) {
    // A policy that lists endpoints for other tiers alone allows this one none.
    const listsAny = Object.values(tiers).some((rules) => 'allowed-endpoints' in rules);
    if (listsAny && !stack.isLimited('allowed-endpoints'))
      stack.limit({ 'allowed-endpoints': [] }, { layer, name: file });
  }
  stack.set(
    only(inputs, (key) => !RUNNER.includes(key)),
    'input',
  );
  for (const key of RULE_KEYS) {
    const rule = { [key]: own.settings[key] };
    const isKept = own.isLimited(key) && !RUNNER.includes(key) && key !== 'allowed-endpoints';
    if (ADMISSION.includes(key)) stack.set(rule, own.sources[key]);
    else if (isKept || REACTION.includes(key))
      stack.limit(rule, { layer: own.sources[key], name: 'the policy' });
  }
  if ('allowed-endpoints' in inputs) {
    const asked = own.settings['allowed-endpoints'];
    const { excess } = fitEndpoints(stack.settings['allowed-endpoints'], asked);
    if (excess.length) {
      stack.findings.push(
        policyFinding('endpoints-lowered', `This run is ${tier}, which closes ${someOf(excess)}.`),
      );
    }
  }
  return stack;
}

function auditWarnings(layers: Layers, stack: Stack, tier: Tier): Finding[] {
  if (stack.settings.mode !== 'audit' || stack.isLimited('mode')) return [];
  return policiesOf(layers)
    .filter(([, { tiers }]) => Object.keys(tiers[tier] ?? {}).length)
    .map(([, { file }]) =>
      policyFinding('policy-not-enforced', `Input \`mode\` is audit, so this step does not enforce ${file}.`),
    );
}

/** `tier` is below `repositoryTier` for a lowered job. The settings are usable, and within the policy, even with errors. */
export function resolveSettings(request: Layers & { repositoryTier: Tier; tier: Tier }): Resolved {
  const { repositoryTier, tier } = request;
  const inputs = inputRules(request, repositoryTier);
  const own = stackPolicies(request, repositoryTier);
  own.set(inputs.rules, 'input', 'The step');
  const final = tier === repositoryTier ? own : lower(request, own, inputs.rules, tier);
  const { settings, sources } = final;
  if (settings['runner-groups'].length && sources['runner-labels'] === 'default')
    settings['runner-labels'] = [];
  // Root can pass any filter, so `block` takes it away unless a layer says what the job keeps.
  if (sources['disable-sudo-and-containers'] === 'default' && !settings['disable-sudo'])
    settings['disable-sudo-and-containers'] = settings['egress-policy'] === 'block';
  const findings = [
    ...policiesOf(request).flatMap(([, policy]) => policy.findings),
    ...inputs.findings,
    ...own.findings,
    ...(final === own ? [] : final.findings),
    ...auditWarnings(request, own, repositoryTier),
  ];
  return { settings, sources, findings };
}
