// Names the hosts and the callers in rows of traffic, from what root has seen.
import { basename } from 'node:path';
import type { Allowlist } from '../endpoints/allowlist.js';
import { stepsBelow } from '../host/deletion/locate.js';
import type { Holder, Sender } from '../protocol/relay.js';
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

const LONGEST_FOLDER = 200;

export function senderOf({ name, executable, container, root = '', cwd: full, own, step }: Holder): Sender {
  // A sandboxed process has a root of its own.
  const cwd = full?.replace(root.replace(/\/$/, ''), '');
  const { npm_package_name: npm, npm_package_version: version, CARGO_PKG_NAME: crate } = own;
  const steps = cwd === undefined ? undefined : stepsBelow(step.GITHUB_WORKSPACE ?? '', cwd);
  const folder = steps?.join('/') ?? (step.GITHUB_ACTION && cwd);
  return {
    // Node gives its process the name of a thread.
    process: name === 'MainThread' ? basename(executable ?? name) : name,
    container,
    step: step.GITHUB_ACTION,
    package: npm ? [npm, version].filter(Boolean).join('@') : crate,
    folder: folder ? folder.slice(-LONGEST_FOLDER) : undefined,
  };
}
