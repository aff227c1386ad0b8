import type { Finding, Severity } from '../findings/finding.js';
import { presented, seenAt } from './present.js';
import type { Report } from './report.js';
import { findingAsText } from './terminal.js';
import { clip, counted, plain } from './text.js';

// The runner keeps ten annotations of each type in a step, and 4096 characters of each.
const MOST_ANNOTATIONS = 10;
const MOST_CHARACTERS = 4096;

// Written here because importing @actions/core costs about as much as starting Node.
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

/** Findings that get no annotation of their own are still printed in full. */
export function findingsAsLog(findings: readonly Finding[], mode: Report['mode']): string[] {
  const shown = presented(findings, mode);
  return (['error', 'warning', 'notice'] as const).flatMap((severity) => {
    const group = shown.filter((finding) => finding.severity === severity);
    if (group.length <= MOST_ANNOTATIONS) return group.map(annotation);
    const rest = group.slice(MOST_ANNOTATIONS - 1);
    return [
      ...group.slice(0, MOST_ANNOTATIONS - 1).map(annotation),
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
