// After a step: has its outputs exported, and notes what the layer and the job's history must know.
import { basename, dirname } from 'node:path';
import { nameOf, textOf } from '../../host/deletion/folder.js';
import { idOfProcess } from '../../host/proc.js';
import { messageOf } from '../../protocol/errors.js';
import { isWithin, MAX_MASKED } from '../../protocol/places.js';
import type { Name } from '../../protocol/wipe.js';
import { copyUp } from './copy-up.js';
import { Export, isPlainlyIn } from './export.js';
import { changedSource, importCommits, madeCommits } from './git.js';
import { readLayer, realAt, saveLayer, stampOf, type Difference, type Trees } from './layer.js';
import { addToHistory, otherExports, othersIn, readHistory, type History } from './site.js';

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
function noteLayer({ site, layer, ...trees }: Trees, { covered, exported, filled }: Export): void {
  const { folder, history } = site;
  const isAlone =
    trees.isAlone && othersIn(readHistory(folder), layer).length === othersIn(history, layer).length;
  const canGo = isAlone ? exported.filter((path) => isPlainlyIn(site, path)) : [];
  const forgotten = new Set(canGo.slice(0, MAX_MASKED));
  const isForgotten = (path: Name): boolean =>
    path !== '/' && (forgotten.has(path) || isForgotten(dirname(path)));
  const all = new Map([...(isAlone ? [] : readLayer(folder, layer).covered), ...covered]);
  const top = nameOf(site.workspace);
  for (const { copied } of filled.filter(({ folders }) => !folders.every(isForgotten)))
    for (const path of copied) all.set(top + path.slice(1), undefined);
  const kept = [...all].filter(([path]) => !isForgotten(path));
  const stamped = kept.map(([path, stamp]): [Name, string] => [path, stamp ?? stampOf(realAt(path))]);
  saveLayer(folder, layer, { covered: stamped, exported: [...forgotten].map(textOf) });
}

export async function settle(trees: Trees, scratch: string): Promise<Left> {
  const { folder, workspace, history } = trees.site;
  const { writes, gitFolders } = trees;
  await copyUp(trees);
  if (writes.length > 0) {
    addToHistory(folder, { exports: [idOfProcess(process.pid)] });
    await otherExports(folder);
  }
  const outputs = await new Export(trees).run();
  const { behind, faults, revealed } = outputs;
  noteLayer(trees, outputs);
  const changed = await changedSource(trees, behind);
  const made = madeCommits(trees, behind).filter(([, line]) => !history.commits.includes(line));
  addToHistory(folder, { changed, revealed: revealed.map(textOf), commits: made.map(([, line]) => line) });

  for (const [index, git] of writes.entries()) {
    const fail = (cause: unknown): unknown => faults.push(`${git} (${messageOf(cause)})`);
    const isGit = gitFolders.includes(git);
    if (!isGit && basename(git) === '.git') fail("it is no repository's own folder, outside the sandbox");
    if (isGit && behind.some(({ path }) => isWithin(nameOf(git), path)))
      await importCommits(trees, git, `${scratch}/${index}`).catch(fail);
  }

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
