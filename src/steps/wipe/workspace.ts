import { accessSync, constants } from 'node:fs';
import { removeAsUser } from '../../host/deletion/as-user.js';
import { descend, openConfigured, textOf, unsafePath, type Folder } from '../../host/deletion/folder.js';
import { ownRunner } from '../../host/own-runner.js';
import { allProcesses, isAlive } from '../../host/proc.js';
import { isWindows } from '../../host/system.js';
import type { Finding } from '../../protocol/finding.js';
import { stepsBelow } from '../../protocol/places.js';
import type { ScopeResult } from '../../protocol/wipe.js';
import { wipeFinding } from '../../report/findings/wipe.js';
import { clear, stuckFindings } from './clear.js';
import { askRoot, type Wiping } from './wiping.js';
import { holdsAnyOf, isEmpty, isReserved, refuseSharedWorkFolder } from './work-folder.js';

/** The names that lead from the work folder to the workspace. */
export function workspaceSteps({ workspace, workFolder }: Wiping): string[] {
  if (!workspace) throw unsafePath('GITHUB_WORKSPACE is not set.');
  if (!workFolder) throw unsafePath("RUNNER_TEMP is not set, so the runner's work folder is not known.");
  const steps = workspace.split(/[/\\]/).includes('..') ? undefined : stepsBelow(workFolder, workspace);
  if (!steps?.[0]) {
    throw unsafePath(
      `GITHUB_WORKSPACE, ${workspace}, is not inside the runner's work folder, ${workFolder}.`,
    );
  }
  if (isReserved(steps[0]))
    throw unsafePath(`GITHUB_WORKSPACE, ${workspace}, is in the runner's own ${steps[0]}.`);
  // The runner makes two levels, and the first version of actions/checkout can add more. act makes one.
  if (steps.length < 2 && steps.join() !== 'hostexecutor') {
    throw unsafePath(`GITHUB_WORKSPACE, ${workspace}, is not of the form ${workFolder}/NAME/NAME.`);
  }
  return steps;
}

function isWritable(folder: Folder): boolean {
  try {
    accessSync(folder.at('.'), constants.R_OK | constants.W_OK | constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** `chown -R` in a container takes the folder itself, and the next checkout could not write to it. */
async function takeBack(request: Wiping, workspace: Folder): Promise<Finding[]> {
  if (isWindows || request.dryRun || isWritable(workspace)) return [];
  const path = textOf(workspace.path);
  const isOwn = (): boolean => workspace.stat().uid === request.uid;
  const { failure } = isOwn() ? { failure: undefined } : await askRoot(request, { handBack: [path] });
  if (isOwn()) {
    workspace.chmod(workspace.stat().mode | 0o700);
    return [];
  }
  const seen = `The workspace ${path} belongs to uid ${workspace.stat().uid}, and the job cannot write to it. Root did not hand it back: ${failure ?? "the runner's jobguard is older than this one"}.`;
  const fix = `An admin runs \`sudo chown ${request.uid} ${path}\`. jobguard does so itself where the runner's user has sudo, or where it is installed and jobs can use containers.`;
  return [wipeFinding('wipe-incomplete', seen, { fix })];
}

/** The folder stays: it is the working directory of every step, and may be mounted. */
async function emptyWorkspace(request: Wiping): Promise<ScopeResult> {
  const steps = workspaceSteps(request);
  const work = openConfigured(request.workFolder, 'work folder', request.uid);
  const workspace = work && descend(work, steps);
  if (!workspace) return { removed: 0, findings: [] };
  try {
    if (holdsAnyOf(request, [request.toolCache])(textOf(workspace.path))) {
      throw unsafePath(
        `GITHUB_WORKSPACE, ${request.workspace}, holds the runner, its HOME or its tool cache.`,
      );
    }
    if (isEmpty(workspace) && isWritable(workspace)) return { removed: 0, findings: [] };
    refuseSharedWorkFolder(request);
    const closed = await takeBack(request, workspace);
    const { removed, findings } = await clear(request, 'workspace', workspace, request.keep);
    return { removed, findings: [...closed, ...findings] };
  } finally {
    workspace.close();
  }
}

/** A worker that is killed leaves `_temp` full, and the scripts in it have the job's secrets written out. */
function wipeTemp({ worker, workFolder, uid, dryRun }: Wiping): Finding[] {
  if (!worker || dryRun || isAlive(worker)) return [];
  // The next worker may appear at any moment, and then the folder is its own.
  const choose = (): 'keep' | 'remove' =>
    ownRunner(worker, allProcesses()).nextJob < Infinity ? 'keep' : 'remove';
  const work = openConfigured(workFolder, 'work folder', uid);
  const stuck = work && descend(work, ['_temp'])?.within((temp) => removeAsUser(temp, { choose }).stuck);
  return stuckFindings('workspace', stuck ?? []);
}

export async function wipeWorkspace(request: Wiping): Promise<ScopeResult> {
  const temp = request.moment === 'end' ? wipeTemp(request) : [];
  const { removed, findings } = await emptyWorkspace(request);
  return { removed, findings: [...temp, ...findings] };
}
