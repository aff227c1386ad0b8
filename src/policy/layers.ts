// Defaults, then the host policy, the policy file and the inputs. Each may only narrow what a policy before it set.
import { formatEndpoint, type Endpoint } from '../endpoints/endpoint.js';
import type { Groups } from '../endpoints/groups.js';
import { fitEndpoints } from '../endpoints/lookup.js';
import type { Finding, Tier } from '../protocol/finding.js';
import { policyFinding } from '../report/findings/policy.js';
import { someOf } from '../report/text.js';
import type { Policy } from './file.js';
import { formatLine, type ActionLine } from './grants.js';
import { fit } from './narrowing.js';
import { inputNotes, type Notes } from './notes.js';
import { defaultsOf, expandRules, only, RULE_KEYS, type Rules } from './rules.js';
import type { Layer, Settings, Sources } from './settings.js';
import { assignedTier, isBelow, policiesOf, tierByVisibility, type Layers } from './tier.js';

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

/** The limits that one layer leaves for later ones. */
interface Ceiling {
  rules: Rules;
  layer: Layer;
  /** Completes "wider than ...". */
  name: string;
  /** Why it binds, where the policy does not plainly say so. */
  because?: string;
}

export function formatEntry(entry: string | Endpoint | ActionLine): string {
  if (typeof entry === 'string') return entry;
  return 'action' in entry ? formatLine(entry) : formatEndpoint(entry);
}

function tooWide(who: string, key: Key, excess: string[], { rules, name, because }: Ceiling): Finding {
  const value = rules[key];
  const limit = Array.isArray(value) ? someOf(value.map(formatEntry)) || 'none' : String(value);
  const seen = `${who} sets \`${key}\` to ${someOf(excess)}, but ${name} has ${limit}.`;
  const finding = policyFinding('policy-widened', seen);
  return because ? { ...finding, fix: `${because} ${finding.fix}` } : finding;
}

/** The settings of one job while layers are put on them, with the ceilings that earlier layers left. */
class Stack {
  readonly settings: Settings;
  readonly sources = Object.fromEntries(RULE_KEYS.map((key) => [key, 'default'])) as Sources;
  readonly findings: Finding[] = [];
  private readonly ceilings: Ceiling[] = [];

  constructor(tier: Tier) {
    this.settings = defaultsOf(tier);
  }

  isLimited(key: Key): boolean {
    return this.ceilings.some(({ rules }) => rules[key] !== undefined);
  }

  /** Replaces the current values. What exceeds a ceiling is cut; with `who`, that is also an error. */
  set(rules: Rules, layer: Layer, who?: string): void {
    for (const key of RULE_KEYS)
      if (rules[key] !== undefined) this.store(key, rules[key], layer, this.ceilings, who);
  }

  /** Cuts the current values down to the ceiling, and holds later layers to it. */
  limit(ceiling: Ceiling): void {
    this.ceilings.push(ceiling);
    for (const key of RULE_KEYS) this.store(key, this.settings[key], this.sources[key], [ceiling]);
  }

  /** Sets a policy's rules, and holds later layers to what became of them. */
  impose(rules: Rules, layer: Layer, file: string, tier: Tier): void {
    const name = `${file} (tier ${tier})`;
    this.set(rules, layer, file);
    this.ceilings.push({ rules: only(this.settings, (key) => key in rules), layer, name });
    for (const [rule, tied] of tiedTo(rules)) {
      const because = `A policy that sets \`${rule}\` also holds \`${tied}\` at its default, unless it sets that too.`;
      if (!this.isLimited(tied)) this.limit({ rules: { [tied]: this.settings[tied] }, layer, name, because });
    }
  }

  private store<K extends Key>(
    key: K,
    wanted: Settings[K],
    layer: Layer,
    under: Ceiling[],
    who?: string,
  ): void {
    this.settings[key] = wanted;
    this.sources[key] = layer;
    for (const ceiling of under) {
      if (ceiling.rules[key] === undefined) continue;
      const { value, excess } = fit(key, ceiling.rules[key], this.settings[key]);
      this.settings[key] = value;
      if (!excess.length) continue;
      if (who && this.sources[key] === layer) this.findings.push(tooWide(who, key, excess, ceiling));
      this.sources[key] = ceiling.layer;
    }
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
    stack.impose(policy.tiers[tier] ?? {}, layer, policy.file, tier);
    if (home === tier) continue;
    const because = `By that policy this repository is ${home}, and choosing another tier does not lift the rule.`;
    const name = `${policy.file} (tier ${home})`;
    stack.limit({ rules: carriedOver(policy, home, tier), layer, name, because });
  }
  return stack;
}

/** The groups that a step can name. */
export function endpointGroupsOf(layers: Pick<Layers, 'hostPolicy' | 'policy' | 'builtIn'>): Groups {
  const { hostPolicy, policy } = layers;
  const builtIn = hostPolicy?.builtIn ?? layers.builtIn;
  return { ...builtIn, ...hostPolicy?.['endpoint-groups'], ...policy?.['endpoint-groups'] };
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
    stack.impose(rules, layer, policy.file, tier);
  }
  for (const [layer, { file, tiers }] of policies) {
    // A policy that lists endpoints for other tiers alone allows this one none.
    const listsAny = Object.values(tiers).some((rules) => 'allowed-endpoints' in rules);
    if (listsAny && !stack.isLimited('allowed-endpoints'))
      stack.limit({ rules: { 'allowed-endpoints': [] }, layer, name: file });
  }
  const asked = only(inputs, (key) => !RUNNER.includes(key));
  stack.set(asked, 'input');
  for (const key of RULE_KEYS) {
    const rule = { [key]: own.settings[key] };
    const isKept = own.isLimited(key) && !RUNNER.includes(key) && key !== 'allowed-endpoints';
    if (ADMISSION.includes(key)) stack.set(rule, own.sources[key]);
    else if (isKept || REACTION.includes(key))
      stack.limit({ rules: rule, layer: own.sources[key], name: 'the policy' });
  }
  const listed = 'allowed-endpoints' in inputs ? own.settings['allowed-endpoints'] : [];
  const { excess } = fitEndpoints(stack.settings['allowed-endpoints'], listed);
  const seen = `This run is ${tier}, which closes ${someOf(excess)}.`;
  if (excess.length) stack.findings.push(policyFinding('endpoints-lowered', seen));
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
  const notes: Notes[] = [];
  const inputs = expandRules(request.inputs, repositoryTier, endpointGroupsOf(request), (name) => {
    const each = inputNotes(name);
    notes.push(each);
    return each.notify;
  });
  const own = stackPolicies(request, repositoryTier);
  own.set(inputs, 'input', 'The step');
  const final = tier === repositoryTier ? own : lower(request, own, inputs, tier);
  const { settings, sources } = final;
  if (settings['runner-groups'].length && sources['runner-labels'] === 'default')
    settings['runner-labels'] = [];
  // Root can pass any filter, so `block` takes it away unless a layer says what the job keeps.
  if (sources['disable-sudo-and-containers'] === 'default' && !settings['disable-sudo'])
    settings['disable-sudo-and-containers'] = settings['egress-policy'] === 'block';
  const findings = [
    ...policiesOf(request).flatMap(([, policy]) => policy.findings),
    ...notes.flatMap((each) => each.findings()),
    ...own.findings,
    ...(final === own ? [] : final.findings),
    ...auditWarnings(request, own, repositoryTier),
  ];
  return { settings, sources, findings };
}
