// A job's one state record. It lies in a root-owned folder under /run, which a reboot clears along with the rules.
import type { Endpoint } from '../endpoints/endpoint.js';
import type { Account, InstalledRunner } from './installed.js';
import type { Order } from './order.js';
import type { ProcessId } from './process.js';
import type { RunningSandbox } from './sandbox.js';
import type { UidRanges } from './sweep.js';
import type { Wiped, WipePlan } from './wipe.js';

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

/** Written before each change to the machine, so that another process can hold or undo it. Anyone may read it. */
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
