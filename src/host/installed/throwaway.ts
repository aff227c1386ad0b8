// What the supervisor, the decider and the commands all need to know about a throwaway runner's mount namespace.
import { statSync } from 'node:fs';
import type { InstalledRunner } from '../../protocol/installed.js';
import { mountTable, readProcLink } from '../proc.js';
import { pathsIn } from '../stored.js';
import { THROWAWAY_DIR } from './layout.js';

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
