// Sockets and the processes behind them, as /proc shows them.
import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { endianness } from 'node:os';
import ipaddr from 'ipaddr.js';
import { canonicalAddress, isLoopback } from '../../../endpoints/addresses.js';
import {
  allProcesses,
  ancestorsOf,
  ownerOf,
  readProc,
  readProcLink,
  type ProcessInfo,
} from '../../../host/proc.js';
import type { Flow } from '../../../protocol/record.js';
import type { Peer } from '../../../protocol/relay.js';
import { pidsIn } from '../cgroup/hierarchy.js';
import type { FilterSpec } from './description.js';

const LISTEN = '0A';

interface SocketEntry {
  /** In /proc's hexadecimal; few are ever needed as text. */
  local: string;
  localPort: number;
  remote: string;
  remotePort: number;
  state: string;
  uid: number;
  inode: string;
}

function addressOf(hex: string): string {
  const bytes = Buffer.from(hex, 'hex');
  return canonicalAddress(
    ipaddr.fromByteArray([...(endianness() === 'LE' ? bytes.swap32() : bytes)]).toString(),
  );
}

/** A busy job's table has megabytes, so it is not held whole. The kernel gives whole rows at each read. */
function rowsWith(mark: string, table: string): string[] {
  const rows: string[] = [];
  const piece = Buffer.allocUnsafe(1 << 16);
  let descriptor;
  try {
    descriptor = openSync(table, 'r');
    for (let length; (length = readSync(descriptor, piece)) > 0;)
      for (const row of piece.toString('latin1', 0, length).split('\n'))
        if (row.includes(mark)) rows.push(row);
  } catch {
    // The process has ended, or the machine has no IPv6.
  }
  if (descriptor !== undefined) closeSync(descriptor);
  return rows;
}

/** The sockets of the network namespace that `pid` is in. */
function socketsOf(pid: number | 'self', protocol: Peer['protocol'], localPort?: number): SocketEntry[] {
  const mark = localPort === undefined ? ':' : `:${localPort.toString(16).toUpperCase().padStart(4, '0')} `;
  return [protocol, `${protocol}6`]
    .flatMap((file) => rowsWith(mark, `/proc/${pid}/net/${file}`))
    .map((line) => {
      const [, local = '', port = '', remote = '', remotePort = '', state = '', ...rest] = line
        .trim()
        .split(/[\s:]+/);
      return {
        local,
        localPort: parseInt(port, 16),
        remote,
        remotePort: parseInt(remotePort, 16),
        state,
        uid: Number(rest[5]),
        inode: rest[7] ?? '',
      };
    })
    .filter((entry) => localPort === undefined || entry.localPort === localPort);
}

export function descriptorsOf(pid: number): string[] {
  try {
    return readdirSync(`/proc/${pid}/fd`).map((fd) => readProcLink(pid, `fd/${fd}`) ?? '');
  } catch {
    return [];
  }
}

const inodesOf = (pid: number): string[] =>
  descriptorsOf(pid).flatMap((link) => /^socket:\[(\d+)\]$/.exec(link)?.[1] ?? []);

/** Newest first, since a caller has usually just started. */
const processesByAge = (): ProcessInfo[] => allProcesses().sort((a, b) => b.started - a.started);

/** Connections that outlast the start of the filter: those of the runner's service and, in machine scope, those that came in. */
export function flowsToKeep({ owner, scope, uid, cgroup }: FilterSpec): Flow[] {
  // A hosted machine's agent starts root programs beside the listener. What the job started has left that cgroup by now.
  const beside = cgroup?.origin.endsWith('.service')
    ? pidsIn(cgroup.origin).filter((pid) => ownerOf(pid) !== uid)
    : [];
  const runner = new Set(
    [...[owner, ...ancestorsOf(owner.pid)].map(({ pid }) => pid), ...beside].flatMap(inodesOf),
  );
  const sockets = socketsOf('self', 'tcp');
  // A job could listen on the port of its own outgoing connection, and so pass it off as one that came in.
  const listening = new Set(
    sockets
      .filter((socket) => scope === 'machine' && socket.state === LISTEN && (socket.uid !== uid || uid === 0))
      .map(({ localPort }) => localPort),
  );
  return sockets
    .filter(
      ({ state, inode, localPort }) => state !== LISTEN && (runner.has(inode) || listening.has(localPort)),
    )
    .map(({ localPort, remote, remotePort }) => ({ localPort, remote: addressOf(remote), remotePort }))
    .filter(({ remote }) => !isLoopback(remote));
}

export function isCalling(uid: number): boolean {
  const sockets = [...socketsOf('self', 'udp'), ...socketsOf('self', 'tcp')];
  return sockets.some((socket) => socket.uid === uid && socket.remotePort !== 0);
}

/** The process that serves DNS on this machine, if it can be seen. */
export function localNameserver(address: string): number | undefined {
  const bound = socketsOf('self', 'udp', 53).filter(
    ({ local }) => /^0+$/.test(local) || addressOf(local) === address,
  );
  const inodes = bound.map(({ inode }) => inode);
  return processesByAge().find(({ pid }) => inodesOf(pid).some((inode) => inodes.includes(inode)))?.pid;
}

/** Who holds the client's end. */
export function holderOf({ protocol, address, port }: Peer): ProcessInfo | undefined {
  const inodesByNamespace = new Map<string | undefined, string[]>();
  for (const found of processesByAge()) {
    const { pid } = found;
    const namespace = readProcLink(pid, 'ns/net');
    const inodes =
      inodesByNamespace.get(namespace) ??
      socketsOf(pid, protocol, port)
        .filter(({ local, remote }) => /^0+$/.test(local) || [local, remote].map(addressOf).includes(address))
        .map(({ inode }) => inode);
    inodesByNamespace.set(namespace, inodes);
    if (inodes.length > 0 && inodesOf(pid).some((inode) => inodes.includes(inode))) return found;
  }
  return undefined;
}

export const DOCKER_BRIDGE = /^br-[0-9a-f]{12}$/;

export function bridges(): string[] {
  return (readProc('self', 'net/dev') ?? '').match(/(?<=^\s*)br-[\w.-]*(?=:)/gm) ?? [];
}

/** An admin's `br-lan` is a way off the machine. */
export function uplinkBridges(): string[] {
  return bridges().filter((name) => !DOCKER_BRIDGE.test(name));
}
