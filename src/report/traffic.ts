// The end of the job in its log. The report gets its traffic in `post`, after the last step that could upload it, so
// the log is what outlives the job.
import { escape } from 'node:querystring';
import type { Env } from '../host/env.js';
import type { Report } from '../protocol/finding.js';
import { actionsAsText } from './actions.js';
import { foldedInLog } from './log.js';
import { optOutLines } from './measures.js';
import { asInput, isComplete, NEEDS, suggestionFor } from './suggest.js';
import { counted, grouped, plain } from './text.js';
import { adviceFor, headlineOf, remarksOn, trafficTables, type TrafficTable } from './traffic-tables.js';

/** One line that `readLog` finds again. It is not JSON, since a secret in JSON makes the runner mask braces. */
function logLine(name: string, entries: readonly string[], isComplete = true): string {
  const words = entries.map((entry) => entry.replace(/[\s%#\p{Cc}\p{Cf}]/gu, escape));
  return [`jobguard ${name} (${entries.length}${isComplete ? '' : ', incomplete'}):`, ...words].join(' ');
}

function tableAsText({ title, columns, rows, total, flag }: TrafficTable): string[] {
  const cells = [columns, ...rows].map((row) => row.map(plain));
  const widths = columns.map((_, index) =>
    Math.min(60, Math.max(...cells.map((row) => row[index]?.length ?? 0))),
  );
  const pad = (cell: string, index: number) => cell[index === 1 ? 'padStart' : 'padEnd'](widths[index] ?? 0);
  return [
    '',
    `${title} (${grouped(total)})`,
    ...(total ? cells : []).map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()),
    ...(total > rows.length
      ? [`  and ${counted(total - rows.length, 'more destination')}, in the JSON report`]
      : []),
    ...(flag ? [`  For its \`shell:\` line: ${flag}`] : []),
  ];
}

export function trafficAsText(report: Report): string[] {
  const { egress } = report;
  if (!egress) return [];
  const tables = trafficTables(egress);
  const advice = adviceFor(report);
  return [
    `jobguard egress (${egress.policy}, ${egress.scope} scope): ${headlineOf(egress, tables)}.`,
    ...remarksOn(egress),
    ...tables.flatMap(tableAsText),
    '',
    ...foldedInLog('For `jobguard suggest`', [
      logLine('endpoints', suggestionFor([report]).endpoints, isComplete(egress)),
    ]),
    ...(advice
      ? ['', advice.lead, ...advice.notes, '', ...optOutLines(report), ...asInput(advice.endpoints), '']
      : []),
  ];
}

export function logTraffic(report: Report): void {
  const lines = [...trafficAsText(report), ...actionsAsText(report)];
  if (lines.length) console.log(lines.join('\n'));
}

/** Tells `suggest --write` which job this was, what `enforce` would have refused, and what the job lacks. */
export function logAudit(env: Env, report: Report): void {
  if (report.mode !== 'audit' && report.egress?.policy !== 'audit') return;
  const workflow = /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0];
  const lines = Object.entries({
    job: workflow && env.GITHUB_JOB ? [`${workflow}:${env.GITHUB_JOB}`] : [],
    tier: [report.trustTier],
    refusals: report.findings.flatMap(({ id, severity }) => (severity === 'error' ? id : [])),
    ...Object.fromEntries(Object.entries(NEEDS).map(([name, of]) => [name, of(report)])),
  }).map(([name, entries]) => logLine(name, entries));
  console.log(foldedInLog('For `jobguard suggest --write`', lines).join('\n'));
}
