// Keeps a layer true to the real files under it, from one step to the next.
import * as fs from 'node:fs';
import { basename, dirname } from 'node:path';
import { textOf, type Folder } from '../../host/deletion/folder.js';
import { writeWhole } from '../../host/stored.js';
import type { Name } from '../../protocol/wipe.js';
import { below, Copier, inside, listed, remove, WRITE } from './files.js';
import { entryAt } from './paths.js';
import type { View } from './view.js';

/** A sandbox that root has built. */
export interface Built extends View {
  step: string;
  layer: string;
  cgroup: string;
  /** `RunningSandbox.writes`. */
  layers: string[];
  /** Whether no other step was running in the layer when this one began. */
  isAlone: boolean;
  /** By the clock of the file systems, when the step's launcher began. */
  began: number;
  /** What the layer covered then. */
  earlier: Map<Name, string>;
}

/** Its files while no process of the step runs, beside the real ones. */
export interface Trees extends Built {
  view: Folder;
  real: Folder;
  /** Folders that have been made anew since root's view of the layer saw them. */
  renamed: Set<Name>;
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
  const file = `${folder}/layer-${layer}.json`;
  if (!fs.existsSync(file)) return { covered: [], exported: [] };
  return JSON.parse(fs.readFileSync(file, 'utf8')) as LayerState;
}

export function saveLayer(folder: string, layer: string, state: LayerState): void {
  writeWhole(`${folder}/layer-${layer}.json`, JSON.stringify(state), 0o600);
}

/** What a plain step has changed since wins over the layer, so it is copied in before the step starts. */
export function refresh({ view, real, mask, earlier }: Trees): void {
  const copier = new Copier(
    view,
    (path) => mask.has(textOf(path)) && (mask.entries.get(textOf(path))?.text ?? true),
  );
  for (const [path, stamp] of earlier) {
    if (!mask.has(textOf(path))) continue;
    const [entry, name] = [realAt(path), basename(path)];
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
            if (!earlier.has(`${path}/${inner}`) && !shows(inner)) copier.tree(from, to, `${path}/${inner}`);
        }),
      );
  }
}
