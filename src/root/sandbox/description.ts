// What a sandbox and its file tree are made from.
import type { Stats } from 'node:fs';
import type { User } from '../../protocol/installed.js';

export interface Site {
  monitor: number;
  user: User;
  /** Where the mounts are put together. The tree's root is then `open/tree` in it. */
  stage: string;
  /** Where the step's writes go, and where earlier steps' are, the latest first. */
  own: string;
  earlier: string[];
}

export interface Part {
  path: string;
  source: number;
  view: string;
  /** For an overlay, its folder in each layer, and the folder in that which is mounted. */
  key?: string;
  top: string;
}

/** An entry of the mask. */
export interface Member {
  like: Pick<Stats, 'uid' | 'gid' | 'mode' | 'mtimeMs'>;
  /** A file's bytes, or a symlink's target. A folder has neither. */
  content?: Buffer | string;
  overlay?: { opaque: 'y' } | { redirect: string };
}
