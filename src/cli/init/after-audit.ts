// Finds the guard of each audited job, and edits it in place.
import { isMap } from 'yaml';
import { parsePolicy, type Policy } from '../../policy/file.js';
import { FindingError } from '../../protocol/finding.js';
import type { Logged } from '../../report/log-line.js';
import { jobsOf, loadWorkflow, readSource } from '../lint/files.js';
import { givenInputs } from '../lint/guard.js';
import type { GuardRecogniser } from '../lint/recognise.js';
import { rowsOf, unfilterable } from '../lint/runs-on.js';
import { at, parseTree, type Value } from '../lint/tree.js';
import { calledFiles } from '../lint/walk.js';
import { proposeEdit, type Proposal } from './changes.js';
import { edited } from './guard-workflow.js';
import { inputsAfter } from './merge-inputs.js';
import { setInputs, type Input } from './set-inputs.js';
import { pairOf, stepsOf, written } from './text-edits.js';

export interface AuditOptions {
  root: string;
  enforce: boolean;
  /** A copy of the policy that the guards name. */
  policy?: Policy;
  isGuard: GuardRecogniser;
}

/** A job's log, with the file that holds the job. */
type Audit = Logged & { file: string; id: string };

/** A log names the workflow that the event started. The job is in that one, or in one that it calls. */
function filesWith(root: string, started: string, id: string): string[] {
  const [files, found] = [new Set([started]), [] as string[]];
  for (const file of files) {
    const workflow = /^\.github\/workflows\/[^/\\]+$/.test(file) && loadWorkflow(root, file);
    if (!workflow || workflow instanceof FindingError) continue;
    if (at(workflow.root, 'jobs', id, 'steps')) found.push(file);
    for (const called of calledFiles(workflow)) files.add(called);
  }
  return found;
}

/** `jobs` share the guard `step`. Gives its new inputs, or why it must stay as it is. */
function decide(
  step: Value,
  jobs: { id: string; job: Value }[],
  audits: Audit[],
  options: AuditOptions,
): Input[] | string {
  const given = givenInputs(step);
  for (const { id, job } of options.enforce ? jobs : []) {
    const own = audits.filter((audit) => audit.id === id);
    const isFiltered =
      given.get('egress-policy')?.text !== 'off' && rowsOf(job).some(({ value }) => !unfilterable(value));
    if (!own.length) return `It shares its guard with job "${id}", whose log is missing.`;
    if (isFiltered && !own.some(({ lines }) => lines.has('endpoints')))
      return 'None of its logs is from a run with the filter.';
    const [gap] = own.flatMap(({ gaps }) => gaps);
    if (gap) return `Its log ${gap}.`;
  }
  const reference = given.get('policy-file')?.text;
  if (!reference) return inputsAfter(audits, given, undefined, options.enforce);
  if (!options.policy && /@|\$\{\{/.test(reference))
    return `It names the policy ${reference}. Pass a copy of that with --policy.`;
  const policy =
    options.policy ?? parsePolicy(readSource(options.root, reference).bytes, reference, 'repository');
  return inputsAfter(audits, given, policy, options.enforce);
}

function guardOf(job: Value, { isGuard }: AuditOptions): Value | undefined {
  return at(job, 'steps')?.list?.find((step) => isGuard(at(step, 'uses')?.text));
}

function editWorkflow(
  source: string,
  file: string,
  audits: Audit[],
  options: AuditOptions,
  { skipped }: Proposal,
): string {
  const tree = parseTree(source, file);
  const jobs = jobsOf(tree.root, file).map(([id, job]) => {
    const step = guardOf(job, options);
    const index = step ? (at(job, 'steps')?.list?.indexOf(step) ?? -1) : -1;
    const node = written(tree.document, stepsOf(tree.document, id)?.items[index]);
    const place = isMap(node) ? (written(tree.document, pairOf(node, 'with')?.value) ?? node) : job;
    return { id, job, step, node, place, inputs: [] as Input[] };
  });
  const edits = jobs.flatMap(({ id, job, step, node, place }) => {
    // Jobs that share their inputs through an anchor get one edit, for the needs of all.
    const sharing = jobs.filter((other) => other.place === place);
    const own = audits.filter((audit) => sharing.some((other) => other.id === audit.id));
    if (id !== own[0]?.id) return [];
    const inputs =
      step && isMap(node) ? decide(step, sharing, own, options) : 'It has no guard that can be edited.';
    if (typeof inputs === 'string')
      skipped.push({ file, line: (step ?? job).line, reason: `Job "${id}": ${inputs}` });
    if (typeof inputs === 'string' || !isMap(node)) return [];
    for (const other of sharing) other.inputs = inputs;
    return setInputs(source, tree.document, node, inputs);
  });
  // An anchor on one value, or a `<<` key, could carry an edit into a job that is not meant to get it.
  const [text, after] = edited(source, tree, edits, options.isGuard) ?? [];
  const isAsMeant = jobs.every(({ id, job, step = job, inputs }) => {
    const now = givenInputs(guardOf(at(after?.root, 'jobs', id) ?? job, options) ?? job);
    const meant = new Map([...givenInputs(step)].map(([name, { text }]) => [name, text?.trim()]));
    for (const { name, value } of inputs) meant.set(name, value);
    return (
      now.size === meant.size && [...meant].every(([name, value]) => now.get(name)?.text?.trim() === value)
    );
  });
  if (text !== undefined && isAsMeant) return text;
  throw new Error(
    'Its layout does not allow an edit that changes nothing else. `suggest --by-job` prints the lists.',
  );
}

/** `logs` has each job's log, with the name of the file that it was in. */
export function applyAudits(logs: (Logged & { file: string })[], options: AuditOptions): Proposal {
  const summary = `The guards have what their audited runs needed${options.enforce ? ', and enforce' : ''}.`;
  const proposal: Proposal = { root: options.root, changes: [], summary, notes: [], skipped: [] };
  const audits = logs.flatMap((log) => {
    const [job = '', other] = log.lines.get('job') ?? [];
    const [, started = '', id = ''] = /^(.*):(.*)$/.exec(job) ?? [];
    const [file, twin] = filesWith(options.root, started, id);
    // Any step can print these lines, and a test's dependency must not add to a release's list.
    if (file && !twin && !other) return { ...log, file, id };
    let reason = `${started} and the workflows that it calls have ${file ? 'more than one' : 'no'} job "${id}".`;
    if (other) reason = `One job's log names both ${job} and ${other}. Give each run a file of its own.`;
    proposal.skipped.push({ file: log.file, reason });
    return [];
  });
  for (const file of new Set(audits.map((audit) => audit.file))) {
    const own = audits.filter((audit) => audit.file === file);
    proposeEdit(proposal, file, (source) => editWorkflow(source, file, own, options, proposal));
  }
  return proposal;
}
