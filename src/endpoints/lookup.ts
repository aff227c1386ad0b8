// Finds the entries of a list that may concern a destination, without going through the list.
import { bitsOf, isMetadata, isSingleAddress } from './addresses.js';
import { covers, formatEndpoint, type Endpoint } from './endpoint.js';

type Ports = Endpoint['ports'];
export const ANY_PORT: Ports = [0, 65535];

/** A trie over a pattern's literal parts: its start, its end, and then those between its stars. */
interface Branch {
  below?: Map<string, Branch>;
  /** Of the keys of `below`. */
  lengths?: Set<number>;
  entries: Endpoint[];
  overlapping?: (ports: Ports) => Endpoint[];
}

/** A network is a pattern of bits that ends in a star. */
function textOf({ kind, host }: Pick<Endpoint, 'kind' | 'host'>): string {
  return kind === 'name' ? host : bitsOf(host);
}

function partsOf(text: string, depth: number, length: number): Iterable<string> {
  if (length > text.length) return [];
  if (depth < 2) return [depth ? text.slice(text.length - length) : text.slice(0, length)];
  return new Set(Array.from({ length: text.length - length + 1 }, (_, at) => text.slice(at, at + length)));
}

/** An interval tree, of entries that are sorted by their first port. */
function byPorts(entries: Endpoint[]): (ports: Ports) => Endpoint[] {
  const lowest = entries[0]?.ports[0] ?? 0;
  const highest = entries.reduce((most, { ports }) => Math.max(most, ports[1]), 0);
  const half = entries.length >> 1;
  const halves = half ? [entries.slice(0, half), entries.slice(half)].map(byPorts) : undefined;
  return (ports) =>
    ports[1] < lowest || highest < ports[0] ? [] : (halves?.flatMap((find) => find(ports)) ?? entries);
}

/** Gives the entries that share a port with the wanted one, and might cover its host. `spend` hears of the work. */
export function indexEndpoints(
  list: readonly Endpoint[],
  spend?: (steps: number) => void,
): (wanted: Pick<Endpoint, 'kind' | 'host' | 'ports'>) => Endpoint[] {
  const root: Branch = { entries: [] };
  for (const endpoint of list) {
    const [start = '', ...rest] = textOf(endpoint).split('*');
    let branch = root;
    for (const part of [start, ...rest.reverse()]) {
      const next = branch.below?.get(part) ?? { entries: [] };
      (branch.below ??= new Map()).set(part, next);
      (branch.lengths ??= new Set()).add(part.length);
      branch = next;
    }
    branch.entries.push(endpoint);
  }
  return (wanted) => {
    const text = textOf(wanted);
    const found: Endpoint[] = [];
    function visit(branch: Branch, depth: number): void {
      branch.overlapping ??= byPorts(branch.entries.sort((a, b) => a.ports[0] - b.ports[0]));
      const own = branch.overlapping(wanted.ports);
      found.push(...own);
      spend?.(own.length + (depth < 2 ? 0 : (branch.lengths?.size ?? 0)));
      for (const length of branch.lengths ?? []) {
        for (const part of partsOf(text, depth, length)) {
          const next = branch.below?.get(part);
          if (next) visit(next, depth + 1);
        }
      }
    }
    visit(root, 0);
    return found;
  };
}

// Fits one endpoint list under another, in time that grows with their sum and not their product.

/** The filter opens a metadata address, or a DNS server of the job's choice, only for an entry that names just that. */
function needsLiteral(outer: Endpoint, inner: Endpoint): boolean {
  if (inner.kind !== 'network') return false;
  const isDns = ({ ports }: Endpoint) => ports[0] === 53 && ports[1] === 53;
  if (isDns(inner) && !isDns(outer)) return true;
  if (outer.host === inner.host) return false;
  return isSingleAddress(inner.host) && isMetadata(inner.host.replace(/\/.*/, ''));
}

/** The ports of `inner` that `outer` opens too. */
function partWithin(outer: Endpoint, inner: Endpoint): Endpoint[] {
  const [from, to] = [Math.max(outer.ports[0], inner.ports[0]), Math.min(outer.ports[1], inner.ports[1])];
  const part: Endpoint = { ...inner, ports: [from, to] };
  if (from > to || !covers(outer, part) || needsLiteral(outer, part) || needsLiteral(inner, part)) return [];
  // Spelling out a name must not reach the private addresses that the wildcard over it does not.
  const losesPrivate = !inner.host.includes('*') && (outer.publicOnly ?? outer.host.includes('*'));
  return [losesPrivate ? { ...part, publicOnly: true } : part];
}

function spans(parts: Endpoint[], [from, to]: Endpoint['ports']): boolean {
  let next = from;
  for (const { ports } of parts.toSorted((a, b) => a.ports[0] - b.ports[0])) {
    if (ports[0] <= next) next = Math.max(next, ports[1] + 1);
  }
  return next > to;
}

function distinct(endpoints: Endpoint[]): Endpoint[] {
  const kept = new Map<string, Endpoint>();
  for (const endpoint of endpoints) {
    const key = formatEndpoint(endpoint);
    if (!kept.has(key) || !endpoint.publicOnly) kept.set(key, endpoint);
  }
  return [...kept.values()];
}

/** `value` is what both lists open. `excess` holds the wanted entries that the ceiling does not fully cover. */
export function fitEndpoints(
  ceiling: Endpoint[],
  wanted: Endpoint[],
  mostComparisons = Infinity,
): { value: Endpoint[]; excess: string[] } {
  let comparisons = 0;
  const spend = (steps: number): void => {
    if ((comparisons += steps) > mostComparisons) throw new Error('the two lists overlap in too many ways');
  };
  const above = indexEndpoints(ceiling, spend);
  const value: Endpoint[] = [];
  const beyond: Endpoint[] = [];
  for (const endpoint of wanted) {
    const parts = above(endpoint).flatMap((outer) => partWithin(outer, endpoint));
    const whole = parts.find((part) => !part.publicOnly && spans([part], endpoint.ports));
    value.push(...(whole ? [whole] : parts));
    if (!spans(parts, endpoint.ports)) beyond.push(endpoint);
  }
  // A wanted wildcard or range that is too wide still holds whatever the ceiling lists inside it.
  const wider = indexEndpoints(beyond, spend);
  const held = beyond.length > 0 ? ceiling : [];
  const inside = held.flatMap((inner) => wider(inner).flatMap((outer) => partWithin(outer, inner)));
  return { value: distinct([...value, ...inside]), excess: beyond.map(formatEndpoint) };
}
