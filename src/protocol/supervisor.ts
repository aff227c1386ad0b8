// What a supervisor is told at a job's start, what it records, and all that it can be asked.
import type { Endpoint } from '../endpoints/endpoint.js';
import type { Server } from '../endpoints/server.js';
import type { Fact } from './errors.js';
import type { Report } from './finding.js';
import type { Account, HookAnswer, InstalledRunner, KeepTerms, Sighting } from './installed.js';
import type { Owner, ProcessId } from './process.js';
import type { RunningSandbox, SandboxRequest } from './sandbox.js';
import type { Observed, SandboxTraffic } from './traffic.js';
import type { Bounds, Sweep, Swept, UidRanges, Wiped, WipePlan } from './wipe.js';

/** The part of an order that a later step may tighten. */
export interface Limits {
  /** False while every guard and hook of the job has `mode: audit`. Later steps then only report. */
  enforce: boolean;
  policy: 'off' | 'audit' | 'block';
  endpoints: Endpoint[];
  lockdown: 'none' | 'sudo' | 'sudo-and-containers';
  /** Whether the logins that the job writes in HOME end with it. */
  endLogins?: true;
  /** `fail-on-blocked: stop`, with the destinations that do not count. */
  stop?: { ignored: Endpoint[] };
  /** `ignore-blocked`: calls that may go unlisted when there are very many. Only the order can give it an entry. */
  ignored?: Endpoint[];
  /** The folders that hold the job's jobguard actions. A lockdown makes them read-only. */
  actions: string[];
}

/** The guard step makes it or, on an installed runner, the decider. */
export interface Order {
  owner: Owner;
  scope: 'machine' | 'job';
  hosted: boolean;
  /** The runner's own hosts. */
  platform: Endpoint[];
  proxies: Server[];
  limits: Limits;
  hook?: HookTerms;
  terms?: VerifyTerms;
}

/** What `verify` rests on. Root only keeps it, where no step can change it. */
export interface VerifyTerms {
  /** Empty when unknown. */
  headSha: string;
  /** `ignore-blocked`. */
  ignored: Endpoint[];
  /** `on-failure: stop-job`. */
  stopJob: boolean;
}

/** What only the decider orders. */
export interface HookTerms {
  /** A refused job gets no measure but the look for drift, and its clean-up. */
  admitted: boolean;
  /** In `mode: enforce`, a measure that finds an error is the last, and the job's processes end with it. */
  enforce: boolean;
  job: Report['job'];
  workspace: string;
  wipe: WipePlan;
  /** How the runner's user can become root when no lockdown holds. */
  waysToRoot: { sudo: boolean; containers: boolean };
  /** Without it, a throwaway job gets nothing that was kept. */
  keep?: KeepTerms;
}

export type HookOrder = Order & { hook: HookTerms };

/** An open TCP connection. */
export interface Flow {
  localPort: number;
  remote: string;
  remotePort: number;
}

export interface Resolvers {
  /** Whom the relay asks. */
  nameservers: string[];
  /** systemd-resolved's address, where `nameservers` are the servers behind it. */
  stub?: string;
  searchDomains: string[];
  /** Every resolver that the host or its containers are set up to ask. */
  configured: string[];
  /** The user of a caching server on this machine, whose own questions must not come back to the relay. */
  forwarderUid?: number;
  /** A service that resolves names for clients over a local socket. */
  offWire?: 'systemd-resolved' | 'nscd';
}

/** What was found when the filter was first raised. A later look would find what a step has prepared for it. */
export interface Survey {
  uplinks: string[];
  /** In job scope, the Docker label of the runner's networks. */
  label?: string;
  resolvers: Record<'audit' | 'block', Resolvers>;
  /** The list of an audit, by which the host's log goes on judging if a step starts to block. */
  audited?: Endpoint[];
}

export interface JobCgroup {
  /** Folders in the cgroup file system. */
  job: string;
  origin: string;
  /** What has one of these uids in `origin` counts as the job's. Absent where another runner shares that cgroup. */
  serviceUids?: UidRanges;
}

