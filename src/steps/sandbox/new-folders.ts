// Most of a large output lies in folders that are wholly new, and tar copies those twice as fast as Node can. It goes by
// whole paths. That is safe only while no other export runs, since one could put a symlink on the way.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { nameOf, textOf } from '../../host/deletion/folder.js';
import { CLEAN_ENV, programPath } from '../../host/programs.js';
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
];
const PACK = '-cf - -b128 --format=pax --numeric-owner --no-recursion --no-unquote --null -T -'.split(' ');
const UNPACK = '-xpf - -b128 --no-same-owner --warning=none'.split(' ');

interface Copied {
  copied: Name[];
  others: Map<Name, Name[]>;
  faults: string[];
}

function start(name: string, args: string[], cwd: string, before?: ChildProcess): ChildProcess {
  const child = spawn(programPath(name), args, { cwd, env: CLEAN_ENV, stdio: [before?.stdout] });
  before?.stdout?.destroy();
  return child;
}

async function faultOf(child: ChildProcess): Promise<string[]> {
  const [said] = await Promise.all([child.stderr && text(child.stderr), once(child, 'exit')]);
  return child.exitCode === 0 ? [] : [said?.split('\n')[0] || `${basename(child.spawnfile)} was killed`];
}

/** Copies what is ordinary in these folders of the workspace. Gives those paths, and the other names by folder. */
export async function copyNewFolders({ view, site }: Trees, folders: Name[]): Promise<Copied> {
  const [from, list] = [view.handle + site.workspace, `${site.folder}/copied`];
  const tops = folders.map((folder) => `.${textOf(folder).slice(site.workspace.length)}`);
  const actions = ['-print0', '-fprint0', list, '-o', '-fprintf', list, '!%p\\0', '-prune'];
  const search = start('find', [...tops, ...ORDINARY, ...actions], from);
  const packing = start('tar', PACK, from, search);
  const unpacking = start('tar', UNPACK, site.workspace, packing);
  const faults = (await Promise.all([unpacking, packing, search].map(faultOf))).flat();
  const [found, workspace] = [readFileSync(list, 'latin1').split('\0'), nameOf(site.workspace)];
  const after = (mark: string): Name[] =>
    found.flatMap((line) => (line.startsWith(mark) ? workspace + line.slice(mark.length) : []));
  const others = new Map<Name, Name[]>();
  for (const path of after('!.'))
    if (!others.get(dirname(path))?.push(basename(path))) others.set(dirname(path), [basename(path)]);
  return { copied: after('.'), others, faults };
}
