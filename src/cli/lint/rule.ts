import type { Finding } from '../../protocol/finding.js';
import type { LintId } from '../../report/findings/lint.js';
import type { Guard } from './guard.js';
import type { LintOptions } from './options.js';
import type { JobRun } from './walk.js';

export interface WorkflowJob extends JobRun {
  guard?: Guard;
  /** The repository's folder. */
  root: string;
}

/** What a rule saw. The severity and the fix replace those of the rule's finding. */
export type Seen = { line: number; seen: string } & Partial<Pick<Finding, 'severity' | 'fix'>>;

export interface Rule {
  id: LintId;
  check(job: WorkflowJob, options: LintOptions): Seen[];
}
