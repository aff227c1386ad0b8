// Without root the job has to wait for the whole deletion, and Node takes half as long again as GNU rm. So a large
// tree is first shared out among several rm processes. What they leave, for any reason, is for removeFrom.
import { availableParallelism } from 'node:os';
import type { Choice, Chooser } from '../../host/deletion/choice.js';
import { nameOf, textOf, type Folder } from '../../host/deletion/folder.js';
import { mountFinder } from '../../host/deletion/remove.js';
import { runProgram } from '../../host/programs.js';
import type { Name } from '../../protocol/sweep.js';

const MAX_PROCESSES = 4;
const MAX_OPEN = 64;
const ENOUGH_PARTS = 200;
const MAX_ARGUMENTS = 500;
const TIMEOUT_MS = 60 * 60_000;

interface Part {
  parent: Folder;
  name: Name;
  path: string[];
  choice: Choice;
}

/** Opens folders, nearest first, until there are enough parts to share out. It adds those to `opened`. */
function split(top: Folder, choose: Chooser, opened: Folder[]): Part[] {
  const holdsMount = mountFinder();
  const partsOf = (parent: Folder, above: string[], doomed: boolean): Part[] =>
    parent.list().map((name) => {
      const path = [...above, textOf(name)];
      return { parent, name, path, choice: doomed ? 'remove' : choose(path, parent, name) };
    });
  let parts = partsOf(top, [], false);
  const whole: Part[] = [];
  for (let index = 0, part; (part = parts[index]); index++) {
    const { parent, name, path, choice } = part;
    if (choice === 'keep' || holdsMount(parent, name)) continue;
    try {
      const wanted = choice === 'look' || parts.length - index < ENOUGH_PARTS;
      if (wanted && opened.length < MAX_OPEN && parent.entry(name)?.isDirectory() && !parent.isHuge(name)) {
        const folder = parent.open(name);
        opened.push(folder);
        parts = parts.concat(partsOf(folder, path, choice === 'remove'));
      } else if (choice === 'remove') whole.push(part);
    } catch {
      // It is closed to this user, or has changed.
    }
  }
  return whole;
}

/** Gives the number of top-level entries that went. */
export async function removeInBulk(top: Folder, choose: Chooser): Promise<number> {
  if (top.descriptor === undefined) return 0;
  const before = top.list().length;
  const opened: Folder[] = [];
  try {
    // Each path is one name in an open folder, so rm passes no link on its way. An argument must be UTF-8.
    const paths = split(top, choose, opened)
      .filter(({ name }) => nameOf(textOf(name)) === name)
      .map(({ parent, name }) => `/proc/${process.pid}/fd/${parent.descriptor ?? ''}/${textOf(name)}`);
    const processes = Math.min(availableParallelism(), MAX_PROCESSES);
    const share = Math.min(Math.ceil(paths.length / processes / 8), MAX_ARGUMENTS);
    const work = async (): Promise<void> => {
      while (paths.length > 0) {
        await runProgram('rm', ['-rf', '--one-file-system', '--', ...paths.splice(-share)], {
          timeoutMs: TIMEOUT_MS,
        });
      }
    };
    await Promise.all(Array.from({ length: processes }, work));
    return Math.max(before - top.list().length, 0);
  } finally {
    for (const folder of opened) folder.close();
  }
}
