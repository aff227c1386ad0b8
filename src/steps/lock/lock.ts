// `lock` tightens the job from this step on. It has no `pre`, so it acts where it stands.
import { narrowJob, ownJob } from '../../client/own-job.js';
import { finishLimits } from '../../client/try-limits.js';
import { fitEndpoints } from '../../endpoints/ceiling.js';
import type { Endpoint } from '../../endpoints/endpoint.js';
import type { Env } from '../../host/env.js';
import { findWorker, type Worker } from '../../host/worker.js';
import { parseInputs, rawInputs } from '../../policy/inputs.js';
import type { Settings } from '../../policy/settings.js';
import { quote } from '../../policy/shape.js';
import { FindingError, verdictOf, type Finding } from '../../protocol/finding.js';
import { NO_LIMITS } from '../../protocol/limits.js';
import type { Limits } from '../../protocol/order.js';
import type { JobView, Status } from '../../protocol/requests.js';
import { lockFinding } from '../../report/findings/lock.js';
import { policyFinding } from '../../report/findings/policy.js';
import { counted, someOf } from '../../report/text.js';
import { conclude } from '../conclude.js';
import { withFaults } from '../faults.js';
import { actionFolder } from '../guard/late-start.js';
import { guardSettings, modeOfJob, readEndpoints } from '../later.js';
import { rootLeftBy } from './root-processes.js';

const LOCKDOWN = 'disable-sudo-and-containers';
const LIST = 'allowed-endpoints';

interface Wish {
  lockdown: boolean;
  /** Undefined leaves the list as it is. */
  endpoints?: Endpoint[];
}

function readWish(env: Env, record: JobView | undefined, findings: Finding[]): Wish {
  const { [LOCKDOWN]: lockdown = '', [LIST]: list = '', ...others } = rawInputs(env);
  for (const name of Object.keys(others)) {
    const fix = `A lock takes only \`${LOCKDOWN}\` and \`${LIST}\`. Set other inputs on the guard.`;
    findings.push(policyFinding('input-unknown', `A lock has no input ${quote(name)}.`, { fix }));
  }
  const flag = parseInputs({ [LOCKDOWN]: lockdown });
  const read = /^\s*(none)?\s*$/i.test(list)
    ? { endpoints: [], findings: [] }
    : readEndpoints(LIST, list, env, record);
  findings.push(...flag.findings, ...read.findings);
  return { lockdown: flag.inputs[LOCKDOWN] ?? true, ...(list.trim() && { endpoints: read.endpoints }) };
}

function describe({ lockdown, endpoints }: Wish, { policy }: Status): string {
  const list =
    endpoints &&
    `${counted(endpoints.length, 'allowed endpoint')}${policy === 'audit' ? ', by which calls are only recorded' : ''}`;
  return (
    [lockdown && 'no sudo and no container sockets', list].filter(Boolean).join(', and ') ||
    'the limits that it had'
  );
}

/** Gives what the job has from here on. */
async function lock(
  env: Env,
  record: JobView | undefined,
  enforce: boolean,
  findings: Finding[],
): Promise<string | undefined> {
  const wish = readWish(env, record, findings);
  if (!record) {
    const seen = guardSettings(env)
      ? 'The guard could not start a supervisor for this job.'
      : 'No jobguard step or hook has run in this job.';
    throw new FindingError([lockFinding('lock-unavailable', seen)]);
  }
  const now = record.limits;
  const { excess } =
    wish.endpoints && now.policy !== 'off' ? fitEndpoints(now.endpoints, wish.endpoints) : { excess: [] };
  if (excess.length > 0) findings.push(lockFinding('lock-wider', `The job's list lacks ${someOf(excess)}.`));
  if (verdictOf(findings) === 'fail') return undefined;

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
  const { status, findings: found } = await narrowJob(record, limits);
  if (!status) throw new FindingError(found);
  findings.push(...found);
  if (enforce)
    findings.push(
      ...(await finishLimits(status, env, false)).filter(
        ({ id }) => !/^egress-(root-retained|side-door)$/.test(id),
      ),
    );
  if (wish.lockdown) findings.push(...rootLeftBy(record));
  return describe(wish, status);
}

export async function lockJob(env: Env): Promise<never> {
  const findings: Finding[] = [];
  const outcome: { worker?: Worker; mode: Settings['mode']; has?: string } = { mode: 'enforce' };
  const faults = await withFaults(async () => {
    outcome.worker = findWorker();
    const record = await ownJob(outcome.worker);
    outcome.mode = modeOfJob(env, record);
    outcome.has = await lock(env, record, outcome.mode === 'enforce', findings);
  });
  const { worker, mode, has = '' } = outcome;
  const passed =
    mode === 'enforce'
      ? `locked. From here on the job has ${has}.`
      : `\`mode: enforce\` would leave the job ${has} from here on.`;
  return conclude({
    name: 'jobguard',
    mode,
    findings: [...findings, ...faults],
    stopJob: true,
    worker,
    passed,
  });
}
