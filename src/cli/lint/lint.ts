import type { Finding } from '../../protocol/finding.js';
import { lintFinding } from '../../report/findings/lint.js';
import { applyExceptions, type Found, type Sorted } from './exceptions.js';
import type { Workflows } from './files.js';
import { Guard, guardRecogniser, type LintOptions } from './guard.js';
import type { GuardedJob, WorkflowJob } from './rule.js';
import * as authority from './rules/authority.js';
import * as egress from './rules/egress.js';
import * as env from './rules/env.js';
import * as guardStep from './rules/guard-step.js';
import * as laterSteps from './rules/later-steps.js';
import * as runnerTier from './rules/runner-tier.js';
import * as sandboxActions from './rules/sandbox-actions.js';
import * as sandboxSteps from './rules/sandbox-steps.js';
import * as triggerRefused from './rules/trigger-refused.js';
import { stepsIn } from './steps.js';
import { usesOf } from './uses.js';
import { walkJobs, type JobRun } from './walk.js';

/** Each export of these files is a rule. */
const RULES = [
  guardStep,
  egress,
  runnerTier,
  triggerRefused,
  laterSteps,
  env,
  authority,
  sandboxSteps,
  sandboxActions,
].flatMap((file) => Object.values<(job: GuardedJob) => void>(file));

/** Those that also apply to a job that has no guard. */
const UNGUARDED_RULES = [
  guardStep.guardMissing,
  guardStep.workflowUnseen,
  runnerTier.actionsRead,
  env.envSecrets,
  authority.mixedAuthority,
  sandboxSteps.sandboxShells,
];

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
  const unread: Finding[] = [];

  function check(run: JobRun): void {
    const report: WorkflowJob['report'] = (id, { line }, seen, detail) => {
      const { severity = lintFinding.types[id].severity, fix = lintFinding.types[id].fix } = detail ?? {};
      const location = { file: run.workflow.file, line };
      found.push({ finding: lintFinding(id, seen, { severity, fix, location }), job: run.id });
    };
    const steps = stepsIn(run.value);
    const step = steps.find((each) => isGuard(usesOf(each)));
    const guard = step && new Guard(step, steps.indexOf(step), options);
    const job = { ...run, guard, folder: source.root, options, report };
    if (guard) for (const rule of RULES) rule({ ...job, guard });
    else for (const rule of UNGUARDED_RULES) rule(job);
  }

  const workflows = walkJobs(source, check, (finding) => unread.push(finding));
  const { findings, excused } = applyExceptions(workflows, found, options);
  return {
    workflows: workflows.length,
    jobs: workflows.flatMap(({ jobs }) => jobs).length,
    findings: distinct([...unread, ...findings]),
    excused: distinct(excused),
  };
}
