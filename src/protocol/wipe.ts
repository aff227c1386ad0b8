// A wipe, and root's part of it: the job's user finds what must go, removes what it can, and names the rest in a sweep.
import type { Fact } from './errors.js';
import type { Owner, ProcessId } from './process.js';

export type WipeScope = 'workspace' | 'siblings' | 'tool-cache' | 'credentials' | 'processes' | 'containers';

export interface WipePlan {
  scopes: WipeScope[];
  /** Globs under the workspace that survive. */
  keep: string[];
  /** Count what would go, and change nothing. */
  dryRun: boolean;
}

export interface WipeResult {
  findings: Fact[];
  wiped: Wiped[];
}

/** Plain JSON. Paths are absolute, or empty when unknown. */
export interface WipeRequest extends WipePlan {
  workspace: string;
  /** On an installed runner this, `toolCache` and `home` come from root's records, as real paths. */
  workFolder: string;
  toolCache: string;
  home: string;
  /** The runner's user; -1 on Windows. */
  uid: number;
  worker?: Required<Owner>;
  hosted: boolean;
  /** At the start, this job's processes and containers are spared. At the end they go too. */
  moment: 'start' | 'end';
  /** On an installed runner: whether its user has any sudo. */
  installed?: { sudo: boolean };
}

/** Times are in milliseconds since 1970. */
export interface LoginsRequest extends Pick<WipeRequest, 'home' | 'moment'> {
  worker: Required<Owner>;
  /** When this job ended, if the caller saw that. */
  endedAt?: number;
  /** If not, another user's files are an admin's. */
  mayBeRoot: boolean;
}

export interface Wiped {
  scope: WipeScope;
  /** Top-level entries, processes or containers removed; in audit mode, those that would have been. */
  removed: number;
}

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
