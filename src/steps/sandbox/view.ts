// Decides what a sandboxed step sees of the machine's files.
import { existsSync, mkdirSync, readFileSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ownAccount } from '../../host/account.js';
import type { Env } from '../../host/env.js';
import { installedRunners } from '../../host/installed/registry.js';
import { allProcesses, executableOf } from '../../host/proc.js';
import { messageOf } from '../../protocol/errors.js';
import { isWithin, SANDBOX_HOME, STATE_ROOT } from '../../protocol/places.js';
import type { Mount } from '../../protocol/sandbox.js';
import { cleanedFiles, entryAt, findCheckouts, isBuildsOwn, versionOf } from './checkouts.js';
import { wrongFlag, type Flags } from './flags.js';
import type { HistoryEntry } from './history.js';
import { toolchainPaths } from './toolchains.js';

export interface Places {
  workspace: string;
  temp: string;
  runnerDir?: string;
  /** The launcher's own folder, and this step's in it. */
  history: string;
  exchange: string;
}

export interface View extends Required<Pick<HistoryEntry, 'written' | 'checkouts'>> {
  mounts: Mount[];
  /** Symlinks that lie in hidden folders, and where they lead. */
  links: [string, string][];
  /** Files whose text is replaced in the layer. */
  cleaned: [string, string][];
  /** Folders that were made only to be mounted on. */
  placeholders: string[];
  /** The paths in a text that exist, but not inside. */
  hiddenIn(text: string): string[];
}

const PRIVATE = [
  '/home',
  '/root',
  '/tmp',
  '/var/tmp',
  '/dev/shm',
  '/run',
  '/var/log',
  '/var/mail',
  '/var/spool',
];
const LAYERED = /^(ext[234]|xfs|btrfs|zfs|f2fs|tmpfs|overlay)$/;
const READABLE = /^(sealed|sysfs|cgroup2?|squashfs|erofs|vfat|nfs4?|9p|virtiofs)$/;
const MOST_LINKS = 40;

/** As realpath, but for a path that may not exist yet. It throws at a symlink that a sandboxed step can have made. */
function follow(path: string, written: string[]): string {
  const names = path.split('/');
  let real = '/';
  for (let name, links = 0; (name = names.shift()) !== undefined;) {
    const next = join(real, name);
    if (!entryAt(next)?.isSymbolicLink()) real = next;
    else if (written.some((folder) => isWithin(folder, next)))
      throw new Error(
        `${next} is a symlink in a folder that sandboxed steps can write. Name the path that it leads to`,
      );
    else if (++links > MOST_LINKS) throw new Error('it lies behind too many symlinks');
    else [real] = ['/', names.unshift(...resolve(real, readlinkSync(next)).split('/'))];
  }
  return real;
}

/** The runner expands nothing in `shell:`. */
function expand(path: string, env: Env): string {
  return path.replace(/^~(?=\/|$)/, '$HOME').replace(/\$\{?(\w+)\}?/g, (_, name: string) => {
    if (!env[name]) throw new Error(`$${name} is not set`);
    return env[name];
  });
}

/** An overlay shows one file system, so each of the machine's is mounted by itself. */
function systemMounts(): Mount[] {
  const unescape = (_: string, octal: string): string => String.fromCharCode(parseInt(octal, 8));
  const types = new Map(
    readFileSync('/proc/self/mounts', 'utf8')
      .split('\n')
      .map((line) => line.split(' '))
      // The kernel stacks at most two overlays, and a read-only one needs no layer.
      .map(([, path = '', type = '', options = '']) => [
        path.replace(/\\([0-7]{3})/g, unescape),
        type === 'overlay' && /^ro\b/.test(options) ? 'sealed' : type,
      ]),
  );
  return [...types].flatMap(([path, type]): Mount[] => {
    if (path === '/' || /^\/(proc|dev|var\/lib\/(docker|containerd|kubelet))(\/|$)/.test(path)) return [];
    if (!LAYERED.test(type) && !READABLE.test(type)) return [];
    return [{ path, kind: LAYERED.test(type) && !isWithin('/sys', path) ? 'layer' : 'readonly' }];
  });
}

/** Another runner of the same user has credentials that this user can read. */
function runnerFolders({ runnerDir }: Places): string[] {
  const listeners = allProcesses().flatMap(({ pid, name }) =>
    name === 'Runner.Listener' ? (executableOf(pid) ?? []) : [],
  );
  return [
    ...(runnerDir ? [runnerDir] : []),
    ...listeners.map((program) => dirname(dirname(program))),
    ...installedRunners().flatMap(({ dir, workFolder }) => [dir, workFolder]),
  ];
}

class Plan {
  readonly mounts = new Map<string, Mount>([['/', { path: '/', kind: 'layer' }]]);
  readonly links = new Map<string, string>();

  /** What the path is inside, by the mounts so far. */
  kindAt(path: string): Mount['kind'] {
    return this.mounts.get(path)?.kind ?? this.kindAt(dirname(path));
  }

  put(path: string, kind: Mount['kind'], version?: string): void {
    const entry = entryAt(path);
    if (!entry || entry.isSymbolicLink()) return;
    this.mounts.set(path, {
      path,
      kind: entry.isDirectory() || kind === 'real' ? kind : 'readonly',
      version,
    });
  }

  /** The real path, which `path` will lead to inside as well. */
  reach(path: string, written: string[] = []): string {
    const real = follow(path, written);
    if (real !== resolve(path)) this.links.set(resolve(path), real);
    return real;
  }

  hide(paths: string[]): void {
    for (const path of paths)
      if (entryAt(path)?.isDirectory() && this.kindAt(path) !== 'empty') this.put(path, 'empty');
  }
}

