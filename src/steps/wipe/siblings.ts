import type { Chooser } from '../../host/deletion/choice.js';
import { openConfigured, textOf, type Folder } from '../../host/deletion/folder.js';
import { isLinux } from '../../host/system.js';
import type { Name } from '../../protocol/sweep.js';
import type { ScopeResult } from '../../protocol/wipe.js';
import { wipeFinding } from '../../report/findings/wipe.js';
import { clear } from './clear.js';
import { listing } from './listing.js';
import type { Wiping } from './wiping.js';
import { holdsAnyOf, isReserved, refuseSharedWorkFolder } from './work-folder.js';
import { workspaceSteps } from './workspace.js';

/** The runner makes NAME/NAME. A work folder can be any folder, so other things in it may be an admin's. */
function isRepositoryFolder(work: Folder, name: Name): boolean {
  try {
    return work.open(name).within((folder) => !folder.entry('.runner') && folder.entry(name) !== undefined);
  } catch {
    return false;
  }
}

/** The repositories that the runner has a record of, in _PipelineMapping/OWNER/NAME. */
function recorded(work: Folder): Name[] {
  try {
    return work
      .open('_PipelineMapping')
      .within((owners) =>
        owners.list().flatMap((owner) => owners.open(owner).within((names) => names.list())),
      );
  } catch {
    return [];
  }
}

const fold = (name = ''): string => (isLinux ? name : name.toLowerCase());

/** Removes other repositories' folders, and whatever lies next to this job's workspace. */
export async function wipeSiblings(request: Wiping): Promise<ScopeResult> {
  const steps = workspaceSteps(request);
  // act makes a new folder for each job, with its own files beside the workspace.
  const work = steps.length > 1 && openConfigured(request.workFolder, 'work folder', request.uid);
  if (!work) return { removed: 0, findings: [] };
  const isVital = holdsAnyOf(request, [request.toolCache]);
  // A folder loses its shape as it is deleted, so the first look decides.
  const repositories = new Set(recorded(work));
  const unknown = new Set<string>();
  const choose: Chooser = (path, parent, name) => {
    const full = textOf(parent.pathOf(name));
    if (fold(path.at(-1)) === fold(steps[path.length - 1])) {
      return path.length < steps.length && parent.entry(name)?.isDirectory() ? 'look' : 'keep';
    }
    if (isVital(full) || (path.length === 1 && isReserved(name))) return 'keep';
    if (path.length > 1 || repositories.has(name)) return 'remove';

    if (isRepositoryFolder(parent, name)) repositories.add(name);
    else unknown.add(full);
    return repositories.has(name) ? 'remove' : 'keep';
  };
  try {
    refuseSharedWorkFolder(request);
    const outcome = await clear(request, 'siblings', work, choose);
    if (unknown.size > 0) {
      const seen = `In the work folder, but not a repository's folder: ${listing([...unknown])}.`;
      outcome.findings.push(wipeFinding('wipe-left', seen));
    }
    return outcome;
  } finally {
    work.close();
  }
}
