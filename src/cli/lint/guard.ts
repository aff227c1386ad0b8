// Which step is a job's guard, how the action would read it, and the job as a rule sees it.
import { posix } from 'node:path';
import type { Policy } from '../../policy/file.js';
import { parseInputs, type Inputs } from '../../policy/inputs.js';
import { resolveSettings, type Resolved } from '../../policy/layers.js';
import type { Rules } from '../../policy/rules.js';
import type { Settings } from '../../policy/settings.js';
import { repositoryTier } from '../../policy/tier.js';
import { tryTo } from '../../protocol/errors.js';
import { TIERS, type Finding, type FindingDetail, type Tier } from '../../protocol/finding.js';
import type { LintId } from '../../report/findings/lint.js';
import { fill, fromJson } from './expressions.js';
import type { Row } from './runs-on.js';
import { actionOf, parseUses, usesOf, type Uses } from './steps.js';
import type { JobRun } from './walk.js';
import { at, entriesOf, isDynamic, parseTree, readSource, textIn, type Value } from './workflow.js';

export const LOCKDOWN = 'disable-sudo-and-containers';
export const ROOT_SWITCHES = ['disable-sudo', LOCKDOWN] as const;

export interface LintOptions {
  /** The actions that count as the guard. Empty accepts any repository called jobguard. */
  approved: Uses[];
  /** Patterns for workflows in other repositories that are known to be guarded. */
  trustedWorkflows: string[];
  /** What every guard's `policy-file` must be. */
  requiredPolicy?: string;
  /** The content of the policy that the guards name. */
  policy?: Policy;
  /** `owner/name`. */
  repository?: string;
  visibility?: string;
  allowAudit: boolean;
  allowExceptions: boolean;
}

/** Whether a `policy-file` input names the required policy. Where none is required, any will do. */
function isRequiredPolicy(reference: string, { requiredPolicy, repository }: LintOptions): boolean {
  const owner = repository?.split('/')[0];
  // GitHub ignores letter case in the owner and the repository, and not in the path or the ref.
  const [given, required] = [reference, requiredPolicy ?? reference].map((text) => {
    const filled = text.trim().replace(/^\$\{\{\s*github\.repository_owner\s*\}\}/, (all) => owner ?? all);
    return filled.includes('@') ? filled.replace(/^[^/]+\/[^/]+/, (name) => name.toLowerCase()) : filled;
  });
  return given === required;
}

export type GuardRecogniser = (uses: string) => boolean;

function isLocalCopy(root: string, folder: string): boolean {
  if (folder !== '.') return posix.basename(folder).toLowerCase() === 'jobguard';
  return tryTo(() => textIn(parseTree(readSource(root, 'action.yml').text, '').root, 'name')) === 'jobguard';
}

/**
 * Tells which steps are meant as the guard: a repository or local folder called jobguard, or one of `approved`.
 * Whether that one may be used is left to the rules.
 */
export function guardRecogniser(root: string, approved: readonly Uses[]): GuardRecogniser {
  return (text) => {
    if (text.startsWith('./')) return isLocalCopy(root, posix.join(text, '.').replace(/\/$/, ''));
    const { repository = '', path } = parseUses(text) ?? {};
    const isApproved = approved.some((one) => one.repository === repository);
    return path === '' && (isApproved || repository.endsWith('/jobguard'));
  };
}

/** Under `with:`, by lower-case name. */
export function givenInputs(step: Value | undefined): Map<string, Value> {
  return new Map(entriesOf(at(step, 'with')).map(([name, value]) => [name.toLowerCase(), value]));
}

interface ParsedInputs {
  /** Those that are valid and hold no expression. */
  inputs: Inputs;
  /** What the action would say about each input by itself. */
  findings: (Finding & { line: number })[];
}

/** Parses what can be known before the run: an input with an expression has only its name checked. */
export function parseGiven(given: Map<string, Value>): ParsedInputs {
  const inputs: Inputs = {};
  const findings = [...given].flatMap(([name, value]) => {
    const parsed = parseInputs({ [name]: isDynamic(value) ? '' : textIn(value) });
    Object.assign(inputs, parsed.inputs);
    return parsed.findings.map((finding) => ({ ...finding, line: value.line }));
  });
  return { inputs, findings };
}

