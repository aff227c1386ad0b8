import { existsSync, readFileSync } from 'node:fs';
import { userName } from '../../../host/programs.js';
import { warning, type Fact } from '../../../protocol/errors.js';
import type { Remedy } from '../../../protocol/finding-id.js';
import type { Job } from '../../job.js';

/** The running schedulers that take orders from this user. Each starts its programs in its own cgroup. */
async function schedulersFor(uid: number): Promise<string[]> {
  const running = ['cron', 'at'].filter((name) => existsSync(`/run/${name}d.pid`));
  const hasList = (name: string): boolean =>
    existsSync(`/etc/${name}.allow`) || existsSync(`/etc/${name}.deny`);
  const user = running.some(hasList) ? await userName(uid) : '';
  const names = (file: string): boolean | undefined =>
    existsSync(file) ? readFileSync(file, 'utf8').split('\n').includes(user) : undefined;
  return running.filter((name) => names(`/etc/${name}.allow`) ?? !names(`/etc/${name}.deny`));
}

/** What this machine offers a job that the filter, as it is set up, does not see. */
export async function sideDoors({ record, cgroupFault }: Job, matchFault?: string): Promise<Fact[]> {
  const { scope, owner, uid, cgroup, filter } = record;
  const { offWire, forwarderUid } = filter?.resolvers.block ?? {};
  const doors = [
    scope === 'job' &&
      offWire &&
      `${offWire} looks up any name for the job over a local socket, which can carry data out in DNS.`,
    scope === 'job' &&
      existsSync(`/run/user/${uid}/systemd/private`) &&
      "The user's systemd manager can start programs outside the job's cgroup.",
    ...(scope === 'job' ? await schedulersFor(uid) : []).map(
      (name) =>
        `${name} can start programs outside the job's cgroup, unless /etc/${name}.deny names the runner's user.`,
    ),
    scope === 'job' &&
      owner.runnerDir &&
      uid !== 0 &&
      !cgroup?.serviceUids &&
      "The runner's listener is not filtered with the job, since it has no cgroup of its own. Run each runner as a service.",
  ];
  // Machine scope does not close these.
  const others = {
    'dns-user':
      (forwarderUid === 0 || forwarderUid === uid) &&
      `The machine's DNS server runs as uid ${forwarderUid}, so that user's processes outside the job can send DNS anywhere.`,
    kernel:
      matchFault &&
      `The rules cannot tell the job's processes from the machine's (${matchFault}), so what is open to the machine is open to the job.`,
    cgroup:
      cgroupFault &&
      owner.runnerDir &&
      `Processes that the job leaves running will outlive the filter, since it cannot have a cgroup of its own (${cgroupFault}).`,
  };
  return [
    ...doors.flatMap((seen) => (seen ? warning('egress-side-door', seen) : [])),
    ...Object.entries(others).flatMap(([remedy, seen]) =>
      seen ? warning('egress-side-door', seen, remedy as Remedy) : [],
    ),
  ];
}
