import type { Severity } from '../../../protocol/fact.js';
import type { Finding } from '../../../protocol/finding.js';
import { placeOf } from '../../../report/present.js';
import { counted, plain } from '../../../report/text.js';
import type { LintResult } from '../lint.js';

/** Under `--allow-audit` nearly every job has such a notice, so reports for people give them one line. */
export function isAuditNotice({ id, severity }: Finding): boolean {
  return severity === 'notice' && (id === 'lint-guard-audit' || id === 'lint-egress-open');
}

/** The last lines of a report for people: what was excused and why, then the counts. */
export function tally({ workflows, jobs, findings, excused }: LintResult): string[] {
  const count = (severity: Severity): string =>
    counted(findings.filter((finding) => finding.severity === severity).length, severity);
  const counts = [count('error'), count('warning'), count('notice'), `${excused.length} excused`];
  const audits = findings.filter(isAuditNotice);
  const ending = '`jobguard suggest --write --enforce LOGS` ends an audit.';
  return [
    ...(audits.length ? [`${counted(audits.length, 'setting')} still in audit. ${ending}`] : []),
    ...excused.map(({ id, location, reason }) =>
      plain(`${location ? placeOf(location) : ''}: excused[${id}]: ${reason}`),
    ),
    `Checked ${counted(jobs, 'job')} in ${counted(workflows, 'workflow')}: ${counts.join(', ')}.`,
  ];
}
