// What this machine offers a job that the filter, as it is set up, does not see.
import type { Finding } from '../protocol/finding.js';
import type { Status, Surroundings } from '../protocol/requests.js';
import { egressFinding } from '../report/findings/egress.js';

/** Machine scope closes these. */
function inJobScope({ offWire, hasWorker, uid, ownService }: Surroundings): string[] {
  return [
    offWire &&
      `${offWire} looks up any name for the job over a local socket, which can carry data out in DNS.`,
    hasWorker &&
      uid !== 0 &&
      !ownService &&
      "The runner's listener is not filtered with the job, since it has no cgroup of its own. Run each runner as a service.",
  ].flatMap((seen) => seen || []);
}

export function sideDoors({ scope, surroundings }: Status): Finding[] {
  if (!surroundings) return [];
  const { uid, forwarderUid, matchFault, cgroupFault, hasWorker } = surroundings;
  const byFix = {
    'Run the DNS server as a user of its own.':
      (forwarderUid === 0 || forwarderUid === uid) &&
      `The machine's DNS server runs as uid ${forwarderUid}, so that user's processes outside the job can send DNS anywhere.`,
    "Use Linux 5.13 or later, with nftables' `socket` match.":
      matchFault &&
      `The rules cannot tell the job's processes from the machine's (${matchFault}), so what is open to the machine is open to the job.`,
    'Give the runner a writable cgroup v2 hierarchy. A pod has one with `privileged: true`; without it, they last until the pod ends.':
      cgroupFault &&
      hasWorker &&
      `Processes that the job leaves running will outlive the filter, since it cannot have a cgroup of its own (${cgroupFault}).`,
  };
  return [
    ...(scope === 'job' ? inJobScope(surroundings) : []).map((seen) =>
      egressFinding('egress-side-door', seen),
    ),
    ...Object.entries(byFix).flatMap(([fix, seen]) =>
      seen ? egressFinding('egress-side-door', seen, { fix }) : [],
    ),
  ];
}
