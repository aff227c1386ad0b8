// What `install` records about a runner, and what is found out about it for each job.
import type { Fact } from './errors.js';
import type { Report, Tier } from './finding.js';
import type { Owner, ProcessId } from './process.js';

export interface Account {
  name: string;
  uid: number;
  gid: number;
  /** Every group id, the primary one included. */
  groups: number[];
  home: string;
}

export type User = Pick<Account, 'uid' | 'gid' | 'groups'>;

/** A runner's registration. Earlier jobs can write the file, so root must not trust it. */
export interface Runner {
  name: string;
  ephemeral: boolean;
  disableUpdate: boolean;
  /** Absolute. */
  workFolder: string;
  /** The services that the runner talks to. */
  serverUrls: string[];
}

/** What tells the installations of a fleet apart. What is not known is null. */
export interface Identity {
  /** The installed version. */
  jobguard: string | null;
  /** The SHA-256 of the policy file, in hex. */
  policyHash: string | null;
  /** A runner that registers just in time has none at `install`. */
  runnerName: string | null;
}

export interface InstalledRunner {
  id: string;
  /** With no link in it. */
  dir: string;
  tier: Tier;
  account: Account;
  workFolder: string;
  toolCache: string;
  apiUrl: string;
  serverUrl: string;
  /** Absent for a runner that registers just in time. */
  registration?: Runner;
  /** Those that were running when `.env` got the hook. */
  listenersWithoutHook?: ProcessId[];
  throwaway?: ThrowawayPlan;
  /** Only in a job's record: the version and the policy that the job began under. */
  identity?: Identity;
}

export interface Snapshot {
  /** A fingerprint for each path. */
  files: Record<string, string>;
  /** For a file that holds credentials: its fingerprint once the wipe has taken them out, or null if it goes whole. */
  afterWipe: Record<string, string | null>;
  /** What matters in the runner's own `.runner`; absent while it is not registered. */
  registration?: string;
  /** The directories of the user's other runners. */
  otherRunners: string[];
}

/** `nodes` are the runner's Nodes that have changed since the job began. */
export interface Sighting {
  snapshot: Snapshot;
  nodes: string[];
}

export interface Baseline extends Snapshot {
  /** For each path that differs: the job during which it changed, or '' if it changed between jobs. */
  changedIn?: Record<string, string>;
}

export interface NodePrint {
  /** Its size, and the symlinks on the way to it. */
  shape: string;
  /** While this stays the same, so does the hash. */
  stamp: string;
  hash: string;
}

/** By path. */
export type NodePrints = Record<string, NodePrint>;

/** A fact that is left out is not known. */
export interface PostureFacts {
  hosted: boolean;
  /** Never values. */
  secretNames: string[];
  root?: boolean;
  /** The evidence, or false. */
  sudo?: string | false;
  containerSockets?: string[];
  persistent?: boolean;
  updatesOff?: boolean;
  writableSystem?: string[];
  writableRunner?: string[];
  credentials?: string[];
  sshPasswords?: boolean;
  workerMemoryReadable?: boolean;
}

export interface Caller {
  runner: InstalledRunner;
  worker: Required<Owner>;
}

/** What the runner's user sees of the machine. */
export interface Inspection {
  posture: PostureFacts;
  registration?: Runner;
  waysToRoot: { sudo: boolean; containers: boolean };
}

/** What a guard step needs to know of the hook, where it cannot see the host. */
export interface ForContainer {
  jobId: string;
  /** The runner's, as parsed. */
  policy: object;
}

/** The hook's answer. */
export interface HookAnswer {
  report: Report;
  reasons: string[];
  /** Why the host's log lacks this verdict. */
  unlogged?: Fact[];
  forContainer?: ForContainer;
  /** The lines of `sandbox-actions`, which root only carries. */
  actions?: unknown;
}

/** `host.throwaway`. Paths are absolute, with no symlink in them. */
export interface ThrowawayPlan {
  /** Folders that a job sees as they are. Its writes go to the layer. */
  layered: string[];
  /** Folders that a job finds empty. */
  emptied: string[];
  /** `host.keep`. */
  keep: string[];
  /** `host.keep-limit`. */
  keepBytes?: number;
  /** The runner's folder, after the outermost folder that holds it and that its user could rename. */
  readOnly: string[];
  /** The entries of the work folder that are the admin's. */
  spared: string[];
  /** The systemd unit that has the drop-in. */
  unit?: string;
}

/** Which of the kept files a job gets. */
export interface KeepTerms {
  repositoryId: string;
  /** False for a job that admits fork code or an outsider. */
  adds: boolean;
}

/** Where a throwaway job's layer is put together. */
export interface LayerSite {
  runner: InstalledRunner;
  plan: ThrowawayPlan;
  keep?: KeepTerms;
  source: string;
  /** Where the writes go. */
  layer: string;
  /** A tmpfs of root's. */
  stage: string;
}
