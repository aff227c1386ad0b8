// What a job's last step can tell of the clean-up that follows it, when no log is open any more.
import { statSync } from 'node:fs';
import { credentialsIn } from '../../host/credential-files.js';
import { timeOf } from '../../host/docker.js';
import { isHosted } from '../../host/env.js';
import { allProcesses, ancestorsOf, cgroupOf } from '../../host/proc.js';
import { jobAround } from '../../host/records.js';
import { environmentOf } from '../../host/worker.js';
import type { Finding } from '../../protocol/finding.js';
import type { JobView } from '../../protocol/supervisor.js';
import { wipeFinding } from '../../report/findings/wipe.js';
import { plain } from '../../report/text.js';
import { listing } from './wiping.js';

/** The runner itself ends the processes that have its tracking id, so the others were meant to last. */
function lastingProcesses(worker: number): string[] {
  const cgroup = jobAround(worker) && cgroupOf(worker);
  const processes = allProcesses();
  // jobguard's root processes were started through sudo, which waits for them.
  const own = processes
    .filter(({ pid, name }) => pid === process.pid || name.startsWith('jobguard-'))
    .flatMap(({ pid }) => [pid, ...ancestorsOf(pid).map((above) => above.pid)]);
  // Arguments can hold secrets, so only names are shown.
  return processes
    .filter(({ pid }) => cgroup && cgroupOf(pid) === cgroup && !own.includes(pid))
    .filter(({ pid }) => !environmentOf(pid)?.get('RUNNER_TRACKING_ID')?.startsWith('github_'))
    .map(({ name, pid }) => `${name} (${pid})`);
}

export function foreseeEnd(job: JobView): Finding[] {
  if (isHosted(process.env)) return [];
  const logins = (
    job.limits.endLogins ? credentialsIn(environmentOf(job.owner.pid)?.get('HOME') ?? '') : []
  ).filter((path) => (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= timeOf(job.owner.started));
  if (logins.length > 0)
    console.log(plain(`wipe: Any logins that this job wrote end with it: ${listing(logins)}.`));
  const lasting = job.endLeftovers ? lastingProcesses(job.owner.pid) : [];
  return lasting.length > 0
    ? [wipeFinding('process-ended', `These end with the job: ${listing(lasting)}.`)]
    : [];
}
