// Overlayfs keeps a renamed folder as a redirect to its old place. It would then change with whatever is exported or
// written there, and none of its files would count as the step's. So once the step has ended, they move into the layer.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { textOf, type Folder } from '../../host/deletion/folder.js';
import { tryTo } from '../../protocol/errors.js';
import type { Name } from '../../protocol/wipe.js';
import { below, inside, isOpen, listed, makeAlike, READ, UID, WRITE } from './files.js';
import { realAt, type Trees } from './layer.js';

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

/** Gives whether a folder in this one has stayed where it was, which shows that this one has too. */
export function resolveRenames(trees: Trees, { view, writes, path, isReal }: Level): boolean {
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
        return inPlace !== false && (resolveRenames(trees, level) || !!inPlace || own.uid !== UID);
      });
    const isUntouched = (): boolean =>
      fs.lstatSync(writes.at(name)).ctimeMs < trees.began || !isOpen(writes, name);
    // Where root's view meets a redirect between layers, it does not follow it.
    const stays = !!tryTo(() => isUntouched() || inside(view, name, READ, lookInside), 'EPERM');
    hasStayed ||= stays && isMerged;
    if (stays) continue;
    trees.renamed.add(inner);
    inside(view, '.', WRITE, () => {
      moveContent(view, name, view, `.jobguard-${process.pid}`);
      fs.renameSync(view.at(`.jobguard-${process.pid}`), view.at(name));
    });
  }
  return hasStayed;
}
