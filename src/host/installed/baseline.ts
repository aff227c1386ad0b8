import { join } from 'node:path';
import type { Account, Baseline, InstalledRunner, Snapshot } from '../../protocol/installed.js';
import type { Delegate } from '../child.js';
import { readStored, writeStored } from '../stored.js';
import { changesBetween, PUT_BACK, type Change } from './drift.js';
import { fingerprintsOf } from './fingerprints.js';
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

/** Gives `job` the changes that no earlier look has found, and forgets those that have been undone. */
export function attribute(runner: InstalledRunner, changes: Change[], job: string): void {
  const baseline = readBaseline(runner);
  const known = baseline?.changedIn ?? {};
  const changedIn = Object.fromEntries(changes.map(({ path }) => [path, known[path] ?? job]));
  if (baseline && JSON.stringify(changedIn) !== JSON.stringify(known))
    writeBaseline(runner, { ...baseline, changedIn });
}

/** Runners of one user share a HOME, so a job on one of them can lock the others. */
export function withJobs(runner: InstalledRunner, changes: Change[]): Change[] {
  const sharing = changes.length ? installedRunners() : [];
  const known = sharing
    .filter((other) => other.account.uid === runner.account.uid)
    .map((other) => readBaseline(other)?.changedIn ?? {});
  return changes.map((change) => {
    const jobs = new Set(known.map((changedIn) => changedIn[change.path]).filter(Boolean));
    return jobs.size ? { ...change, during: [...jobs].join(' and ') } : change;
  });
}

/** Files that a system program writes for the user, in folders that only root can read. */
function spoolPlaces({ name }: Account): string[] {
  const folders = [
    '/var/spool/cron/crontabs',
    '/var/spool/cron/tabs',
    '/var/spool/cron',
    '/var/lib/systemd/linger',
  ];
  return folders.map((folder) => join(folder, name));
}

export async function takeSnapshot(runner: InstalledRunner, delegate: Delegate): Promise<Snapshot> {
  const snapshot = await delegate.ask('snapshot', runner);
  return { ...snapshot, files: { ...snapshot.files, ...fingerprintsOf(spoolPlaces(runner.account)) } };
}

export async function driftOf(runner: InstalledRunner, delegate: Delegate): Promise<Change[]> {
  const baseline = readBaseline(runner);
  if (!baseline)
    throw new Error(`${filesOf(runner.id).baseline} is missing. \`sudo jobguard accept\` records a new one.`);
  return withJobs(runner, changesBetween(baseline, await takeSnapshot(runner, delegate), runner.dir));
}