/**
 * Written before each change to the machine, so that another process can hold or undo it. Anyone may read it. It lies
 * in a root-owned folder under /run, which a reboot clears along with the rules.
 */
export interface JobRecord extends Order {
  supervisor: ProcessId;
  uid: number;
  /** The installed runner whose hook started the supervisor. */
  runner?: InstalledRunner;
  /** Set once the hook's wipe is done. `hook.wipe` stays as ordered, and `atEnd` grows with the steps' requests. */
  wipe?: { wiped: Wiped[]; atEnd: WipePlan };
  cgroup?: JobCgroup;
  /** Set once the job's logins are to end with it. */
  logins?: Omit<Account, 'name'>;
  /** Whether processes that the job leaves are ended before the measures are released. */
  endLeftovers: boolean;
  /** Whether jobguard has stopped the job. */
  stopped?: true;
  /** The label of the runner's containers and networks. */
  dockerLabel?: string;
  /** Whether a table may have been loaded. */
  filtering: boolean;
  filter?: Survey;
  /** On a hosted runner: kernel settings as they were, and whether the user's systemd manager is masked. */
  image?: { settings: Record<string, string>; masked: boolean };
  sandboxes?: { started: number; running: RunningSandbox[] };
  /** Container sockets as they were. */
  sockets: { path: string; uid: number; gid: number; mode: number; acl?: string }[];
  /** Whether the user may have been shut out of the machine's resolver and schedulers. */
  doorsClosed?: boolean;
}

export interface Status extends Limits {
  scope: Order['scope'];
  surroundings?: Surroundings;
}

/** What a step may know of its job. */
export type JobView = Pick<
  JobRecord,
  'owner' | 'uid' | 'scope' | 'limits' | 'terms' | 'hook' | 'runner' | 'wipe' | 'filtering' | 'endLeftovers'
>;

/** A step that has ended, and the ways to root that it took or found closed. */
export interface SeenStep extends Record<'used' | 'denied', ('sudo' | 'Docker')[]> {
  name?: string;
}

export interface Tightened {
  findings: Fact[];
  /** Why the limits could not be raised. */
  failure?: Fact[];
  status?: Status;
}

/** `dist/supervisor NAME`. `step` and `remove` read their call from standard input. */
export interface CommandCalls {
  step(order: Omit<Order, 'hook'>): Tightened;
  /** Root leaves the input to the decider. */
  hook(request: null): HookAnswer;
  resume(id: string): null;
  remove(request: { sweep: Sweep; bounds: Bounds }): Swept;
  recover(request: null): Fact[];
}

/** On the job's control socket. Each can be made twice with no more effect than once. root/requests.ts says by whom. */
export interface StepCalls {
  job(request: null): JobView;
  report(request: null): { findings: Fact[]; status: Status; observed?: Observed; steps: SeenStep[] };
  narrow(limits: Limits): Tightened;
  /** The step is about to stop the job. */
  stopping(request: null): null;
  /** What the job has changed for later jobs, going by what the step has seen. */
  drift(seen: Sighting): Fact[];
  'wipe-at-end'(plan: WipePlan): null;
  /** Root's part of a wipe whose own part the step has done. */
  sweep(sweep: Sweep): Swept;
  sandbox(request: SandboxRequest): RunningSandbox;
  /** Ends the processes of that launcher's sandbox, and gives its calls. */
  'sandbox-end'(launcher: ProcessId): { status: Status; sandboxed?: SandboxTraffic; searchDomains: string[] };
}

/** What root saw round a blocking filter. `decide/order.ts` says what that means. */
export interface Surroundings extends Pick<Resolvers, 'offWire' | 'forwarderUid'> {
  uid: number;
  hasWorker: boolean;
  /** Whether the runner's service is filtered with the job. */
  ownService: boolean;
  matchFault?: string;
  cgroupFault?: string;
}
