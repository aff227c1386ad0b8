// Fits one endpoint list under another, in time that grows with their sum and not their product.
import { isMetadata, isSingleAddress } from './addresses.js';
import { covers, formatEndpoint, type Endpoint } from './endpoint.js';
import { indexEndpoints } from './lookup.js';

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
  const counted = (list: Endpoint[]): ((endpoint: Endpoint) => Endpoint[]) =>
    indexEndpoints(list, (steps) => {
      if ((comparisons += steps) > mostComparisons) throw new Error('the two lists overlap in too many ways');
    });
  const above = counted(ceiling);
  const value: Endpoint[] = [];
  const beyond: Endpoint[] = [];
  for (const endpoint of wanted) {
    const parts = above(endpoint).flatMap((outer) => partWithin(outer, endpoint));
    const whole = parts.find((part) => !part.publicOnly && spans([part], endpoint.ports));
    value.push(...(whole ? [whole] : parts));
    if (!spans(parts, endpoint.ports)) beyond.push(endpoint);
  }
  // A wanted wildcard or range that is too wide still holds whatever the ceiling lists inside it.
  const wider = counted(beyond);
  const held = beyond.length > 0 ? ceiling : [];
  const inside = held.flatMap((inner) => wider(inner).flatMap((outer) => partWithin(outer, inner)));
  return { value: distinct([...value, ...inside]), excess: beyond.map(formatEndpoint) };
}
