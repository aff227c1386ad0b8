// What the supervisor and its unprivileged children say to each other.
import type { Endpoint } from '../endpoints/endpoint.js';
import type { Fact } from './errors.js';
import type {
  Baseline,
  Caller,
  HookAnswer,
  Inspection,
  InstalledRunner,
  NodePrints,
  Snapshot,
} from './installed.js';
import type { Owner, ProcessId } from './process.js';
import type { HookOrder, HookTerms, JobView, Order, Resolvers, Status, Tightened } from './supervisor.js';
import type { Observed, Traffic } from './traffic.js';
import type { LoginsRequest, Sweep, Swept, Wiped, WipePlan, WipeRequest, WipeResult } from './wipe.js';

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
  obey(order: HookOrder): Obeyed;
}

export type WipedJob = Pick<JobView, 'runner' | 'owner'> & {
  hook?: Pick<HookTerms, 'workspace' | 'waysToRoot'>;
};

/** By folder. `used` is its ctime, which changes whenever a job has it. */
export type KeptSizes = Record<string, { used: number; bytes: number } | undefined>;

export interface DelegateCalls {
  inspect(caller: Caller): Inspection;
  snapshot(runner: InstalledRunner): Snapshot;
  wipeJob(request: { job: WipedJob; plan: WipePlan; moment: WipeRequest['moment'] }): WipeResult;
  /** `note` is the baseline of that HOME, which root holds without parsing it, and last `touched` at that time. */
  settleLogins(request: LoginsRequest & { note: string; touched: number }): WipeResult & { note: string };
  /** Gives the `folders` that may stay, without their logins. They are below descriptor 4. */
  scrubKept(request: { runner: InstalledRunner; folders: string[]; known: KeptSizes }): KeptSizes;
  /** Removes the files in them, but for those of `worker`. */
  removeLogs(request: { folders: string[]; worker?: Owner }): null;
  verify(request: Caller & { status: Status }): Fact[];
  /** Null where `.env` cannot be read. */
  readEnv(runner: InstalledRunner): string | null;
  /** Puts `text`, or else the hook's line, back in `.env`. True if it had to. */
  keepHook(request: { runner: InstalledRunner; text?: string }): boolean;
  /** Null if they are as recorded. */
  printNodes(runner: InstalledRunner): NodePrints | null;
  /** `until` is when the job ended, in milliseconds since 1970. */
  changedNodes(request: { runner: InstalledRunner; until: number }): string[];
  /** Sets them aside, and links jobguard's own Node in their place. */
  replaceNodes(runner: InstalledRunner): null;
}

export interface CallsFromDelegate {
  sweep(sweep: Sweep): Swept;
}

export interface Comparison {
  runnerDir: string;
  baseline: Baseline;
  now: Snapshot;
  /** The `changedIn` of each runner of this user. */
  blame: Record<string, string>[];
  /** Who gets the blame for what is new. Without it, only what is new is found, with these changed `nodes`. */
  job?: string;
  nodes: string[];
}

export interface ContainerQuery {
  /** The output of `docker container inspect`. */
  inspected: string;
  label: string;
  /** The job's time, in milliseconds since 1970. */
  from: number;
  until: number;
  stopped?: { scope: Order['scope']; workFolder: string };
}

export interface ReaderCalls {
  /** Gives their ids. */
  containersOfJob(query: ContainerQuery): string[];
  drift(comparison: Comparison): { findings: Fact[]; changedIn: Baseline['changedIn'] };
  /** The blocked calls that the host's log lacks. `logged` has how many it holds of each. */
  unlogged(request: { observed: Observed; audited?: Endpoint[]; logged: Record<string, number> }): Unlogged[];
}

export interface Unlogged {
  key: string;
  total: number;
  line: object;
}

export interface RelayConfig extends Resolvers, Pick<Order, 'platform' | 'proxies'> {
  /** The relay ends with this process. */
  owner: ProcessId;
  /** Where a restarted supervisor waits for the relay. */
  socket: string;
  policy: 'block' | 'audit';
  /** A blocked call stops the job, so the supervisor hears of it before the caller does. */
  stops: boolean;
  /** Whether the machine's own services get ports of their own. */
  machinePorts: boolean;
  endpoints: Endpoint[];
}

export interface RelayPorts {
  tls: number;
  http: number;
  dnsTcp: number;
  /** UDP, for the host's own processes: the answer has to come from the loopback address. */
  dnsLocal: number;
  /** UDP, for containers. */
  dnsForwarded: number;
  proxies: number[];
}

/** The rules send each kind of caller to ports of its own, which is how the relay knows whose call it has. */
export interface PortSets {
  job: RelayPorts;
  /** The machine's own services, in machine scope. */
  machine?: RelayPorts;
}

export interface Peer {
  protocol: 'tcp' | 'udp';
  /** The client's own or, on ports 443 and 80, the one that it dialled. */
  address: string;
  port: number;
}

/** The process behind a socket, as /proc shows it. `own` are some of its variables, and `step` those of its step. */
export interface Holder extends Record<'own' | 'step', Partial<Record<string, string>>> {
  name: string;
  executable?: string;
  container?: string;
  root?: string;
  cwd?: string;
}

export interface RelayCalls {
  start(request: { config: RelayConfig; ports?: PortSets }): PortSets;
  configure(config: RelayConfig): null;
  /** Fills the kernel's address sets, which are empty after the rules are loaded. */
  prime(request: null): null;
  flush(request: null): null;
  /** The name, if any, for each row that the kernel counted by address. `relayed` were used for the web. */
  name(request: { rows: Traffic[]; relayed: string[] }): string[];
}

export interface CallsFromRelay {
  open(elements: { set: string; address: string }[]): null;
  caller(peer: Peer): Holder | null;
  record(rows: Traffic[]): null;
}
