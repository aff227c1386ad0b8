// What the supervisor and the relay say to each other.
import type { Endpoint } from '../endpoints/endpoint.js';
import type { Proxy } from './order.js';
import type { ProcessId } from './process.js';
import type { Resolvers } from './record.js';
import type { Traffic } from './traffic.js';

export interface RelayConfig extends Resolvers {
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
  platform: Endpoint[];
  proxies: Proxy[];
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
