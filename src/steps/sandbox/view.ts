// Decides what a sandboxed step sees of the machine's files.
import { existsSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isWithin, MAX_MASKED, MAX_MOUNTS } from '../../protocol/places.js';
import type { Mount } from '../../protocol/sandbox.js';
import {
  gitSettings,
  isRepository,
  loggingTags,
  readInPlace,
  withoutGitLogins,
  withoutLogins,
} from './logins.js';
import { Mask } from './mask.js';
import { entryAt, follow, isClosed, namesIn, plantedIn } from './paths.js';
import { unavailable } from './say.js';
import type { Site } from './site.js';
import { around, foldersOn, linkedPrograms, registrySettings, toolchainPaths } from './toolchains.js';

export interface Wanted {
  /** Absolute. They are shown whatever they are, so check a user's with `flaggedPath`. */
  reads: string[];
  writes: string[];
  /** Whether the checkouts keep their logins. */
  gitLogin?: boolean;
}

export interface View {
  mask: Mask;
  mounts: Mount[];
  /** With no symlink in them. */
  writes: string[];
  gitFolders: string[];
}

/** In RUNNER_TEMP: the runner's folders, each step's script with its secrets filled in, and actions/checkout's logins. */
const RUNNERS_OWN = /^([_.]|jobguard)|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/;

const holds = (folders: string[], path: string): boolean => folders.some((folder) => isWithin(folder, path));

/** Shows what the environment names, unless that would open too much. */
function offer(site: Site, mask: Mask, path: string): void {
  if (!existsSync(path)) return;
  const followed = follow(path);
  if (followed.links.length === 0 && !mask.hides(followed.real)) return;
  const opensTooMuch = [...site.emptied, ...site.closed].some((folder) => isWithin(followed.real, folder));
  if (!opensTooMuch && !plantedIn(site, followed)) mask.show(mask.reach(path));
}

/** A hidden folder is shown entry by entry, so that a socket, or what comes later, stays hidden. */
function showForReading(site: Site, mask: Mask, path: string): void {
  const { emptied, temp } = site;
  if (!emptied.includes(path)) mask.show(path);
  for (const name of emptied.includes(path) ? namesIn(path) : []) {
    const inner = join(path, name);
    const entry = entryAt(inner);
    const isRunners = [temp, dirname(temp)].includes(path) && RUNNERS_OWN.test(name);
    const isPrivate = isRunners || emptied.includes(inner) || isClosed(site, inner);
    if (!isPrivate && !entry?.isSocket() && !entry?.isFIFO()) mask.show(inner);
  }
}

function showForWriting({ emptied, history }: Site, mask: Mask, path: string): void {
  // A missing path is the step's to make, in the nearest folder that exists.
  let nearest = path;
  while (!entryAt(nearest)) nearest = dirname(nearest);
  if (emptied.includes(path)) {
    for (const inner of history.revealed) if (isWithin(path, inner)) mask.show(inner, true);
  } else if (nearest === path) mask.show(path, true);
  else if (!mask.has(nearest) && entryAt(nearest)?.isDirectory()) mask.put({ path: nearest, kind: 'hide' });
}

/** A program that a plain step would find must be found, or an older one further down PATH would run. */
function showPrograms(site: Site, mask: Mask, home: string): void {
  const { emptied } = site;
  const folders = new Set(foldersOn(site.env));
  const unfollowed = new Map<string, string>();
  for (const folder of folders) {
    for (const name of emptied.includes(folder) ? namesIn(folder) : [])
      if (((entryAt(`${folder}/${name}`)?.mode ?? 0) & 0o40100) === 0o100)
        offer(site, mask, `${folder}/${name}`);
    const isPrivate = holds(emptied, follow(folder).real);
    // A link to a neighbour leads no further than that one does.
    const leadsOn = (link: string): boolean =>
      isPrivate || (readlinkSync(link).includes('/') && holds(emptied, realpathSync.native(link)));
    for (const link of linkedPrograms(site, folder, leadsOn)) {
      if (plantedIn(site, follow(link))) {
        unfollowed.set(link, mask.reach(link));
        continue;
      }
      const { real } = follow(link);
      const wasHidden = mask.hides(real);
      for (const path of [...(wasHidden ? around(dirname(real), home) : []), link]) offer(site, mask, path);
      // A virtual environment's `python` is a link in turn.
      if (wasHidden && basename(dirname(real)) === 'bin') folders.add(dirname(real));
    }
  }
  for (const [link, real] of unfollowed)
    if (mask.hides(real))
      throw unavailable(
        `${link} is on PATH, and leads to ${real}, which is hidden. A sandboxed step could have made that symlink.`,
        `If it is yours, add \`--read ${around(dirname(real), home).filter(entryAt).join()}\`.`,
      );
}

/** `heads` is the search for repositories, which has begun in the workspace and in all that `wanted` names. */
export async function planView(
  site: Site,
  wanted: Wanted,
  variables: ReadonlyMap<string, string>,
  heads: Promise<string[]>,
): Promise<View> {
  const { env, workspace, emptied, closed } = site;
  const home = env.HOME ?? '/';
  const mask = new Mask();
  for (const path of emptied) mask.put({ path, kind: 'hide' });
  mask.hide([...closed, ...[...emptied, ...closed, workspace].flatMap((path) => mask.aliasesOf(path))]);
  for (const path of [home, env.RUNNER_TEMP, env.GITHUB_WORKSPACE]) mask.reach(path ?? '/');
  mask.show(workspace);
  for (const path of ['/etc/resolv.conf', env.GITHUB_EVENT_PATH ?? '', ...toolchainPaths(env, home)].sort())
    offer(site, mask, path);
  const reads = wanted.reads.map((path) => mask.reach(path));
  const writes = wanted.writes.map((path) => mask.reach(path));
  for (const path of reads) showForReading(site, mask, path);
  for (const path of writes) showForWriting(site, mask, path);
  showPrograms(site, mask, home);
  // A flag may have shown the folder around one.
  mask.hide(closed.filter((path) => !reads.includes(path)));

  for (const path of registrySettings(env, home)) {
    const followed = follow(path);
    const { real } = followed;
    // In the workspace or the system, a file is in plain sight as any other is.
    const isPrivate = !isWithin(workspace, real) && holds(emptied, real);
    if (!isPrivate || [...reads, ...writes].includes(real) || plantedIn(site, followed)) continue;
    const text = readInPlace(mask.reach(path));
    if (text !== undefined && (mask.hides(real) || withoutLogins(text, variables) !== text))
      mask.replace(real, withoutLogins(text, variables));
  }
  const gitFolders = (await heads).filter((folder) => !mask.hides(folder) && isRepository(folder));
  for (const [path, text] of gitFolders.flatMap((git) => [...gitSettings(git)])) {
    const given = loggingTags(path, wanted.gitLogin ? text : withoutGitLogins(text));
    // A file that the configuration includes shows only for its login, and only from where actions/checkout keeps it.
    if (mask.hides(path) ? wanted.gitLogin && dirname(path) === site.temp : given !== text)
      mask.replace(path, given);
  }

  const mounts = mask.mounts([workspace, ...writes]);
  if (mask.entries.size > MAX_MASKED || mounts.length > MAX_MOUNTS)
    throw unavailable(
      `The sandbox needs ${mask.entries.size} hidden or shown paths and ${mounts.length} mounts, and the limits are ${MAX_MASKED} and ${MAX_MOUNTS}. There are ${gitFolders.length} checkouts, and each takes a path.`,
      'Name fewer or smaller folders in `--read`, or check out fewer repositories.',
    );
  return { mask, mounts, writes, gitFolders };
}
