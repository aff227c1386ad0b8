// Keeps a layer true to the real files under it, from one step to the next.
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { nameOf, textOf, type Folder } from '../../host/deletion/folder.js';
import { writeWhole } from '../../host/stored.js';
import { tryTo } from '../../protocol/errors.js';
import type { Name } from '../../protocol/wipe.js';
import { below, Copier, inside, listed, remove, WRITE } from './files.js';
import { entryAt } from './paths.js';
import type { Site } from './site.js';
import type { View } from './view.js';

/** A sandbox's files while no process of the step runs, beside the real ones. */
export interface Trees extends View {
  site: Site;
  view: Folder;
  real: Folder;
  /** `RunningSandbox.writes`. */
  layers: string[];
  step: string;
  layer: string;
  /** Whether no other step was running in the layer when this one began. */
  isAlone: boolean;
  /** By the clock of the file systems, when the step's launcher began, and what the layer covered then. */
  began: number;
  earlier: Map<Name, string>;
}

/** A path at which the layer differs from the real files, or may. Of a new folder, only the top is one. */
export interface Difference {
  path: Name;
  own?: fs.Stats;
  real?: fs.Stats;
  /** Whether this step made it, and not an earlier one. */
  isRecent: boolean;
  /** Why it stayed, although `--write` names it. */
  reason?: 'protected' | 'hidden' | 'special';
}

interface LayerState {
  /** Each path at which the layer covers the real files, with a stamp of what was really there. */
  covered: [Name, string][];
  exported: string[];
}

/** The stamp of a path that must be looked at again. */
export const STALE = 'stale';
/** Ends the stamp of a path that the layer has deleted. */
export const DELETED = ' deleted';

export const realAt = (path: Name): fs.Stats | undefined => entryAt(Buffer.from(path, 'latin1'));

export function stampOf(entry: fs.Stats | undefined): string {
  if (!entry) return '';
  return `${entry.isDirectory() ? 'folder' : entry.size} ${entry.ino} ${entry.mode} ${entry.mtimeMs}`;
}

export function readLayer(folder: string, layer: string): LayerState {
  const text = tryTo(() => fs.readFileSync(`${folder}/layer-${layer}.json`, 'utf8'), 'ENOENT');
  return text ? (JSON.parse(text) as LayerState) : { covered: [], exported: [] };
}

export function saveLayer(folder: string, layer: string, state: LayerState): void {
  writeWhole(`${folder}/layer-${layer}.json`, JSON.stringify(state), 0o600);
}

/** What a plain step has changed since wins over the layer, so it is copied in before the step starts. */
export function refresh({ view, real, mask, earlier }: Trees): void {
  const contentOf = (path: string): boolean | string =>
    mask.has(path) && (mask.entries.get(path)?.text ?? true);
  const copier = new Copier(view, (path) => contentOf(textOf(path)));
  for (const [path, stamp] of earlier) {
    if (!mask.has(textOf(path))) continue;
    const entry = realAt(path);
    const name = basename(path);
    // What shows in a hidden folder changes with the mask.
    if (stampOf(entry) === stamp.replace(DELETED, '') && !mask.hides(textOf(path))) continue;
    const folder = entry?.isDirectory() ? path : dirname(path);
    const copy = (from: Folder, to: Folder): void => {
      // Where the two were merged before, what the layer does not cover shows by itself, unless it is opaque.
      const isMissing = (inner: Name): boolean =>
        !earlier.has(join(path, inner)) && !(stamp.startsWith('folder') && to.entry(inner));
      for (const inner of folder === path ? listed(from).filter(isMissing) : [name])
        copier.tree(from, to, join(folder, inner));
    };
    if (entry) below(real, folder, false, (from) => below(view, folder, true, copy.bind(null, from)));
    else below(view, folder, false, (to) => inside(to, '.', WRITE, () => remove(to, name)));
  }
}

/** A folder in the sandbox, and the same in root's view of the layer. */
export interface Level {
  view: Folder;
  writes: Folder;
  path: Name;
}

/** Root mounts its view twice, since one does not show what is written after it has looked. */
export function forEachLayer(trees: Trees, side: 'writes' | 'again', use: (level: Level) => unknown): void {
  const { view: top, mounts, layers } = trees;
  for (const [index, mount] of mounts.entries()) {
    const [path, layer] = [nameOf(mount.path), `../${side}/${layers[index] ?? ''}`];
    if (mount.kind === 'layer' && top.entry(layer))
      top.open(layer).within((writes) => below(top, path, false, (view) => use({ view, writes, path })));
  }
}
