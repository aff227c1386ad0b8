import { FindingError, type Finding } from '../../protocol/finding.js';
import { lintFinding } from '../../report/findings/lint.js';
import { fill, mayHold } from './expressions.js';
import { loadWorkflow, WORKFLOWS, type Workflow, type Workflows } from './files.js';
import {
  mayLeaveLinux,
  rowsOf,
  unfilterable,
  unfilterableRuns,
  type Row,
  type Unfilterable,
} from './runs-on.js';
import { stepsIn } from './steps.js';
import { at, entriesOf, textsOf, type Value } from './tree.js';
import { localWorkflow } from './uses.js';

/** One way that a job can run: for one row of its matrix, and one caller of its workflow. */
export interface JobRun extends Row {
  id: string;
  workflow: Workflow;
  /** By index, the steps that some row of the matrix may run where there is no sandbox. */
  elsewhere: Set<number>;
  /** The runs of the job that can have no filter, if it has any. */
  unfiltered?: Unfilterable;
  /** The workflow's `env`, with the known `inputs` filled in. */
  workflowEnv?: Value;
  /** `default` is the repository's setting; `caller` is whatever a caller in another repository grants. */
  permissions: Value | 'default' | 'caller';
  /** The workflow that an event starts: this one, or its first caller. */
  started: Value;
  /** The `if:` of the jobs that called this workflow. */
  conditions: Value[];
  /** The events of the workflows that `workflow_run` follows. */
  upstream: string[];
}

export interface Walked {
  workflows: Workflow[];
  findings: Finding[];
}

interface Call {
  inputs?: Value;
  started?: Value;
  conditions?: Value[];
  permissions: JobRun['permissions'];
  /** The files that led here. */
  path: string[];
}

// GitHub's own limit on nested workflows.
const MAX_DEPTH = 10;
const MAX_RUNS = 50_000;

function inputsOf(callee: Workflow, caller: Value): Value {
  const defaults = entriesOf(at(callee.root, 'on', 'workflow_call', 'inputs')).map(([name, input]) => {
    const text = at(input, 'type')?.text === 'boolean' ? 'false' : '';
    return [
      name,
      at(input, 'default') ?? { line: input.line, text, ...(text && { typed: true as const }) },
    ] as const;
  });
  const all = [...defaults, ...entriesOf(at(caller, 'with'))];
  return { line: caller.line, map: new Map(all.map(([name, value]) => [name.toLowerCase(), value])) };
}

function withoutLines(key: string, value: unknown): unknown {
  if (value instanceof Map) return [...value];
  return key === 'line' ? undefined : value;
}

function stepsElsewhere({ value, known }: Row): number[] {
  if (!unfilterable(value) && !mayLeaveLinux({ value, known })) return [];
  return stepsIn(value).flatMap((step, index) => (mayHold(at(step, 'if'), known) ? index : []));
}

export function calledFiles({ jobs }: Workflow): string[] {
  return jobs.flatMap(([, job]) => localWorkflow(at(job, 'uses')?.text) ?? []);
}

/** Visits every run of every job, following calls to workflows in the same repository. */
export function walkJobs({ root, files }: Workflows, visit: (run: JobRun) => void): Walked {
  const loaded = new Map<string, Workflow | FindingError>();
  const findings: Finding[] = [];
  const walked = new Set<Workflow>();
  const calls = new Set<string>();
  let runs = 0;

  function load(file: string): Workflow | FindingError {
    const workflow = loaded.get(file) ?? loadWorkflow(root, file);
    loaded.set(file, workflow);
    return workflow;
  }

  function unseen(workflow: Workflow, line: number | undefined, seen: string, fix: string): void {
    findings.push(lintFinding('lint-unreadable', seen, { location: { file: workflow.file, line }, fix }));
  }

  function follow({ id, workflow, value, permissions, started, conditions }: JobRun, path: string[]): void {
    const uses = at(value, 'uses');
    const file = localWorkflow(uses?.text);
    if (file === undefined) return;
    const refuse = (why: string): void => {
      unseen(
        workflow,
        uses?.line,
        `Job "${id}" calls ${file}, which ${why}`,
        'Correct the call, or that file.',
      );
    };
    const isInFolder = file.startsWith(`${WORKFLOWS}/`) && !/[\\/]/.test(file.slice(WORKFLOWS.length + 1));
    const callee = isInFolder ? load(file) : undefined;
    if (!callee) refuse(`is not in ${WORKFLOWS}.`);
    else if (callee instanceof FindingError) refuse(`cannot be read. ${callee.message}`);
    else if (path.includes(file)) refuse('leads back to this workflow.');
    else if (path.length >= MAX_DEPTH) refuse(`is nested more than ${MAX_DEPTH} deep.`);
    else
      walk(callee, {
        inputs: inputsOf(callee, value),
        permissions,
        path,
        started,
        conditions: [...conditions, ...[at(value, 'if') ?? []].flat()],
      });
  }

  function walk(
    workflow: Workflow,
    { inputs, permissions: granted, path, started = workflow.root, conditions = [] }: Call,
  ): void {
    const call = JSON.stringify(
      [workflow.file, inputs, granted, at(started, 'on'), conditions],
      withoutLines,
    );
    if (calls.has(call)) return;
    calls.add(call);
    walked.add(workflow);

    const followed = textsOf(at(started, 'on', 'workflow_run', 'workflows'));
    const upstream = (followed.length ? files : [])
      .map(load)
      .flatMap((other) =>
        !(other instanceof FindingError) && followed.includes(at(other.root, 'name')?.text ?? other.file)
          ? other.events
          : [],
      );
    const env = at(workflow.root, 'env');
    const workflowEnv = env && fill(env, { inputs });
    for (const [id, job] of workflow.jobs) {
      const permissions = at(job, 'permissions') ?? at(workflow.root, 'permissions') ?? granted;
      const rows = rowsOf(job, inputs);
      const elsewhere = new Set(rows.flatMap(stepsElsewhere));
      const unfiltered = unfilterableRuns(job);
      for (const row of rows) {
        if (++runs > MAX_RUNS) {
          unseen(workflow, 1, `Matrices and calls make over ${MAX_RUNS} jobs.`, 'Lint one file at a time.');
          return;
        }
        const run = {
          ...row,
          id,
          workflow,
          elsewhere,
          unfiltered,
          workflowEnv,
          permissions,
          started,
          conditions,
          upstream,
        };
        visit(run);
        follow(run, [...path, workflow.file]);
      }
    }
  }

  const reusable: Workflow[] = [];
  for (const workflow of files.map(load)) {
    if (workflow instanceof FindingError) findings.push(...workflow.findings);
    else if (workflow.events.join() === 'workflow_call') reusable.push(workflow);
    else walk(workflow, { permissions: 'default', path: [] });
  }
  // A workflow that is called here was judged with its callers' inputs, which say more than its own text.
  const called = new Set(reusable.flatMap(calledFiles));
  for (const workflow of [...reusable.filter(({ file }) => !called.has(file)), ...reusable]) {
    if (!walked.has(workflow)) walk(workflow, { permissions: 'caller', path: [] });
  }
  return { workflows: [...walked], findings };
}
