import { findingsAsLog } from '../../../report/log.js';
import type { LintResult } from '../lint.js';
import { isAuditNotice, tally } from './tally.js';

export function asAnnotations(result: LintResult): string {
  const shown = result.findings.filter((finding) => !isAuditNotice(finding));
  return [...findingsAsLog(shown, 'enforce'), ...tally(result)].join('\n');
}
