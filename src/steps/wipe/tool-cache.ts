import { openConfigured, realPathOf, textOf, unsafePath, type Folder } from '../../host/deletion/folder.js';
import { stepsBelow } from '../../protocol/places.js';
import type { Name } from '../../protocol/sweep.js';
import type { ScopeResult } from '../../protocol/wipe.js';
import { wipeFinding } from '../../report/findings/wipe.js';
import { clear } from './clear.js';
import { listing } from './listing.js';
import { isSameFolder, jobNames, otherJobs, requireWorker } from './other-jobs.js';
import type { Wiping } from './wiping.js';
import { holdsAnyOf, isEmpty } from './work-folder.js';

/** Setup actions only use NAME/VERSION/ARCH when ARCH.complete is beside it. */
function isTool(cache: Folder, name: Name): boolean {
  const isVersion = (version: Folder): boolean => version.list().some((entry) => entry.endsWith('.complete'));
  try {
    return cache
      .open(name)
      .within((tool) =>
        tool.list().some((entry) => tool.entry(entry)?.isDirectory() && tool.open(entry).within(isVersion)),
      );
  } catch {
    return false;
  }
}

/** RUNNER_TOOL_CACHE can name any folder, and jobs can write the `.env` that sets it. */
async function clearElsewhere(request: Wiping, cache: Folder): Promise<ScopeResult> {
  const names = cache.list().filter((name) => name !== 'lost+found');
  const tools = names.filter(
    (name) => isTool(cache, name) && (request.uid < 0 || cache.entry(name)?.uid === request.uid),
  );
  const outcome = await clear(request, 'tool-cache', cache, (_path, _parent, name) =>
    tools.includes(name) ? 'remove' : 'keep',
  );
  const left = names.filter((name) => !tools.includes(name)).map((name) => textOf(cache.pathOf(name)));
  if (left.length > 0) {
    const seen = `In the tool cache, but not a tool that the runner's user installed: ${listing(left)}.`;
    outcome.findings.push(wipeFinding('wipe-left', seen));
  }
  return outcome;
}

export async function wipeToolCache(request: Wiping): Promise<ScopeResult> {
  const { toolCache, workFolder, workspace, uid } = request;
  const worker = requireWorker(request, 'tool-cache');
  const cache = openConfigured(toolCache, 'tool cache', uid);
  if (!cache) return { removed: 0, findings: [] };
  try {
    const path = textOf(cache.path);
    if (holdsAnyOf(request, [workFolder, workspace])(path)) {
      throw unsafePath(`The tool cache, ${toolCache}, holds the runner, its HOME or its work.`);
    }
    if (isEmpty(cache)) return { removed: 0, findings: [] };
    const usual = stepsBelow(realPathOf(workFolder), path)?.join() === '_tool';
    const sharing = otherJobs(worker).filter((job) =>
      job.toolCache ? isSameFolder(job, job.toolCache, path) : !usual,
    );
    if (sharing.length > 0) {
      const seen = `The tool cache ${toolCache} stays: ${jobNames(sharing)} may be using it.`;
      return { removed: 0, findings: [wipeFinding('wipe-shared', seen)] };
    }
    if (!usual) return await clearElsewhere(request, cache);
    return await clear(request, 'tool-cache', cache, ([name]) => (name === 'lost+found' ? 'keep' : 'remove'));
  } finally {
    cache.close();
  }
}
