// The runners that `install` has set up. The supervisor takes every path and address from here.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { tryTo } from '../../protocol/errors.js';
import type { Baseline, Identity, InstalledRunner, Snapshot } from '../../protocol/installed.js';
import type { HookTerms, JobRecord } from '../../protocol/supervisor.js';
import type { Bounds } from '../../protocol/wipe.js';
import { mountTable, readProcLink } from '../proc.js';
import { uidsOf } from '../programs.js';
import { pathsIn, readStored, writeStored } from '../stored.js';
import { filesOf, installedRunners, PACKAGE, THROWAWAY_DIR } from './layout.js';

export function proxiesOf({ id }: InstalledRunner): Record<string, string> {
  return (readStored(filesOf(id).network) as { proxies: Record<string, string> } | undefined)?.proxies ?? {};
}

/** The policy as it was given to `install`. */
export function policyFileOf(runnerId: string): string {
  const { formerPolicy, policy } = filesOf(runnerId);
  return existsSync(formerPolicy) ? formerPolicy : policy;
}

/** Never throws: a damaged installation must still be logged and examined. */
export function identityOf({ id, registration }: InstalledRunner): Identity {
  const manifest = tryTo(() => JSON.parse(readFileSync(PACKAGE, 'utf8')) as { version?: string } | null);
  const policy = tryTo(() => readFileSync(policyFileOf(id)));
  return {
    jobguard: manifest?.version ?? null,
    policyHash: policy ? createHash('sha256').update(policy).digest('hex') : null,
    runnerName: registration?.name ?? null,
  };
}

/** With the step alone, the job has started its supervisor through sudo. */
export function canBeRoot(
  job: Pick<JobRecord, 'uid' | 'limits'> & { hook?: Pick<HookTerms, 'waysToRoot'> },
): boolean {
  const { lockdown } = job.limits;
  const { sudo = true, containers = true } = job.hook?.waysToRoot ?? {};
  return job.uid === 0 || (sudo && lockdown === 'none') || (containers && lockdown !== 'sudo-and-containers');
}

/** Where root may delete for a job, and whose files. */
export async function boundsOf(
  { workFolder, toolCache, account }: InstalledRunner,
  anyones: boolean,
): Promise<Bounds> {
  const { home, uid } = account;
  return { workFolder, toolCache, home, uid, owners: anyones ? undefined : await uidsOf(uid) };
}

// Each runner's baseline: the fingerprints against which drift is found.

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

// What the supervisor, the decider and the commands all need to know about a throwaway runner's mount namespace.

/** With a job's id, the source of each of its layer's mounts. The kernel's table then says what to unmount. */
export const LAYER_SOURCE = 'jobguard-throwaway-';

/** As statfs names it. An overlay cannot keep its writes on another. */
export const OVERLAYFS = 0x794c7630;

export function storeOf({ id }: InstalledRunner): Record<'folder' | 'layers' | 'kept', string> {
  const folder = `${THROWAWAY_DIR}/${id}`;
  return { folder, layers: `${folder}/layers`, kept: `${folder}/keep` };
}

/** Each is KEPT/PATH/REPOSITORY. The least recently used comes first, by ctime, which a job cannot set. */
export function keptFolders(...runners: InstalledRunner[]): string[] {
  const folders = runners.flatMap((runner) => pathsIn(storeOf(runner).kept)).flatMap(pathsIn);
  return folders.sort((one, other) => statSync(one).ctimeMs - statSync(other).ctimeMs);
}

/**
 * These must be mounts before the listener starts. Its working folder is then on one that can be made read-only, and
 * its open logs are on another.
 */
export function boundPaths({ dir, workFolder, throwaway }: InstalledRunner): string[] {
  return [...(throwaway?.readOnly ?? []), workFolder, `${dir}/_diag`];
}

export const namespaceOf = (pid: number): string | undefined => readProcLink(pid, 'ns/mnt');

/** Why the runner that has this process cannot have a layer. Needs root. */
export function namespaceFault(runner: InstalledRunner, pid: number): string | undefined {
  if (namespaceOf(pid) === namespaceOf(1)) return 'the runner has no mount namespace of its own';
  const mounted = mountTable(pid).map(({ path }) => Buffer.from(path, 'latin1').toString());
  const missing = boundPaths(runner).find((path) => !mounted.includes(path));
  return missing && `${missing} is not a mount of its own in the runner's namespace`;
}
