// `lock` tightens the job from this step on. It has no `pre`, so it acts where it stands.
import { narrowJob } from '../../client/own-job.js';
import { finishLimits, isJobguards } from '../../client/try-limits.js';
import type { Endpoint } from '../../endpoints/endpoint.js';
import { fitEndpoints } from '../../endpoints/lookup.js';
import { allProcesses, cgroupOf, containerOf, readProc } from '../../host/proc.js';
import { jobAround } from '../../host/records.js';
import { parseInputs } from '../../policy/inputs.js';
import { quote } from '../../policy/shape.js';
import { FindingError, verdictOf, type Finding } from '../../protocol/finding.js';
import { NO_LIMITS } from '../../protocol/limits.js';
import { idOf } from '../../protocol/places.js';
import type { JobView, Limits, Status } from '../../protocol/supervisor.js';
import { lockFinding } from '../../report/findings/lock.js';
import { policyFinding } from '../../report/findings/policy.js';
import { counted, someOf } from '../../report/text.js';
import { newStep, runStep, type LaterStep } from '../composite.js';
import { conclude } from '../conclude.js';
import { actionFolder } from '../guard/late-start.js';
import { guardSettings, readEndpoints } from '../later.js';

const LOCKDOWN = 'disable-sudo-and-containers';
const LIST = 'allowed-endpoints';

interface Wish {
  lockdown: boolean;
  /** Undefined leaves the list as it is. */
  endpoints?: Endpoint[];
}

function readWish({ env, inputs, job, findings }: LaterStep): Wish {
  const { [LOCKDOWN]: lockdown = '', [LIST]: list = '', ...others } = inputs;
  for (const name of Object.keys(others)) {
    const fix = `A lock takes only \`${LOCKDOWN}\` and \`${LIST}\`. Set other inputs on the guard.`;
    findings.push(policyFinding('input-unknown', `A lock has no input ${quote(name)}.`, { fix }));
  }
  const flag = parseInputs({ [LOCKDOWN]: lockdown });
  const read = /^\s*(none)?\s*$/i.test(list)
    ? { endpoints: [], findings: [] }
    : readEndpoints(LIST, list, env, job);
  findings.push(...flag.findings, ...read.findings);
  return { lockdown: flag.inputs[LOCKDOWN] ?? true, ...(list.trim() && { endpoints: read.endpoints }) };
}

function describe({ lockdown, endpoints }: Wish, { policy }: Status): string {
  const recorded = policy === 'audit' ? ', by which calls are only recorded' : '';
  const list = endpoints && counted(endpoints.length, 'allowed endpoint') + recorded;
  const parts = [lockdown && 'no sudo and no container sockets', list];
  return parts.filter(Boolean).join(', and ') || 'the limits that it had';
}

/** Root's that began during the job, in its cgroup or a container or, on a machine of its own, in a new service. */
function rootLeftBy({ owner, scope }: JobView): Finding[] {
  const isRoot = (pid: number): boolean => /^Uid:(\s+\d+)*?\s+0\b/m.test(readProc(pid, 'status') ?? '');
  const all = allProcesses();
  const older = new Set(all.filter(({ started }) => started < owner.started).map(({ pid }) => cgroupOf(pid)));
  const isNew = (pid: number): boolean => scope === 'machine' && !older.has(cgroupOf(pid));
  const found = all.filter(({ pid, started, name }) => {
    if (started < owner.started || !isRoot(pid)) return false;
    // A kernel thread has no command line, and an engine's own helpers take no orders once its socket is closed.
    if (!readProc(pid, 'cmdline') || /^(containerd|docker)/.test(name)) return false;
    return !isJobguards(pid) && (isNew(pid) || jobAround(pid) === idOf(owner) || containerOf(pid));
  });
  // Arguments can hold secrets, so only names are shown.
  const names = found.map(
    ({ pid, name }) => `${name} (${[pid, containerOf(pid)].filter(Boolean).join(', container ')})`,
  );
  return names.length > 0 ? [lockFinding('lock-root-left', `${someOf(names, 20)}.`)] : [];
}

/** Gives what the job has from here on. */
async function lock(step: LaterStep): Promise<string> {
  const { env, job, findings } = step;
  const enforce = step.mode === 'enforce';
  const wish = readWish(step);
  if (!job) {
    const seen = guardSettings(env)
      ? 'The guard could not start a supervisor for this job.'
      : 'No jobguard step or hook has run in this job.';
    throw new FindingError([lockFinding('lock-unavailable', seen)]);
  }
  const now = job.limits;
  const { excess } =
    wish.endpoints && now.policy !== 'off' ? fitEndpoints(now.endpoints, wish.endpoints) : { excess: [] };
  if (excess.length > 0) findings.push(lockFinding('lock-wider', `The job's list lacks ${someOf(excess)}.`));
  if (verdictOf(findings) === 'fail') return '';

  const action = actionFolder(env);
  const limits: Limits = {
    ...NO_LIMITS,
    // With no filter the job's list is everything, and any list is a part of that.
    ...(wish.endpoints && {
      endpoints: wish.endpoints,
      policy: now.policy === 'off' && enforce ? 'block' : now.policy,
    }),
    lockdown: wish.lockdown && enforce ? 'sudo-and-containers' : 'none',
    actions: action ? [action] : [],
  };
  const { status, findings: found } = await narrowJob(job, limits);
  if (!status) throw new FindingError(found);
  findings.push(...found);
  const tried = enforce ? await finishLimits(status, env, false) : [];
  findings.push(...tried.filter(({ id }) => !/^egress-(root-retained|side-door)$/.test(id)));
  if (wish.lockdown) findings.push(...rootLeftBy(job));
  return describe(wish, status);
}

export async function lockJob(): Promise<never> {
  let has = '';
  const step = await runStep(newStep(), async (started) => void (has = await lock(started)));
  const passed =
    step.mode === 'enforce'
      ? `locked. From here on the job has ${has}.`
      : `\`mode: enforce\` would leave the job ${has} from here on.`;
  return conclude({ ...step, name: 'jobguard', stopJob: true, passed });
}
