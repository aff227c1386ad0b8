// GitHub's images leave /usr/share, /usr/local/bin and /opt writable by all, and root runs and reads what is there.
import { chmodSync, existsSync, lstatSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { failureOf } from '../../../protocol/errors.js';
import { STATE_ROOT } from '../../../protocol/places.js';
import { at, mount, mountLine, overlay, sourceOf, withDescriptors } from '../../mounts.js';

const LOCAL_BIN = '/usr/local/bin';
/** Before LOCAL_BIN on root's PATH. */
const LOCAL_SBIN = '/usr/local/sbin';
/** D-Bus, polkit and interpreters load from the first, containerd from the second, and cron from the third. */
const READ_ONLY = ['/usr/share', '/opt/containerd', '/var/spool/cron'];
/** What honest jobs install into, in /usr/share. Root has no use for these. */
const TOOLCHAINS = /^(dotnet|miniconda|swift|kotlinc|sbt|rust|fonts|gradle.*|apache-maven.*|az_.*)$/;

export const gateOf = (id: string): string => `${dirname(STATE_ROOT)}/path-${id}`;
export const layerOf = (id: string): string => `/var/tmp/${sourceOf(id)}`;

async function makeReadOnly(id: string, folder: string): Promise<void> {
  const kept =
    folder === '/usr/share'
      ? readdirSync(folder, { withFileTypes: true }).filter(
          (entry) => entry.isDirectory() && TOOLCHAINS.test(entry.name),
        )
      : [];
  await withDescriptors(async (open) => {
    const real = at(open(folder));
    await mountLine(overlay(sourceOf(id), real, [real, `${gateOf(id)}/empty`]));
    for (const { name } of kept) await mount('--bind', `${real}/${name}`, `${folder}/${name}`);
  });
}

/**
 * The job may still install into LOCAL_BIN, so root must find each program before it looks there. LOCAL_SBIN gets a
 * symlink for every program that the machine has now. They lead through a folder that only the job's group may not
 * enter, so the job's own PATH passes them over. The job's changes go to a layer, and root keeps the originals.
 */
async function shadowPath(id: string): Promise<void> {
  const [gate, layer] = [gateOf(id), layerOf(id)];
  for (const name of ['links', 'local']) mkdirSync(`${gate}/${name}`);
  for (const name of ['sbin', 'bin']) symlinkSync(`/usr/${name}`, `${gate}/${name}`);
  await mount('--bind', '--read-only', '--make-private', LOCAL_BIN, `${gate}/local`);
  const programs = new Map<string, string>();
  for (const folder of ['bin', 'sbin', 'local']) {
    for (const entry of readdirSync(`${gate}/${folder}`, { withFileTypes: true })) {
      // A symlink in LOCAL_BIN leads to another writable folder.
      if (folder !== 'local' || entry.isFile()) programs.set(entry.name, folder);
    }
  }
  for (const [name, folder] of programs) symlinkSync(`${gate}/${folder}/${name}`, `${gate}/links/${name}`);
  await mountLine(overlay(sourceOf(id), LOCAL_SBIN, [LOCAL_SBIN, `${gate}/links`]));
  mkdirSync(layer, 0o700);
  for (const name of ['upper', 'work']) mkdirSync(`${layer}/${name}`);
  chmodSync(`${layer}/upper`, statSync(LOCAL_BIN).mode);
  await mountLine(
    overlay(sourceOf(id), LOCAL_BIN, [`${gate}/local`], { upper: `${layer}/upper`, work: `${layer}/work` }),
  );
}

/** Gives what it could not close. */
export async function closeFolders(id: string, gid: number): Promise<string[]> {
  const gate = gateOf(id);
  // After a restart, all that can be done has been.
  if (existsSync(gate)) return [];
  mkdirSync(gate);
  const faults = await failureOf(async () => {
    await mount('--types=tmpfs', `--options=mode=701,gid=${gid}`, sourceOf(id), gate);
    mkdirSync(`${gate}/empty`);
  });
  const isOpen = (path: string): boolean =>
    existsSync(path) && (path === READ_ONLY[2] || (lstatSync(path).mode & 0o002) !== 0);
  for (const folder of READ_ONLY.filter(isOpen))
    faults.push(...(await failureOf(() => makeReadOnly(id, folder))));
  if (isOpen(LOCAL_BIN)) faults.push(...(await failureOf(() => shadowPath(id))));
  return faults.map(({ seen }) => seen);
}
