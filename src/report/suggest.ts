// The list of endpoints that a job's traffic calls for.
import { isAddress, isMetadata } from '../endpoints/addresses.js';
import { covers, formatEndpoint, MAX_ENDPOINTS, type Endpoint } from '../endpoints/endpoint.js';
import { parseEndpoint } from '../endpoints/grammar.js';
import { DEFAULT_GROUPS } from '../endpoints/groups.js';
import { ANY_PORT, indexEndpoints } from '../endpoints/lookup.js';
import { Rejection } from '../endpoints/rejection.js';
import type { Report } from '../protocol/finding.js';
import type { Traffic } from '../protocol/traffic.js';
import { clip, counted, grouped, plain, someOf } from './text.js';

const MOST_WILDCARDS = 5;
// A counter or a generated id in a name's first label.
const VARYING = /[\da-f]{8,}|\d+/g;

export type Egress = NonNullable<Report['egress']>;
type Listed = Endpoint & { text: string };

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

export function validEndpoints(texts: readonly string[]): Listed[] {
  return texts.flatMap((text) => {
    const entry = parseEndpoint(text);
    return entry instanceof Rejection ? [] : { ...entry, text };
  });
}

const isOpenable = ({ protocol }: Traffic): boolean => /^(tcp|udp|dns)$/.test(protocol);

/** False where a job may need more than its traffic shows: a blocked call may have ended it early. */
export function isComplete({ policy, traffic, unlisted, incomplete }: Egress): boolean {
  return (
    !unlisted &&
    !incomplete &&
    (policy === 'audit' || traffic.every((row) => row.platform ?? row.outcome === 'allowed'))
  );
}

/** An entry that the job already has stays as it is: the names under a wildcard may differ on the next run. */
function entriesOf(row: Traffic, candidates: (exact: Endpoint) => Endpoint[]): Endpoint[] {
  const exact = isOpenable(row) && entryFor(row);
  if (!exact) return [];
  const opens = (entry: Endpoint) =>
    covers(entry, row.protocol === 'dns' ? { ...entry, kind: exact.kind, host: exact.host } : exact);
  const ports = row.protocol === 'dns' ? ANY_PORT : exact.ports;
  const existing = row.outcome === 'allowed' ? candidates({ ...exact, ports }).filter(opens) : [];
  return existing.length ? existing : [exact];
}

/** The entries that `filters` need, sorted, and the rows that none can open. `only` limits them to one outcome. */
function needsOf(filters: Pick<Egress, 'traffic' | 'allowedEndpoints'>[], only?: Traffic['outcome']) {
  const calls = filters
    .flatMap(({ traffic }) => traffic)
    .filter(({ protocol }) => /^(tcp|udp)$/.test(protocol));
  const connected = new Set(calls.map(({ host }) => host));
  const needsEntry = ({ platform, outcome, protocol, host }: Traffic) =>
    !platform && outcome === (only ?? outcome) && !(protocol === 'dns' && connected.has(host));
  const entries = new Set<string>();
  const leftOut: Traffic[] = [];
  for (const { traffic, allowedEndpoints } of filters) {
    const candidates = indexEndpoints(validEndpoints(allowedEndpoints));
    for (const row of traffic.filter(needsEntry)) {
      const found = entriesOf(row, candidates);
      if (!found.length) leftOut.push(row);
      for (const entry of found) entries.add(formatEndpoint(entry));
    }
  }
  return { endpoints: [...entries].sort(), leftOut };
}

export function entriesFor(traffic: Traffic[]): string[] {
  return needsOf([{ traffic, allowedEndpoints: [] }]).endpoints;
}

/** `given` are entries to keep as they were typed. */
export function flagFor(traffic: Traffic[], given: string[] = []): string {
  return `--allow ${[...new Set([...given, ...entriesFor(traffic)])].join(',') || 'none'}`;
}

