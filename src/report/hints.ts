// What deserves a second look in a suggested list, and shorter ways to write it. Those open more than was called, so they stay hints.
import { isMetadata } from '../endpoints/addresses.js';
import { covers, type Endpoint } from '../endpoints/endpoint.js';
import { parseEndpoint } from '../endpoints/grammar.js';
import { DEFAULT_GROUPS } from '../endpoints/groups.js';
import { Rejection } from '../endpoints/rejection.js';
import { someOf } from './text.js';

const MOST_WILDCARDS = 5;
// A counter or a generated id in a name's first label.
const VARYING = /[\da-f]{8,}|\d+/g;

type Listed = Endpoint & { text: string };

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

export function hintsFor(endpoints: readonly string[]): string[] {
  const entries = endpoints.flatMap((text) => {
    const entry = parseEndpoint(text);
    return entry instanceof Rejection ? [] : { ...entry, text };
  });
  const { hints, rest } = groupHints(entries);
  const metadata = entries
    .filter(({ kind, host }) => kind === 'network' && isMetadata(host.replace(/\/.*/, '')))
    .map(
      ({ text }) =>
        `A cloud's metadata service hands out credentials. Keep only if the job needs it: ${text}.`,
    );
  return [...metadata, ...hints, ...wildcardHints(rest)];
}
