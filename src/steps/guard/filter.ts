// The guard step's side of the egress filter and the lockdown.
import { getServers } from 'node:dns/promises';
import { giveOrder, type Waiting } from '../../client/launch.js';
import { narrowJob, raised, type Raised } from '../../client/own-job.js';
import { finishLimits, isFiltered } from '../../client/try-limits.js';
import {
  limitsInForce,
  limitsOf,
  orderFor,
  storageFor,
  unavailable,
  type OrderSource,
} from '../../decide/order.js';
import { inContainerJob } from '../../host/env.js';
import { readProc } from '../../host/proc.js';
import { findProgram } from '../../host/programs.js';
import { liveJobs } from '../../host/records.js';
import { isLinux, SYSTEM } from '../../host/system.js';
import { ownerFor } from '../../host/worker.js';
import { rawInputs } from '../../policy/inputs.js';
import { FactError, messageOf } from '../../protocol/errors.js';
import { FindingError, type Finding, type FindingDetail } from '../../protocol/finding.js';
import { LOCKDOWNS } from '../../protocol/limits.js';
import { idOf } from '../../protocol/places.js';
import type { JobView, Limits, Status } from '../../protocol/supervisor.js';
import { egressFinding } from '../../report/findings/egress.js';
import { guardFinding } from '../../report/findings/guard.js';
import type { Reading } from './reading.js';

export interface FilterRequest extends OrderSource {
  /** Set where the runner's hook or an earlier step has given the job a supervisor. */
  job?: JobView;
  supervisor?: Waiting;
  /** Called once root has the request, so that the caller's own work does not hold it up. */
  onSent?: () => void;
}

const NET_ADMIN = 1 << 12;
/** sudo gives no capability beyond the bounding set. */
function mayEverFilter(): boolean {
  const [, bounding = 'ffff'] = /^CapBnd:\s+\w*(\w{4})$/m.exec(readProc('self', 'status') ?? '') ?? [];
  return (parseInt(bounding, 16) & NET_ADMIN) !== 0;
}

function obstacleTo({ policy }: Limits, { env }: FilterRequest): Finding | undefined {
  const because = (seen: string, detail?: FindingDetail): Finding =>
    egressFinding('egress-unavailable', seen, detail);
  if (!isLinux) return because(`This runner's system is ${SYSTEM}, and the filter needs Linux.`);
  if (inContainerJob(env))
    return because(
      "This step runs inside a `container:` job, which cannot change the firewall, and no runner's hook answers it.",
    );
  if (policy === 'off') return undefined;
  if (!mayEverFilter()) {
    const seen =
      'This runner is a container without the capability NET_ADMIN, as `ubuntu-slim` is, so not even root can filter here.';
    const fix =
      'Use a full machine, such as `ubuntu-latest`; or give a container of your own `NET_ADMIN`; or set `egress-policy: off` to keep only the other checks.';
    return because(seen, { fix });
  }
  return findProgram('nft') ? undefined : because('The program nft is not installed.');
}

/** A lockdown takes sudo from the user, and so from every runner that shares it. */
function notStarted(error: unknown): Finding {
  const seen = `The supervisor could not be started as root: ${messageOf(error)}`;
  const other = liveJobs().find(
    ({ uid, limits }) => uid === process.getuid?.() && limits.lockdown !== 'none',
  );
  if (!other) return egressFinding('egress-unavailable', seen);
  const cause = `Another job of this user (process ${other.owner.pid}) has \`disable-sudo\`, which holds for all of the user's runners until that job ends.`;
  const fix =
    'Run this job again after that one. To run both at once, give each runner a user of its own, or have an admin run `jobguard install`, which needs no sudo in the job.';
  return egressFinding('egress-unavailable', `${seen}. ${cause}`, { fix });
}

async function order(limits: Limits, request: FilterRequest): Promise<Raised> {
  const obstacle = obstacleTo(limits, request);
  if (obstacle) return { findings: [obstacle] };
  const storage = await storageFor(request, rawInputs(request.env).token?.trim());
  const answer = giveOrder(orderFor(request, storage.accounts), request.supervisor).catch(
    (error: unknown) => {
      throw error instanceof FactError ? error : new FindingError([notStarted(error)]);
    },
  );
  if (request.onSent) setImmediate(request.onSent);
  const { findings, status } = await raised(answer);
  return { findings: status ? [...storage.findings, ...findings] : findings, status };
}

/** What was asked for and is not in force, though the supervisor took the request. */
function shortfalls({ stop, lockdown }: Limits, { worker, action }: FilterRequest): Finding[] {
  const cause = worker ? !action && 'they are in the workspace' : 'no Runner.Worker is in sight';
  const findings: Finding[] = [];
  const unstopped = 'Without a Runner.Worker, `fail-on-blocked: stop` acts as `true` does.';
  if (stop && !worker) findings.push(guardFinding('abort-unavailable', unstopped));
  if (lockdown !== 'none' && cause)
    findings.push(
      egressFinding('lockdown-incomplete', `jobguard's own files stay writable, since ${cause}.`),
    );
  return findings;
}

/** Reserved for documentation. `block` answers for every name server, and no step can take this address. */
const NO_SERVER = '192.0.2.53';

/** A `container:` job's step cannot see the host. Whatever answered on the socket, only the filter can answer this. */
async function probeFromContainer({ policy, scope }: Status): Promise<Finding[]> {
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
    "Give this step `disable-sudo-and-containers: false` and no `disable-sudo`, or run the job without `container:`. An admin can set `disable-sudo` in the runner's policy, which leaves the container's own user as it is.";
  return egressFinding('lockdown-failed', seen, { fix });
}

/** Raises the egress filter and the lockdown, or narrows those that the job already has, and verifies them. */
export async function raiseFilter(request: FilterRequest): Promise<Reading & { jobId?: string }> {
  const { job, env, worker, settings } = request;
  const wanted = limitsOf(request);
  // With nothing to enforce, a supervisor is only for later steps, which say so themselves if there is none.
  const idle = wanted.policy === 'off' && wanted.lockdown === 'none' && !job;
  if (idle && !worker) return { findings: [] };

  const contained = job !== undefined && inContainerJob(env);
  const limits = contained ? { ...wanted, lockdown: job.limits.lockdown, actions: [] } : wanted;
  const refused =
    LOCKDOWNS.indexOf(wanted.lockdown) > LOCKDOWNS.indexOf(limits.lockdown) ? [lockdownRefused()] : [];
  const { findings, status } = await (job ? narrowJob(job, limits) : order(limits, request));
  const jobId = idOf(job?.owner ?? ownerFor(worker));
  if (!status)
    return { findings: idle ? [] : [...refused, ...unavailable(findings, settings)], jobId: job && jobId };
  const tried = await (contained ? probeFromContainer(status) : finishLimits(status, env, !job));
  const inForce = limitsInForce(request, status, tried);
  const lacking = contained ? [] : shortfalls(limits, request);
  return { ...inForce, findings: [...refused, ...findings, ...inForce.findings, ...lacking], jobId };
}
