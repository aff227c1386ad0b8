// How the scopes that hold many files are deleted: in this process when that is quick, else by root or by rm.
import { statfsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { compileGlob, isLiteral } from '../../globs/globs.js';
import { removeAsUser } from '../../host/deletion/as-user.js';
import type { Choice, Chooser } from '../../host/deletion/choice.js';
import { isText, openPlace, textOf, type Folder } from '../../host/deletion/folder.js';
import { isDenied, isTrash, MAX_DEPTH, mountFinder, SMALL } from '../../host/deletion/remove.js';
import { runProgram } from '../../host/programs.js';
import { isWindows } from '../../host/system.js';
import { tryTo } from '../../protocol/errors.js';
import type { Name, Stuck, Swept, Target } from '../../protocol/wipe.js';
import { listing, type Wiping } from './wiping.js';

const REASONS: Record<string, string> = {
  EACCES: "another user's",
  EPERM: "immutable, in use or another user's",
  EBUSY: 'in use',
  EROFS: 'on a read-only file system',
  RETURNS: 'a running process keeps writing it',
};

export const needsRoot = ({ code }: Stuck): boolean => isDenied(code);

export function reportStuck({ scope, reportAny }: Wiping, stuck: Stuck[], note = ''): void {
  const mounts = stuck.flatMap(({ path, code }) => (code === 'MOUNT' ? path : []));
  const rest = stuck.flatMap(({ path, code }) =>
    code === 'MOUNT' ? [] : `${path} (${REASONS[code] ?? code})`,
  );
  const returns = stuck.some(({ code }) => code === 'RETURNS');
  const detail = returns ? { note, fix: 'Add `processes` to `wipe`, or end that process.' } : { note };
  reportAny('wipe-mount', `Mounted in the ${scope} scope`, mounts);
  reportAny('wipe-incomplete', `Left in the ${scope} scope`, rest, detail);
}

const MAX_PROCESSES = 4;
const MAX_OPEN = 64;
const ENOUGH_PARTS = 200;
const MAX_ARGUMENTS = 500;
const RM_OPTIONS = { timeoutMs: 60 * 60_000 };

interface Entry {
  parent: Folder;
  name: Name;
  path: string[];
  choice: Choice;
}

function entriesOf(parent: Folder, choose: Chooser, above: string[] = []): Entry[] {
  return parent.list().map((name) => {
    const path = [...above, textOf(name)];
    return { parent, name, path, choice: choose(path, parent, name) };
  });
}

/** Opens folders, nearest first, until there are enough parts to share out. It adds those to `opened`. */
function split(top: Folder, choose: Chooser, opened: Folder[]): Entry[] {
  const holdsMount = mountFinder();
  let parts = entriesOf(top, choose);
  const whole: Entry[] = [];
  for (let index = 0, part; (part = parts[index]); index++) {
    const { parent, name, path, choice } = part;
    if (choice === 'keep' || holdsMount(parent, name)) continue;
    try {
      const wanted = choice === 'look' || parts.length - index < ENOUGH_PARTS;
      if (wanted && opened.length < MAX_OPEN && parent.entry(name)?.isDirectory() && !parent.isHuge(name)) {
        const folder = parent.open(name);
        opened.push(folder);
        parts = parts.concat(entriesOf(folder, choice === 'remove' ? () => 'remove' : choose, path));
      } else if (choice === 'remove') whole.push(part);
    } catch {
      // It is closed to this user, or has changed.
    }
  }
  return whole;
}

/**
 * Without root the job has to wait for the whole deletion, and Node takes half as long again as GNU rm. So a large
 * tree is first shared out among several rm processes. This gives the number of top-level entries that went.
 */
async function removeInBulk(top: Folder, choose: Chooser): Promise<number> {
  if (top.descriptor === undefined) return 0;
  const before = top.list().length;
  const opened: Folder[] = [];
  try {
    // Each path is one name in an open folder, so rm passes no link on its way. An argument must be UTF-8.
    const paths = split(top, choose, opened)
      .filter(({ name }) => isText(name))
      .map(({ parent, name }) => `/proc/${process.pid}/fd/${parent.descriptor ?? ''}/${textOf(name)}`);
    const processes = Math.min(availableParallelism(), MAX_PROCESSES);
    const share = Math.min(Math.ceil(paths.length / processes / 8), MAX_ARGUMENTS);
    const work = async (): Promise<void> => {
      while (paths.length > 0)
        await runProgram('rm', ['-rf', '--one-file-system', '--', ...paths.splice(-share)], RM_OPTIONS);
    };
    await Promise.all(Array.from({ length: processes }, work));
    return Math.max(before - top.list().length, 0);
  } finally {
    for (const folder of opened) folder.close();
  }
}

/** Below this share of free blocks, the job needs the space now. */
const ROOM_TO_WAIT = 0.1;

/** A background process would not outlive a job container, and at a job's end nothing should stay on disk. */
function canSetAside({ moment, workFolder, dryRun }: Wiping, folder: Folder): boolean {
  if (folder.descriptor === undefined || moment !== 'start' || workFolder === '/__w' || dryRun) return false;
  const { bavail, blocks, ffree, files } = statfsSync(folder.handle);
  return bavail >= blocks * ROOM_TO_WAIT && ffree >= files * ROOM_TO_WAIT;
}

function compile(written: string): (path: string[]) => Choice {
  const steps = written.split('/').filter((step) => step !== '' && step !== '.');
  const pattern = steps.join('/');
  if (!pattern) return () => 'keep';
  const matches = compileGlob(pattern, { nocase: isWindows });
  const firstGlob = steps.findIndex((step) => !isLiteral(step));
  const fold = (name = ''): string => (isWindows ? name.toLowerCase() : name);
  const fixed = (firstGlob < 0 ? steps : steps.slice(0, firstGlob)).map(fold);
  const depth = pattern.includes('**') ? Infinity : steps.length;
  return (path) => {
    if (fixed.some((step, index) => index < path.length && step !== fold(path[index]))) return 'remove';
    if (matches(path.join('/'))) return 'keep';
    return path.length < depth ? 'look' : 'remove';
  };
}

/** A match keeps all that is below it. `look` is for a folder that could hold a match. */
export function keeping(patterns: readonly string[]): (path: string[]) => Choice {
  const rules = patterns.map(compile);
  return (path) => {
    const choices = rules.map((rule) => rule(path));
    return choices.includes('keep') ? 'keep' : choices.includes('look') ? 'look' : 'remove';
  };
}

/** A folder that cannot be searched stays whole. It is added to `closed`. */
function keptIn(folder: Folder, choose: Chooser, closed: string[], above?: string[]): string[] {
  return entriesOf(folder, choose, above).flatMap(({ name, path, choice }) => {
    if (choice === 'keep') return path.join('/');
    if (choice === 'remove' || path.length >= MAX_DEPTH || !folder.entry(name)?.isDirectory()) return [];
    const search = (inner: Folder): string[] =>
      inner.mount() === folder.mount() ? keptIn(inner, choose, closed, path) : [path.join('/')];
    const kept = tryTo(() => folder.open(name).within(search));
    if (!kept) closed.push(textOf(folder.pathOf(name)));
    return kept ?? path.join('/');
  });
}

/** The paths that `wipe-keep` matches, since root takes no glob. Root hands back a closed folder that could hold one. */
async function resolveKeep(wiping: Wiping, top: Folder, patterns: string[]): Promise<string[]> {
  for (const tried = new Set<string>(); patterns.length > 0;) {
    const closed: string[] = [];
    const kept = keptIn(top, keeping(patterns), closed);
    const handBack = closed.filter((path) => !tried.has(path));
    if (handBack.length === 0 || wiping.dryRun) return kept;
    for (const path of handBack) tried.add(path);
    await wiping.askRoot({ handBack });
  }
  return [];
}

/** What `choose` picks, as root can take it: the entries of each folder, by name. */
function targetsIn(folder: Folder, choose: Chooser, above?: string[]): Target[] {
  const entries = entriesOf(folder, choose, above);
  const names = entries.filter(({ choice }) => choice === 'remove').map(({ name }) => name);
  const below = entries
    .filter(({ choice }) => choice === 'look')
    .flatMap(({ name, path }) => folder.open(name).within((inner) => targetsIn(inner, choose, path)));
  return [{ folder: textOf(folder.path), names, keep: [] }, ...below];
}

function withoutHelp({ failure }: Swept): string {
  return ` Root's help was not to be had: ${failure ?? "root empties another user's folder only where a job can have made it"}.`;
}

/** Removes what `what` picks in `top`, or all but those globs, and reports what is still there. */
export async function clear(wiping: Wiping, top: Folder, what: Chooser | string[]): Promise<number> {
  const { dryRun, askRoot } = wiping;
  const choose = Array.isArray(what) ? keeping(what) : what;
  const sweep = async (): Promise<Swept> => {
    const targets = Array.isArray(what)
      ? [{ folder: textOf(top.path), keep: await resolveKeep(wiping, top, what) }]
      : targetsIn(top, choose);
    return askRoot({ targets, background: canSetAside(wiping, top) });
  };
  const first = removeAsUser(top, { choose, dryRun, budget: dryRun ? Infinity : SMALL });
  let { removed, stuck } = first;
  // Whatever root or rm did, a last look at the folder decides.
  const lookAgain = (helped: number): void => {
    const last = removeAsUser(top, { choose });
    [removed, stuck] = [removed + helped + last.removed, last.stuck];
  };
  let swept = !first.finished && canSetAside(wiping, top) ? await sweep() : undefined;
  if (!first.finished) lookAgain(swept && !swept.failure ? swept.removed : await removeInBulk(top, choose));
  if (!swept && stuck.some(needsRoot)) {
    swept = await sweep();
    if (!dryRun) lookAgain(swept.removed);
    else if (!swept.failure) ({ removed, stuck } = swept);
  }
  const denied = stuck.some((left) => (swept?.failure ? needsRoot(left) : left.code === 'EACCES'));
  reportStuck(wiping, stuck, swept && denied ? withoutHelp(swept) : '');
  return removed;
}

/** Has root finish the deletion of what an earlier wipe set aside. */
export async function collectTrash(wiping: Omit<Wiping, 'scope'>): Promise<void> {
  const { dryRun, moment, askRoot, report } = wiping;
  const trashIn = (work: Folder): string[] =>
    work.list().flatMap((name) => (isTrash(name) ? textOf(work.pathOf(name)) : []));
  const find = (): string[] => openPlace(wiping, 'workFolder')?.within(trashIn) ?? [];
  const before = find();
  if (before.length === 0) return;
  const swept = dryRun ? undefined : await askRoot({ background: moment === 'start' });
  const found = moment === 'end' ? find() : before;
  const note = swept?.failure ? withoutHelp(swept) : '';
  const severity = note ? 'warning' : 'notice';
  if (found.length > 0) report('wipe-trash', `${listing(found)}.${note}`, { severity });
}
