import type { Finding } from '../../../protocol/finding.js';
import { placeOf } from '../../../report/present.js';
import { clip, plain } from '../../../report/text.js';
import type { LintResult } from '../lint.js';
import { isAuditNotice, tally } from './tally.js';

function findingLine({ id, severity, seen, location }: Finding): string {
  return plain(clip(`${location ? placeOf(location) : ''}: ${severity}[${id}]: ${seen}`, 2000));
}

/** Findings that share their advice stand together, so that a hundred unguarded jobs get it once. */
export function asText(result: LintResult): string {
  const groups = new Map<string, Finding[]>();
  for (const finding of result.findings.filter((each) => !isAuditNotice(each))) {
    const advice = [`Why: ${finding.why}`, `Fix: ${finding.fix}`]
      .map((line) => `  ${plain(line)}`)
      .join('\n');
    const group = groups.get(advice) ?? [];
    group.push(finding);
    groups.set(advice, group);
  }
  const blocks = [...groups].map(([advice, findings]) => [...findings.map(findingLine), advice]);
  return [...blocks, tally(result)].map((lines) => lines.join('\n')).join('\n\n');
}
