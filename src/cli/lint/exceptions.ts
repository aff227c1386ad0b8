import type { Finding } from '../../protocol/finding.js';
import { LINT_FINDINGS, lintFinding } from '../../report/findings/lint.js';
import { entriesOf } from './tree.js';
import type { Workflow } from './files.js';

export interface Exception {
  file: string;
  line: number;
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
  const unknown = rules.find((rule) => !Object.hasOwn(LINT_FINDINGS, rule));
  if (unknown) return `There is no rule "${unknown}".`;
  const fixed = rules.find((rule) => NEVER_EXCUSED.includes(rule));
  if (fixed) return `${fixed} cannot be excused.`;
  return /[\p{L}\p{N}]/u.test(reason) ? undefined : 'It gives no reason.';
}

/** Reads the `# jobguard: ignore[RULE, ...] REASON` comments of a workflow. */
export function readExceptions(workflow: Workflow): { exceptions: Exception[]; findings: Finding[] } {
  const { file } = workflow;
  const exceptions: Exception[] = [];
  const findings: Finding[] = [];
  for (const { line, text, subject } of workflow.comments) {
    const rest = MARKER.exec(text.trim())?.[1];
    if (rest === undefined) continue;
    const [, list = '', reason = ''] = /^\s*\[([^\]]*)\][\s:-]*(.*)$/.exec(rest) ?? [];
    const rules = (list.toLowerCase().match(/[^\s,]+/g) ?? []).map((rule) =>
      rule.replace(/^(?!lint-)/, 'lint-'),
    );
    const problem = problemWith(rules, reason);
    if (problem) findings.push(lintFinding('lint-exception-invalid', problem, { location: { file, line } }));
    else
      exceptions.push(...rules.map((rule) => ({ file, line, rule, reason, job: jobAt(workflow, subject) })));
  }
  return { exceptions, findings };
}