/** The rules under one tier. `imposed` are those that the policy sets. */
export type Outlook = Resolved & { tier: Tier; imposed: Rules };

export function acceptsAnyRunner({ settings }: Outlook): boolean {
  return settings['runner-labels'].includes('*') && !settings['runner-groups'].length;
}

export class Guard {
  readonly given: Map<string, Value>;
  readonly inputs: Inputs;
  readonly inputFindings: ParsedInputs['findings'];
  readonly namesRequiredPolicy: boolean;
  readonly policy?: Policy;
  /** The step names a policy whose content lint does not have. */
  readonly policyUnseen: boolean;
  /** One for each tier that the repository may have. There are several when lint cannot tell which. */
  readonly outlooks: Outlook[];

  constructor(
    readonly step: Value,
    readonly index: number,
    options: LintOptions,
  ) {
    this.given = givenInputs(step);
    // Where `runs-on` does not show the system, what counts is the value on the only one that can filter.
    const filter = this.given.get('egress-policy');
    if (filter) this.given.set('egress-policy', fill(filter, { runner: fromJson({ os: 'Linux' }, 0) }));
    ({ inputs: this.inputs, findings: this.inputFindings } = parseGiven(this.given));
    const reference = textIn(this.given.get('policy-file'));
    this.namesRequiredPolicy = reference !== '' && isRequiredPolicy(reference, options);
    this.policy = this.namesRequiredPolicy ? options.policy : undefined;
    this.policyUnseen = reference !== '' && !this.policy;
    const visibilities = options.visibility ? [options.visibility] : ['public', 'private'];
    this.outlooks = visibilities.flatMap((each) => this.outlooksFor(options.repository ?? '', each));
  }

  private outlooksFor(name: string, visibility: string): Outlook[] {
    const { policy, inputs } = this;
    const layers = { policy, inputs, repository: { name, visibility } };
    const choice = repositoryTier(layers);
    const isUnknown = choice.findings.some(({ id }) => id === 'tier-unknown');
    const isOpen = isUnknown || this.policyUnseen || this.leavesToRun('trust-tier');
    return (isOpen && !inputs['trust-tier'] ? TIERS : [choice.tier]).map((tier) => {
      const resolved = resolveSettings({ ...layers, repositoryTier: tier, tier });
      const findings = [...(isOpen ? [] : choice.findings), ...resolved.findings];
      return { ...resolved, findings, tier, imposed: policy?.tiers[tier] ?? {} };
    });
  }

  /** Whether one of these inputs holds an expression that only the run can resolve. */
  leavesToRun(...names: string[]): boolean {
    return names.some((name) => isDynamic(this.given.get(name)));
  }

  /** Whether a rule has this value, whichever tier the repository has. */
  always<Key extends keyof Settings>(key: Key, value: Settings[Key]): boolean {
    return this.outlooks.every(({ settings }) => settings[key] === value);
  }

  /** The steps that may run and that it holds. A local copy has no `pre`, so it acts where it stands. */
  stepsHeld({ running }: Row): Value[] {
    return [...running].flatMap(([index, step]) => (actionOf(this.step) || index >= this.index ? step : []));
  }

  /** For a step that uses the guard's repository, the action's folder: `lock`, `verify`, or empty for the guard. */
  siblingIn(step: Value): string | undefined {
    const uses = parseUses(usesOf(step));
    return uses?.repository === actionOf(this.step) ? uses.path : undefined;
  }
}

/** What a rule is given, once for each way that a job can run. */
export interface WorkflowJob extends JobRun {
  guard?: Guard;
  /** The repository's folder. */
  folder: string;
  options: LintOptions;
  /** The severity and the fix in `detail` replace those of the rule's finding. */
  report: (id: LintId, where: { line: number }, seen: string, detail?: FindingDetail) => void;
}

export type GuardedJob = WorkflowJob & { guard: Guard };
