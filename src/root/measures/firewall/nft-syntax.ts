// Pieces of nft's language, as version 1.0.2 and later read it.
import { familyOf } from '../../../endpoints/addresses.js';
import type { Endpoint } from '../../../endpoints/endpoint.js';

export const FAMILIES = [4, 6] as const;

export type Family = (typeof FAMILIES)[number];
export const ip = (family: Family): string => (family === 4 ? 'ip' : 'ip6');
export const list = (items: (string | number)[]): string => `{ ${[...new Set(items)].join(', ')} }`;
export const block = (head: string, lines: string[]): string[] => [
  `${head} {`,
  ...lines.map((line) => `  ${line}`),
  '}',
];
export const each = (rule: (family: Family) => string | string[]): string[] => FAMILIES.flatMap(rule);

export function portMatch({ protocol, ports: [from, to] }: Endpoint): string {
  return `${protocol} dport ${from === to ? from : `${from}-${to}`}`;
}

export function grouped<T>(pairs: [key: string, value: T][]): [key: string, values: T[]][] {
  const groups = new Map<string, T[]>();
  for (const [key, value] of pairs) {
    const values = groups.get(key) ?? [];
    groups.set(key, values);
    values.push(value);
  }
  return [...groups];
}

export function toAny(addresses: string[], rest: string): string[] {
  return each((family) => {
    const own = addresses.filter((address) => familyOf(address) === family);
    return own.length > 0 ? `${ip(family)} daddr ${list(own)} ${rest}` : [];
  });
}

/** nft needs a key that comes from the packet. This one is the same for all. */
export const KEY = 'meta mark & 0';

/** A total is a set of one element: to list a named counter, nft first reads every rule on the machine. */
export const addTo = (total: 'blocked_calls' | 'counted_calls'): string => `update @${total} { ${KEY} }`;
