// How the scopes that hold many files are deleted: in this process when that is quick, else with root's help.
import { statfsSync } from 'node:fs';
import { removeAsUser } from '../../host/deletion/as-user.js';
import type { Choice, Chooser } from '../../host/deletion/choice.js';
import { openConfigured, textOf, type Folder } from '../../host/deletion/folder.js';
import { isTrash, SMALL } from '../../host/deletion/remove.js';
import type { Finding } from '../../protocol/finding.js';
import type { Name, Stuck, Swept, Target } from '../../protocol/sweep.js';
import type { ScopeResult, WipeScope } from '../../protocol/wipe.js';
import { wipeFinding } from '../../report/findings/wipe.js';
import { removeInBulk } from './bulk.js';
import { keeping, resolveKeep } from './keep.js';
import { listing } from './listing.js';
import { askRoot, type Wiping } from './wiping.js';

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

/** Below this share of free blocks, the job needs the space now. */
const ROOM_TO_WAIT = 0.1;

/** A background process would not outlive a job container, and at a job's end nothing should stay on disk. */
function canSetAside({ moment, workFolder, dryRun }: Wiping, folder: Folder): boolean {
  if (folder.descriptor === undefined || moment !== 'start' || workFolder === '/__w' || dryRun) return false;
  const { bavail, blocks, ffree, files } = statfsSync(folder.handle);
  return bavail >= blocks * ROOM_TO_WAIT && ffree >= files * ROOM_TO_WAIT;
}

/** What `choose` picks, as root can take it: the entries of each folder, by name. */
function targetsIn(folder: Folder, choose: Chooser, above: string[] = []): Target[] {
  const chosen = folder
    .list()
    .map((name) => ({ name, choice: choose([...above, textOf(name)], folder, name) }));
  const those = (wanted: Choice): Name[] =>
    chosen.flatMap(({ name, choice }) => (choice === wanted ? name : []));
  return [
    { folder: textOf(folder.path), names: those('remove'), keep: [] },
    ...those('look').flatMap((name) =>
      folder.open(name).within((inner) => targetsIn(inner, choose, [...above, textOf(name)])),
    ),
  ];
}

function withoutHelp({ failure }: Swept): string {
  return ` Root's help was not to be had: ${failure ?? "root empties another user's folder only where a job can have made it"}.`;
}

/** Removes what `what` picks in `top`, or all but those globs, and reports what is still there. */
export async function clear(
  request: Wiping,
  scope: WipeScope,
  top: Folder,
  what: Chooser | string[],
): Promise<ScopeResult> {
  const { dryRun } = request;
  const choose = Array.isArray(what) ? keeping(what) : what;
  const background = (): boolean => canSetAside(request, top);
  const sweep = async (): Promise<Swept> => {
    const targets = Array.isArray(what)
      ? [{ folder: textOf(top.path), keep: await resolveKeep(request, top, what) }]
      : targetsIn(top, choose);
    return askRoot(request, { targets, background: background() });
  };
  const first = removeAsUser(top, { choose, dryRun, budget: dryRun ? Infinity : SMALL });
  let { removed, stuck } = first;
  // Whatever root or rm did, a last look at the folder decides.
  const lookAgain = (helped: number): void => {
    const last = removeAsUser(top, { choose });
    [removed, stuck] = [removed + helped + last.removed, last.stuck];
  };
  let swept = !first.finished && background() ? await sweep() : undefined;
  if (!first.finished) lookAgain(swept && !swept.failure ? swept.removed : await removeInBulk(top, choose));
  if (!swept && stuck.some(needsRoot)) {
    swept = await sweep();
    if (!dryRun) lookAgain(swept.removed);
    else if (!swept.failure) ({ removed, stuck } = swept);
  }
  const denied = stuck.some((left) => (swept?.failure ? needsRoot(left) : left.code === 'EACCES'));
  return { removed, findings: stuckFindings(scope, stuck, swept && denied ? withoutHelp(swept) : '') };
}

/** Has root finish the deletion of what an earlier wipe set aside. */
export async function collectTrash(request: Wiping): Promise<Finding[]> {
  const { workFolder, uid, dryRun, moment } = request;
  const find = (): string[] =>
    openConfigured(workFolder, 'work folder', uid)?.within((work) =>
      work
        .list()
        .filter(isTrash)
        .map((name) => textOf(work.pathOf(name))),
    ) ?? [];
  const before = find();
  if (before.length === 0) return [];
  const swept = dryRun ? undefined : await askRoot(request, { background: moment === 'start' });
  const found = moment === 'end' ? find() : before;
  if (found.length === 0) return [];
  if (!swept?.failure) return [wipeFinding('wipe-trash', `${listing(found)}.`)];
  return [wipeFinding('wipe-trash', `${listing(found)}.${withoutHelp(swept)}`, { severity: 'warning' })];
}
