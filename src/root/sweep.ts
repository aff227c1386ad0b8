// `supervisor remove`: root's part of a wipe, in a process of its own. Its caller sets the bounds, and is the job's
// supervisor or a user who has sudo anyway.
import { chownSync } from 'node:fs';
import { setPriority } from 'node:os';
import type { Chooser } from '../host/deletion/choice.js';
import { descend, openPlace, type Folder } from '../host/deletion/folder.js';
import { byName, emptyTrash, removeFrom, SMALL, withTrash } from '../host/deletion/remove.js';
import { allProcesses, descendantsOf, isAlive, ownerOf, sendSignal } from '../host/proc.js';
import { isAmong } from '../host/programs.js';
import { failureOf } from '../protocol/errors.js';
import { stepsBelow } from '../protocol/places.js';
import type { ProcessId } from '../protocol/process.js';
import type { Bounds, Sweep, Swept, Target } from '../protocol/wipe.js';

const FREEZE_ROUNDS = 20;

/** All are stopped before any is killed, or a child could outlive its parent. */
function endTrees(tops: ProcessId[], { owners }: Bounds): number {
  const frozen = new Set<number>();
  for (let round = 0, size = -1; tops.length > 0 && round < FREEZE_ROUNDS && frozen.size > size; round++) {
    size = frozen.size;
    const processes = allProcesses();
    const trees = tops.filter(isAlive).flatMap((top) => [top, ...descendantsOf(top.pid, processes)]);
    for (const { pid } of trees) {
      if (isAmong(owners, ownerOf(pid)) && sendSignal(pid, 'SIGSTOP')) frozen.add(pid);
    }
  }
  return [...frozen].filter((pid) => sendSignal(pid, 'SIGKILL')).length;
}

function openTarget({ folder }: Target, bounds: Bounds): Folder | undefined {
  for (const place of ['workFolder', 'toolCache', 'home'] as const) {
    const steps = stepsBelow(bounds[place], folder);
    if (steps) return openPlace(bounds, place, steps);
  }
  throw new Error(`${folder} is not in the work folder, the tool cache or HOME`);
}

/** Within the same bounds as a deletion. A mount point is some other folder of the machine. */
function handBack(path: string, bounds: Bounds): void {
  const { workFolder, uid, owners } = bounds;
  const steps = stepsBelow(workFolder, path);
  if (!steps?.length) throw new Error(`${path} is not in the work folder`);
  openPlace(bounds, 'workFolder')?.within((work) => {
    descend(work.open('.'), steps)?.within((folder) => {
      if (folder.mount() !== work.mount()) throw new Error('it is a mount point');
      if (!isAmong(owners, folder.stat().uid)) throw new Error("no job here can have made it another user's");
      chownSync(folder.handle, uid, work.stat().gid);
    });
  });
}

function chooserOf({ names, keep }: Target): Chooser {
  const listed = new Set(names ?? keep);
  if (names) return byName((name) => listed.has(name));
  const above = new Set(
    keep.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))),
  );
  return (path) => (listed.has(path.join('/')) ? 'keep' : above.has(path.join('/')) ? 'look' : 'remove');
}

function removeTarget(top: Folder, target: Target, { dryRun, background }: Sweep, bounds: Bounds): Swept {
  const options = { choose: chooserOf(target), dryRun, owners: bounds.owners };
  const first = removeFrom(top, { ...options, budget: background && !dryRun ? SMALL : Infinity });
  if (first.finished) return first;
  const rest = openPlace(bounds, 'workFolder')?.within((work) =>
    withTrash(work, (setAside) => removeFrom(top, { ...options, setAside })),
  );
  return { removed: first.removed + (rest?.removed ?? 0), stuck: rest?.stuck ?? [] };
}

export async function runSweep(sweep: Sweep, bounds: Bounds): Promise<Swept> {
  const swept: Swept = { removed: 0, stuck: [] };
  const [fault] = await failureOf(() => {
    if (!sweep.dryRun) swept.removed += endTrees(sweep.processes, bounds);
    for (const path of sweep.dryRun ? [] : (sweep.handBack ?? [])) handBack(path, bounds);
    for (const target of sweep.targets) {
      const { removed = 0, stuck = [] } =
        openTarget(target, bounds)?.within((top) => removeTarget(top, target, sweep, bounds)) ?? {};
      swept.removed += removed;
      swept.stuck.push(...stuck);
    }
    if (!sweep.background && !sweep.dryRun) emptyTrash(bounds);
  });
  return { ...swept, failure: fault?.seen };
}

/** After the answer. What it cannot delete, the next wipe names. */
export function finishSweep(sweep: Sweep, bounds: Bounds): void {
  setPriority(19);
  if (sweep.background && !sweep.dryRun) emptyTrash(bounds);
}
