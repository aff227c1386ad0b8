// In job scope, the machine's resolver and schedulers act for the job outside its cgroup. A lockdown shuts its user out.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { findProgram, runProgram, uidsOf } from '../../../host/programs.js';
import { liveJobs } from '../../../host/records.js';
import type { Job } from '../../job.js';
import { NSCD_SOCKET, RESOLVED_SOCKET } from './resolvers.js';

const SOCKETS = [RESOLVED_SOCKET, NSCD_SOCKET];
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
