// What the job started before it had a cgroup, or has the listener start for it, is still in the runner's cgroup.
import { isAmong } from '../../../host/account.js';
import { SWEEP_TITLE } from '../../../host/bundles.js';
import {
  ancestorsOf,
  cgroupOf,
  executableOf,
  isAlive,
  ownerOf,
  processInfo,
  type ProcessInfo,
} from '../../../host/proc.js';
import type { Owner } from '../../../protocol/order.js';
import type { JobRecord } from '../../../protocol/record.js';
import { moveTo, pidsIn } from './hierarchy.js';

const ADOPTS_ORPHANS = /^(systemd|tini|dumb-init)$/;

/**
 * Gives a function that moves those processes to the job's cgroup, and says whether it found any. A runner that was
 * started by hand shares its cgroup with a login, whose processes have a shell for a parent.
 */
export function adopter(
  owner: Owner,
  { job, origin, serviceUids }: NonNullable<JobRecord['cgroup']>,
): () => boolean {
  const above = serviceUids ? ancestorsOf(owner.pid) : [];
  // The listener and its wrapper, and whatever takes in orphans.
  const parents = new Set([
    ...(serviceUids ? [1] : []),
    ...above
      .filter(
        ({ pid, name }, index) =>
          (index < 2 && isAmong(serviceUids, ownerOf(pid))) || ADOPTS_ORPHANS.test(name),
      )
      .map(({ pid }) => pid),
  ]);
  const isJobs = ({ pid, parent, started, name }: ProcessInfo): boolean => {
    // Root's sweep goes on deleting after the job, and has nothing of the job's in it.
    if (started < owner.started || (name === SWEEP_TITLE && ownerOf(pid) === 0)) return false;
    if (cgroupOf(parent) === cgroupOf(owner.pid)) return true;
    return (
      parents.has(parent) &&
      isAmong(serviceUids, ownerOf(pid)) &&
      !executableOf(pid)?.endsWith('/Runner.Listener')
    );
  };
  let passedOver = new Set<number>();
  return () => {
    const pids = isAlive(owner) ? pidsIn(origin) : [];
    // After the worker's end, what appears there is the runner's next job.
    if (!isAlive(owner)) return false;
    const fresh = pids.flatMap((pid) => (passedOver.has(pid) ? [] : (processInfo(pid) ?? [])));
    const found = fresh.filter(isJobs);
    for (const { pid } of found) moveTo(job, pid);
    // A child is looked at again once its parent has moved.
    passedOver = new Set(found.length > 0 ? [] : pids);
    return found.length > 0;
  };
}
