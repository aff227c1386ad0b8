// What becomes of a step's writes once it has ended.
import { basename, dirname } from 'node:path';
import { nameOf, textOf } from '../../host/deletion/folder.js';
import { messageOf } from '../../protocol/errors.js';
import { isWithin, MAX_MASKED } from '../../protocol/places.js';
import type { Name } from '../../protocol/wipe.js';
import { Export, type Difference } from './export.js';
import { changedSource, importCommits, madeCommits } from './git.js';
import { addToHistory, othersIn, readHistory, type History } from './history.js';
import { readLayer, saveLayer, type Trees } from './layer.js';
import type { Site } from './site.js';

/** What this step did that is not real. Paths are absolute. */
export interface Left {
  /** New paths in the workspace. */
  created: string[];
  changed: History['changed'];
  /** The repositories in which it made a commit or a tag, with the reflog's words for one. */
  commits: [git: string, message: string][];
  /** Paths under its `writes` that are never exported. */
  kept: Pick<Difference, 'path' | 'reason'>[];
  /** Outputs that could not be exported, each with the cause. */
  faults: string[];
}

/**
 * The layer forgets what was exported to the workspace, which every step sees. It forgets nothing if another step may
 * have the layer under it, or have added to it.
 */
function noteLayer({ folder, history, workspace }: Site, trees: Trees, { covered, exported }: Export): void {
  const { layer } = trees;
  const isAlone =
    trees.isAlone && othersIn(readHistory(folder), layer).length === othersIn(history, layer).length;
  const canGo = (path: Name): boolean =>
    isAlone && isWithin(workspace, textOf(path)) && nameOf(textOf(path)) === path;
  const forgotten = new Set(exported.filter(canGo).slice(0, MAX_MASKED));
  const isForgotten = (path: Name): boolean =>
    path !== '/' && (forgotten.has(path) || isForgotten(dirname(path)));
  const all = new Map([...(isAlone ? [] : readLayer(folder, layer).covered), ...covered]);
  saveLayer(folder, layer, {
    covered: [...all].filter(([path]) => !isForgotten(path)),
    exported: [...forgotten].map(textOf),
  });
}

export async function settle(site: Site, trees: Trees, scratch: string): Promise<Left> {
  const { folder, workspace, history } = site;
  const { writes, gitFolders } = trees;
  const outputs = new Export(trees, site).run();
  const { behind, faults } = outputs;
  noteLayer(site, trees, outputs);
  const changed = await changedSource(trees, behind, workspace);
  const made = madeCommits(trees, behind).filter(([, line]) => !history.commits.includes(line));
  addToHistory(folder, {
    changed,
    commits: made.map(([, line]) => line),
    revealed: outputs.revealed.map(textOf),
  });

  for (const [index, git] of writes.entries())
    if (!gitFolders.includes(git)) {
      if (basename(git) === '.git')
        faults.push(`${git} (it is no repository's own folder, outside the sandbox)`);
    } else if (behind.some(({ path }) => isWithin(nameOf(git), path)))
      await importCommits(trees, git, `${scratch}/${index}`).catch((error: unknown) =>
        faults.push(`${git} (${messageOf(error)})`),
      );

  const recent = behind
    .map((difference) => ({ ...difference, path: textOf(difference.path) }))
    .filter(({ path, isRecent }) => isRecent && !gitFolders.some((git) => isWithin(git, path)));
  const created = recent.filter(({ path, real, reason }) => !real && !reason && isWithin(workspace, path));
  const commits = new Map(made.map(([git, line]) => [git, line.replace(/^.*?\t/, '')]));
  return {
    created: created.map(({ path }) => path),
    changed,
    commits: [...commits].filter(([git]) => !writes.includes(git)),
    kept: recent.filter(({ reason }) => reason),
    faults,
  };
}
