// Pieces of nft's language, as version 1.0.2 and later read it.
import { familyOf } from '../../../endpoints/addresses.js';
import type { CgroupMatch } from './description.js';

export type Family = 4 | 6;
export const ip = (family: Family): string => (family === 4 ? 'ip' : 'ip6');
export const list = (items: (string | number)[]): string => `{ ${[...new Set(items)].join(', ')} }`;

/** A line that does not apply is false or undefined. */
export type Lines = (string | false | undefined)[];

export function block(head: string, lines: Lines): string[] {
  return [`${head} {`, ...lines.flatMap((line) => (line ? `  ${line}` : [])), '}'];
}

export const each = (rule: (family: Family) => string | string[]): string[] => [rule(4), rule(6)].flat();

export const span = ([from, to]: [number, number]): string => (from === to ? `${from}` : `${from}-${to}`);

export const inCgroup = ({ level, path }: CgroupMatch): string =>
  level ? `socket cgroupv2 level ${level} "${path}" ` : '';

export function grouped<T>(pairs: [key: string, value: T][]): [key: string, values: T[]][] {
  const groups = new Map<string, T[]>();
  for (const [key] of pairs) groups.set(key, []);
  for (const [key, value] of pairs) groups.get(key)?.push(value);
  return [...groups];
}

export type SetElement = [set: string, element: string];

export function additions(table: string, elements: SetElement[]): string {
  return grouped(elements)
    .map(([set, all]) => `add element inet ${table} ${set} ${list(all)}\n`)
    .join('');
}

/** Removes the table, whether or not it is there. */
export function removal(table: string): string {
  return `add table inet ${table}\ndelete table inet ${table}\n`;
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
