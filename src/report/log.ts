import type { Severity } from '../protocol/fact.js';
import type { Finding } from '../protocol/finding.js';
import type { Report } from '../protocol/report.js';
import { findingAsText, presented, seenAt } from './present.js';
import { clip, counted, plain } from './text.js';

// The runner keeps ten annotations of each type in a step, and 4096 characters of each.
const MOST_ANNOTATIONS = 10;
const MOST_CHARACTERS = 4096;

// @actions/core can only print a command, and `lint` needs it as text.
function command(
  severity: Severity,
  properties: Record<string, string | number | undefined>,
  message: string,
): string {
  const pairs = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined
      ? []
      : `${name}=${plain(clip(String(value), 255)).replace(/[%:,]/g, encodeURIComponent)}`,
  );
  return `::${severity} ${pairs.join(',')}::${message.replace(/[%\n]/g, encodeURIComponent)}`;
}

/** The log shows an annotation's message but not its title, so the message is complete by itself. */
function annotation(finding: Finding): string {
  const { severity, id, title, why, fix, location } = finding;
  const head = clip(plain(`${title} [${id}]`), 300);
  const tail = [clip(plain(`Why: ${why}`), 700), clip(plain(`Fix: ${fix}`), 1500)].join('\n');
  const seen = clip(
    plain(clip(seenAt(finding), MOST_CHARACTERS)),
    MOST_CHARACTERS - head.length - tail.length - 2,
  );
  const properties = { title: `jobguard: ${id}`, file: location?.file, line: location?.line };
  return command(severity, properties, `${head}\n${seen}\n${tail}`);
}

/** Lines that the log shows only on a click. */
export function foldedInLog(title: string, lines: string[]): string[] {
  return [`::group::${title}`, ...lines, '::endgroup::'];
}

/** These recur in every job and only the runner's admin can mend them, so they must not bury the job's own findings. */
function isForAdmin({ id, severity }: Finding): boolean {
  return severity === 'warning' && id.startsWith('posture-') && id !== 'posture-env-secrets';
}

function postureAsLog(findings: readonly Finding[]): string[] {
  if (!findings.length) return [];
  const list = findings.map(({ id, title }) => `${title} [${id}]`).join('; ');
  return [
    command('warning', { title: 'jobguard: posture' }, plain(`For this runner's admin: ${list}.`)),
    ...foldedInLog('What these mean, and their fixes', findings.map(findingAsText)),
  ];
}

/** Findings that get no annotation of their own are still printed in full. */
export function findingsAsLog(findings: readonly Finding[], mode: Report['mode']): string[] {
  const own = findings.filter((finding) => !isForAdmin(finding));
  const posture = postureAsLog(findings.filter(isForAdmin));
  return [...posture, ...annotations(presented(own, mode), posture.length ? 1 : 0)];
}

function annotations(shown: Finding[], warningsUsed: number): string[] {
  return (['error', 'warning', 'notice'] as const).flatMap((severity) => {
    const group = shown.filter((finding) => finding.severity === severity);
    const most = MOST_ANNOTATIONS - (severity === 'warning' ? warningsUsed : 0);
    if (group.length <= most) return group.map(annotation);
    const rest = group.slice(most - 1);
    return [
      ...group.slice(0, most - 1).map(annotation),
      command(
        severity,
        { title: 'jobguard' },
        `${counted(rest.length, `more ${severity}`)} follow in the log.`,
      ),
      ...rest.map(findingAsText),
    ];
  });
}

export function logFindings(findings: readonly Finding[], mode: Report['mode']): void {
  const lines = findingsAsLog(findings, mode);
  if (lines.length) console.log(lines.join('\n'));
}
