// What becomes of a step's writes once it has ended.
import { basename, dirname } from 'node:path';
import { nameOf, textOf } from '../../host/deletion/folder.js';
import { messageOf } from '../../protocol/errors.js';
import { MAX_MASKED } from '../../protocol/limits.js';
import { isWithin } from '../../protocol/places.js';
import type { Name } from '../../protocol/sweep.js';
import { Export, type Difference } from './export.js';
import { below } from './files.js';
import { changedSource, importCommits, madeCommits } from './git.js';
import { addToHistory, othersIn, readHistory, type History } from './history.js';
import { readLayer, saveLayer, type Trees } from './layer.js';
import { resolveRenames } from './renames.js';
import type { Site } from './site.js';
import type { View } from './view.js';

/** What this step did that is not real. Paths are absolute. */
export interface Left {
  /** New paths in the workspace. */
  created: string[];
  changed: History['changed'];
  /** The repositories in which it made a commit or a tag, with the reflog's words for one. */
  commits: [git: string, message: string][];
  /** Paths under its `writes` that are never exported. */
  kept: [path: string, reason: NonNullable<Difference['reason']>][];
  /** Outputs that could not be exported, each with the cause. */
  faults: string[];
}

interface Ended {
  step: string;
  layer: string;
  /** Whether another step was running in the layer when this one began. */
  beside: boolean;
  view: View;
  trees: Trees;
  earlier: Map<Name, string>;
  /** `RunningSandbox.writes`. */
  writes: string[];
  scratch: string;
}

function exportOutputs(site: Site, { view, trees, earlier, writes }: Ended): Export {
  const outputs = new Export(trees, view, site, earlier);
  for (const [index, { path, kind }] of view.mounts.entries()) {
    const [name, within] = [nameOf(path), writes[index] ?? ''];
    if (kind !== 'layer' || !trees.view.entry(within)) continue;
    trees.view.open(within).within((own) =>
      below(trees.view, name, false, (inner) =>
        below(trees.real, name, false, (real) => {
          resolveRenames(trees, inner, own, name);
          outputs.walk(
            name,
            { view: inner, real, writes: own },
            view.writes.some((root) => isWithin(root, path)) ? 'output' : 'layer',
          );
        }),
      ),
    );
  }
  return outputs;
}

/**
 * The layer forgets what was exported to the workspace, which every step sees. It forgets nothing if another step may
 * have the layer under it, or have added to it.
 */
function noteLayer(
  { folder, history, workspace }: Site,
  { layer, beside }: Ended,
  { covered, exported }: Export,
): void {
  const isAlone = !beside && othersIn(readHistory(folder), layer).length === othersIn(history, layer).length;
  const forgotten = new Set(
    isAlone
      ? exported
          .filter((path) => isWithin(workspace, textOf(path)) && nameOf(textOf(path)) === path)
          .slice(0, MAX_MASKED)
      : [],
  );
  const isForgotten = (path: Name): boolean =>
    path !== '/' && (forgotten.has(path) || isForgotten(dirname(path)));
  const all = new Map([...(isAlone ? [] : readLayer(folder, layer).covered), ...covered]);
  saveLayer(folder, layer, {
    covered: [...all].filter(([path]) => !isForgotten(path)),
    exported: [...forgotten].map(textOf),
  });
}

export async function settle(site: Site, ended: Ended): Promise<Left> {
  const { folder, workspace, history } = site;
  const { step, view, trees, scratch } = ended;
  const outputs = exportOutputs(site, ended);
  const { behind, faults } = outputs;
  noteLayer(site, ended, outputs);
  const changed = (await changedSource(trees, behind, workspace)).map((change) => ({ ...change, step }));
  const made = madeCommits(trees, behind, view.gitFolders).filter(
    ([, line]) => !history.commits.includes(line),
  );
  const entry = { changed, commits: made.map(([, line]) => line), revealed: outputs.revealed.map(textOf) };
  if (Object.values(entry).some(({ length }) => length > 0)) addToHistory(folder, entry);

  const isGit = (path: string): boolean => view.gitFolders.some((git) => isWithin(git, path));
  const imported = view.writes.filter((path) => view.gitFolders.includes(path));
  for (const [index, git] of imported.entries())
    if (behind.some(({ path }) => isWithin(nameOf(git), path)))
      await importCommits(trees, git, `${scratch}/${index}`).catch((error: unknown) =>
        faults.push(`${git} (${messageOf(error)})`),
      );
  for (const path of view.writes)
    if (basename(path) === '.git' && !imported.includes(path))
      faults.push(`${path} (it is no repository's own folder, outside the sandbox)`);

  const recent = behind.flatMap(({ path, ...rest }) =>
    rest.isRecent && !isGit(textOf(path)) ? { ...rest, path: textOf(path) } : [],
  );
  return {
    created: recent.flatMap(({ path, real, reason }) =>
      !real && !reason && isWithin(workspace, path) ? path : [],
    ),
    changed,
    commits: [
      ...new Map(
        made.flatMap(([git, line]) =>
          imported.includes(git) ? [] : [[git, line.replace(/^.*?\t/, '')] as const],
        ),
      ),
    ],
    kept: recent.flatMap(({ path, reason }): Left['kept'] => (reason ? [[path, reason]] : [])),
    faults,
  };
}
