import { isJobguards } from '../../client/ways-to-root.js';
import { allProcesses, cgroupOf, containerOf, readProc } from '../../host/proc.js';
import { jobAround } from '../../host/records.js';
import type { Finding } from '../../protocol/finding.js';
import { idOf } from '../../protocol/places.js';
import type { JobView } from '../../protocol/requests.js';
import { lockFinding } from '../../report/findings/lock.js';
import { someOf } from '../../report/text.js';

/** Those that began during the job and are the job's: in its cgroup or a container or, on a machine of its own, in a new service. */
export function rootLeftBy({ owner, scope }: JobView): Finding[] {
  const isRoot = (pid: number): boolean => /^Uid:(\s+\d+)*?\s+0\b/m.test(readProc(pid, 'status') ?? '');
  const all = allProcesses();
  const older = new Set(all.filter(({ started }) => started < owner.started).map(({ pid }) => cgroupOf(pid)));
  const isNew = (pid: number): boolean => scope === 'machine' && !older.has(cgroupOf(pid));
  const found = all.filter(({ pid, started, name }) => {
    // A kernel thread has no command line, and an engine's own helpers take no orders once its socket is closed.
    if (
      started < owner.started ||
      !isRoot(pid) ||
      !readProc(pid, 'cmdline') ||
      /^(containerd|docker)/.test(name)
    )
      return false;
    return !isJobguards(pid) && (isNew(pid) || jobAround(pid) === idOf(owner) || containerOf(pid));
  });
  // Arguments can hold secrets, so only names are shown.
  const names = found.map(
    ({ pid, name }) => `${name} (${[pid, containerOf(pid)].filter(Boolean).join(', container ')})`,
  );
  return names.length > 0 ? [lockFinding('lock-root-left', `${someOf(names, 20)}.`)] : [];
}
