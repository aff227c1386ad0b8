// Kept folders are caches, and give way to a job that needs the disk. Root only deletes: a delegate looks inside them.
import { randomUUID } from 'node:crypto';
import { closeSync, openSync, renameSync, statfsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { startDelegate } from '../../../host/child.js';
import { THROWAWAY_DIR } from '../../../host/installed/layout.js';
import { installedRunners } from '../../../host/installed/registry.js';
import { keptFolders, storeOf } from '../../../host/installed/throwaway.js';
import { liveJobs } from '../../../host/records.js';
import { pathsIn, removeTrees } from '../../../host/stored.js';
import { failureOf } from '../../../protocol/errors.js';
import type { InstalledRunner } from '../../../protocol/installed.js';
import { DECIDER_UID, isWithin } from '../../../protocol/places.js';

/** Some file systems have no fixed number of inodes. */
export function isDiskLow(): boolean {
  const { bavail, blocks, bsize, ffree, files } = statfsSync(THROWAWAY_DIR);
  const fewInodes = files > 0 && ffree < Math.min(128 + files / 10, 250_000);
  return fewInodes || bavail < Math.min(blocks / 10, 5e9 / bsize);
}

/** It is moved among the layers first, so that no job finds half of a cache. */
async function evict(folder: string): Promise<void> {
  const trash = join(folder, '../../../layers', randomUUID());
  renameSync(folder, trash);
  await removeTrees(trash);
}

/** All runners share the disk. `unmounted` is a job that has begun, and uses no folder yet. */
export async function makeRoom(unmounted?: string): Promise<void> {
  const isInUse = (folder: string): boolean =>
    liveJobs(unmounted).some(
      ({ runner, hook }) =>
        runner && isWithin(storeOf(runner).kept, folder) && basename(folder) === hook?.keep?.repositoryId,
    );
  for (const folder of isDiskLow() ? keptFolders(...installedRunners()) : [])
    if (isDiskLow() && !isInUse(folder)) await evict(folder);
}

/** While none of the runner's folders is mounted: after each job, and before it in case of a crash. */
export async function tidyKept(runner: InstalledRunner, id: string): Promise<void> {
  const { folder: store, layers, kept } = storeOf(runner);
  // Another process may be removing them too.
  if (isDiskLow()) await failureOf(() => removeTrees(...pathsIn(layers)));
  await makeRoom(id);
  const folders = keptFolders(runner);
  if (folders.length === 0) return;
  const files = [openSync(kept, 'r'), openSync(`${store}/sizes`, 'a+', 0o600)];
  // With another gid, no process of the runner's user can follow the delegate's descriptors through /proc.
  const delegate = startDelegate({ ...runner.account, gid: DECIDER_UID }, files);
  files.forEach(closeSync);
  const staying = await delegate.only(({ ask }) => ask('scrubKept', { runner, folders }));
  for (const folder of folders) if (!staying.includes(folder)) await evict(folder);
}
