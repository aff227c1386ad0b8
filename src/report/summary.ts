import { appendFileSync } from 'node:fs';
import { messageOf, type Severity } from '../protocol/errors.js';
import type { Finding, Report } from '../protocol/finding.js';
import { actionRows, ACTIONS_LEAD, actionsAsInput } from './actions.js';
import { presented, seenAt } from './log.js';
import { lockdownText, optOutLines, wipedText } from './measures.js';
import { asInput } from './suggest.js';
import { clip, counted, grouped, plain } from './text.js';
import { adviceFor, headlineOf, remarksOn, trafficTables, type TrafficTable } from './traffic-tables.js';

// GitHub drops a step's summary past 1 MiB. Findings, three tables and the list get this much each.
const SECTION_BYTES = 160_000;

type Found = Pick<Report, 'findings' | 'mode'>;

const ICONS: Record<Severity, string> = { error: '❌', warning: '⚠️', notice: 'ℹ️' };
const ORIGINS: Record<Report['origin'], string> = {
  'same-repo': 'this repository',
  fork: 'a fork',
  unknown: 'unknown origin',
  none: 'this repository',
};

// Markdown is not read inside a block of HTML, so text that stays in one needs only HTML's escapes.
// A blank line would end the block, and `plain` leaves none.
function escaped(text: string, length = 300): string {
  return plain(clip(text, length)).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function code(text: string, length?: number): string {
  return `<code>${escaped(text, length)}</code>`;
}

/** A message, with its backtick spans as code. */
function prose(text: string, length = 2000): string {
  return escaped(text, length).replace(/`([^`]+)`/g, '<code>$1</code>');
}

function row(cells: string[], tag: 'td' | 'th' = 'td', rightAligned = -1): string {
  const align = (index: number) => (index === rightAligned ? 'right' : 'left');
  return `<tr>${cells.map((cell, index) => `<${tag} align="${align(index)}">${cell}</${tag}>`).join('')}</tr>`;
}

function table(rows: string[]): string {
  return ['<table>', ...rows, '</table>'].join('\n');
}

function folded(summary: string, blocks: string[]): string {
  return [`<details><summary>${summary}</summary>`, ...blocks, '</details>'].join('\n\n');
}

/** The leading parts that fit in `bytes`. */
function within(bytes: number, parts: string[]): string[] {
  let left = bytes;
  const end = parts.findIndex((part) => (left -= Buffer.byteLength(part) + 2) < 0);
  return end < 0 ? parts : parts.slice(0, end);
}

function verdictLine({ verdict, mode, findings }: Report): string {
  if (verdict === 'pass') return `✅ jobguard passed this job${mode === 'audit' ? ' (audit mode)' : ''}`;
  if (mode === 'audit') return '⚠️ jobguard would refuse this job (audit mode)';
  const errors = findings.filter(({ severity }) => severity === 'error');
  const isUnverified = errors.length > 0 && errors.every(({ kind }) => kind === 'unverified');
  return isUnverified
    ? '❌ jobguard could not verify this job, and refused it'
    : '❌ jobguard refused this job';
}

function factsOf(report: Report): string {
  const { job, trustTier, origin, headSha, mode, egress } = report;
  const optional = (lead: string, value: string) => (value ? `${lead}${code(value)}` : '');
  const filter =
    egress &&
    `${code(egress.policy)}, ${escaped(egress.scope)} scope, ${counted(egress.allowedEndpoints.length, 'allowed endpoint')}`;
  const facts: [string, string][] = [
    ['Trigger', `${optional('', job.event)}${optional(' on ', job.ref)}${optional(' by ', job.actor)}`],
    ['Code', `${ORIGINS[origin]}${optional(', at ', headSha.slice(0, 12))}`],
    ['Tier', `${code(trustTier)}${optional(' on runner ', job.runner)}`],
    [mode === 'audit' ? 'Would wipe' : 'Wiped', escaped(wipedText(report))],
    ['Egress', filter ?? 'no filter raised'],
    ['Lockdown', prose(lockdownText(report))],
  ];
  return table(facts.filter(([, value]) => value).map(([name, value]) => row([`<b>${name}</b>`, value])));
}

function findingBlock(finding: Finding): string {
  const { severity, title, id, why, fix } = finding;
  return [
    `<p>${ICONS[severity]} <b>${prose(title, 300)}</b> ${code(id)}</p>`,
    `<blockquote><p>${prose(seenAt(finding), 4000)}</p>`,
    `<p><b>Why it matters:</b> ${prose(why)}<br><b>Fix:</b> ${prose(fix)}</p></blockquote>`,
  ].join('\n');
}

/** What fails the job is in view. The rest is folded under its titles, so that it does not bury the verdict. */
function findingBlocks({ findings, mode }: Found): { errors: string[]; advice: string[] } {
  const all = presented(findings, mode);
  const blocks = within(SECTION_BYTES, all.slice(0, 100).map(findingBlock));
  const count = (severity: Severity) => findings.filter((finding) => finding.severity === severity).length;
  const [errors, rest] = [blocks.slice(0, count('error')), blocks.slice(count('error'))];
  const counts = (['warning', 'notice'] as const)
    .filter(count)
    .map((severity) => `${ICONS[severity]} ${counted(count(severity), severity)}`);
  const titles = [...new Set(all.slice(count('error')).map(({ title }) => title))];
  const advice = rest.length ? [folded(`${counts.join(', ')}: ${prose(titles.join('; '), 240)}`, rest)] : [];
  if (all.length > blocks.length)
    advice.push(`<p>The log has ${counted(all.length - blocks.length, 'more finding')}.</p>`);
  return { errors, advice };
}

function startBlocks(report: Report): string[] {
  const { errors, advice } = findingBlocks(report);
  return [`### ${verdictLine(report)}`, ...errors, factsOf(report), ...advice];
}

