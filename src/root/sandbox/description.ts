// What a sandbox is built from.
import type { ChildProcess } from 'node:child_process';
import type { Stats } from 'node:fs';
import type { User } from '../../protocol/installed.js';
import type { RunningSandbox } from '../../protocol/sandbox.js';

/** An entry of the mask's archive. */
export interface Member {
  like: Pick<Stats, 'uid' | 'gid' | 'mode' | 'mtimeMs'>;
  /** A file's bytes, or a symlink's target. A folder has neither. */
  content?: Buffer | string;
  overlay?: { opaque: 'y' } | { redirect: string };
}

/** Takes each folder before what is in it. Gives what went wrong, if anything did. */
export type Unpack = (members: [string, Member][]) => Promise<string>;

export interface Site {
  monitor: number;
  user: User;
  /** Where the mounts are put together. The tree's root is then `open/tree` in it. */
  stage: string;
  unpack: Unpack;
  /** Where the step's writes go, and where earlier steps' are, the latest first. */
  own: string;
  earlier: string[];
}

export interface Part {
  path: string;
  source: number;
  view: string;
  /** An overlay's folder in each layer, and the folder in that which is mounted. Both are empty for a bind mount. */
  key: string;
  top: string;
}

/** What root has begun for a sandbox that has no tree yet. */
export interface Waiting extends Pick<Site, 'stage' | 'user' | 'unpack'> {
  sandbox: RunningSandbox;
  monitor: ChildProcess;
  /** The filter and the cgroup. */
  ready: Promise<PromiseSettledResult<unknown>[]>;
}
