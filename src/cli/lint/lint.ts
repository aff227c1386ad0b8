import type { Finding } from '../../protocol/finding.js';
import { lintFinding } from '../../report/findings/lint.js';
import { RULES } from './all-rules.js';
import { readExceptions, type Exception } from './exceptions.js';
import type { Workflows } from './files.js';
import { readGuard } from './guard.js';
import type { LintOptions } from './options.js';
import { guardRecogniser, type GuardRecogniser } from './recognise.js';
import type { WorkflowJob } from './rule.js';
import { stepsIn } from './steps.js';
import { at } from './tree.js';
import { walkJobs } from './walk.js';

export interface LintResult {
  workflows: number;
  jobs: number;
  findings: Finding[];
  /** Findings that an exception covers. They do not fail the run, and are always shown. */
  excused: (Finding & { reason: string })[];
}

interface Found {
  finding: Finding;
  job: string;
}

function checkJob(
  run: Omit<WorkflowJob, 'guard'>,
  isGuard: GuardRecogniser,
  options: LintOptions,
): Finding[] {
  const steps = stepsIn(run.value);
  const index = steps.findIndex((step) => isGuard(at(step, 'uses')?.text));
  const step = steps[index];
  const job = { ...run, guard: step && readGuard(step, index, options) };
  return RULES.flatMap((rule) =>
    rule
      .check(job, options)
      .map(({ line, seen, ...detail }) =>
        lintFinding(rule.id, seen, { ...detail, location: { file: run.workflow.file, line } }),
      ),
  );
}

function covers(exception: Exception, { finding, job }: Found): boolean {
  return (
    exception.file === finding.location?.file &&
    exception.rule === finding.id &&
    (exception.job ?? job) === job
  );
}

/** One finding may be met for each row of a matrix, and from each caller. */
function distinct<T extends Finding>(findings: T[]): T[] {
  const byKey = new Map(findings.map((one) => [JSON.stringify([one.id, one.location, one.seen]), one]));
  return [...byKey.values()].sort(
    ({ location: a }, { location: b }) =>
      (a?.file ?? '').localeCompare(b?.file ?? '', 'en') || (a?.line ?? 0) - (b?.line ?? 0),
  );
}

function unused(exceptions: Exception[], found: Found[], options: LintOptions): Finding[] {
  // Whether these are needed depends on options that this run may not have been given.
  const dependsOnOptions = (rule: string): boolean =>
    (rule === 'lint-policy-missing' && !options.requiredPolicy) ||
    (rule === 'lint-guard-unapproved' && !options.approved.length);
  return exceptions
    .filter((exception) => !dependsOnOptions(exception.rule) && !found.some((one) => covers(exception, one)))
    .map(({ file, line, rule, job }) =>
      lintFinding('lint-exception-unused', `${job ? `Job "${job}"` : 'This file'} has no ${rule} finding.`, {
        location: { file, line },
      }),
    );
}

export function lintWorkflows(source: Workflows, options: LintOptions): LintResult {
  const isGuard = guardRecogniser(source.root, options.approved);
  const found: Found[] = [];
  const walked = walkJobs(source, (run) => {
    found.push(
      ...checkJob({ ...run, root: source.root }, isGuard, options).map((finding) => ({
        finding,
        job: run.id,
      })),
    );
  });

  const read = walked.workflows.map(readExceptions);
  const exceptions = read.flatMap((one) => one.exceptions);
  const findings = [...walked.findings, ...read.flatMap((one) => one.findings)];
  const excused: LintResult['excused'] = [];
  for (const one of found) {
    const exception = options.allowExceptions ? exceptions.find((each) => covers(each, one)) : undefined;
    if (exception) excused.push({ ...one.finding, reason: exception.reason });
    else findings.push(one.finding);
  }
  return {
    workflows: walked.workflows.length,
    jobs: walked.workflows.reduce((count, { jobs }) => count + jobs.length, 0),
    findings: distinct([...findings, ...unused(exceptions, found, options)]),
    excused: distinct(excused),
  };
}
