// The guard step inside a `container:` job on an installed runner, which can neither lock down nor see the host.
import { getServers } from 'node:dns/promises';
import { isFiltered } from '../../client/try-limits.js';
import type { Finding } from '../../protocol/finding.js';
import type { Status } from '../../protocol/supervisor.js';
import { egressFinding } from '../../report/findings/egress.js';

/** Reserved for documentation. `block` answers for every name server, and no step can take this address. */
const NO_SERVER = '192.0.2.53';

/** Whatever answered on the socket, only the filter itself can answer this. */
export async function probeFromContainer({ policy, scope }: Status): Promise<Finding[]> {
  if (policy === 'off' || (await isFiltered(policy === 'block' ? [NO_SERVER] : getServers()))) return [];
  const seen = `The runner's hook filters this job in ${scope} scope, but a probe from its container did not meet the rules.`;
  const fix =
    "Run the job's container on the runner's own Docker daemon and network, or have an admin set `egress-scope: machine`. Where steps run in another pod, set `egress-policy: off` in the runner's policy and use a NetworkPolicy.";
  return [egressFinding('egress-unverified', seen, { fix })];
}

/** The runner starts each step through Docker's socket, and the container's own root is beyond the host's sudoers. */
export function lockdownRefused(): Finding {
  const seen =
    "A step inside a `container:` job cannot disable sudo or containers, and the runner's policy has not.";
  const fix =
    "Give this step `disable-sudo-and-containers: false` and no `disable-sudo`, or run the job without `container:`. An admin can set `disable-sudo` in the runner's policy, which leaves the container's own user as it is.";
  return egressFinding('lockdown-failed', seen, { fix });
}
