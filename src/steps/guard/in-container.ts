// The guard step inside a `container:` job on an installed runner. It reaches the job's supervisor through a socket in
// RUNNER_TEMP, a variable that no `env:` can change.
import { getServers } from 'node:dns/promises';
import { limitsInForce, limitsOf, unavailable, type OrderSource } from '../../decide/order.js';
import { inContainerJob, type Env } from '../../host/env.js';
import type { Policy } from '../../policy/file.js';
import { FindingError, type Finding } from '../../protocol/finding.js';
import { egressFinding } from '../../report/findings/egress.js';
import { LOCKDOWNS } from '../../protocol/order.js';
import type { Status } from '../../protocol/requests.js';
import { leftForContainer } from '../hook/for-container.js';
import { askSupervisor } from '../../client/ask.js';
import { isFiltered } from '../../client/try-limits.js';
import type { InstalledHost } from './installed.js';
import type { Reading } from './reading.js';
import { wipeRequestFrom, wipeWithSudo } from './wipe.js';

/** Reserved for documentation. `block` answers for every name server, and no step can take this address. */
const NO_SERVER = '192.0.2.53';

export async function hostOfContainer(env: Env): Promise<InstalledHost | undefined> {
  const forContainer = inContainerJob(env) ? leftForContainer(env) : undefined;
  if (!forContainer) return undefined;
  const { jobId, policy, wipe, wiped } = forContainer;
  const { status } = await askSupervisor(jobId, { type: 'report' }).catch(() => ({ status: undefined }));
  if (!status) return undefined;
  return {
    hostPolicy: policy as Policy,
    findings: [],
    hook: { wipe, wiped },
    container: { jobId, status },
    async wipeMore(plan) {
      const reply = await askSupervisor(jobId, { type: 'wipe-at-end', plan });
      if (!reply.status) throw new FindingError(reply.findings);
      const mode = plan.dryRun ? 'audit' : 'enforce';
      return wipeWithSudo(
        wipeRequestFrom(env, { wipe: plan.scopes, 'wipe-keep': plan.keep, mode }, undefined),
      );
    },
  };
}

/** Whatever answered on the socket, only the filter itself can answer this. */
async function probe({ policy, scope }: Status): Promise<Finding[]> {
  if (policy === 'off' || (await isFiltered(policy === 'block' ? [NO_SERVER] : getServers()))) return [];
  const seen = `The runner's hook filters this job in ${scope} scope, but a probe from its container did not meet the rules.`;
  const fix =
    "Run the job's container on the runner's own Docker daemon and network, or have an admin set `egress-scope: machine`. Where steps run in another pod, set `egress-policy: off` in the runner's policy and use a NetworkPolicy.";
  return [egressFinding('egress-unverified', seen, { fix })];
}

/** The runner starts each step through Docker's socket, and the container's own root is beyond the host's sudoers. */
function lockdownRefused(): Finding {
  const seen =
    "A step inside a `container:` job cannot disable sudo or containers, and the runner's policy has not.";
  const fix =
    "Remove `disable-sudo` and `disable-sudo-and-containers` from this step, or run the job without `container:`. An admin can set `disable-sudo` in the runner's policy, which leaves the container's own user as it is.";
  return egressFinding('lockdown-failed', seen, { fix });
}

/** Narrows the hook's filter, and verifies it from here. */
export async function narrowFromContainer(
  source: OrderSource,
  { jobId, status: before }: NonNullable<InstalledHost['container']>,
): Promise<Reading & { jobId: string }> {
  const wanted = limitsOf(source);
  const tooStrict = LOCKDOWNS.indexOf(wanted.lockdown) > LOCKDOWNS.indexOf(before.lockdown);
  const refused = tooStrict ? [lockdownRefused()] : [];
  const limits = { ...wanted, lockdown: before.lockdown, actions: [] };
  const { findings, status } = await askSupervisor(jobId, { type: 'narrow', limits });
  if (!status) return { findings: [...refused, ...unavailable(findings, source.settings)], jobId };
  const inForce = limitsInForce(source, status, await probe(status));
  return { ...inForce, findings: [...refused, ...findings, ...inForce.findings], jobId };
}
