// Root's part of a wipe. The job's user finds what must go and removes what it can, and then names the rest.
import type { ProcessId } from './process.js';
import type { WipeRequest } from './wipe.js';

/** A file name, one character for each byte, since names need not be UTF-8. */
export type Name = string;

export interface Target {
  /** A real path, at or below the work folder, the tool cache or HOME. */
  folder: string;
  /** The entries to remove. Without it, all but the paths in `keep`, which are relative and no globs. */
  names?: Name[];
  keep: string[];
}

/** With nothing named, root only empties the trash. */
export interface Sweep {
  targets: Target[];
  /** Each is ended with all that it has started. */
  processes: ProcessId[];
  dryRun: boolean;
  /** Whether a large tree may be moved to the trash, and deleted while the job runs. */
  background: boolean;
  /** Folders to give back to the runner's user, without what they hold. */
  handBack?: string[];
}

/** Inclusive. */
export type UidRanges = [from: number, to: number][];

/** How far a sweep may go. On an installed runner it comes from root's own records. */
export interface Bounds extends Pick<WipeRequest, 'workFolder' | 'toolCache' | 'home' | 'uid'> {
  /** The only uids whose folders and processes root may remove. Absent if the job can be root. */
  owners?: UidRanges;
}

export interface Stuck {
  path: string;
  /** An errno name, `MOUNT`, or `RETURNS` for something that is being written again. */
  code: string;
}

export interface Swept {
  removed: number;
  stuck: Stuck[];
  /** Why root did nothing. */
  failure?: string;
}
