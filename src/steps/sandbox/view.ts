// Decides what a sandboxed step sees of the machine's files.
import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { MAX_MASKED, MAX_MOUNTS } from '../../protocol/limits.js';
import { isWithin } from '../../protocol/places.js';
import type { Mount } from '../../protocol/sandbox.js';
import {
  findGitFolders,
  gitSettings,
  loggingTags,
  readInPlace,
  withoutGitLogins,
  withoutLogins,
} from './logins.js';
import { Mask } from './mask.js';
import { entryAt, follow, hiddenAt, isClosed, plantedIn } from './paths.js';
import { unavailable, type Site } from './site.js';
import {
  around,
  foldersOn,
  linkedPrograms,
  namesIn,
  registrySettings,
  toolchainPaths,
} from './toolchains.js';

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

class Planner {
  readonly mask = new Mask();
  private readonly home: string;
  private readonly emptied: string[];

  constructor(private readonly site: Site) {
    const { emptied, closed } = hiddenAt(site);
    this.home = site.env.HOME ?? '/';
    this.emptied = emptied;
    for (const path of emptied) this.mask.put({ path, kind: 'hide' });
    this.hide([
      ...closed,
      ...[...emptied, ...closed, site.workspace].flatMap((path) => this.mask.aliasesOf(path)),
    ]);
  }

  /** The real path, which `path` will lead to inside as well. */
  reach(path: string): string {
    const { real, links } = follow(path);
    for (const link of links) this.mask.show(link);
    return real;
  }

  hide(paths: string[]): void {
    for (const path of paths) {
      const entry = this.mask.hides(path) ? undefined : entryAt(path);
      if (entry?.isDirectory()) this.mask.put({ path, kind: 'hide' });
      else if (entry?.isFile()) this.mask.put({ path, kind: 'copy', text: '' });
    }
  }

  /** Shows what the environment names, unless that would open too much. */
  offer(path: string): void {
    if (!entryAt(path)) return;
    const followed = follow(path);
    const opensTooMuch = [...this.emptied, ...hiddenAt(this.site).closed].some((folder) =>
      isWithin(followed.real, folder),
    );
    if (!opensTooMuch && !plantedIn(this.site, followed)) this.mask.show(this.reach(path));
  }

  read(path: string): void {
    if (!this.emptied.includes(path)) {
      this.mask.show(path);
      return;
    }
    // One by one, so that a socket, or what comes later, stays hidden.
    for (const name of namesIn(path)) {
      const [inner, entry] = [join(path, name), entryAt(join(path, name))];
      const isRunners = [this.site.temp, dirname(this.site.temp)].includes(path) && RUNNERS_OWN.test(name);
      if (
        !isRunners &&
        !this.emptied.includes(inner) &&
        !isClosed(this.site, inner) &&
        !entry?.isSocket() &&
        !entry?.isFIFO()
      )
        this.mask.show(inner);
    }
  }

  write(path: string): void {
    if (this.emptied.includes(path)) {
      for (const inner of this.site.history.revealed) if (isWithin(path, inner)) this.mask.show(inner, true);
      return;
    }
    // A missing path is the step's to make, in the nearest folder that exists.
    let nearest = path;
    while (!entryAt(nearest)) nearest = dirname(nearest);
    if (nearest === path) this.mask.show(path, true);
    else if (!this.mask.has(nearest) && entryAt(nearest)?.isDirectory())
      this.mask.put({ path: nearest, kind: 'hide' });
  }

