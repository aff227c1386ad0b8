// The scopes that empty the runner's folders: the workspace, its siblings and the tool cache.
import { constants } from 'node:fs';
import { removeAsUser } from '../../host/deletion/as-user.js';
import { openPlace, realPathOf, textOf, unsafePath, type Folder } from '../../host/deletion/folder.js';
import { byName, isTrash } from '../../host/deletion/remove.js';
import { may } from '../../host/pinned.js';
import { isAlive, nextWorker } from '../../host/proc.js';
import { isLinux, isWindows } from '../../host/system.js';
import { FactError, tryTo } from '../../protocol/errors.js';
import { stepsBelow } from '../../protocol/places.js';
import type { Name } from '../../protocol/wipe.js';
import { clear, reportStuck } from './clear.js';
import { isSameFolder, jobNames, otherJobs } from './jobs.js';
import { requireWorker, type Wiping } from './wiping.js';

const RUNNERS_OWN = /^_(actions|diag|pipelinemapping|temp|tool|update(\.sh|\.cmd)?)$/i;

/** Whether an entry of the work folder is the runner's, or the file system's, and not a repository's. */
export function isReserved(name: string): boolean {
  return RUNNERS_OWN.test(name) || name === 'lost+found' || isTrash(name);
}

/** Tells whether a real path is or holds one of `others`, the runner's own files or HOME. */
function holdsAnyOf({ worker, home }: Wiping, others: string[]): (path: string) => boolean {
  const runnerFiles = worker ? ['bin', 'externals'].map((name) => `${worker.runnerDir}/${name}`) : [];
  const vital = [...others, ...runnerFiles, home].map(realPathOf);
  return (path) => vital.some((folder) => stepsBelow(path, folder));
}

function refuseSharedWorkFolder({ worker, workFolder, hosted, moment }: Wiping): void {
  if (!worker || hosted || !isLinux) return;
  const sharing = otherJobs(worker).filter((job) => isSameFolder(job, job.workFolder, workFolder));
  if (sharing.length === 0) return;
  const seen = `The work folder ${workFolder} is also in use by ${jobNames(sharing)}, so nothing in it was deleted.`;
  // At a job's end that is the runner's next job, which does its own wipe.
  throw new FactError([{ id: 'wipe-shared', severity: moment === 'end' ? 'notice' : 'error', seen }]);
}

/** False too when it cannot be read. */
const isEmpty = (folder: Folder): boolean => tryTo(() => folder.list())?.length === 0;

const isWritable = (folder: Folder): boolean =>
  may(folder.at('.'), constants.R_OK | constants.W_OK | constants.X_OK);

/** Opens an entry for a look. Undefined when it is no folder, or is closed to this user. */
function peek<T>(parent: Folder, name: Name, look: (folder: Folder) => T): T | undefined {
  return tryTo(() => parent.open(name).within(look));
}

/** Closes the folder afterwards. One that is missing has nothing to remove. */
async function emptying(
  folder: Folder | undefined,
  empty: (folder: Folder) => Promise<number>,
): Promise<number> {
  try {
    return folder ? await empty(folder) : 0;
  } finally {
    folder?.close();
  }
}

/** The names that lead from the work folder to the workspace. */
function workspaceSteps({ workspace, workFolder }: Wiping): string[] {
  if (!workspace) throw unsafePath('GITHUB_WORKSPACE is not set.');
  if (!workFolder) throw unsafePath("RUNNER_TEMP is not set, so the runner's work folder is not known.");
  const unsafe = (fault: string): Error => unsafePath(`GITHUB_WORKSPACE, ${workspace}, ${fault}.`);
  const steps = workspace.split(/[/\\]/).includes('..') ? undefined : stepsBelow(workFolder, workspace);
  if (!steps?.[0]) throw unsafe(`is not inside the runner's work folder, ${workFolder}`);
  if (isReserved(steps[0])) throw unsafe(`is in the runner's own ${steps[0]}`);
  // The runner makes two levels, and the first version of actions/checkout can add more. act makes one.
  if (steps.length > 1 || steps[0] === 'hostexecutor') return steps;
  throw unsafe(`is not of the form ${workFolder}/NAME/NAME`);
}

/** `chown -R` in a container takes the folder itself, and the next checkout could not write to it. */
async function takeBack({ uid, dryRun, askRoot, report }: Wiping, workspace: Folder): Promise<void> {
  if (isWindows || dryRun || isWritable(workspace)) return;
  const path = textOf(workspace.path);
  const swept = workspace.stat().uid === uid ? undefined : await askRoot({ handBack: [path] });
  const { uid: owner, mode } = workspace.stat();
  if (owner === uid) workspace.chmod(mode | 0o700);
  else {
    const seen = `The workspace ${path} belongs to uid ${owner}, and the job cannot write to it. Root did not hand it back: ${swept?.failure ?? "the runner's jobguard is older than this one"}.`;
    const fix = `An admin runs \`sudo chown ${uid} ${path}\`. jobguard does so itself where the runner's user has sudo, or where it is installed and jobs can use containers.`;
    report('wipe-incomplete', seen, { fix });
  }
}

