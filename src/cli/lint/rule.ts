import type { Finding } from '../../protocol/finding.js';
import type { LintId } from '../../report/findings/lint.js';
import type { Guard, LintOptions } from './guard.js';
import type { JobRun } from './walk.js';

/** What a rule is given, once for each way that a job can run. */
export interface WorkflowJob extends JobRun {
  guard?: Guard;
  /** The repository's folder. */
  folder: string;
  options: LintOptions;
  /** The severity and the fix in `detail` replace those of the rule's finding. */
  report: (id: LintId, where: { line: number }, seen: string, detail?: Detail) => void;
}

export type Detail = Partial<Pick<Finding, 'severity' | 'fix'>>;

export type GuardedJob = WorkflowJob & { guard: Guard };
