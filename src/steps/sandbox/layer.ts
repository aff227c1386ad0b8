// Keeps a layer true to the real files under it, from one step to the next.
import * as fs from 'node:fs';
import { basename, dirname } from 'node:path';
import { Folder, textOf } from '../../host/deletion/folder.js';
import type { Name } from '../../protocol/sweep.js';
import { below, Copier, inside, listed, remove, WRITE } from './files.js';
import type { Mask } from './mask.js';
import { entryAt } from './paths.js';

/** A sandbox's files while no process of the step runs, beside the real ones. */
export interface Trees {
  view: Folder;
  real: Folder;
  mask: Mask;
  /** By the clock of the file systems, when the step's launcher began. */
  began: number;
  /** Folders that have been made anew since root's view of the layer saw them. */
  renamed: Set<Name>;
}

export interface LayerState {
  /** Each path at which the layer covers the real files, with a stamp of what was really there. */
  covered: [Name, string][];
  exported: string[];
}

/** The stamp of a path that must be looked at again. */
export const STALE = 'stale';
/** Ends the stamp of a path that the layer has deleted. */
export const DELETED = ' deleted';

export function stampOf(entry: fs.Stats | undefined): string {
  return entry
    ? `${entry.isDirectory() ? 'folder' : entry.size} ${entry.ino} ${entry.mode} ${entry.mtimeMs}`
    : '';
}

const fileOf = (folder: string, layer: string): string => `${folder}/layer-${layer}.json`;

export function readLayer(folder: string, layer: string): LayerState {
  const file = fileOf(folder, layer);
  return fs.existsSync(file)
    ? (JSON.parse(fs.readFileSync(file, 'utf8')) as LayerState)
    : { covered: [], exported: [] };
}

export function saveLayer(folder: string, layer: string, state: LayerState): void {
  const draft = `${fileOf(folder, layer)}.${process.pid}`;
  fs.writeFileSync(draft, JSON.stringify(state));
  fs.renameSync(draft, fileOf(folder, layer));
}

/** What a plain step has changed since wins over the layer, so it is copied in before the step starts. */
export function refresh({ view, real, mask }: Trees, covered: Map<Name, string>): void {
  const copier = new Copier(
    view,
    (path) => mask.has(textOf(path)) && (mask.entries.get(textOf(path))?.text ?? true),
  );
  for (const [path, stamp] of covered) {
    if (!mask.has(textOf(path))) continue;
    const [entry, name] = [entryAt(Buffer.from(path, 'latin1')), basename(path)];
    // What shows in a hidden folder changes with the mask.
    if (stampOf(entry) === stamp.replace(DELETED, '') && !mask.hides(textOf(path))) continue;
    if (!entry)
      below(view, dirname(path), false, (to) => {
        inside(to, '.', WRITE, () => {
          remove(to, name);
        });
      });
    else if (!entry.isDirectory())
      below(real, dirname(path), false, (from) =>
        below(view, dirname(path), true, (to) => {
          copier.tree(from, to, path);
        }),
      );
    else
      below(real, path, false, (from) =>
        below(view, path, true, (to) => {
          // Where the two were merged before, what the layer does not cover shows by itself, unless it is opaque.
          const shows = (inner: Name): boolean => stamp.startsWith('folder') && !!to.entry(inner);
          for (const inner of listed(from))
            if (!covered.has(`${path}/${inner}`) && !shows(inner)) copier.tree(from, to, `${path}/${inner}`);
        }),
      );
  }
}
