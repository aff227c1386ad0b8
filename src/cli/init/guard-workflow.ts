import { isDeepStrictEqual } from 'node:util';
import { FindingError } from '../../protocol/finding.js';
import { lateUses } from '../lint/actions.js';
import type { GuardRecogniser } from '../lint/recognise.js';
import { closedBecause, stepsIn } from '../lint/steps.js';
import { at, parseTree, type Tree, type Value } from '../lint/tree.js';
import { eventsOf, jobsOf } from '../lint/files.js';
import { addStep } from './add-step.js';
import { firstInputs } from './first-inputs.js';
import { conversionOf, convertStep, isHardenRunner, moveToTop, type Conversion } from './harden-runner.js';
import type { Input } from './set-inputs.js';
import { applyEdits, stepsOf, written, type Edit } from './text-edits.js';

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
  job: string;
  /** The harden-runner step, if there is one. */
  index: number;
  conversion?: Conversion;
  /** The job has further harden-runner steps. */
  hasMore: boolean;
}

function stepList(job: Value): Value[] {
  return at(job, 'steps')?.list ?? [];
}

function plansFor({ root }: Tree, file: string, { isGuard, auditAll }: GuardOptions): Plan[] {
  return jobsOf(root, file).flatMap(([job, value]) => {
    const steps = stepList(value);
    if (
      !steps.length ||
      closedBecause(value) ||
      stepsIn(value).some((step) => isGuard(at(step, 'uses')?.text))
    )
      return [];
    const [step, another] = steps.filter(isHardenRunner);
    const conversion = step && conversionOf(step, value, eventsOf(root), auditAll);
    return [{ job, index: step ? steps.indexOf(step) : -1, conversion, hasMore: another !== undefined }];
  });
}

function converts({ conversion }: Plan): boolean {
  return conversion !== undefined && conversion.to !== 'kept';
}

/** What the workflow says apart from the two guards, without its layout. */
function meaning(value: Value, isGuard: GuardRecogniser): unknown {
  if (value.map) return [...value.map].map(([key, item]) => [key, meaning(item, isGuard)]);
  const onlyNames = (item: Value): boolean =>
    item.map?.size === 2 && at(item, 'if')?.text === 'false' && !at(item, 'run');
  const others = value.list?.filter(
    (item) => !isHardenRunner(item) && !isGuard(at(item, 'uses')?.text) && !onlyNames(item),
  );
  return others?.map((item) => meaning(item, isGuard)) ?? value.text;
}

/** The edited workflow, if it parses and means what it did. */
export function edited(
  source: string,
  tree: Tree,
  edits: Edit[],
  isGuard: GuardRecogniser,
): [string, Tree] | undefined {
  const text = applyEdits(source, edits);
  try {
    const after = parseTree(text, '');
    return isDeepStrictEqual(meaning(after.root, isGuard), meaning(tree.root, isGuard))
      ? [text, after]
      : undefined;
  } catch (error) {
    if (error instanceof FindingError) return undefined;
    throw error;
  }
}

function editsFor(
  source: string,
  { document, root }: Tree,
  plan: Plan & { inputs: Input[] },
  { uses, folder }: GuardOptions,
): Edit[] {
  const steps = stepsOf(document, plan.job);
  if (!steps) return [];
  if (converts(plan)) return convertStep(source, document, steps.items[plan.index], uses, plan.inputs);
  const isSandboxed = plan.inputs.some(({ name }) => name === 'sandbox-actions');
  const named = folder && isSandboxed ? lateUses(at(root, 'jobs', plan.job) ?? root, folder, []) : [];
  return [addStep(source, steps, uses, plan.inputs, named) ?? []].flat();
}

/** Jobs that share a step through an anchor share its fate, so one that must keep it decides for all. */
function settleShared(plans: Plan[], { root }: Tree): Plan[] {
  const stepOf = ({ job, index }: Plan): unknown => at(root, 'jobs', job, 'steps')?.list?.[index]?.map;
  const keepers = plans.filter(({ conversion }) => conversion?.to === 'kept');
  return plans.map((plan) => ({
    ...plan,
    conversion: (keepers.find((keeper) => stepOf(keeper) === stepOf(plan)) ?? plan).conversion,
  }));
}

/** One edit serves all jobs that share their steps through an anchor, so they get the inputs on which they agree. */
function withInputs(
  plans: Plan[],
  { root, document }: Tree,
  policyFile?: string,
): (Plan & { inputs: Input[] })[] {
  const wanted = plans.map((plan) => {
    const job = at(root, 'jobs', plan.job) ?? root;
    const step = stepList(job)[plan.index];
    const steps = stepsOf(document, plan.job);
    const place = converts(plan) ? written(document, steps?.items[plan.index]) : steps;
    const old = step && plan.conversion && { ...plan.conversion, step };
    return { ...plan, place, inputs: firstInputs(root, job, old, policyFile) };
  });
  return wanted.map((plan) => ({
    ...plan,
    inputs: plan.inputs.filter((input) =>
      wanted.every(
        ({ place, inputs }) => place !== plan.place || inputs.some((one) => isDeepStrictEqual(one, input)),
      ),
    ),
  }));
}

function changeOf({ job, conversion, hasMore }: Plan): JobChange {
  if (conversion?.to === 'kept') return { job, change: 'added', kept: conversion.because };
  if (!conversion) return { job, change: 'added' };
  const change = conversion.to === 'audit' ? 'converted' : 'converted-enforcing';
  return { job, change, ...(hasMore && { kept: 'Only the first one in a job is converted.' }) };
}

/** Gives every job a guard. Throws FindingError for a file that cannot be read, and Error if the edit is unsafe. */
export function guardWorkflow(
  original: string,
  file: string,
  options: GuardOptions,
): { text: string; jobs: JobChange[] } {
  const { isGuard } = options;
  const plan = (tree: Tree): Plan[] => settleShared(plansFor(tree, file, options), tree);
  let source = original;
  let tree = parseTree(source, file);

  for (const { job } of plan(tree).filter((each) => converts(each) && each.index > 0)) {
    const index = at(tree.root, 'jobs', job, 'steps')?.list?.findIndex(isHardenRunner) ?? 0;
    const steps = stepsOf(tree.document, job);
    // A step that uses an anchor from an earlier step cannot move. It is converted in place, and lint reports it.
    if (steps && index > 0)
      [source, tree] = edited(source, tree, moveToTop(source, steps, index), isGuard) ?? [source, tree];
  }

  const plans = withInputs(plan(tree), tree, options.policyFile);
  const edits = plans.flatMap((each) => editsFor(source, tree, each, options));
  const result = edits.length ? edited(source, tree, edits, isGuard) : ([source, tree] as const);
  if (!result || plansFor(result[1], file, options).length) {
    throw new Error('Its layout does not allow an edit that changes nothing else. Add the guard by hand.');
  }
  return {
    text: result[0],
    jobs: plans.map((each) => ({
      ...changeOf(each),
      ...(each.inputs.some(({ name }) => name === 'forks' || name === 'allowed-actors') && { admits: true }),
    })),
  };
}