/** A worker that is killed leaves `_temp` full, and the scripts in it have the job's secrets written out. */
function wipeTemp(wiping: Wiping): void {
  const { worker, moment, dryRun } = wiping;
  if (moment !== 'end' || !worker || dryRun || isAlive(worker)) return;
  // The next worker may appear at any moment, and then the folder is its own.
  const choose = byName(() => !nextWorker(worker));
  const removal = openPlace(wiping, 'workFolder', ['_temp'])?.within((temp) =>
    removeAsUser(temp, { choose }),
  );
  reportStuck(wiping, removal?.stuck ?? []);
}

/** The folder stays: it is the working directory of every step, and may be mounted. */
export function wipeWorkspace(wiping: Wiping): Promise<number> {
  wipeTemp(wiping);
  return emptying(openPlace(wiping, 'workFolder', workspaceSteps(wiping)), async (workspace) => {
    if (holdsAnyOf(wiping, [wiping.toolCache])(textOf(workspace.path)))
      throw unsafePath(
        `GITHUB_WORKSPACE, ${wiping.workspace}, holds the runner, its HOME or its tool cache.`,
      );
    if (isEmpty(workspace) && isWritable(workspace)) return 0;
    refuseSharedWorkFolder(wiping);
    await takeBack(wiping, workspace);
    return clear(wiping, workspace, wiping.keep);
  });
}

const fold = (name = ''): string => (isLinux ? name : name.toLowerCase());

/** Removes other repositories' folders, and whatever lies next to this job's workspace. */
export function wipeSiblings(wiping: Wiping): Promise<number> {
  const steps = workspaceSteps(wiping);
  // act makes a new folder for each job, with its own files beside the workspace.
  return emptying(steps.length > 1 ? openPlace(wiping, 'workFolder') : undefined, async (work) => {
    refuseSharedWorkFolder(wiping);
    const isVital = holdsAnyOf(wiping, [wiping.toolCache]);
    // The runner has a record of each repository, in _PipelineMapping/OWNER/NAME.
    const recorded = (owners: Folder): Name[] =>
      owners.list().flatMap((owner) => owners.open(owner).within((names) => names.list()));
    // A folder loses its shape as it is deleted, so the first look decides.
    const repositories = new Set(peek(work, '_PipelineMapping', recorded));
    const unknown = new Set<string>();
    const removed = await clear(wiping, work, (path, parent, name) => {
      const full = textOf(parent.pathOf(name));
      if (fold(path.at(-1)) === fold(steps[path.length - 1]))
        return path.length < steps.length && parent.entry(name)?.isDirectory() ? 'look' : 'keep';
      if (isVital(full) || (path.length === 1 && isReserved(name))) return 'keep';
      if (path.length > 1 || repositories.has(name)) return 'remove';
      // The runner makes NAME/NAME. A work folder can be any folder, so other things in it may be an admin's.
      if (peek(work, name, (folder) => !folder.entry('.runner') && folder.entry(name)))
        repositories.add(name);
      else unknown.add(full);
      return repositories.has(name) ? 'remove' : 'keep';
    });
    wiping.reportAny('wipe-left', "In the work folder, but not a repository's folder", [...unknown]);
    return removed;
  });
}

/** Setup actions only use NAME/VERSION/ARCH when ARCH.complete is beside it. */
function isTool(tool: Folder): boolean {
  const isVersion = (version: Folder): boolean => version.list().some((entry) => entry.endsWith('.complete'));
  return tool.list().some((entry) => tool.entry(entry)?.isDirectory() && tool.open(entry).within(isVersion));
}

export function wipeToolCache(wiping: Wiping): Promise<number> {
  const { toolCache, workFolder, workspace, uid, report, reportAny } = wiping;
  const worker = requireWorker(wiping);
  return emptying(openPlace(wiping, 'toolCache'), async (cache) => {
    const path = textOf(cache.path);
    if (holdsAnyOf(wiping, [workFolder, workspace])(path))
      throw unsafePath(`The tool cache, ${toolCache}, holds the runner, its HOME or its work.`);
    if (isEmpty(cache)) return 0;
    const usual = stepsBelow(realPathOf(workFolder), path)?.join() === '_tool';
    const sharing = otherJobs(worker).filter((job) =>
      job.toolCache ? isSameFolder(job, job.toolCache, path) : !usual,
    );
    if (sharing.length > 0) {
      report('wipe-shared', `The tool cache ${toolCache} stays: ${jobNames(sharing)} may be using it.`);
      return 0;
    }
    // RUNNER_TOOL_CACHE can name any folder, and jobs can write the `.env` that sets it.
    const names = usual ? [] : cache.list().filter((name) => name !== 'lost+found');
    const tools = names.filter(
      (name) => peek(cache, name, isTool) && (uid < 0 || cache.entry(name)?.uid === uid),
    );
    const choose = byName((name) => (usual ? name !== 'lost+found' : tools.includes(name)));
    const removed = await clear(wiping, cache, choose);
    const left = names.filter((name) => !tools.includes(name)).map((name) => textOf(cache.pathOf(name)));
    reportAny('wipe-left', "In the tool cache, but not a tool that the runner's user installed", left);
    return removed;
  });
}
