// Overlayfs keeps a renamed folder as a redirect to its old place. It would then change with whatever is exported or
// written there, and none of its files would count as the step's. So once the step has ended, they move into the layer.
import * as fs from 'node:fs';
import { textOf, type Folder } from '../../host/deletion/folder.js';
import { codeOf } from '../../protocol/errors.js';
import type { Name } from '../../protocol/sweep.js';
import { below, inside, makeAlike, READ, WRITE } from './files.js';
import { isReadable, listed, type Trees } from './layer.js';
import { entryAt } from './paths.js';

const realAt = (path: Name): fs.Stats | undefined => entryAt(Buffer.from(path, 'latin1'));

function moveContent(from: Folder, name: Name, to: Folder, newName: Name): void {
  const entry = from.entry(name);
  if (!entry?.isDirectory()) return fs.renameSync(from.at(name), to.at(newName));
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
 * but a file with one link has one path, and so settles it. Undefined if there is no such file, and no difference.
 */
function areInPlace(trees: Trees, view: Folder, path: Name, names: Name[]): boolean | undefined {
  for (const name of names) {
    const [inner, own] = [`${path}/${name}`, view.entry(name)];
    const [real, text] = [realAt(inner), textOf(inner)];
    if (!own || trees.mask.entries.has(text) || trees.mask.hides(text) || (real?.ctimeMs ?? 0) > trees.began)
      continue;
    if (!real || own.isDirectory() !== real.isDirectory()) return false;
    if (own.isDirectory()) {
      const found = view.open(name).within((folder) => {
        const [inView, outside] = [listed(folder), below(trees.real, inner, false, listed) ?? []];
        return (
          own.mode === real.mode &&
          inView.length === outside.length &&
          areInPlace(trees, folder, inner, inView)
        );
      });
      if (found !== undefined) return found;
    } else if (own.ino !== real.ino || own.ctimeMs !== real.ctimeMs) return false;
    else if (real.nlink === 1) return true;
  }
  return undefined;
}

function isRenamed(trees: Trees, view: Folder, writes: Folder, path: Name, isReal: boolean): boolean {
  // A folder that is merged from several layers has one link.
  if (view.stat().nlink !== 1) return false;
  const written = new Set(writes.list());
  const others = view.list().filter((name) => !written.has(name));
  if (isReal) return areInPlace(trees, view, path, others) === false;
  return others.length > 0 || writes.stat().nlink !== 1;
}

/** `writes` is the same folder in root's view of the layer. `isReal` says whether the view has a real one under it. */
export function resolveRenames(trees: Trees, view: Folder, writes: Folder, path: Name, isReal = true): void {
  for (const found of fs.readdirSync(writes.handle, { withFileTypes: true, encoding: 'latin1' })) {
    const { name } = found;
    const inner = path === '/' ? `/${name}` : `${path}/${name}`;
    if (!found.isDirectory() || !view.entry(name)?.isDirectory()) continue;
    let moved = true;
    try {
      if (fs.lstatSync(writes.at(name)).ctimeMs < trees.began || !isReadable(writes, name)) continue;
      const hasReal = isReal && trees.mask.has(textOf(inner)) && !!realAt(inner)?.isDirectory();
      moved = inside(view, name, READ, (folder) =>
        writes.open(name).within((own) => {
          if (isRenamed(trees, folder, own, inner, hasReal)) return true;
          resolveRenames(trees, folder, own, inner, hasReal);
          return false;
        }),
      );
    } catch (error) {
      // Root's view follows no redirect.
      if (codeOf(error) !== 'EPERM') throw error;
    }
    if (!moved) continue;
    trees.renamed.add(inner);
    inside(view, '.', WRITE, () => {
      moveContent(view, name, view, `.jobguard-${process.pid}`);
      fs.renameSync(view.at(`.jobguard-${process.pid}`), view.at(name));
    });
  }
}
