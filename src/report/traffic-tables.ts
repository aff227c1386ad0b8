// The job's traffic as titled tables, for both the log and the summary.
import { NOT_IN_FLAG } from '../protocol/calls.js';
import type { Report } from '../protocol/finding.js';
import type { SandboxTraffic, Traffic } from '../protocol/traffic.js';
import { flagFor, suggestionFor, type Egress, type Suggestion } from './suggest.js';
import { clip, counted, grouped } from './text.js';

const MOST_ROWS = 200;

export interface TrafficTable {
  kind: 'blocked' | 'allowed' | 'other';
  title: string;
  /** The first two are the destination and the number of calls. */
  columns: string[];
  /** Not escaped. */
  rows: string[][];
  /** Destinations in all, shown or not. */
  total: number;
  /** A line to paste. */
  flag?: string;
}

function destinationOf({ host, protocol, port }: Traffic): string {
  const name = clip(host, 260);
  if (protocol === 'dns') return `${name} (DNS)`;
  const place = port ? `${host.includes(':') ? `[${name}]` : name}:${port}` : name;
  return protocol === 'tcp' ? place : `${place} (${clip(protocol, 20).toUpperCase()})`;
}

function callerOf({ process, container, folder, ...row }: Traffic): string {
  const origin = row.package ?? folder;
  const program = [process ?? [], origin ? `(${origin})` : []].flat().join(' ');
  return [program || [], container ? `container ${container}` : []].flat().join(' in ');
}

const isUpload = ({ sent = 0 }: Traffic): boolean => sent >= 1e6;

function sizeOf(bytes: number): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), 3);
  return `${(bytes / 1000 ** power).toFixed(power && 1)} ${['B', 'kB', 'MB', 'GB'][power] ?? ''}`;
}

function tableOf(kind: TrafficTable['kind'], title: string, traffic: Traffic[]): TrafficTable {
  const shown = traffic
    .toSorted(
      (a, b) =>
        Number(isUpload(b)) - Number(isUpload(a)) ||
        b.count - a.count ||
        (a.host < b.host ? -1 : Number(a.host > b.host)),
    )
    .slice(0, MOST_ROWS);
  const outcomeOf = ({ outcome, reason }: Traffic) =>
    outcome === 'blocked' ? `not allowed${reason ? `: ${reason}` : ''}` : '';
  const cells: [string, (row: Traffic) => string][] = [
    ['Destination', destinationOf],
    ['Calls', ({ count }) => grouped(count)],
    ['Sent', ({ sent }) => (sent === undefined ? '' : sizeOf(sent))],
    ['Step', ({ step }) => clip(step ?? '', 60)],
    ['From', (row) => clip(callerOf(row), 160)],
    ['Reason', (row) => clip(kind === 'other' ? outcomeOf(row) : (row.reason ?? ''), 200)],
  ];
  const used = cells.filter(([, cell], index) => index < 2 || shown.some(cell));
  const rows = shown.map((row) => used.map(([, cell]) => cell(row)));
  return { kind, title, columns: used.map(([name]) => name), rows, total: traffic.length };
}

function sandboxTable({ step, number, policy, traffic }: SandboxTraffic): TrafficTable {
  const rows = traffic.map((row) => ({ ...row, step: undefined }));
  // In block, a list to paste leaves out what was refused.
  const flag = flagFor(traffic.filter(({ outcome }) => policy === 'audit' || outcome === 'allowed'));
  return { ...tableOf('other', `Sandboxed step ${step || number}`, rows), flag };
}

/** Uploads first, then the busiest, and without the tables that would be empty. */
export function trafficTables({ policy, traffic, sandboxes = [] }: Egress): TrafficTable[] {
  const keyOf = ({ host, outcome, machine }: Traffic) => `${outcome} ${host} ${machine ?? false}`;
  const called = new Set(traffic.filter(({ protocol }) => protocol !== 'dns').map(keyOf));
  // The look-up before a connection is no news.
  const rows = traffic.filter((row) => row.protocol !== 'dns' || !called.has(keyOf(row)));
  const own = (outcome: Traffic['outcome']) => rows.filter((row) => !row.platform && row.outcome === outcome);
  const runners = rows.filter(({ platform, machine }) => platform && !machine);
  const machines = rows.filter(({ machine }) => machine);
  const tables = [
    tableOf('blocked', policy === 'audit' ? 'Would be blocked' : 'Blocked', own('blocked')),
    tableOf('allowed', 'Allowed', own('allowed')),
    tableOf('other', "The runner's own", runners),
    tableOf('other', "The machine's own services, which do not count", machines),
  ];
  return [...tables.filter(({ total }) => total), ...sandboxes.map(sandboxTable)];
}

export function headlineOf({ policy }: Egress, tables: TrafficTable[]): string {
  const [blocked = 0, allowed = 0] = ['blocked', 'allowed'].map(
    (kind) => tables.find((table) => table.kind === kind)?.total,
  );
  if (!blocked)
    return allowed ? `${counted(allowed, 'destination')} allowed, none blocked` : 'no calls of its own';
  return `${counted(blocked, 'destination')} ${policy === 'audit' ? 'would be blocked' : 'blocked'}, ${grouped(allowed)} allowed`;
}

export function remarksOn({ unlisted, incomplete, restarts }: Egress): string[] {
  return [
    unlisted &&
      `${counted(unlisted, 'more call')} went to destinations beyond those that the filter records.`,
    incomplete && 'This report is incomplete: the job called more destinations than the filter records.',
    restarts &&
      `The filter's relay was restarted ${counted(restarts, 'time')}, so some calls may be missing here.`,
  ].filter((remark) => typeof remark === 'string');
}

/** In audit, the whole list. In block, the entries that the blocked calls lacked. */
export function adviceFor(report: Report): (Suggestion & { lead: string }) | undefined {
  const { egress } = report;
  if (!egress) return undefined;
  if (egress.policy === 'audit') {
    const when = report.mode === 'audit' ? 'once you leave `mode: audit`' : 'under `egress-policy: block`';
    const lead = `With this list, the same calls pass ${when}. Read it first: it holds every call, wanted or not.`;
    return { lead, ...suggestionFor([report]) };
  }
  // What only a sandbox's `--allow` lacked is in the job's list already.
  const traffic = egress.traffic.filter(({ reason }) => reason !== NOT_IN_FLAG);
  const missing = suggestionFor([{ egress: { ...egress, traffic } }], 'blocked');
  const lead = 'If the blocked calls are expected, add these entries to your list.';
  return missing.endpoints.length ? { lead, ...missing } : undefined;
}
