import type { Report } from '../protocol/report.js';
import { actionsAsText } from './actions.js';
import { logLine } from './log-line.js';
import { foldedInLog } from './log.js';
import { optOutLines } from './root-use.js';
import { asInput, isComplete, suggestEndpoints } from './suggest.js';
import { counted, grouped, plain } from './text.js';
import { adviceFor, headlineOf, remarksOn, trafficTables, type TrafficTable } from './traffic-tables.js';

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
      logLine('endpoints', suggestEndpoints([report]), isComplete(egress)),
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
