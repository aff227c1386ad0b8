// Once a step has ended, moves into its layer what overlayfs keeps only by reference: renamed folders, and hard links.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { isText, textOf, type Folder } from '../../host/deletion/folder.js';
import { programPath, runProgram } from '../../host/programs.js';
import { tryTo } from '../../protocol/errors.js';
import { outerOf } from '../../protocol/places.js';
import type { Name } from '../../protocol/wipe.js';
import { below, inside, isOpen, listed, makeAlike, READ, UID, WRITE } from './files.js';
import { forEachLayer, realAt, type Level, type Trees } from './layer.js';
import { areAllNew } from './new-folders.js';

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
    } else if (own.ino !== real.ino) return false;
    else if (real.nlink === 1) return own.ctimeMs === real.ctimeMs;
    else found = true;
  }
  return found;
}

/** Whether a folder that the step touched lies on the real one at its path. Undefined if it may lie on another. */
function isInPlace(trees: Trees, { view, writes, path }: Level, isReal: boolean): boolean | undefined {
  const written = new Set(writes.list());
  const others = view.list().filter((name) => !written.has(name));
  if (isReal) return areInPlace(trees, view, path, others);
  return others.length === 0 && writes.stat().nlink === 1;
}

/**
 * A redirect would change with whatever is exported or written at the old place, and none of its files would count as
 * the step's. Gives whether a folder in this one has stayed where it was, which shows that this one has too.
 * With `made`, it does not look into the step's new folders, and lists them there.
 */
function moveRenamed(trees: Trees, { view, writes, path }: Level, isReal: boolean, made?: Name[]): boolean {
  let hasStayed = false;
  for (const found of fs.readdirSync(writes.handle, { withFileTypes: true, encoding: 'latin1' })) {
    const { name } = found;
    const own = found.isDirectory() ? view.entry(name) : undefined;
    if (!own?.isDirectory()) continue;
    const inner = join(path, name);
    const isMerged = own.nlink === 1;
    const hasReal = isReal && trees.mask.has(textOf(inner)) && !!realAt(inner)?.isDirectory();
    const isFixed =
      !isMerged ||
      isMasked(trees, inner) ||
      (view.stat().uid !== UID && !isOpen(view, '.', fs.constants.W_OK));
    const lookInside = (folder: Folder): boolean =>
      writes.open(name).within((written) => {
        const level = { view: folder, writes: written, path: inner };
        const inPlace = isFixed || isInPlace(trees, level, hasReal);
        return (
          inPlace !== false && (moveRenamed(trees, level, hasReal, made) || !!inPlace || own.uid !== UID)
        );
      });
    const isSettled = (): boolean =>
      fs.lstatSync(writes.at(name)).ctimeMs < trees.began ||
      !isOpen(writes, name) ||
      own.nlink === 2 ||
      (!isMerged && isText(inner) && !!made?.push(inner));
    // Where root's view meets a redirect between layers, it does not follow it.
    const stays = !!tryTo(() => isSettled() || inside(view, name, READ, lookInside), 'EPERM');
    hasStayed ||= stays && isMerged;
    if (stays) continue;
    inside(view, '.', WRITE, () => {
      moveContent(view, name, view, `.jobguard-${process.pid}`);
      fs.renameSync(view.at(`.jobguard-${process.pid}`), view.at(name));
    });
  }
  return hasStayed;
}

export async function copyUp(trees: Trees): Promise<void> {
  const { site, view, writes, began } = trees;
  const made: Name[] = [];
  forEachLayer(trees, 'writes', (level) => moveRenamed(trees, level, true, made));
  if (!(await areAllNew(trees, made)))
    forEachLayer(trees, 'writes', (level) => moveRenamed(trees, level, true));
  // An index keeps the names of a changed file together, and ends with the mount. A change of nothing copies them up.
  const isUsed = (key: Name): boolean => fs.readdirSync(view.at(`../work/${key}/index`)).length > 0;
  if (!fs.readdirSync(view.at('../work')).some(isUsed)) return;
  const all = [...new Set([site.workspace, ...site.emptied, ...writes])];
  const tops = all.filter((path) => !outerOf(path, all)).map((path) => `.${path}`);
  const changed = ['-uid', String(UID), '-newerct', `@${began / 1000}`];
  const files = ['-type', 'f', '-exec', programPath('chmod'), 'u+', '{}', '+'];
  const links = ['-type', 'l', '-exec', programPath('chown'), '-h', String(UID), '{}', '+'];
  const search = [...tops, ...changed, '(', ...files, '-o', ...links, ')'];
  await runProgram('find', search, { cwd: view.handle, timeoutMs: 0 });
}
