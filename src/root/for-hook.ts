// The supervisor that the hook starts through /opt/jobguard/helper. The decider makes the order: root hands it the
// hook's request and the host's token, and reads neither.
import { closeSync, existsSync, openSync } from 'node:fs';
import { codeOfBundle } from '../host/bundles.js';
import { Child } from '../host/child.js';
import { withDelegate, type Delegate } from '../host/installed/delegate.js';
import { fieldsOfJob, logOnHost } from '../host/installed/journal.js';
import { CERTIFICATES, filesOf } from '../host/installed/layout.js';
import { proxiesOf } from '../host/installed/registry.js';
import { jobAround, liveJobs } from '../host/records.js';
import { factsOf, refusal } from '../protocol/errors.js';
import type { HelperAnswer } from '../protocol/helper.js';
import type {
  Caller,
  CallsFromDecider,
  DeciderCalls,
  HookAnswer,
  InstalledRunner,
  Obeyed,
} from '../protocol/installed.js';
import type { Order } from '../protocol/order.js';
import { DECIDER_UID, idOf } from '../protocol/record.js';
import { readOrder } from '../protocol/validate.js';
import type { WipeResult } from '../protocol/wipe.js';
import { identifyCaller } from './caller.js';
import { dropInheritance } from './clean-start.js';
import { moveTo } from './measures/cgroup/hierarchy.js';
import { driftSoFar } from './measures/drift.js';
import { releaseEndedJobs } from './release.js';
import { Supervisor } from './supervisor.js';

/** For the request and the API. The wipe has a limit of its own. */
const DECIDE_MS = 90_000;

type Answer = (answer: HelperAnswer<HookAnswer | WipeResult>) => Promise<unknown>;

/** A runner has one job at a time, and the hook is the first thing that a job runs. So the first call is the hook's. */
async function claim({ runner, worker }: Caller): Promise<Supervisor | undefined> {
  // A step can leave its ancestors behind and pose as another runner's worker, but it cannot leave its cgroup.
  if (jobAround(process.pid)) return undefined;
  const running = liveJobs(idOf(worker)).find((other) => other.runner?.id === runner.id);
  if (running) throw refusal(`The runner is still busy with the job of process ${running.owner.pid}.`);
  return Supervisor.claim(worker, runner);
}

async function obeyDecider(supervisor: Supervisor, runner: InstalledRunner, order: Order): Promise<Obeyed> {
  const { job } = supervisor;
  if (job.record.hook || !order.hook) throw refusal('This job has been judged already.');
  const { findings, failure, status } = await supervisor.obey(order);
  const delegate = job.delegate(runner);
  // From inside the job, it meets what a step will.
  if (job.record.cgroup) moveTo(job.record.cgroup.job, delegate.child.pid);
  const verified = status && order.hook.admitted ? await delegate.ask('verify', status) : [];
  return { findings, failure, status, verified, wiped: job.record.wipe?.wiped ?? [] };
}

async function askDecider(supervisor: Supervisor, caller: Caller): Promise<HookAnswer> {
  const { runner } = caller;
  const { token } = filesOf(runner.id);
  const hasToken = existsSync(token);
  const files = hasToken ? [0, openSync(token, 'r')] : [0];
  const env = {
    ...proxiesOf(runner),
    ...(existsSync(CERTIFICATES) && { NODE_EXTRA_CA_CERTS: CERTIFICATES }),
  };
  const decider = new Child('decider', {
    account: { uid: DECIDER_UID, gid: DECIDER_UID, groups: [] },
    env,
    files,
  });
  for (const descriptor of files.slice(1)) closeSync(descriptor);
  let timer: NodeJS.Timeout | undefined;
  try {
    const ask = decider.connect<DeciderCalls, CallsFromDecider>({
      inspect: () => supervisor.job.delegate(runner).ask('inspect', caller),
      obey: (order) => {
        clearTimeout(timer);
        return obeyDecider(supervisor, runner, readOrder(order));
      },
    });
    const left = await releaseEndedJobs(caller);
    timer = setTimeout(() => void decider.stop(), DECIDE_MS);
    const { workflow, ...hookAnswer } = await ask('decide', { ...caller, hasToken, left });
    const { verdict, mode, trustTier, origin, headSha, job, wiped, findings } = hookAnswer.report;
    const entry = { verdict, mode, trustTier, origin, headSha, job, workflow, wiped, findings };
    hookAnswer.unlogged = logOnHost({
      type: 'verdict',
      ...fieldsOfJob(supervisor.job.record, job),
      ...entry,
    });
    return hookAnswer;
  } finally {
    clearTimeout(timer);
    await Promise.all([decider.stop(), supervisor.job.dismissDelegate()]);
  }
}

function answerStep({ runner }: Caller): Promise<WipeResult> {
  const answer = async (delegate: Delegate): Promise<WipeResult> => {
    await delegate.ask('readLaterCall', null);
    return { findings: await driftSoFar(runner, delegate), wiped: [] };
  };
  return withDelegate(runner.account, answer, [0]);
}

export async function superviseForHook(sudoUid: string | undefined, answer: Answer): Promise<void> {
  let supervisor: Supervisor | undefined;
  try {
    codeOfBundle('decider');
    await dropInheritance();
    const caller = identifyCaller(sudoUid);
    supervisor = await claim(caller);
    const reply = await (supervisor ? askDecider(supervisor, caller) : answerStep(caller));
    await answer({ reply, failed: [] });
  } catch (error) {
    const findings = factsOf(error);
    const fields = supervisor && fieldsOfJob(supervisor.job.record);
    if (fields) logOnHost({ type: 'verdict', ...fields, verdict: 'fail', mode: 'enforce', findings });
    await answer({ failed: findings });
  }
  await (supervisor?.job.record.hook ? supervisor.hold() : supervisor?.leave());
}
