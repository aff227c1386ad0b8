import type { Allowlist } from '../endpoints/allowlist.js';
import type { Traffic } from '../protocol/traffic.js';

/**
 * Gives a row that the kernel counted by address the name that led there. Of several names on one
 * address, it prefers one that opens the port, then the latest that was not used for the web.
 */
export function named(row: Traffic, names: string[], allowlist: Allowlist, relayed: Set<string>): Traffic {
  const opens = (name: string): boolean =>
    allowlist.entriesFor(name, [row.port, row.port]).some(({ protocol }) => protocol === row.protocol);
  const host =
    row.outcome === 'allowed' ? names.find(opens) : (names.find((name) => !relayed.has(name)) ?? names[0]);
  return host ? { ...row, host } : row;
}
