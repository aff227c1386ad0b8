import { existsSync } from 'node:fs';
import { egressFinding } from '../../findings/egress.js';
import type { Finding } from '../../findings/finding.js';
import type { Plan } from '../protocol.js';
import type { Resolvers } from './resolvers.js';

/** What this machine offers a job that the filter, as it is set up, does not see. */
export function sideDoors(
  { scope, owner }: Plan,
  uid: number,
  resolvers: Resolvers,
  cgroupFault?: string,
): Finding[] {
  const { offWire, forwarderUid } = resolvers;
  const doors = [
    scope === 'job' &&
      offWire &&
      `${offWire} looks up any name for the job over a local socket, which can carry data out in DNS.`,
    scope === 'job' &&
      existsSync(`/run/user/${uid}/systemd/private`) &&
      "The user's systemd manager can start programs outside the job's cgroup.",
    (forwarderUid === 0 || forwarderUid === uid) &&
      `The machine's DNS server runs as uid ${forwarderUid}, so that user's processes outside the job can send DNS anywhere.`,
    cgroupFault &&
      owner.isWorker &&
      `Processes that the job leaves running will outlive the filter, since ${cgroupFault}.`,
  ];
  return doors.flatMap((seen) => (seen ? egressFinding('egress-side-door', seen) : []));
}
