// Runs the rules on every job, then applies the `# jobguard: ignore[RULE, ...] REASON` comments.
import { CST } from 'yaml';
import { lexWorkflow } from '../../policy/yaml-lexer.js';
import type { Finding, Location } from '../../protocol/finding.js';
import { lintFinding } from '../../report/findings/lint.js';
import { Guard, guardRecogniser, type GuardedJob, type LintOptions, type WorkflowJob } from './guard.js';
import * as egress from './rules/egress.js';
import * as everyJob from './rules/every-job.js';
import * as guardStep from './rules/guard-step.js';
import * as refusals from './rules/refusals.js';
import * as sandbox from './rules/sandbox.js';
import { usesOf } from './steps.js';
import { walkJobs, type JobRun, type Walked } from './walk.js';
import { entriesOf, type Workflow, type Workflows } from './workflow.js';

/** By line. Real comments only: a `#` line inside a `run:` script is not one. */
function commentsOf(source: string): Map<number, string> {
  const comments = new Map<number, string>();
  let [line, previous] = [1, ''];
  for (const token of lexWorkflow(source)) {
    if (token.startsWith('#') && previous !== CST.SCALAR) comments.set(line, token.slice(1));
    line += token.split('\n').length - 1;
    previous = token;
  }
  return comments;
}

interface Exception {
  location: Location;
  rule: string;
  reason: string;
  /** Without it, the exception covers the whole file. */
  job?: string;
}

const MARKER = /(?:^|#)\s*jobguard:\s*ignore\b(.*)$/i;
const NEVER_EXCUSED = ['lint-unreadable', 'lint-exception-invalid', 'lint-exception-unused'];

function jobAt({ root, jobs }: Workflow, subject: number): string | undefined {
  const [section] = entriesOf(root).findLast(([, value]) => value.line <= subject) ?? [];
  return section === 'jobs' ? jobs.findLast(([, job]) => job.line <= subject)?.[0] : undefined;
}

function problemWith(rules: string[], reason: string): string | undefined {
  if (!rules.length) return 'It names no rule.';
  const unknown = rules.find((rule) => !Object.hasOwn(lintFinding.types, rule));
  if (unknown) return `There is no rule "${unknown}".`;
  const fixed = rules.find((rule) => NEVER_EXCUSED.includes(rule));
  if (fixed) return `${fixed} cannot be excused.`;
  return /[\p{L}\p{N}]/u.test(reason) ? undefined : 'It gives no reason.';
}

function exceptionsIn(workflow: Workflow, invalid: Finding[]): Exception[] {
  const lines = workflow.text.split('\n');
  const indent = (line: number): number => lines[line - 1]?.search(/\S/) ?? -1;
  let below = 0;
  return [...commentsOf(workflow.text)].flatMap(([line, text]) => {
    const rest = MARKER.exec(text.trim())?.[1];
    if (rest === undefined) return [];
    const [, list = '', reason = ''] = /^\s*\[([^\]]*)\][\s:-]*(.*)$/.exec(rest) ?? [];
    const names = list.toLowerCase().match(/[^\s,]+/g) ?? [];
    const rules = names.map((name) => name.replace(/^(?!lint-)/, 'lint-'));
    const location = { file: workflow.file, line };
    const problem = problemWith(rules, reason);
    if (problem) invalid.push(lintFinding('lint-exception-invalid', problem, { location }));
    // A comment is about the next line with content, which may be its own, unless it stands deeper than that.
    while (below < line || lines[below - 1]?.match(/^\s*(#|$)/)) below++;
    const job = jobAt(workflow, indent(line) <= indent(below) ? below : line);
    return problem ? [] : rules.map((rule) => ({ location, rule, reason, job }));
  });
}

/** What a rule found, and in which job. */
type Found = { finding: Finding; job: string };

export interface LintResult {
  workflows: number;
  jobs: number;
  findings: Finding[];
  /** Findings that an exception covers. They do not fail the run, and are always shown. */
  excused: (Finding & { reason: string })[];
}

function covers({ location, rule, job }: Exception, { finding, job: foundIn }: Found): boolean {
  return location.file === finding.location?.file && rule === finding.id && (job ?? foundIn) === foundIn;
}

/** Also reports the exceptions that are not valid, or excuse nothing. */
function resultOf({ workflows, unread }: Walked, found: Found[], options: LintOptions): LintResult {
  const findings = [...unread];
  const excused: LintResult['excused'] = [];
  const exceptions = workflows.flatMap((workflow) => exceptionsIn(workflow, findings));
  for (const one of found) {
    const exception = options.allowExceptions && exceptions.find((each) => covers(each, one));
    if (exception) excused.push({ ...one.finding, reason: exception.reason });
    else findings.push(one.finding);
  }
  for (const exception of exceptions.filter((each) => !found.some((one) => covers(each, one)))) {
    const { location, rule, job } = exception;
    // Whether these are needed depends on options that this run may not have been given.
    if (rule === 'lint-policy-missing' && !options.requiredPolicy) continue;
    if (rule === 'lint-guard-unapproved' && !options.approved.length) continue;
    const seen = `${job ? `Job "${job}"` : 'This file'} has no ${rule} finding.`;
    findings.push(lintFinding('lint-exception-unused', seen, { location }));
  }
  const jobs = workflows.flatMap((workflow) => workflow.jobs).length;
  return { workflows: workflows.length, jobs, findings: distinct(findings), excused: distinct(excused) };
}

// Each export of these files is a rule.
const GUARD_RULES = [guardStep, egress, refusals].flatMap(Object.values<(job: GuardedJob) => void>);
const JOB_RULES = [everyJob, sandbox].flatMap(Object.values<(job: WorkflowJob) => void>);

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

  const walked = walkJobs(source, check);
  return resultOf(walked, found, options);
}
