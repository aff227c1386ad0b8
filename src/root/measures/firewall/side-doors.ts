// In job scope, the machine's resolver and schedulers act for the job outside its cgroup. A lockdown shuts its user out.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { findProgram, mustRun, uidsOf } from '../../../host/programs.js';
import { liveJobs } from '../../../host/records.js';
import type { Job } from '../../job.js';
import { NSCD_SOCKET, RESOLVED_SOCKET } from './resolvers.js';

const DOORS = [RESOLVED_SOCKET, NSCD_SOCKET, '/usr/bin/crontab', '/usr/bin/at'];
const RELOAD = ['call', 'org.freedesktop.DBus', '/', 'org.freedesktop.DBus', 'ReloadConfig'];

/** Named by user, as the ACL entries are, so that the next job's release also removes what a reboot has left. */
const busPolicyOf = (uid: number): string => `/etc/dbus-1/system.d/jobguard-${uid}.conf`;
const hasResolverOnBus = (): boolean => [RESOLVED_SOCKET, '/run/dbus/system_bus_socket'].every(existsSync);

export async function closeDoors(job: Job): Promise<void> {
  const { uid, scope, limits, doorsClosed } = job.record;
  const doors = DOORS.filter(existsSync);
  if (doorsClosed || scope !== 'job' || limits.lockdown !== 'sudo-and-containers' || uid === 0) return;
  // With subordinate uids, a step could pass for another user.
  if (doors.length === 0 || !findProgram('setfacl') || (await uidsOf(uid)).length > 1) return;
  job.save({ doorsClosed: true });
  await mustRun('setfacl', ['--modify', `user:${uid}:---`, ...doors]);
  if (!hasResolverOnBus()) return;
  const rule = `<policy user="${uid}"><deny send_destination="org.freedesktop.resolve1"/></policy>`;
  mkdirSync(dirname(busPolicyOf(uid)), { recursive: true });
  writeFileSync(busPolicyOf(uid), `<busconfig>${rule}</busconfig>\n`);
  await mustRun('busctl', RELOAD);
}

export async function openDoors({ id, record: { uid, doorsClosed } }: Job): Promise<void> {
  if (!doorsClosed || liveJobs(id).some((other) => other.uid === uid && other.doorsClosed)) return;
  // The bus notices that by itself.
  rmSync(busPolicyOf(uid), { force: true });
  await mustRun('setfacl', ['--remove', `user:${uid}`, ...DOORS.filter(existsSync)]);
}
