// Mounts a job's layer in the runner's own mount namespace. Each source and mount point is reached without following
// a symlink and named by descriptor, and root never looks inside what a job wrote.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { startDelegate } from '../../../host/child.js';
import { descend, nameOf, openConfigured, textOf, type Folder } from '../../../host/deletion/folder.js';
import { isTrash, withTrash } from '../../../host/deletion/remove.js';
import { installedRunners, runnerIdOf, THROWAWAY_DIR } from '../../../host/installed/layout.js';
import { keptFolders, storeOf } from '../../../host/installed/registry.js';
import { mountTable } from '../../../host/proc.js';
import { liveJobs } from '../../../host/records.js';
import { pathsIn, readStored, removeTrees, writeStored } from '../../../host/stored.js';
import type { KeptSizes } from '../../../protocol/children.js';
import { failureOf, tryTo } from '../../../protocol/errors.js';
import type { InstalledRunner, LayerSite } from '../../../protocol/installed.js';
import { DECIDER_UID, holderOf, isWithin, outerOf, stepsBelow } from '../../../protocol/places.js';
import type { Name } from '../../../protocol/wipe.js';
import { at, bind, makeLike, mount, mountAll, overlay, reach, type Line, type Open } from '../../mounts.js';

/** `runner` and `work` are real, and are moved onto a layer that would cover them. */
type Kind = 'layered' | 'emptied' | 'kept' | 'runner' | 'work';

/** Without redirects, a folder that was there before the job could not be renamed. */
const OVERLAY = 'nosuid,nodev,index=off,metacopy=off,redirect_dir=on';

function partsOf({ runner, plan }: LayerSite, spared: string[]): Map<string, Kind> {
  const all = (kind: Kind, paths: string[]): [string, Kind][] => paths.map((path) => [path, kind]);
  const parts = new Map([
    ...all('layered', [...plan.layered, ...spared]),
    ...all('emptied', plan.emptied),
    ...all('kept', plan.keep),
    ...all('runner', plan.readOnly),
    ...all('work', [runner.workFolder]),
  ]);
  // An overlay shows one file system, and a read-only mount guards one. So each mount in them gets its own layer.
  for (const path of mountTable().map((mount) => textOf(mount.path))) {
    const outer = holderOf(parts, path);
    if (!parts.has(path) && outer && outer !== 'emptied' && outer !== 'work') parts.set(path, 'layered');
  }
  return parts;
}

/** What covers a folder, which is `real` where it exists. */
function coverOf(site: LayerSite, path: string, kind: Kind, real: number | undefined, target: string): Line {
  const { runner, keep, source, layer, stage } = site;
  if (path === '/dev/shm') return [source, target, 'tmpfs', 'nosuid,nodev,mode=1777'];
  const like = real === undefined ? { ...runner.account, mode: 0o755 } : fs.fstatSync(real);
  const own = fs.mkdtempSync(`${layer}/`);
  const lower = [real === undefined || kind === 'emptied' ? `${stage}/empty` : at(real)];
  let upper = `${own}/upper`;
  if (kind === 'kept' && keep) {
    const kept = `${storeOf(runner).kept}/${runnerIdOf(path)}/${keep.repositoryId}`;
    // Its ctime says when it was last used.
    if (fs.existsSync(kept)) fs.utimesSync(kept, new Date(), new Date());
    if (keep.adds) upper = kept;
    else if (fs.existsSync(kept)) lower.unshift(kept);
  }
  makeLike(upper, like);
  fs.mkdirSync(`${own}/work`);
  // What is discarded need never be synced.
  const options = isWithin(layer, upper) ? `${OVERLAY},volatile` : OVERLAY;
  return overlay(source, target, lower, options, `upperdir=${upper}`, `workdir=${own}/work`);
}

/**
 * The next worker uses these entries of the work folder before any hook runs. The kernel lets nobody replace a mount
 * point, and mounts in a hidden view put no boundary between `_temp` and the workspace.
 */
function pins({ stage }: LayerSite, names: string[], open: Open): Line[] {
  return names.map((name) => {
    const entry = open(`${stage}/work/${name}`);
    return bind(`${stage}/${fs.fstatSync(entry).isDirectory() ? 'empty' : 'blank'}`, at(entry));
  });
}

