import type { Fact } from './fact.js';
import type { Owner } from './process.js';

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
