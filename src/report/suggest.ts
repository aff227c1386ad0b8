import { isAddress } from '../endpoints/addresses.js';
import { covers, formatEndpoint, MAX_ENDPOINTS, type Endpoint } from '../endpoints/endpoint.js';
import { parseEndpoint } from '../endpoints/grammar.js';
import { ANY_PORT, indexEndpoints } from '../endpoints/lookup.js';
import { Rejection } from '../endpoints/rejection.js';
import type { Report } from '../protocol/report.js';
import type { Traffic } from '../protocol/traffic.js';
import { hintsFor } from './hints.js';
import { clip, counted, grouped, plain, someOf } from './text.js';

type Egress = NonNullable<Report['egress']>;

export interface Suggestion {
  /** Sorted. Each one parses. */
  endpoints: string[];
  /** What a reader must know before pasting: what was left out, and what deserves a second look. */
  notes: string[];
}

/** The job chose these names, so `*.com` or `@group` in a query must not become a wildcard or a group. */
function entryFor({ host, protocol, port }: Traffic): Endpoint | undefined {
  if (!isAddress(host) && !/^[\w.-]+$/.test(host)) return undefined;
  const name = host.includes(':') ? `[${host}]` : host;
  const entry = parseEndpoint(
    protocol === 'dns' ? `${name}:${port || 443}` : `${protocol}://${name}:${port}`,
  );
  return entry instanceof Rejection ? undefined : entry;
}

function configured({ allowedEndpoints }: Egress): Endpoint[] {
  return allowedEndpoints
    .map(parseEndpoint)
    .filter((entry): entry is Endpoint => !(entry instanceof Rejection));
}

/** False where a job may need more than its traffic shows: a blocked call may have ended it early. */
export function isComplete({ policy, traffic, unlisted, incomplete }: Egress): boolean {
  return (
    !unlisted &&
    !incomplete &&
    (policy === 'audit' || traffic.every((row) => row.platform ?? row.outcome === 'allowed'))
  );
}

/** An entry that the job already has stays as it is: the names under a wildcard may differ on the next run. */
function entriesFor(row: Traffic, candidates: (exact: Endpoint) => Endpoint[]): Endpoint[] {
  const exact = /^(tcp|udp|dns)$/.test(row.protocol) && entryFor(row);
  if (!exact) return [];
  const opens = (entry: Endpoint) =>
    covers(entry, row.protocol === 'dns' ? { ...entry, kind: exact.kind, host: exact.host } : exact);
  const ports = row.protocol === 'dns' ? ANY_PORT : exact.ports;
  const existing = row.outcome === 'allowed' ? candidates({ ...exact, ports }).filter(opens) : [];
  return existing.length ? existing : [exact];
}

function notesOn(entries: Endpoint[], leftOut: Traffic[], unused: string[], filters: Egress[]): string[] {
  const named = (rows: Traffic[]) => [
    ...new Set(rows.map(({ protocol, host }) => plain(clip(`${protocol} ${host}`, 80)))),
  ];
  const isOpenable = ({ protocol }: Traffic) => /^(tcp|udp|dns)$/.test(protocol);
  const lists: [string, string[]][] = [
    ['Left out, since only TCP and UDP can be allowed', named(leftOut.filter((row) => !isOpenable(row)))],
    ['Left out, since no entry can name them', named(leftOut.filter(isOpenable))],
    ['Left out, since they were allowed but not called', unused],
  ];
  const notes = lists
    .filter(([, words]) => words.length)
    .map(([lead, words]) => `${lead}: ${someOf(words)}.`);
  const unlisted = filters.reduce((sum, egress) => sum + egress.unlisted, 0);
  if (filters.some(({ incomplete }) => incomplete))
    notes.push('The list may be incomplete: the job called more destinations than the filter records.');
  if (unlisted)
    notes.push(`Left out: ${counted(unlisted, 'call')} to more destinations than the filter records.`);
  if (entries.length > MAX_ENDPOINTS) {
    notes.push(`A list holds at most ${grouped(MAX_ENDPOINTS)} entries. Merge some with wildcards.`);
  }
  return notes;
}

/** `only` limits the list to the calls with that outcome. */
export function suggestionFor(reports: readonly Report[], only?: Traffic['outcome']): Suggestion {
  const filters = reports.flatMap(({ egress }) => egress ?? []);
  const calls = filters.flatMap(({ traffic }) =>
    traffic.filter(({ protocol }) => /^(tcp|udp)$/.test(protocol)),
  );
  const connected = new Set(calls.map(({ host }) => host));
  const needsEntry = ({ platform, outcome, protocol, host }: Traffic) =>
    !platform && outcome === (only ?? outcome) && !(protocol === 'dns' && connected.has(host));
  const entries = new Map<string, Endpoint>();
  const leftOut: Traffic[] = [];
  for (const egress of filters) {
    const candidates = indexEndpoints(configured(egress));
    for (const row of egress.traffic.filter(needsEntry)) {
      const found = entriesFor(row, candidates);
      if (!found.length) leftOut.push(row);
      for (const entry of found) entries.set(formatEndpoint(entry), entry);
    }
  }
  const listed = new Set(only ? [] : filters.flatMap(configured).map(formatEndpoint));
  const unused = [...listed].filter((entry) => !entries.has(entry));
  const endpoints = [...entries.keys()].sort();
  return {
    endpoints,
    notes: [...notesOn([...entries.values()], leftOut, unused, filters), ...hintsFor(endpoints)],
  };
}

export function suggestEndpoints(reports: readonly Report[]): string[] {
  return suggestionFor(reports).endpoints;
}

/**
 * What an audit saw that a job lacks, by the input that grants it. Each goes into the log, and
 * `suggest --write` has a rule for it in `cli/init/after-audit.ts`.
 */
export const NEEDS = {
  'allowed-endpoints': (report) => suggestionFor([report], 'blocked').endpoints,
  'disable-sudo-and-containers': ({ usedRoot = [] }) => usedRoot,
  'sandbox-actions': ({ actions }) => actions?.needed ?? [],
} satisfies Record<string, (report: Report) => string[]>;

/** Lines to paste under `with:` or under a tier. */
export function asInput(endpoints: readonly string[]): string[] {
  return endpoints.length
    ? ['allowed-endpoints: |', ...endpoints.map((entry) => `  ${entry}`)]
    : ["allowed-endpoints: ''"];
}