/** `spared` are the names in the work folder that are neither the job's own nor removed after it. */
export async function mountLayer(site: LayerSite, spared: string[], open: Open): Promise<void> {
  const { runner, stage } = site;
  for (const name of ['empty', 'work', 'queues']) fs.mkdirSync(`${stage}/${name}`);
  fs.writeFileSync(`${stage}/blank`, '');
  const { workFolder, toolCache, account } = runner;
  const work = at(reach(workFolder, open) ?? -1);
  const links = spared.filter((name) => fs.lstatSync(`${work}/${name}`).isSymbolicLink());
  const entries = spared.flatMap((name) => (links.includes(name) ? [] : `${workFolder}/${name}`));
  const parts = partsOf(site, entries);
  const reals = new Map([...parts.keys()].map((path) => [path, reach(path, open)]));
  for (const [path, real] of reals)
    if (real === undefined && parts.get(path) !== 'kept' && path !== toolCache) parts.delete(path);

  const lines: Line[] = [bind(work, `${stage}/work`), ['mqueue', `${stage}/queues`, 'mqueue', 'defaults']];
  // The outermost first.
  for (const pending = new Map(parts); pending.size > 0;) {
    for (const [path, kind] of [...pending].filter(([each]) => !outerOf(each, pending.keys()))) {
      pending.delete(path);
      const [real, target] = [reals.get(path), at(reach(path, open, account) ?? -1)];
      const outer = holderOf(parts, path) ?? 'runner';
      if (real !== undefined && (kind === 'runner' || kind === 'work')) {
        if (outer !== 'runner') await mount('--move', at(real), target);
      } else if (real !== undefined && !fs.fstatSync(real).isDirectory()) {
        lines.push(bind(`${stage}/blank`, target));
      } else {
        lines.push(coverOf(site, path, kind, real, target));
      }
    }
    if (lines.length > 0) await mountAll(stage, lines.splice(0));
  }
  await mountAll(stage, pins(site, ['_temp', ...links], open));
}

// Kept folders are caches, and give way to a job that needs the disk. Root only deletes: a delegate looks inside them.

/** Some file systems have no fixed number of inodes. */
export function isDiskLow(): boolean {
  const { bavail, blocks, bsize, ffree, files } = fs.statfsSync(THROWAWAY_DIR);
  const fewInodes = files > 0 && ffree < Math.min(128 + files / 10, 250_000);
  return fewInodes || bavail < Math.min(blocks / 10, 5e9 / bsize);
}

/** It is moved among the layers first, so that no job finds half of a cache. */
async function evict(folder: string): Promise<void> {
  const trash = join(folder, '../../../layers', randomUUID());
  fs.renameSync(folder, trash);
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
  const known = (tryTo(() => readStored(`${store}/sizes`)) ?? {}) as KeptSizes;
  if (folders.every((folder) => known[folder]?.used === fs.statSync(folder).ctimeMs)) return;
  const descriptor = fs.openSync(kept, 'r');
  // With another gid, no process of the runner's user can follow the delegate's descriptor through /proc.
  const delegate = startDelegate({ ...runner.account, gid: DECIDER_UID }, [descriptor]);
  fs.closeSync(descriptor);
  const sizes = await delegate.useOnce(({ ask }) => ask('scrubKept', { runner, folders, known }));
  for (const folder of folders) if (!sizes[folder]) await evict(folder);
  // On a full disk they are measured again.
  tryTo(writeStored.bind(null, `${store}/sizes`, sizes, 0o600));
}

// The work folder gets no layer: the next worker fills it before the hook runs, and containers mount it. So what a
// job adds there is set aside, for the wipe to delete. It is done again at each start, in case of a reboot.

/** The worker empties these itself. */
const WORKERS = ['_temp', '_actions'];

/** What the worker has put in `_temp` by the time of the hook. */
const WORKERS_TEMP = /^_(runner|github)_/;

/** Gives the names that stay, less the job's own. `isOurs` is asked last: a new worker's folders must stay too. */
export function clearWorkFolder(runner: InstalledRunner, workspace: string, isOurs: () => boolean): string[] {
  const { workFolder, toolCache, account, throwaway } = runner;
  const [own = '', tools = ''] = [workspace, toolCache].map((path) => stepsBelow(workFolder, path)?.[0]);
  const spared = [...(throwaway?.spared ?? []), tools, '_PipelineMapping'].map(nameOf);
  const stay = openConfigured(workFolder, 'work folder', account.uid)?.within((work) => {
    const names = work.list().filter((name) => ![...WORKERS, nameOf(own)].includes(name) && !isTrash(name));
    const stays = (name: string): boolean => spared.includes(name) || work.entry(name)?.uid !== account.uid;
    const loose = names.filter((name) => !stays(name));
    if (!isOurs()) return [];
    withTrash(work, (setAside) => {
      const discard = (folder: Folder, entries: Name[]): void => {
        const stuck = entries.find((name) => !setAside(folder, name));
        if (stuck) throw new Error(`${textOf(folder.pathOf(stuck))} cannot be removed`);
      };
      discard(work, loose);
      // The worker passes over a folder that a job has closed to its own user.
      descend(work.open('.'), ['_temp'])?.within((temp) => {
        const isLeft = (name: Name): boolean => !!temp.entry(name)?.isDirectory() && !WORKERS_TEMP.test(name);
        discard(temp, temp.list().filter(isLeft));
        descend(temp.open('.'), ['_github_home'])?.within((home) => {
          discard(home, home.list());
        });
      });
    });
    return names.filter((name) => !loose.includes(name)).map(textOf);
  });
  return stay ?? [];
}