  /** A program that a plain step would find must be found, or an older one further down PATH would run. */
  programs(): void {
    const { site, mask } = this;
    const folders = new Set(foldersOn(site.env));
    const unfollowed: [string, string][] = [];
    const isPrivate = (path: string): boolean => this.emptied.some((folder) => isWithin(folder, path));
    for (const folder of folders) {
      if (this.emptied.includes(folder))
        for (const name of namesIn(folder))
          if (((entryAt(`${folder}/${name}`)?.mode ?? 0) & 0o40100) === 0o100)
            this.offer(`${folder}/${name}`);
      for (const link of linkedPrograms(
        site,
        folder,
        (each) => isPrivate(folder) || isPrivate(realpathSync.native(each)),
      )) {
        const followed = follow(link);
        const { real } = followed;
        if (plantedIn(site, followed)) {
          unfollowed.push([link, real]);
          this.reach(link);
          continue;
        }
        const wasHidden = mask.hides(real);
        for (const path of [...(wasHidden ? around(dirname(real), this.home) : []), link]) this.offer(path);
        // A virtual environment's `python` is a link in turn.
        if (wasHidden && basename(dirname(real)) === 'bin') folders.add(dirname(real));
      }
    }
    const [link, real] = unfollowed.find(([, path]) => mask.hides(path)) ?? [];
    if (link && real)
      throw unavailable(
        `${link} is on PATH, and leads to ${real}, which is hidden. A sandboxed step could have made that symlink.`,
        `If it is yours, add \`--read ${around(dirname(real), this.home)
          .filter((path) => entryAt(path))
          .join()}\`.`,
      );
  }

  replace(path: string, text: string): void {
    for (const each of [path, ...this.mask.aliasesOf(path).filter((alias) => !this.mask.hides(alias))])
      this.mask.put({ path: each, kind: 'copy', text });
  }
}

export function planView(site: Site, wanted: Wanted, variables: ReadonlyMap<string, string>): View {
  const { env, workspace } = site;
  const plan = new Planner(site);
  const { mask } = plan;
  const home = env.HOME ?? '/';
  for (const path of [home, env.RUNNER_TEMP, env.GITHUB_WORKSPACE]) plan.reach(path ?? '/');
  mask.show(workspace);
  for (const path of ['/etc/resolv.conf', env.GITHUB_EVENT_PATH ?? '', ...toolchainPaths(env, home)].sort())
    plan.offer(path);
  const [reads, writes] = [
    wanted.reads.map((path) => plan.reach(path)),
    wanted.writes.map((path) => plan.reach(path)),
  ];
  for (const path of reads) plan.read(path);
  for (const path of writes) plan.write(path);
  plan.programs();
  // A flag may have shown the folder around one.
  plan.hide(hiddenAt(site).closed.filter((path) => !reads.includes(path)));

  for (const path of registrySettings(env, home)) {
    const followed = follow(path);
    const { real } = followed;
    // In the workspace or the system, a file is in plain sight as any other is.
    const isPrivate =
      !isWithin(workspace, real) && hiddenAt(site).emptied.some((folder) => isWithin(folder, real));
    const isNamed = [...reads, ...writes].includes(real);
    const text =
      isPrivate && !isNamed && !plantedIn(site, followed) ? readInPlace(plan.reach(path)) : undefined;
    if (text !== undefined && (mask.hides(real) || withoutLogins(text, variables) !== text))
      plan.replace(real, withoutLogins(text, variables));
  }
  const shown = [...reads, ...writes].flatMap((path) =>
    mask.hides(path)
      ? namesIn(path)
          .map((name) => join(path, name))
          .filter((inner) => !mask.hides(inner))
      : path,
  );
  const gitFolders = findGitFolders([
    workspace,
    ...shown.filter((path) => !isWithin(workspace, path)),
  ]).filter((git) => !mask.hides(git));
  for (const [path, text] of gitFolders.flatMap((git) => [...gitSettings(git)])) {
    const given = loggingTags(path, wanted.gitLogin ? text : withoutGitLogins(text));
    // A file that the configuration includes shows only for its login, and only from where actions/checkout keeps it.
    if (mask.hides(path) ? wanted.gitLogin && dirname(path) === site.temp : given !== text)
      plan.replace(path, given);
  }

  const mounts = mask.mounts([workspace, ...writes]);
  if (mask.entries.size > MAX_MASKED || mounts.length > MAX_MOUNTS)
    throw unavailable(
      `The sandbox needs ${mask.entries.size} hidden or shown paths and ${mounts.length} mounts, and the limits are ${MAX_MASKED} and ${MAX_MOUNTS}. There are ${gitFolders.length} checkouts, and each takes a path.`,
      'Name fewer or smaller folders in `--read`, or check out fewer repositories.',
    );
  return { mask, mounts, writes, gitFolders };
}
