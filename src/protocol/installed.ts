// What `install` records about a runner, and what the supervisor, the decider and the delegate say to each other there.
import type { Endpoint } from '../endpoints/endpoint.js';
import type { Fact } from './errors.js';
import type { HookTerms, Order, Owner, ProcessId } from './order.js';
import type { Report } from './report.js';
import type { Status, Tightened } from './requests.js';
import type { Sweep, Swept } from './sweep.js';
import type { ThrowawayPlan } from './throwaway.js';
import type { Tier } from './tier.js';
import type { Observed } from './traffic.js';
import type { Wiped, WipeRequest, WipeResult } from './wipe.js';

export interface Account {
  name: string;
  uid: number;
  gid: number;
  /** Every group id, the primary one included. */
  groups: number[];
  home: string;
}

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
  identity?: Record<'jobguard' | 'policyHash' | 'runnerName', string | null>;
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
  /** Whether the runner's environment names a container engine that is no local socket. */
  remoteEngine: boolean;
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
}

export interface Obeyed extends Tightened {
  wiped: Wiped[];
  /** What the job's user found when it tried the limits. */
  verified: Fact[];
}

export interface DeciderCalls {
  /** The hook's request is on descriptor 4, and the host's token on 5. `left` is what earlier jobs left. */
  decide(job: Caller & { hasToken: boolean; left: Fact[] }): HookAnswer & { workflow?: string };
}

export interface CallsFromDecider {
  inspect(request: null): Inspection;
  /** Taken once. */
  obey(order: Order & { hook: HookTerms }): Obeyed;
}

export interface DelegateCalls {
  inspect(caller: Caller): Inspection;
  snapshot(runner: InstalledRunner): Snapshot;
  wipe(request: WipeRequest): WipeResult;
  verify(status: Status): Fact[];
  /** Puts `text`, or else the hook's line, back in `.env`. True if it had to. */
  keepHook(request: { runner: InstalledRunner; text?: string }): boolean;
  printNodes(request: { runner: InstalledRunner; known: NodePrints }): NodePrints;
  /** `until` is when the job ended, in milliseconds since 1970. */
  changedNodes(request: { runner: InstalledRunner; known: NodePrints; until: number }): string[];
  /** Sets these aside, and links jobguard's own Node in their place. */
  replaceNodes(paths: string[]): null;
  /** Reads the request on descriptor 4, from a step that called the helper, and refuses all but `drift`. */
  readLaterCall(request: null): null;
}

export interface CallsFromDelegate {
  sweep(sweep: Sweep): Swept;
}

export interface ReaderCalls {
  /** The blocked calls that the host's log lacks. `logged` has how many it holds of each. */
  unlogged(request: { observed: Observed; audited?: Endpoint[]; logged: Record<string, number> }): Unlogged[];
}

export interface Unlogged {
  key: string;
  total: number;
  line: object;
}
