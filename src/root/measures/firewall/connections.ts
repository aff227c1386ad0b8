// Sockets and the processes behind them, as /proc shows them.
import { constants, readSync } from 'node:fs';
import { endianness } from 'node:os';
import ipaddr from 'ipaddr.js';
import { canonicalAddress, isLoopback } from '../../../endpoints/addresses.js';
import { withOpenFile } from '../../../host/pinned.js';
import * as proc from '../../../host/proc.js';
import { runProgram } from '../../../host/programs.js';
import type { Holder, Peer } from '../../../protocol/children.js';
import { tryTo } from '../../../protocol/errors.js';
import type { ProcessId } from '../../../protocol/process.js';
import type { Flow } from '../../../protocol/supervisor.js';
import { pidsIn } from '../cgroup.js';
import type { FilterSpec } from './description.js';

const LISTEN = '0A';

/** Its addresses are in /proc's hexadecimal; few are ever needed as text. */
interface SocketEntry extends Flow {
  local: string;
  state: string;
  uid: number;
  inode: string;
}

function addressOf(hex: string): string {
  const bytes = Buffer.from(hex, 'hex');
  if (endianness() === 'LE') bytes.swap32();
  return canonicalAddress(ipaddr.fromByteArray([...bytes]).toString());
}

/** A busy job's table has megabytes, so it is not held whole. The kernel gives whole rows at each read. */
function rowsWith(mark: string, table: string): string[] {
  const rows: string[] = [];
  const piece = Buffer.allocUnsafe(1 << 16);
  const read = (descriptor: number): void => {
    for (let length; (length = readSync(descriptor, piece)) > 0;)
      for (const row of piece.toString('latin1', 0, length).split('\n'))
        if (row.includes(mark)) rows.push(row);
  };
  // It fails if the process has ended, or the machine has no IPv6.
  tryTo(withOpenFile.bind(null, table, constants.O_RDONLY, read));
  return rows;
}

/** The sockets of the network namespace that `pid` is in. */
function socketsOf(pid: number | 'self', protocol: Peer['protocol'], localPort?: number): SocketEntry[] {
  const mark = localPort === undefined ? ':' : `:${localPort.toString(16).toUpperCase().padStart(4, '0')} `;
  return [protocol, `${protocol}6`]
    .flatMap((file) => rowsWith(mark, `/proc/${pid}/net/${file}`))
    .map((line) => {
      const fields = line.trim().split(/[\s:]+/);
      const [, local = '', from = '', remote = '', to = '', state = '', ...rest] = fields;
      const ports = { localPort: parseInt(from, 16), remotePort: parseInt(to, 16) };
      return { local, remote, ...ports, state, uid: Number(rest[5]), inode: rest[7] ?? '' };
    })
    .filter((entry) => localPort === undefined || entry.localPort === localPort);
}

const inodesOf = (pid: number): string[] =>
  proc.descriptorsOf(pid).flatMap((link) => /^socket:\[(\d+)\]$/.exec(link)?.[1] ?? []);

/** Newest first, since a caller has usually just started. */
const processesByAge = (): proc.ProcessInfo[] => proc.allProcesses().sort((a, b) => b.started - a.started);

/** Connections that outlast the start of the filter: those of the runner's service and, in machine scope, those that came in. */
export function flowsToKeep({ owner, scope, uid, cgroup }: FilterSpec): Flow[] {
  // A hosted machine's agent starts root programs beside the listener. What the job started has left that cgroup by now.
  const service = cgroup?.origin.endsWith('.service') ? pidsIn(cgroup.origin) : [];
  const beside = service.filter((pid) => proc.ownerOf(pid) !== uid);
  const above = proc.ancestorsOf(owner.pid).map(({ pid }) => pid);
  const runner = new Set([owner.pid, ...above, ...beside].flatMap(inodesOf));
  const sockets = socketsOf('self', 'tcp');
  // A job could listen on the port of its own outgoing connection, and so pass it off as one that came in.
  const servers = sockets.filter((socket) => socket.state === LISTEN && (socket.uid !== uid || uid === 0));
  const served = new Set(scope === 'machine' ? servers.map(({ localPort }) => localPort) : []);
  return sockets
    .filter(({ state, inode, localPort }) => state !== LISTEN && (runner.has(inode) || served.has(localPort)))
    .map(({ localPort, remote, remotePort }) => ({ localPort, remote: addressOf(remote), remotePort }))
    .filter(({ remote }) => !isLoopback(remote));
}

export function isCalling(uid: number): boolean {
  const sockets = [...socketsOf('self', 'udp'), ...socketsOf('self', 'tcp')];
  return sockets.some((socket) => socket.uid === uid && socket.remotePort !== 0);
}

/** The process that serves DNS on this machine, if it can be seen. */
export function localNameserver(address: string): number | undefined {
  const isBound = ({ local }: SocketEntry): boolean => /^0+$/.test(local) || addressOf(local) === address;
  const inodes = socketsOf('self', 'udp', 53).flatMap((socket) => (isBound(socket) ? socket.inode : []));
  return processesByAge().find(({ pid }) => inodesOf(pid).some((inode) => inodes.includes(inode)))?.pid;
}

/** Who holds the client's end. */
function holderOf({ protocol, address, port }: Peer): proc.ProcessInfo | undefined {
  const inodesByNamespace = new Map<string | undefined, string[]>();
  return processesByAge().find(({ pid }) => {
    const namespace = proc.readProcLink(pid, 'ns/net');
    const inodes =
      inodesByNamespace.get(namespace) ??
      socketsOf(pid, protocol, port)
        .filter(({ local, remote }) => /^0+$/.test(local) || [local, remote].map(addressOf).includes(address))
        .map(({ inode }) => inode);
    inodesByNamespace.set(namespace, inodes);
    return inodes.length > 0 && inodesOf(pid).some((inode) => inodes.includes(inode));
  });
}

// Who is behind a blocked call. Arguments are never read, since they may hold secrets.

const VARIABLES = 'GITHUB_ACTION|GITHUB_WORKSPACE|npm_package_name|npm_package_version|CARGO_PKG_NAME';
const LONGEST = 200;

/** Through grep, so that root holds none of the job's secrets, and a process that stalls its own memory stalls only grep. */
async function variablesOf(pid: number): Promise<Partial<Record<string, string>>> {
  // A counted repeat in the pattern would cost grep 20 ms.
  const pattern = `^(${VARIABLES})=.`;
  const args = ['-azE', '-m', '16', pattern, `/proc/${pid}/environ`];
  const { stdout } = await runProgram('grep', args, { timeoutMs: 200 });
  const pairs = stdout.split('\0').map((pair) => pair.split(/=(.*)/s, 2) as [string, string | undefined]);
  return Object.fromEntries(pairs.filter(([, value = '']) => value.length <= LONGEST));
}

export async function callerOf(peer: Peer, worker: ProcessId): Promise<Holder | null> {
  const found = holderOf(peer);
  if (!found) return null;
  const { pid, name } = found;
  const [root, cwd] = ['root', 'cwd'].map((link) => proc.readProcLink(pid, link));
  const executable = proc.executableOf(pid);
  // A caller can change its own variables, but not those that the worker gave the step.
  const top = [found, ...proc.ancestorsOf(pid)].find(({ parent }) => parent === worker.pid) ?? found;
  const container = proc.containerOf(pid);
  const [own, step] = await Promise.all([variablesOf(pid), variablesOf(top.pid)]);
  return { name, executable, root, cwd, container, own, step };
}
