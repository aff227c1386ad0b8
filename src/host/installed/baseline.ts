import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { Baseline, InstalledRunner, Snapshot } from '../../protocol/installed.js';
import { readStored, writeStored } from '../stored.js';
import { filesOf } from './layout.js';
import { installedRunners } from './registry.js';

export function readBaseline({ id }: InstalledRunner): Baseline | undefined {
  return readStored(filesOf(id).baseline) as Baseline | undefined;
}

/** Only root can read it, since a hash gives away a short secret. */
export function writeBaseline({ id }: InstalledRunner, baseline: Baseline): void {
  writeStored(filesOf(id).baseline, baseline, 0o600);
}

/** These count as drift until an admin accepts them, whatever they hold. */
export function markAsChanged(runner: InstalledRunner, paths: string[]): void {
  const baseline = readBaseline(runner);
  const marks = Object.fromEntries(paths.map((path) => [path, PUT_BACK]));
  if (baseline) writeBaseline(runner, { ...baseline, files: { ...baseline.files, ...marks } });
}

/** In a baseline, in place of the fingerprint of a file that root has put right after a job. */
export const PUT_BACK = 'was put back after a job';

export const MAX_HASHED_BYTES = 1024 * 1024;

export function printOf({ size, mode, ctimeMs }: Stats, read: () => Buffer): string {
  // No user can set ctime back.
  if (size > MAX_HASHED_BYTES) return `${size} bytes, changed ${ctimeMs}`;
  return `sha256:${createHash('sha256').update(read()).digest('hex')}${mode & 0o111 ? ' executable' : ''}`;
}

/** Runners of one user share a HOME, so a job on one of them can lock the others. Gives each one's `changedIn`. */
export function blameOf({ account }: InstalledRunner): Record<string, string>[] {
  return installedRunners()
    .filter((other) => other.account.uid === account.uid)
    .map((other) => readBaseline(other)?.changedIn ?? {});
}

/** Where a system program writes a file for each user, and only root can read it. */
const SPOOLS = [
  '/var/spool/cron/crontabs',
  '/var/spool/cron/tabs',
  '/var/spool/cron',
  '/var/lib/systemd/linger',
];

/** Adds what the runner's user could not see. */
export function withSpools(runner: InstalledRunner, snapshot: Snapshot): Snapshot {
  for (const path of SPOOLS.map((folder) => join(folder, runner.account.name)).filter(existsSync)) {
    const stat = statSync(path);
    if (stat.isFile()) snapshot.files[path] = printOf(stat, () => readFileSync(path));
  }
  return snapshot;
}

export function requireBaseline(runner: InstalledRunner): Baseline {
  const baseline = readBaseline(runner);
  if (baseline) return baseline;
  throw new Error(`${filesOf(runner.id).baseline} is missing. \`sudo jobguard accept\` records a new one.`);
}
