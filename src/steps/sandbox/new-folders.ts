// Most of a large output lies in folders that are wholly new. find searches those, and tar copies them, twice as fast as
// Node can, and on two cores. They go by whole paths, which is safe only while no other export could put a symlink there.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { nameOf, textOf } from '../../host/deletion/folder.js';
import { CLEAN_ENV, programPath, runProgram, type Finished } from '../../host/programs.js';
import type { Name } from '../../protocol/wipe.js';
import { UID } from './files.js';
import type { Trees } from './layer.js';

/** So many, of this length, fit a command line. */
export const MOST_FOLDERS = 1000;
export const LONGEST_FOLDER = 1000;

/** What needs no rule of the export's: it is readable, has one name and no setuid bit, is no `.git`, and fits PATH_MAX. */
const ORDINARY = [
  ...'( -type d -perm -500 -o -type f,l -links 1 -perm -400 ! -perm /6000 ) ! -iname .git'.split(' '),
  ...['-uid', String(UID), '!', '-path', `${'?'.repeat(4000 - LONGEST_FOLDER)}*`],
  ...['-print0', '-o', '-printf', '!%p\\0', '-prune'],
];
/** A folder that is merged from several layers has one link, and one with two has no subfolder. */
const MERGED = '-type d ( -links 2 -prune -o -links 1 -print -quit )'.split(' ');
const PACK = '-cf - -b128 --format=pax --numeric-owner --no-recursion --no-unquote --null -T -'.split(' ');
const UNPACK = '-xpf - -b128 --no-same-owner --warning=none'.split(' ');

interface Copied {
  /** Relative to the workspace, and starting with a dot. */
  copied: Name[];
  /** The folders that are not done, each with the names that were left out. */
  others: Map<Name, Name[]>;
  faults: string[];
}

const halvesOf = <T>(list: T[]): T[][] => [list.slice(0, list.length >> 1), list.slice(list.length >> 1)];

function search({ view }: Trees, top: string, folders: Name[], tests: string[]): Promise<Finished> {
  const starts = folders.map((folder) => `.${textOf(folder).slice(top.length)}`);
  return runProgram('find', [...starts, ...tests], { cwd: view.handle + top, timeoutMs: 0 });
}

/** Whether it is certain that the step made all that is in these folders, and renamed no older folder into them. */
export async function areAllNew(trees: Trees, folders: Name[]): Promise<boolean> {
  const halves = halvesOf(folders).filter((half) => half.length > 0);
  const results = await Promise.all(halves.map((half) => search(trees, '', half, MERGED)));
  return results.every(({ code, stdout }) => code === 0 && !stdout);
}

async function faultOf(child: ChildProcess): Promise<string[]> {
  const [said] = await Promise.all([child.stderr && text(child.stderr), once(child, 'exit')]);
  return child.exitCode === 0 ? [] : [said?.split('\n')[0] || 'tar was killed'];
}

function copy({ view, site: { workspace } }: Trees, paths: Name[]): Promise<string[]>[] {
  const [tar, env] = [programPath('tar'), CLEAN_ENV];
  const packing = spawn(tar, PACK, { cwd: view.handle + workspace, env });
  const unpacking = spawn(tar, UNPACK, { cwd: workspace, env, stdio: [packing.stdout] });
  packing.stdout.destroy();
  packing.stdin.on('error', () => undefined).end(paths.join('\0'), 'latin1');
  return [unpacking, packing].map(faultOf);
}

/** Copies what is ordinary in these folders of the workspace. */
export async function copyNewFolders(trees: Trees, folders: Name[]): Promise<Copied> {
  const { code, bytes, stderr } = await search(trees, trees.site.workspace, folders, ORDINARY);
  const others = new Map<Name, Name[]>();
  if (code !== 0) return { copied: [], others, faults: [stderr.split('\n')[0] || 'find was killed'] };
  const [found, workspace] = [bytes.toString('latin1').split('\0'), nameOf(trees.site.workspace)];
  const copied = found.filter((line) => line.startsWith('.'));
  // Both halves write to the folders around the middle one. So these are made first, and get their mode last.
  const [first = [], second = []] = halvesOf(copied);
  const shared = first.filter((path) => second[0]?.startsWith(`${path}/`));
  for (const path of shared) {
    mkdirSync(Buffer.from(workspace + path.slice(1), 'latin1'), { recursive: true, mode: 0o700 });
    others.set(workspace + path.slice(1), []);
  }
  const copying = [first.filter((path) => !shared.includes(path)), second].flatMap((half) =>
    copy(trees, half),
  );
  for (const path of found.flatMap((line) => (line.startsWith('!') ? workspace + line.slice(2) : [])))
    if (!others.get(dirname(path))?.push(basename(path))) others.set(dirname(path), [basename(path)]);
  return { copied, others, faults: (await Promise.all(copying)).flat() };
}
