// The runs that a job gets: by each caller, and each row of its matrix.
import { FindingError, type Finding } from '../../protocol/finding.js';
import { lintFinding } from '../../report/findings/lint.js';
import { fill, fromJson } from './expressions.js';
import { givenInputs } from './guard.js';
import { rowsOf, stepsElsewhere, unfilterableRuns, type Row, type Unfilterable } from './runs-on.js';
import {
  at,
  calledFile,
  entriesOf,
  loadWorkflow,
  textIn,
  textsOf,
  WORKFLOWS,
  type Value,
  type Workflow,
  type Workflows,
} from './workflow.js';

/** What a workflow gets from the event or the job that starts it. */
interface Call {
  inputs?: Value;
  /** `default` is the repository's setting; `caller` is whatever a caller in another repository grants. */
  permissions: Value | 'default' | 'caller';
  /** The workflow that an event starts: this one, or its first caller. */
  started: Workflow;
  /** The `if:` of the jobs that called this workflow. */
  conditions: Value[];
  /** The files that led here. */
  callers: string[];
}

/** One way that a job can run: for one row of its matrix, and one caller of its workflow. */
export interface JobRun extends Row, Call {
  id: string;
  workflow: Workflow;
  /** The job's `stepsElsewhere`. */
  elsewhere: Set<number>;
  /** The runs of the job that can have no filter, if it has any. */
  unfiltered?: Unfilterable;
  /** The workflow's `env`, with the known `inputs` filled in. */
  workflowEnv?: Value;
  /** The events of the workflows that `workflow_run` follows. */
  upstream: string[];
}

/** Whether the workflow itself grants the token this access. A repository's default is not counted. */
export function grants({ permissions }: JobRun, scope: string, access: 'read' | 'write'): boolean {
  if (typeof permissions === 'string') return false;
  const level = permissions.text?.replace(/-all$/, '') ?? at(permissions, scope)?.text;
  return level === 'write' || level === access;
}

// GitHub's own limit on nested workflows.
const MAX_DEPTH = 10;
const MAX_RUNS = 50_000;

function inputsOf(callee: Workflow, caller: Value): Value {
  const map = new Map<string, Value>();
  for (const [name, input] of entriesOf(at(callee.root, 'on', 'workflow_call', 'inputs'))) {
    const empty = textIn(input, 'type') === 'boolean' ? false : '';
    map.set(name.toLowerCase(), at(input, 'default') ?? fromJson(empty, input.line));
  }
  return { line: caller.line, map: new Map([...map, ...givenInputs(caller)]) };
}

function withoutLines(key: string, value: unknown): unknown {
  if (value instanceof Map) return [...value];
  return key === 'line' ? undefined : value;
}

export type Walked = { workflows: Workflow[]; unread: Finding[] };

/** Visits every run of every job, following calls to workflows in the same repository. */
export function walkJobs({ root, files }: Workflows, visit: (run: JobRun) => void): Walked {
  const unread: Finding[] = [];
  const loaded = new Map<string, Workflow | FindingError>();
  const walked = new Set<Workflow>();
  const calls = new Set<string>();
  let runs = 0;

  function load(file: string): Workflow | FindingError {
    const workflow = loaded.get(file) ?? loadWorkflow(root, file);
    loaded.set(file, workflow);
    return workflow;
  }

  function unseen({ file }: Workflow, line: number | undefined, seen: string, fix: string): void {
    unread.push(lintFinding('lint-unreadable', seen, { location: { file, line }, fix }));
  }

  /** Gives the workflow, or why it cannot be called. */
  function calleeAt(file: string, callers: string[]): Workflow | string {
    const isInFolder = file.startsWith(`${WORKFLOWS}/`) && !/[\\/]/.test(file.slice(WORKFLOWS.length + 1));
    if (!isInFolder) return `is not in ${WORKFLOWS}.`;
    const callee = load(file);
    if (callee instanceof FindingError) return `cannot be read. ${callee.message}`;
    if (callers.includes(file)) return 'leads back to this workflow.';
    return callers.length < MAX_DEPTH ? callee : `is nested more than ${MAX_DEPTH} deep.`;
  }

  function follow({ id, workflow, value, permissions, started, ...call }: JobRun): void {
    const file = calledFile(value);
    if (file === undefined) return;
    const callers = [...call.callers, workflow.file];
    const callee = calleeAt(file, callers);
    if (typeof callee === 'string') {
      const seen = `Job "${id}" calls ${file}, which ${callee}`;
      unseen(workflow, at(value, 'uses')?.line, seen, 'Correct the call, or that file.');
    } else {
      const conditions = call.conditions.concat(at(value, 'if') ?? []);
      walk(callee, { inputs: inputsOf(callee, value), permissions, started, conditions, callers });
    }
  }

  function walk(workflow: Workflow, call: Call): void {
    const { inputs, permissions: granted, started, conditions } = call;
    const on = at(started.root, 'on');
    const key = JSON.stringify([workflow.file, inputs, granted, on, conditions], withoutLines);
    if (calls.has(key)) return;
    calls.add(key);
    walked.add(workflow);

    const followed = textsOf(at(on, 'workflow_run', 'workflows'));
    const isFollowed = ({ root, file }: Workflow): boolean =>
      followed.includes(at(root, 'name')?.text ?? file);
    const upstream = readable.filter(isFollowed).flatMap(({ events }) => events);
    const env = at(workflow.root, 'env');
    const shared = { ...call, workflow, upstream, workflowEnv: env && fill(env, { inputs }) };
    for (const [id, job] of workflow.jobs) {
      const permissions = at(job, 'permissions') ?? at(workflow.root, 'permissions') ?? granted;
      const rows = rowsOf(job, inputs);
      const elsewhere = stepsElsewhere(rows);
      const unfiltered = unfilterableRuns(job);
      for (const row of rows) {
        if (++runs > MAX_RUNS) {
          unseen(workflow, 1, `Matrices and calls make over ${MAX_RUNS} jobs.`, 'Lint one file at a time.');
          return;
        }
        const run = { ...shared, ...row, id, permissions, elsewhere, unfiltered };
        visit(run);
        follow(run);
      }
    }
  }

  const readable: Workflow[] = [];
  for (const workflow of files.map(load)) {
    if (workflow instanceof FindingError) unread.push(...workflow.findings);
    else readable.push(workflow);
  }
  const isReusable = ({ events }: Workflow): boolean => events.join() === 'workflow_call';
  const reusable = readable.filter(isReusable);
  // A workflow that is called here is judged with its callers' inputs, which say more than its own text.
  const called = new Set(reusable.flatMap((workflow) => workflow.calledFiles()));
  const outermost = reusable.filter(({ file }) => !called.has(file));
  for (const started of [...readable.filter((each) => !isReusable(each)), ...outermost, ...reusable]) {
    if (isReusable(started) && walked.has(started)) continue;
    const permissions = isReusable(started) ? 'caller' : 'default';
    walk(started, { permissions, started, conditions: [], callers: [] });
  }
  return { workflows: [...walked], unread };
}
