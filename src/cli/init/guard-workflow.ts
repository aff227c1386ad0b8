import { isDeepStrictEqual } from 'node:util';
import type { YAMLMap, YAMLSeq } from 'yaml';
import { FindingError } from '../../protocol/finding.js';
import { lateUses } from '../lint/actions.js';
import { eventsOf, type Workflow } from '../lint/files.js';
import type { GuardRecogniser } from '../lint/guard.js';
import { closedBecause, stepsIn } from '../lint/steps.js';
import { at, textIn, type Value } from '../lint/tree.js';
import { usesOf } from '../lint/uses.js';
import { conversionOf, firstInputs, isHardenRunner, type Conversion } from './first-inputs.js';
import { addStep, convertStep, moveToTop, type Input } from './step-edits.js';
import { WorkflowText, type Edit } from './workflow-text.js';

export interface GuardOptions {
  uses: string;
  policyFile?: string;
  /** Also put in audit the harden-runner steps that enforce something. */
  auditAll: boolean;
  isGuard: GuardRecogniser;
  /** The repository's folder, for its local actions. */
  folder?: string;
}

export interface JobChange {
  job: string;
  change: 'added' | 'converted' | 'converted-enforcing';
  /** Why a harden-runner step is still in the job. */
  kept?: string;
  /** It got inputs in order to serve strangers. */
  admits?: true;
}

interface Plan {
  id: string;
  job: Value;
  old?: Conversion;
  /** The harden-runner step, if it becomes the guard. */
  converted?: YAMLMap;
  steps?: YAMLSeq;
  inputs: Input[];
}

export function unguardedJobs({ jobs }: WorkflowText, isGuard: GuardRecogniser): Workflow['jobs'] {
  return jobs.filter(([, job]) => at(job, 'steps') && !stepsIn(job).map(usesOf).some(isGuard));
}

function plansFor(source: WorkflowText, { isGuard, auditAll, policyFile }: GuardOptions): Plan[] {
  const jobs = unguardedJobs(source, isGuard).flatMap(([id, job]) => {
    const old = conversionOf(job, eventsOf(source.root), auditAll);
    return closedBecause(job) ? [] : { id, job, old, node: old && source.stepOf(id, old.index) };
  });
  return jobs.map(({ id, job, old, node }) => {
    // Jobs that share a step through an anchor share its fate, so one that must keep it decides for all.
    const keeper = node && jobs.find((other) => other.node === node && other.old?.to === 'kept');
    if (old && old.to !== 'kept' && keeper) old = { ...old, to: 'kept', kept: keeper.old?.kept };
    const converted = old?.to === 'kept' ? undefined : node;
    const inputs = firstInputs(source.root, job, old, policyFile);
    return { id, job, old, converted, steps: source.stepsOf(id), inputs };
  });
}

/** One edit serves all jobs that share their steps through an anchor, so they get the inputs on which they agree. */
function agreed(plan: Plan, all: Plan[]): Plan {
  const sharing = all.filter((other) => (other.converted ?? other.steps) === (plan.converted ?? plan.steps));
  const isAgreed = (input: Input): boolean =>
    sharing.every(({ inputs }) => inputs.some((one) => isDeepStrictEqual(one, input)));
  return { ...plan, inputs: plan.inputs.filter(isAgreed) };
}

function editsFor(source: WorkflowText, plan: Plan, { uses, folder }: GuardOptions): Edit[] {
  const { job, converted, steps, inputs } = plan;
  if (converted) return convertStep(source, converted, uses, inputs);
  const isSandboxed = inputs.some(({ name }) => name === 'sandbox-actions');
  const named = folder && isSandboxed ? lateUses(job, folder, []) : [];
  return steps ? addStep(source, steps, uses, inputs, named) : [];
}

/** What the workflow says apart from the two guards and the steps that only name an action, without its layout. */
function meaning(value: Value, isGuard: GuardRecogniser): unknown {
  if (value.map) return [...value.map].map(([key, item]) => [key, meaning(item, isGuard)]);
  const onlyNames = (item: Value): boolean =>
    item.map?.size === 2 && textIn(item, 'if') === 'false' && !at(item, 'run');
  const others = value.list?.filter(
    (item) => !isHardenRunner(item) && !isGuard(usesOf(item)) && !onlyNames(item),
  );
  return others?.map((item) => meaning(item, isGuard)) ?? value.text;
}

/** The edited workflow, if it parses and means what it did. */
export function safelyEdited(
  source: WorkflowText,
  edits: Edit[],
  isGuard: GuardRecogniser,
): WorkflowText | undefined {
  const after = edits.length ? source.edited(edits) : source;
  if (after instanceof FindingError) return undefined;
  return isDeepStrictEqual(meaning(after.root, isGuard), meaning(source.root, isGuard)) ? after : undefined;
}

const CHANGES = { kept: 'added', audit: 'converted', enforce: 'converted-enforcing' } as const;

function changeOf({ id, old, inputs }: Plan): JobChange {
  const admits = inputs.some(({ name }) => name === 'forks' || name === 'allowed-actors') || undefined;
  return { job: id, change: old ? CHANGES[old.to] : 'added', kept: old?.kept, admits };
}

/** Gives every job a guard. Throws FindingError for a file that cannot be read, and Error if the edit is unsafe. */
export function guardWorkflow(
  text: string,
  file: string,
  options: GuardOptions,
): { text: string; jobs: JobChange[] } {
  const { isGuard } = options;
  let source = new WorkflowText(text, file);
  for (const { id } of plansFor(source, options).filter(({ converted }) => converted)) {
    const index = at(source.root, 'jobs', id, 'steps')?.list?.findIndex(isHardenRunner);
    const steps = source.stepsOf(id);
    // A step that uses an anchor from an earlier step cannot move. It is converted in place, and lint reports it.
    if (steps && index) source = safelyEdited(source, moveToTop(source, steps, index), isGuard) ?? source;
  }
  const plans = plansFor(source, options).map((plan, _, all) => agreed(plan, all));
  const edits = plans.flatMap((plan) => editsFor(source, plan, options));
  const after = safelyEdited(source, edits, isGuard);
  if (!after || plansFor(after, options).length)
    throw new Error('Its layout does not allow an edit that changes nothing else. Add the guard by hand.');
  return { text: after.text, jobs: plans.map(changeOf) };
}
