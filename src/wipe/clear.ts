// How the scopes that hold many files are deleted: in this process when that is quick, else with root's help.
import type { Finding } from '../findings/finding.js';
import { wipeFinding } from '../findings/wipe.js';
import type { WipeScope } from '../policy/settings.js';
import { textOf, type Folder } from './folder.js';
import { listing } from './listing.js';
import { isRoot, openConfigured } from './locate.js';
import { removeFrom, type Chooser, type Removal, type Stuck } from './remove.js';
import type { Outcome, WipeRequest } from './request.js';
import { wipeThroughSudo } from './sudo.js';
import { emptyTrash, emptyTrashLater, isTrash, sweeperPath, Trash } from './trash.js';

/** About as many entries as can be deleted in the time that it takes to start another process. */
const SMALL = 2000;

const REASONS: Record<string, string> = {
  EACCES: "another user's",
  EPERM: "immutable, in use or another user's",
  EBUSY: 'in use',
  EROFS: 'on a read-only file system',
  RETURNS: 'a running process keeps writing it',
};

export const needsRoot = ({ code }: Stuck): boolean => code === 'EACCES' || code === 'EPERM';

export function stuckFindings(scope: WipeScope, stuck: readonly Stuck[], note = ''): Finding[] {
  const mounts = stuck.filter(({ code }) => code === 'MOUNT').map(({ path }) => path);
  const rest = stuck.filter(({ code }) => code !== 'MOUNT');
  const left = listing(rest.map(({ path, code }) => `${path} (${REASONS[code] ?? code})`));
  const fix = rest.some(({ code }) => code === 'RETURNS')
    ? { fix: 'Add `processes` to `wipe`, or end that process.' }
    : {};
  return [
    ...(mounts.length > 0
      ? [wipeFinding('wipe-mount', `Mounted in the ${scope} scope: ${listing(mounts)}.`)]
      : []),
    ...(rest.length > 0
      ? [wipeFinding('wipe-incomplete', `Left in the ${scope} scope: ${left}.${note}`, fix)]
      : []),
  ];
}

/** A background process would not outlive a job container, and at a job's end nothing should stay on disk. */
function backgroundSweeper({ moment, workFolder, dryRun }: WipeRequest, folder: Folder): string | undefined {
  const able = folder.descriptor !== undefined && moment === 'start' && workFolder !== '/__w' && !dryRun;
  return able ? sweeperPath() : undefined;
}

function clearAsRoot(request: WipeRequest, top: Folder, choose: Chooser): Removal {
  const { dryRun, workFolder, uid } = request;
  const sweeper = backgroundSweeper(request, top);
  if (!sweeper) return removeFrom(top, { choose, dryRun });
  const first = removeFrom(top, { choose, budget: SMALL });
  if (first.finished) return first;
  const rest =
    openConfigured(workFolder, 'work folder', uid)?.within((work) => {
      const trash = new Trash(work);
      try {
        return removeFrom(top, { choose, setAside: (parent, name) => trash.take(parent, name) });
      } finally {
        trash.close();
        if (work.list().some(isTrash)) emptyTrashLater(work, sweeper);
      }
    }) ?? removeFrom(top, { choose });
  return { ...rest, removed: first.removed + rest.removed };
}

/** Removes what `choose` picks in `top`, and reports what is still there. */
export async function clear(
  request: WipeRequest,
  scope: WipeScope,
  top: Folder,
  choose: Chooser,
): Promise<Outcome> {
  const { dryRun } = request;
  if (isRoot()) {
    const { removed, stuck } = clearAsRoot(request, top, choose);
    return { removed, findings: stuckFindings(scope, stuck) };
  }
  const first = removeFrom(top, { choose, dryRun, budget: dryRun ? Infinity : SMALL });
  if (first.finished && !first.stuck.some(needsRoot)) {
    return { removed: first.removed, findings: stuckFindings(scope, first.stuck) };
  }
  const { outcome, failure } = await wipeThroughSudo(request, [scope]);
  if (dryRun && outcome) return outcome;
  // Whatever root reports, this user's own look at the folder decides.
  const last = dryRun ? { ...first, removed: 0 } : removeFrom(top, { choose });
  const note = failure && last.stuck.some(needsRoot) ? ` Root's help was not to be had: ${failure}.` : '';
  return {
    removed: first.removed + (outcome?.removed ?? 0) + last.removed,
    findings: stuckFindings(scope, last.stuck, note),
  };
}

/** Finishes the deletion of what an earlier wipe set aside. */
export async function collectTrash(request: WipeRequest): Promise<Finding[]> {
  const found = openConfigured(request.workFolder, 'work folder', request.uid)?.within((work) => {
    const paths = work
      .list()
      .filter(isTrash)
      .map((name) => textOf(work.pathOf(name)));
    if (paths.length === 0 || request.dryRun || !isRoot()) return paths;
    const sweeper = backgroundSweeper(request, work);
    if (sweeper) emptyTrashLater(work, sweeper);
    else emptyTrash(work);
    return request.moment === 'end' && !work.list().some(isTrash) ? [] : paths;
  });
  if (!found?.length) return [];
  const failure = request.dryRun || isRoot() ? undefined : (await wipeThroughSudo(request, [])).failure;
  if (!failure) return [wipeFinding('wipe-trash', `${listing(found)}.`)];
  const seen = `${listing(found)}. Root's help was not to be had: ${failure}.`;
  return [wipeFinding('wipe-trash', seen, { severity: 'warning' })];
}
