// Findings as plain text, and as the log's annotations.
import type { Severity } from '../protocol/errors.js';
import type { Finding, Location, Report } from '../protocol/finding.js';
import { clip, counted, plain } from './text.js';

// The runner keeps ten annotations of each type in a step, and 4096 characters of each.
const MOST_ANNOTATIONS = 10;
const MOST_CHARACTERS = 4096;

const ORDER: Severity[] = ['error', 'warning', 'notice'];

/** Worst first. In audit mode nothing fails, so an error shows as a warning that says what enforce would do. */
export function presented(findings: readonly Finding[], mode: Report['mode']): Finding[] {
  const worstFirst = findings.toSorted((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity));
  return worstFirst.map((finding) => {
    if (mode !== 'audit' || finding.severity !== 'error') return finding;
    const how = finding.kind === 'unverified' ? ' as unverified' : '';
    return { ...finding, severity: 'warning', title: `Enforce would refuse the job${how}: ${finding.title}` };
  });
}

export function placeOf({ file, line }: Location): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** What was seen, with its place unless the text already names the file. */
export function seenAt({ seen, location }: Finding): string {
  return location && !seen.startsWith(location.file) ? `${placeOf(location)}: ${seen}` : seen;
}

function findingAsText(finding: Finding): string {
  const { severity, id, title, why, fix } = finding;
  return [`${severity}[${id}]: ${title}`, `  ${seenAt(finding)}`, `  Why: ${why}`, `  Fix: ${fix}`]
    .map((line) => plain(clip(line, 8000)))
    .join('\n');
}

/** Worst first, with a blank line between findings and no line break at the end. */
export function findingsAsText(findings: readonly Finding[]): string {
  return presented(findings, 'enforce').map(findingAsText).join('\n\n');
}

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
function annotations(findings: Finding[], severity: Severity, most: number): string[] {
  const group = findings.filter((finding) => finding.severity === severity);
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
}

export function findingsAsLog(findings: readonly Finding[], mode: Report['mode']): string[] {
  const own = findings.filter((finding) => !isForAdmin(finding));
  const posture = postureAsLog(findings.filter(isForAdmin));
  const room = (severity: Severity) => MOST_ANNOTATIONS - (severity === 'warning' && posture.length ? 1 : 0);
  const shown = presented(own, mode);
  return [...posture, ...ORDER.flatMap((severity) => annotations(shown, severity, room(severity)))];
}

export function logFindings(findings: readonly Finding[], mode: Report['mode']): void {
  const lines = findingsAsLog(findings, mode);
  if (lines.length) console.log(lines.join('\n'));
}