function flagged(
  plan: Plan,
  flag: 'read' | 'write',
  given: string,
  env: Env,
  workspace: string,
  written: string[],
): string {
  try {
    const path = plan.reach(resolve(workspace, expand(given, env)), written);
    if (!entryAt(path) && /[*?]/.test(given)) throw new Error('it takes no globs. Name the folder');
    if (path === '/' || /^\/(proc|sys)(\/|$)|^\/dev$/.test(path)) throw new Error('the sandbox has its own');
    if (flag === 'read' && !entryAt(path)) throw new Error(`${path} does not exist`);
    if (
      flag === 'write' &&
      isWithin(workspace, path) &&
      /\/\.git(hub)?(\/|$)/.test(path.slice(workspace.length))
    )
      throw new Error('writes to .git and .github always go to the layer. Make them in a plain step');
    if (!entryAt(path)) mkdirSync(path, { recursive: true });
    return path;
  } catch (error) {
    throw wrongFlag(`\`--${flag} ${given}\`: ${messageOf(error)}.`);
  }
}

/** A missing `.git` or `.github` gets an empty folder to mount on, or the step could make the real one. */
function guardCheckouts(
  plan: Plan,
  workspace: string,
  checkouts: string[],
): Pick<View, 'cleaned' | 'placeholders'> {
  const placeholders = [`${workspace}/.git`, `${workspace}/.github`];
  for (const path of placeholders)
    if (!entryAt(path) && plan.kindAt(path) === 'real') mkdirSync(path, { recursive: true });
  const cleaned = checkouts.flatMap((checkout) => {
    // A mount point cannot be renamed, and so not be swapped for a folder with another `.git`.
    for (let folder = checkout; folder !== workspace; folder = dirname(folder))
      if (plan.kindAt(folder) === 'real') plan.put(folder, 'real');
    const git = `${checkout}/.git`;
    plan.put(git, 'layer', versionOf(git));
    plan.put(`${checkout}/.github`, 'layer');
    return entryAt(git)?.isDirectory() ? cleanedFiles(git) : [];
  });
  return { cleaned, placeholders };
}

export function planView(flags: Flags, env: Env, places: Places, earlier: Required<HistoryEntry>): View {
  const plan = new Plan();
  const [workspace, temp] = [plan.reach(places.workspace), plan.reach(places.temp)];
  const homes = [env.HOME ?? '/', ownAccount().home]
    .map((path) => plan.reach(path))
    .filter((path) => path !== '/');
  const written = [workspace, ...earlier.written];
  const existing = (paths: string[]): string[] =>
    paths.filter(existsSync).map((path) => realpathSync.native(path));
  const runners = existing([
    ...runnerFolders(places),
    dirname(temp),
    SANDBOX_HOME,
    dirname(STATE_ROOT),
  ]).filter((path) => path !== '/');

  for (const path of [...existing(PRIVATE), ...homes, temp]) plan.put(path, 'empty');
  plan.hide(runners);
  const hidden = [...homes, temp, ...runners, ...PRIVATE];
  const wanted = ['/etc/resolv.conf', env.GITHUB_EVENT_PATH ?? '', ...toolchainPaths(env, env.HOME ?? '/')];
  for (const given of wanted.filter(existsSync).sort()) {
    try {
      const path = plan.reach(given, written);
      const opensTooMuch = hidden.some((folder) => isWithin(path, folder));
      if (plan.kindAt(path) === 'empty' && !isWithin(workspace, path) && !opensTooMuch)
        plan.put(path, 'layer');
    } catch {
      // A sandboxed step's symlink shows nothing more.
    }
  }
  for (const { path, kind } of systemMounts()) if (plan.kindAt(path) !== 'empty') plan.put(path, kind);

  plan.put(workspace, 'layer');
  const paths = (flag: 'read' | 'write', given: string[]): string[] =>
    given.map((each) => flagged(plan, flag, each, env, workspace, written));
  const [reads, writes] = [paths('read', flags.read ?? []), paths('write', flags.write ?? ['.'])];
  for (const path of reads) if (plan.kindAt(path) === 'empty') plan.put(path, 'layer');
  for (const path of writes) plan.put(path, 'real');
  const commands = env.GITHUB_ENV ? [dirname(env.GITHUB_ENV)] : [];
  plan.hide([...runners, ...existing([places.history, ...commands])]);
  // What was only shown in a written folder gives way. What was hidden in it stays so.
  for (const { path, kind } of plan.mounts.values())
    if (kind === 'layer' && plan.kindAt(dirname(path)) === 'real') plan.mounts.delete(path);
  plan.put(plan.reach(places.exchange), 'real');

  const known = [workspace, ...earlier.checkouts];
  const checkouts = findCheckouts(workspace, [process.cwd(), ...writes, ...known]).filter(
    (checkout) => known.includes(checkout) || !isBuildsOwn(checkout, earlier.times),
  );
  const guarded = guardCheckouts(plan, workspace, checkouts);
  const links = [...plan.links].filter(([link]) => plan.kindAt(link) === 'empty').sort();
  const hiddenIn = (text: string): string[] =>
    [...new Set(text.match(/\/[\w.@+/-]*[\w-]/g))]
      .map((path) => resolve(path))
      .filter(
        (path) =>
          plan.kindAt(path) === 'empty' &&
          !plan.mounts.has(path) &&
          !isWithin(path, workspace) &&
          entryAt(path),
      )
      .slice(0, 5);
  return {
    mounts: [...plan.mounts.values()],
    links,
    hiddenIn,

    written: writes,
    checkouts,
    ...guarded,
  };
}