function trafficBlock({ kind, title, columns, rows, total, flag }: TrafficTable): string {
  const lines = rows.map(([destination = '', ...rest]) =>
    row([code(destination), ...rest.map((cell) => escaped(cell))], 'td', 1),
  );
  const shown = within(SECTION_BYTES, lines);
  const blocks = [
    ...(total ? [table([row(columns, 'th', 1), ...shown])] : []),
    ...(flag ? [`<p>For its <code>shell:</code> line: <code>${escaped(flag, 1000)}</code></p>`] : []),
  ];
  if (total > shown.length)
    blocks.push(`<p>The JSON report has ${counted(total - shown.length, 'more destination')}.</p>`);
  const heading = `<b>${title} (${grouped(total)})</b>`;
  const isOpen = kind === 'blocked' || (kind === 'allowed' && total <= 10);
  return isOpen ? [`<p>${heading}</p>`, ...blocks].join('\n\n') : folded(heading, blocks);
}

function suggestionBlocks(report: Report): string[] {
  const advice = adviceFor(report);
  if (!advice) return [];
  const entries = within(SECTION_BYTES, advice.endpoints);
  const cut = advice.endpoints.length - entries.length;
  const notes = [
    ...advice.notes,
    ...(cut ? [`This is cut short. The log has ${counted(cut, 'more entry', 'more entries')}.`] : []),
  ];
  // Entries have been through the endpoint grammar, so none can close the fence.
  return [
    `<p>${prose(advice.lead)}</p>`,
    ['```yaml', ...optOutLines(report), ...asInput(entries), '```'].join('\n'),
    ...notes.map((note) => `<p>${escaped(note, 3000)}</p>`),
  ];
}

function endBlocks(report: Report): string[] {
  const { egress, findings, mode } = report;
  // Where blocked calls fail nothing, the heading, the table and the list say all that their finding does.
  const news = findings.filter(({ id, severity }) => id !== 'egress-blocked' || severity === 'error');
  const { errors, advice } = findingBlocks({ findings: news, mode });
  if (!egress) return findings.length ? ['### jobguard: end of the job', ...errors, ...advice] : [];
  const tables = trafficTables(egress);
  const isFailed = mode === 'enforce' && findings.some(({ severity }) => severity === 'error');
  const isQuiet =
    !tables.some(({ kind }) => kind === 'blocked') && findings.every(({ severity }) => severity === 'notice');
  const icon = isQuiet ? '✅' : ICONS.warning;
  return [
    `### ${isFailed ? ICONS.error : icon} jobguard egress${egress.policy === 'audit' ? ' (audit)' : ''}: ${headlineOf(egress, tables)}`,
    ...errors,
    ...advice,
    ...remarksOn(egress).map((remark) => `<p>${escaped(remark)}</p>`),
    ...tables.filter(({ flag }) => !flag).map(trafficBlock),
    ...within(SECTION_BYTES / 2, tables.filter(({ flag }) => flag).map(trafficBlock)),
    ...suggestionBlocks(report),
  ];
}

function actionBlocks(report: Report): string[] {
  const needed = report.actions?.needed;
  const rows = actionRows(report).map(([action, granted, called]) =>
    row([code(action), code(granted, 1000), escaped(called, 2000)]),
  );
  const blocks: string[] = [];
  if (rows.length) {
    blocks.push(`<p><b>Sandboxed actions${needed ? ' (audit)' : ''}</b></p>`);
    blocks.push(table([row(['Action', 'Granted', 'Called'], 'th'), ...within(SECTION_BYTES / 2, rows)]));
  }
  if (needed) {
    blocks.push(`<p>${prose(ACTIONS_LEAD)}</p>`);
    blocks.push(['```yaml', ...within(SECTION_BYTES / 2, actionsAsInput(needed)), '```'].join('\n'));
  }
  return blocks;
}

/** `start` is the verdict. `end` is the traffic, with the findings that it is given. */
export function renderSummary(report: Report, phase: 'start' | 'end'): string {
  const blocks = phase === 'end' ? [...endBlocks(report), ...actionBlocks(report)] : startBlocks(report);
  return blocks.map((block) => `${block}\n\n`).join('');
}

/** The log says all that the summary does, so a summary that cannot be written fails nothing. */
function appendSummary(render: () => string): void {
  const path = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (path) appendFileSync(path, render());
  } catch (error) {
    console.log(plain(`jobguard: the job summary could not be written: ${messageOf(error)}`));
  }
}

export function writeSummary(report: Report, phase: 'start' | 'end'): void {
  appendSummary(() => renderSummary(report, phase));
}

/** For a step after the guard: its verdict in a line, and its findings. */
export function writeStepSummary(headline: string, found: Found): void {
  appendSummary(() => {
    const { errors, advice } = findingBlocks(found);
    return [`### ${escaped(headline, 1000)}`, ...errors, ...advice, ''].join('\n\n');
  });
}
