// Gives every job of a repository a guard.
import { isDeepStrictEqual } from 'node:util';
import { isMap, type YAMLMap, type YAMLSeq } from 'yaml';
import type { GuardRecogniser } from '../lint/guard.js';
import { closedBecause, lateUses, stepsIn, usesOf } from '../lint/steps.js';
import { at, type Value, type Workflow, type Workflows } from '../lint/workflow.js';
import { proposeEdit, type Proposal } from './changes.js';
import { isHardenRunner, WorkflowText } from './workflow-text.js';
import { conversionOf, firstInputs, type Conversion } from './first-inputs.js';
import { addStep, convertStep, moveToTop, type Input } from './step-edits.js';

export interface GuardOptions {
  uses: string;
  policyFile?: string;
  /** Also put in audit the harden-runner steps that enforce something. */
  auditAll: boolean;
  isGuard: GuardRecogniser;
  /** The repository's folder, for its local actions. */
  folder?: string;
}

interface Plan {
  file: string;
  id: string;
  job: Value;
  old?: Conversion;
  /** The harden-runner step that becomes the guard, or else the list that gets a new step. */
  place?: YAMLMap | YAMLSeq;
  inputs: Input[];
}

const hasInput = (inputs: Input[], wanted: string): boolean => inputs.some(({ name }) => name === wanted);

function unguardedJobs({ jobs }: Workflow, isGuard: GuardRecogniser): Workflow['jobs'] {
  return jobs.filter(([, job]) => at(job, 'steps') && !stepsIn(job).map(usesOf).some(isGuard));
}

function plansFor(source: WorkflowText, { isGuard, auditAll, policyFile }: GuardOptions): Plan[] {
  const jobs = unguardedJobs(source, isGuard).flatMap(([id, job]) => {
    const old = conversionOf(job, source.events, auditAll);
    return closedBecause(job) ? [] : { id, job, old, node: old && source.stepOf(id, old.index) };
  });
  return jobs.map(({ id, job, old, node }) => {
    // Jobs that share a step through an anchor share its fate, so one that must keep it decides for all.
    const keeper = node && jobs.find((other) => other.node === node && other.old?.to === 'kept');
    if (old && old.to !== 'kept' && keeper) old = { ...old, to: 'kept', kept: keeper.old?.kept };
    const place = node && !keeper ? node : source.stepsOf(id);
    return { file: source.file, id, job, old, place, inputs: firstInputs(source, job, old, policyFile) };
  });
}

/** One edit serves all jobs that share their steps through an anchor, so they get the inputs on which they agree. */
function agreed(plan: Plan, all: Plan[]): Plan {
  const sharing = all.filter(({ place }) => place === plan.place);
  const isAgreed = (input: Input): boolean =>
    sharing.every(({ inputs }) => inputs.some((one) => isDeepStrictEqual(one, input)));
  return { ...plan, inputs: plan.inputs.filter(isAgreed) };
}

type Guarded = { text: string; jobs: Plan[] };

/** Gives every job a guard. Throws FindingError for a file that cannot be read, and Error if the edit is unsafe. */
export function guardWorkflow(text: string, file: string, options: GuardOptions): Guarded {
  const { uses, isGuard, folder } = options;
  let source = new WorkflowText(text, file);
  for (const { id } of plansFor(source, options).filter(({ place }) => isMap(place))) {
    const index = at(source.root, 'jobs', id, 'steps')?.list?.findIndex(isHardenRunner);
    const steps = source.stepsOf(id);
    // A step that uses an anchor from an earlier step cannot move. It is converted in place, and lint reports it.
    if (steps && index) source = source.edited(moveToTop(source, steps, index), isGuard) ?? source;
  }
  const plans = plansFor(source, options).map((plan, _, all) => agreed(plan, all));
  const edits = plans.flatMap(({ job, place, inputs }) => {
    if (isMap(place)) return convertStep(source, place, uses, inputs);
    const named = folder && hasInput(inputs, 'sandbox-actions') ? lateUses(job, folder, []) : [];
    return place ? addStep(source, place, { uses, inputs, named }) : [];
  });
  const after = source.edited(edits, isGuard);
  if (!after || plansFor(after, options).length)
    throw new Error('Its layout does not allow an edit that changes nothing else. Add the guard by hand.');
  return { text: after.text, jobs: plans };
}

const GENERATED =
  /\b(auto-?generated|generated (by|from|with|using|file|code)|(is|was|automatically) generated|do not (edit|modify))\b|@generated/i;

/** By the comments above a file's first key, or by the name that compiled agentic workflows have. */
function isGenerated({ file, text }: Workflow): boolean {
  const lines = text.split('\n');
  const first = lines.findIndex((line) => !/^\s*(#|---|$)/.test(line));
  return /\.lock\.ya?ml$/.test(file) || lines.slice(0, first).some((line) => GENERATED.test(line));
}

function notesFor(jobs: Plan[], leftAlone: string[]): string[] {
  const name = ({ file, id }: Plan): string => `  ${file}, job "${id}"`;
  const lists: [lead: string, lines: string[]][] = [
    [
      'These jobs blocked with harden-runner, so the guard enforces there too. It also checks the event and the actor,\n' +
        'and closes private addresses unless they are listed. --audit-all starts them in audit, which blocks nothing.',
      jobs.filter(({ old }) => old?.to === 'enforce').map(name),
    ],
    [
      'These jobs still have harden-runner. Replace it by hand.',
      jobs.flatMap((job) => (job.old?.kept ? `${name(job)}: ${job.old.kept}` : [])),
    ],
    [
      'These jobs check out no code, so their guards admit forks or outsiders. Remove those inputs where that is not meant.',
      jobs.filter(({ inputs }) => hasInput(inputs, 'forks') || hasInput(inputs, 'allowed-actors')).map(name),
    ],
    [
      'These were left alone. Excuse them with `# jobguard: ignore[lint-guard-missing] REASON` if they stay so.',
      leftAlone,
    ],
  ];
  const notes = lists.flatMap(([lead, lines]) => (lines.length ? [lead, ...lines].join('\n') : []));
  const next =
    'Next, check `jobguard lint --allow-audit`, run the workflows, and give their logs to `jobguard suggest --write --enforce`.';
  return jobs.length ? [...notes, next] : notes;
}

/** Proposes a guard for every job of a repository that has none. */
export function guardRepository({ root, files }: Workflows, options: GuardOptions): Proposal {
  const proposal: Proposal = { root, changes: [], summary: '', notes: [], skipped: [] };
  const leftAlone: string[] = [];
  function guard(source: WorkflowText): Guarded {
    const { text, file } = source;
    const unguarded = unguardedJobs(source, options.isGuard);
    if (unguarded.length && isGenerated(source)) {
      leftAlone.push(`  ${file}: It is generated. Add the guard to its source.`);
      return { text, jobs: [] };
    }
    for (const [id, job] of unguarded) {
      const because = closedBecause(job);
      if (because) leftAlone.push(`  ${file}, job "${id}": ${because}`);
    }
    return guardWorkflow(text, file, { ...options, folder: root });
  }
  const jobs = files.flatMap((file) => proposeEdit(proposal, file, guard)?.jobs ?? []);
  const added = jobs.filter(({ old }) => !old || old.to === 'kept').length;
  const summary = `Guards added in audit mode: ${added}. harden-runner steps converted: ${jobs.length - added}.`;
  return { ...proposal, summary, notes: notesFor(jobs, leftAlone) };
}
