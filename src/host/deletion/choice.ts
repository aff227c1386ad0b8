// What a deletion is told, and what it gives back.
import type { Bounds, Name, Swept } from '../../protocol/wipe.js';
import type { Folder } from './folder.js';

/** `look` leaves a folder in place, and asks again about each entry in it. */
export type Choice = 'keep' | 'look' | 'remove';

export type Chooser = (path: string[], parent: Folder, name: Name) => Choice;

/** `removed` counts the top-level entries that went, or that lost part of what they hold. */
export interface Removal extends Swept {
  /** False when the budget ran out. */
  finished: boolean;
}

export interface RemoveOptions {
  choose: Chooser;
  dryRun?: boolean;
  /** Stop at a folder that would take the number of entries past this. */
  budget?: number;
  /** For root: the only uids whose folders it may empty. */
  owners?: Bounds['owners'];
  /** The top folder is root's own, and exempt from `owners`. */
  ownsTop?: boolean;
  /** Opens a folder that its mode has closed, and says whether it did. Root needs no mode. */
  unlock?: (folder: Folder) => boolean;
  /** Takes an entry away in one step, if it can. */
  setAside?: (parent: Folder, name: Name) => boolean;
}
