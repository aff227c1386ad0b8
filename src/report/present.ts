// What every renderer does to findings before it prints them, and their form as plain text.
import type { Severity } from '../protocol/fact.js';
import type { Finding, Location } from '../protocol/finding.js';
import type { Report } from '../protocol/report.js';
import { clip, plain } from './text.js';

const ORDER: Severity[] = ['error', 'warning', 'notice'];

const AUDITED: Record<Finding['kind'], string> = {
  refused: 'Enforce would refuse the job',
  unverified: 'Enforce would refuse the job as unverified',
  invalid: 'Enforce would refuse the job',
  advice: 'Enforce would refuse the job',
};

/** Worst first. In audit mode nothing fails, so an error shows as a warning that says what enforce would do. */
export function presented(findings: readonly Finding[], mode: Report['mode']): Finding[] {
  return findings
    .toSorted((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity))
    .map((finding) =>
      mode === 'audit' && finding.severity === 'error'
        ? { ...finding, severity: 'warning', title: `${AUDITED[finding.kind]}: ${finding.title}` }
        : finding,
    );
}

export function placeOf({ file, line }: Location): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** What was seen, with its place unless the text already names the file. */
export function seenAt({ seen, location }: Finding): string {
  return location && !seen.startsWith(location.file) ? `${placeOf(location)}: ${seen}` : seen;
}

export function findingAsText(finding: Finding): string {
  const { severity, id, title, why, fix } = finding;
  return [`${severity}[${id}]: ${title}`, `  ${seenAt(finding)}`, `  Why: ${why}`, `  Fix: ${fix}`]
    .map((line) => plain(clip(line, 8000)))
    .join('\n');
}

/** Worst first, with a blank line between findings and no line break at the end. */
export function findingsAsText(findings: readonly Finding[]): string {
  return presented(findings, 'enforce').map(findingAsText).join('\n\n');
}
