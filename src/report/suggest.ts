import { isMetadata } from '../egress/addresses.js';
import type { Traffic } from '../egress/traffic.js';
import { parseEndpoint } from '../policy/endpoint-grammar.js';
import { indexEndpoints } from '../policy/endpoint-index.js';
import { covers, formatEndpoint, isAddress, type Endpoint } from '../policy/endpoint.js';
import { MAX_ENTRIES } from '../policy/lists.js';
import { Rejection, someOf } from '../policy/shape.js';
import type { Report } from './report.js';
import { clip, counted, plain } from './text.js';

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
  const entry = parseEndpoint(protocol === 'dns' ? `${name}:443` : `${protocol}://${name}:${port}`);
  return entry instanceof Rejection ? undefined : entry;
}

function configured({ allowedEndpoints }: Egress): Endpoint[] {
  return allowedEndpoints
    .map(parseEndpoint)
    .filter((entry): entry is Endpoint => !(entry instanceof Rejection));
}

/** `only` limits the list to the calls with that outcome. */
export function suggestionFor(reports: readonly Report[], only?: Traffic['outcome']): Suggestion {
  const filters = reports.flatMap(({ egress }) => egress ?? []);
  const connected = new Set(
    filters.flatMap(({ traffic }) =>
      traffic.filter(({ protocol }) => /^(tcp|udp)$/.test(protocol)).map(({ host }) => host),
    ),
  );
  const entries = new Map<string, Endpoint>();
  const unopenable = new Set<string>();
  const unparsed = new Set<string>();
  for (const egress of filters) {
    const candidates = indexEndpoints(configured(egress));
    for (const row of egress.traffic) {
      if (
        row.platform ||
        (only && row.outcome !== only) ||
        (row.protocol === 'dns' && connected.has(row.host))
      )
        continue;
      const isOpenable = /^(tcp|udp|dns)$/.test(row.protocol);
      const exact = isOpenable ? entryFor(row) : undefined;
      if (!exact) {
        (isOpenable ? unparsed : unopenable).add(plain(clip(`${row.protocol} ${row.host}`, 80)));
        continue;
      }
      // An entry that the job already has stays as it is: the names under a wildcard may differ on the next run.
      const opens = (entry: Endpoint) =>
        covers(entry, row.protocol === 'dns' ? { ...entry, kind: 'name', host: exact.host } : exact);
      const entry = (row.outcome === 'allowed' && candidates(exact).find(opens)) || exact;
      entries.set(formatEndpoint(entry), entry);
    }
  }
  const endpoints = [...entries.keys()].sort();
  const unused = new Set(
    filters
      .flatMap((egress) => configured(egress).map(formatEndpoint))
      .filter((entry) => !only && !entries.has(entry)),
  );
  const metadata = [...entries].filter(
    ([, { kind, host }]) => kind === 'network' && isMetadata(host.replace(/\/.*/, '')),
  );
  const unlisted = filters.reduce((sum, egress) => sum + egress.unlisted, 0);
  const notes = [
    metadata.length &&
      `A cloud's metadata service hands out credentials. Keep only if the job needs it: ${someOf(metadata.map(([entry]) => entry))}.`,
    unopenable.size && `Left out, since only TCP and UDP can be allowed: ${someOf([...unopenable])}.`,
    unparsed.size && `Left out, since no entry can name them: ${someOf([...unparsed])}.`,
    unused.size && `Left out, since they were allowed but not called: ${someOf([...unused])}.`,
    unlisted &&
      `The list is incomplete: ${counted(unlisted, 'call')} went to more destinations than the filter records.`,
    endpoints.length > MAX_ENTRIES &&
      `A list holds ${counted(MAX_ENTRIES, 'entry', 'entries')} at most. Merge some with wildcards.`,
  ];
  return { endpoints, notes: notes.filter((note) => typeof note === 'string') };
}

export function suggestEndpoints(reports: readonly Report[]): string[] {
  return suggestionFor(reports).endpoints;
}

/** Lines to paste under `with:` or under a tier. */
export function asInput(endpoints: readonly string[]): string[] {
  return endpoints.length
    ? ['allowed-endpoints: |', ...endpoints.map((entry) => `  ${entry}`)]
    : ["allowed-endpoints: ''"];
}