/** Of the groups that cover an entry, the one that covers most, and then the smallest. */
function groupHints(entries: Listed[]): { hints: string[]; rest: Listed[] } {
  const coveredBy = (members: Endpoint[], among: Listed[]): Listed[] =>
    among.filter((entry) => members.some((member) => covers(member, entry)));
  const groups = Object.entries(DEFAULT_GROUPS)
    .map(([name, members]) => ({ name, members, count: coveredBy(members, entries).length }))
    .sort((a, b) => b.count - a.count || a.members.length - b.members.length);
  const hints: string[] = [];
  let rest = entries;
  for (const { name, members } of groups) {
    const covered = coveredBy(members, rest);
    const taken = new Set(covered);
    if (covered.length) hints.push(`The group @${name} covers ${someOf(covered.map(({ text }) => text))}.`);
    rest = rest.filter((entry) => !taken.has(entry));
  }
  return { hints, rest };
}

function wildcardHints(entries: Listed[]): string[] {
  const alike = new Map<string, string[]>();
  for (const { kind, host, text } of entries) {
    const [label = '', ...parent] = host.split('.');
    if (kind !== 'name' || host.includes('*') || parent.length < 2 || !/\d/.test(label)) continue;
    const pattern = text.replace(label, label.replace(VARYING, '*').replace(/\*.*\*/, '*'));
    const hosts = alike.get(pattern) ?? [];
    alike.set(pattern, hosts);
    hosts.push(host);
  }
  return [...alike]
    .filter(([, hosts]) => hosts.length > 1 || /^[^.]*([\da-f]{8}|\d{5})/.test(hosts[0] ?? ''))
    .slice(0, MOST_WILDCARDS)
    .map(
      ([pattern, hosts]) =>
        `${someOf(hosts)} may differ on the next run. If nobody else can get such a name, write ${pattern}.`,
    );
}

/** What deserves a second look in a list, and shorter ways to write it. Those open more than was called, so they stay hints. */
export function hintsFor(endpoints: readonly string[]): string[] {
  const entries = validEndpoints(endpoints);
  const { hints, rest } = groupHints(entries);
  const metadata = entries
    .filter(({ kind, host }) => kind === 'network' && isMetadata(host.replace(/\/.*/, '')))
    .map(
      ({ text }) =>
        `A cloud's metadata service hands out credentials. Keep only if the job needs it: ${text}.`,
    );
  return [...metadata, ...hints, ...wildcardHints(rest)];
}

export function suggestionFor(
  reports: readonly Pick<Report, 'egress'>[],
  only?: Traffic['outcome'],
): Suggestion {
  const filters = reports.flatMap(({ egress }) => egress ?? []);
  const { endpoints, leftOut } = needsOf(filters, only);
  const allowed = only ? [] : filters.flatMap(({ allowedEndpoints }) => validEndpoints(allowedEndpoints));
  const unused = new Set(allowed.map(formatEndpoint));
  for (const entry of endpoints) unused.delete(entry);
  const named = (rows: Traffic[]) => rows.map(({ protocol, host }) => plain(clip(`${protocol} ${host}`, 80)));
  const without = (reason: string, words: string[]) =>
    words.length > 0 && `Left out, since ${reason}: ${someOf([...new Set(words)])}.`;
  const unlisted = filters.reduce((sum, egress) => sum + egress.unlisted, 0);
  const notes = [
    without('only TCP and UDP can be allowed', named(leftOut.filter((row) => !isOpenable(row)))),
    without('no entry can name them', named(leftOut.filter(isOpenable))),
    without('they were allowed but not called', [...unused]),
    filters.some(({ incomplete }) => incomplete) &&
      'The list may be incomplete: the job called more destinations than the filter records.',
    unlisted > 0 && `Left out: ${counted(unlisted, 'call')} to more destinations than the filter records.`,
    endpoints.length > MAX_ENDPOINTS &&
      `A list holds at most ${grouped(MAX_ENDPOINTS)} entries. Merge some with wildcards.`,
  ].filter((note) => note !== false);
  return { endpoints, notes: [...notes, ...hintsFor(endpoints)] };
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
