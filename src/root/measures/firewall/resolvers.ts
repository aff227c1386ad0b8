import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isLoopback } from '../../../endpoints/addresses.js';
import { ownerOf } from '../../../host/proc.js';
import { findProgram, runProgram, uidsOf } from '../../../host/programs.js';
import { liveJobs } from '../../../host/records.js';
import { parseResolvConf, RESOLV_CONF, RESOLVED_UPSTREAMS } from '../../../host/resolv-conf.js';
import type { Order, Resolvers } from '../../../protocol/supervisor.js';
import type { Job } from '../../job.js';
import { localNameserver } from './connections.js';

const RESOLVED_STUBS = ['127.0.0.53', '127.0.0.54'];
const RESOLVED_SOCKET = '/run/systemd/resolve/io.systemd.Resolve';
const OFF_WIRE: [Resolvers['offWire'], socket: string][] = [
  ['systemd-resolved', RESOLVED_SOCKET],
  ['nscd', '/run/nscd/socket'],
];

function readResolvConf(path: string): ReturnType<typeof parseResolvConf> {
  return parseResolvConf(existsSync(path) ? readFileSync(path, 'utf8') : '');
}

export function findResolvers(scope: Order['scope'], policy: 'audit' | 'block'): Resolvers {
  const { nameservers: listed, searchDomains } = readResolvConf(RESOLV_CONF);
  const own = listed.length > 0 ? listed : ['127.0.0.1'];
  const upstreams = readResolvConf(RESOLVED_UPSTREAMS).nameservers;
  const offWire = OFF_WIRE.find(([, socket]) => existsSync(socket))?.[0];
  const found: Resolvers = { nameservers: own, searchDomains, configured: [...own, ...upstreams], offWire };
  const local = own.find(isLoopback);
  if (scope === 'job' || !local) return found;
  // Clients also reach systemd-resolved over D-Bus, so in block it is its own questions that get judged.
  const leadsOut = RESOLVED_STUBS.includes(local) && upstreams.length > 0 && !upstreams.some(isLoopback);
  if (policy === 'block' && leadsOut) return { ...found, nameservers: upstreams, stub: local };
  const forwarder = localNameserver(local);
  return { ...found, forwarderUid: (forwarder && ownerOf(forwarder)) ?? 0 };
}

// In job scope, the machine's resolver and schedulers act for the job outside its cgroup. A lockdown shuts its user out.

const SOCKETS = OFF_WIRE.map(([, socket]) => socket);
const PROGRAMS = ['/usr/bin/crontab', '/usr/bin/at'];
const RELOAD = ['call', 'org.freedesktop.DBus', '/', 'org.freedesktop.DBus', 'ReloadConfig'];

/** Named by user, as the ACL entries are, so that the next job's release also removes what a reboot has left. */
const busPolicyOf = (uid: number): string => `/etc/dbus-1/system.d/jobguard-${uid}.conf`;

/** Gives whether the resolver is closed. */
export async function closeDoors(job: Job): Promise<boolean> {
  const { uid, scope, limits, doorsClosed } = job.record;
  if (scope !== 'job' || limits.lockdown !== 'sudo-and-containers' || uid === 0) return false;
  // With subordinate uids, a step could pass for another user.
  if (!findProgram('setfacl') || (await uidsOf(uid)).length > 1) return false;
  if (doorsClosed) return true;
  job.save({ doorsClosed: true });
  // /usr may be read-only. The job's user tries the schedulers afterwards.
  const doors = [...SOCKETS, ...PROGRAMS].filter(existsSync);
  const { stderr } = await runProgram('setfacl', ['--modify', `user:${uid}:---`, ...doors]);
  if (SOCKETS.some((path) => stderr.includes(path))) return false;
  if (![RESOLVED_SOCKET, '/run/dbus/system_bus_socket'].every(existsSync)) return true;
  const rule = `<policy user="${uid}"><deny send_destination="org.freedesktop.resolve1"/></policy>`;
  mkdirSync(dirname(busPolicyOf(uid)), { recursive: true });
  writeFileSync(busPolicyOf(uid), `<busconfig>${rule}</busconfig>\n`);
  return (await runProgram('busctl', RELOAD)).code === 0;
}

export async function openDoors({ id, record: { uid, doorsClosed } }: Job): Promise<void> {
  if (!doorsClosed || liveJobs(id).some((other) => other.uid === uid && other.doorsClosed)) return;
  // The bus notices that by itself.
  rmSync(busPolicyOf(uid), { force: true });
  await runProgram('setfacl', ['--remove', `user:${uid}`, ...SOCKETS, ...PROGRAMS]);
}
