import type { Finding } from '../../protocol/finding.js';
import { lintFinding } from '../../report/findings/lint.js';
import { applyExceptions, type Found, type Sorted } from './exceptions.js';
import { Guard, guardRecogniser, type GuardedJob, type LintOptions, type WorkflowJob } from './guard.js';
import * as egress from './rules/egress.js';
import * as everyJob from './rules/every-job.js';
import * as guardStep from './rules/guard-step.js';
import * as refusals from './rules/refusals.js';
import * as sandbox from './rules/sandbox.js';
import { usesOf } from './steps.js';
import { walkJobs, type JobRun } from './walk.js';
import type { Workflows } from './workflow.js';

// Each export of these files is a rule.
const GUARD_RULES = [guardStep, egress, refusals].flatMap(Object.values<(job: GuardedJob) => void>);
const JOB_RULES = [everyJob, sandbox].flatMap(Object.values<(job: WorkflowJob) => void>);

export interface LintResult extends Sorted {
  workflows: number;
  jobs: number;
}

/** One finding may be met for each row of a matrix, and from each caller. */
function distinct<T extends Finding>(findings: T[]): T[] {
  const byKey = new Map(findings.map((one) => [JSON.stringify([one.id, one.location, one.seen]), one]));
  return [...byKey.values()].sort(
    ({ location: a }, { location: b }) =>
      (a?.file ?? '').localeCompare(b?.file ?? '', 'en') || (a?.line ?? 0) - (b?.line ?? 0),
  );
}

export function lintWorkflows(source: Workflows, options: LintOptions): LintResult {
  const isGuard = guardRecogniser(source.root, options.approved);
  const found: Found[] = [];

  function check(run: JobRun): void {
    const report: WorkflowJob['report'] = (id, { line }, seen, detail) => {
      const { severity = lintFinding.types[id].severity, fix = lintFinding.types[id].fix } = detail ?? {};
      const location = { file: run.workflow.file, line };
      found.push({ finding: lintFinding(id, seen, { severity, fix, location }), job: run.id });
    };
    const step = run.steps.find((each) => isGuard(usesOf(each)));
    const guard = step && new Guard(step, run.steps.indexOf(step), options);
    const job = { ...run, guard, folder: source.root, options, report };
    if (guard) for (const rule of GUARD_RULES) rule({ ...job, guard });
    for (const rule of JOB_RULES) rule(job);
  }

  const { workflows, unread } = walkJobs(source, check);
  const { findings, excused } = applyExceptions(workflows, found, options);
  return {
    workflows: workflows.length,
    jobs: workflows.flatMap(({ jobs }) => jobs).length,
    findings: distinct([...unread, ...findings]),
    excused: distinct(excused),
  };
}
