// Keeps a layer true to the real files under it, from one step to the next.
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { textOf, type Folder } from '../../host/deletion/folder.js';
import { writeWhole } from '../../host/stored.js';
import { tryTo } from '../../protocol/errors.js';
import type { Name } from '../../protocol/wipe.js';
import { below, Copier, inside, isOpen, listed, makeAlike, READ, remove, UID, WRITE } from './files.js';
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

// Overlayfs keeps a renamed folder as a redirect to its old place. It would then change with whatever is exported or
// written there, and none of its files would count as the step's. So once the step has ended, they move into the layer.

/** A folder in the sandbox, and the same in root's view of the layer. `isReal` says whether a real one is at its path. */
interface Level {
  view: Folder;
  writes: Folder;
  path: Name;
  isReal: boolean;
}

const isMasked = ({ mask }: Trees, path: Name): boolean =>
  mask.has(textOf(path)) && (mask.entries.has(textOf(path)) || mask.hides(textOf(path)));

function moveContent(from: Folder, name: Name, to: Folder, newName: Name): void {
  const entry = from.entry(name);
  if (!entry?.isDirectory()) {
    fs.renameSync(from.at(name), to.at(newName));
    return;
  }
  fs.mkdirSync(to.at(newName));
  inside(from, name, WRITE, (source) => {
    inside(to, newName, WRITE, (target) => {
      for (const inner of source.list()) moveContent(source, inner, target, inner);
    });
  });
  fs.rmdirSync(from.at(name));
  makeAlike(to, newName, entry);
}

/**
 * Whether these entries, which are not in the layer, are the real ones at the same path. Node cannot read a redirect,
 * but a file with one link has one path, and so settles it. Undefined if there is no file to tell by.
 */
function areInPlace(trees: Trees, view: Folder, path: Name, names: Name[]): boolean | undefined {
  let found: boolean | undefined;
  for (const name of names) {
    const inner = `${path}/${name}`;
    const own = view.entry(name);
    const real = realAt(inner);
    // The mask or a plain step has put it there.
    if (!own || isMasked(trees, inner) || (real?.ctimeMs ?? 0) > trees.began) found = true;
    else if (own.mode !== real?.mode) return false;
    else if (own.isDirectory()) {
      const outside = below(trees.real, inner, false, listed) ?? [];
      const same = view.open(name).within((folder) => {
        const inView = listed(folder);
        return inView.length === outside.length && areInPlace(trees, folder, inner, inView);
      });
      if (same !== undefined) return same;
    } else if (own.ino !== real.ino || own.ctimeMs !== real.ctimeMs) return false;
    else if (real.nlink === 1) return true;
    else found = true;
  }
  return found;
}

/** Whether a folder that the step touched lies on the real one at its path. Undefined if it may lie on another. */
function isInPlace(trees: Trees, { view, writes, path, isReal }: Level): boolean | undefined {
  const written = new Set(writes.list());
  const others = view.list().filter((name) => !written.has(name));
  if (isReal) return areInPlace(trees, view, path, others);
  return others.length === 0 && writes.stat().nlink === 1;
}

/** Notes them in `renamed`. Gives whether a folder in this one has stayed where it was, which shows that this one has too. */
export function resolveRenames(
  trees: Trees,
  { view, writes, path, isReal }: Level,
  renamed: Set<Name>,
): boolean {
  let hasStayed = false;
  for (const found of fs.readdirSync(writes.handle, { withFileTypes: true, encoding: 'latin1' })) {
    const { name } = found;
    const own = found.isDirectory() ? view.entry(name) : undefined;
    if (!own?.isDirectory()) continue;
    const inner = join(path, name);
    // A folder that is merged from several layers has one link.
    const isMerged = own.nlink === 1;
    const hasReal = isReal && trees.mask.has(textOf(inner)) && !!realAt(inner)?.isDirectory();
    const isFixed =
      !isMerged ||
      isMasked(trees, inner) ||
      (view.stat().uid !== UID && !isOpen(view, '.', fs.constants.W_OK));
    const lookInside = (folder: Folder): boolean =>
      writes.open(name).within((written) => {
        const level = { view: folder, writes: written, path: inner, isReal: hasReal };
        const inPlace = isFixed || isInPlace(trees, level);
        return inPlace !== false && (resolveRenames(trees, level, renamed) || !!inPlace || own.uid !== UID);
      });
    const isUntouched = (): boolean =>
      fs.lstatSync(writes.at(name)).ctimeMs < trees.began || !isOpen(writes, name);
    // Where root's view meets a redirect between layers, it does not follow it.
    const stays = !!tryTo(() => isUntouched() || inside(view, name, READ, lookInside), 'EPERM');
    hasStayed ||= stays && isMerged;
    if (stays) continue;
    renamed.add(inner);
    inside(view, '.', WRITE, () => {
      moveContent(view, name, view, `.jobguard-${process.pid}`);
      fs.renameSync(view.at(`.jobguard-${process.pid}`), view.at(name));
    });
  }
  return hasStayed;
}
