// The ways to start the supervisor. Each answers once, and may then go on long after its caller has ended.
import { closeSync, existsSync, openSync } from 'node:fs';
import { codeOfBundle, SWEEP_TITLE } from '../host/bundles.js';
import { bareAccount, bootRelay, Child } from '../host/child.js';
import { CERTIFICATES, filesOf, installedRunner } from '../host/installed/layout.js';
import { identityOf, proxiesOf } from '../host/installed/registry.js';
import { fieldsOfJob, logOnHost } from '../host/log.js';
import { groupsOf, linuxWorker, ownerOf } from '../host/proc.js';
import { jobAround, liveJobs } from '../host/records.js';
import type { Worker } from '../host/worker.js';
import type { Handlers } from '../protocol/call.js';
import { PROTOCOL, readMessage, replyLine } from '../protocol/channel.js';
import type { DeciderCalls, Obeyed } from '../protocol/children.js';
import { factsOf, refusal } from '../protocol/errors.js';
import type { Caller, HookAnswer } from '../protocol/installed.js';
import { DECIDER_UID, idOf } from '../protocol/places.js';
import type { CommandCalls, HookOrder } from '../protocol/supervisor.js';
import { tolerate } from './job.js';
import { releaseEndedJobs } from './measures.js';
import { moveTo } from './measures/cgroup.js';
import { dropInheritance, loadCode } from './own-process.js';
import { gate } from './requests.js';
import { Supervisor } from './supervisor.js';
import { finishSweep, runSweep } from './sweep.js';

/** How long `recover` waits for a supervisor that is still releasing its job. */
const RECOVER_WAIT_S = 10;

export async function runCommand(command: string, argument: string | undefined): Promise<void> {
  const { SUDO_UID } = process.env;
  if (command !== 'remove') loadCode();
  if (command === 'hook') codeOfBundle('decider');
  process.title = command === 'remove' ? SWEEP_TITLE : 'jobguard-supervisor';
  // The relay boots while the step is still deciding. No order comes if it refuses the job.
  const ready = dropInheritance().then(() => (command === 'step' ? bootRelay() : undefined));
  ready.catch(() => undefined);
  let afterwards: (() => unknown) | undefined;

  const handlers: Handlers<CommandCalls> = {
    async step(order) {
      const left = await releaseEndedJobs();
      const supervisor = await Supervisor.claim(order.owner, undefined, await ready);
      if (!supervisor) throw refusal('The job has a supervisor already.');
      afterwards = () => supervisor.hold();
      const { findings, failure, status } = await supervisor.obey(order);
      return { findings: [...left, ...findings], failure: failure && [...left, ...failure], status };
    },
    async hook() {
      const caller = identifyCaller(SUDO_UID);
      const supervisor = await claimForHook(caller);
      if (!supervisor) throw refusal('This job has been judged already.');
      afterwards = () => (supervisor.job.record.hook ? supervisor.hold() : supervisor.leave());
      return askDecider(supervisor, caller);
    },
    resume: (id) => Supervisor.resume(id).then(() => null),
    remove({ sweep, bounds }) {
      afterwards = () => tolerate('empty the trash', finishSweep.bind(null, sweep, bounds));
      return runSweep(sweep, bounds);
    },
    recover: () => releaseEndedJobs(undefined, RECOVER_WAIT_S),
  };
  const serve = gate('sudo', { state: 'unordered' }, handlers);

  const request = ['step', 'remove'].includes(command)
    ? await readMessage(process.stdin).catch(() => undefined)
    : { version: PROTOCOL, value: argument };
  if (!request) return;
  const line = await replyLine(request, (_, value) => ready.then(() => serve(command, value)));
  await new Promise((resolve) => process.stdout.write(line, resolve));
  await afterwards?.();
}

// The supervisor that the hook starts through /opt/jobguard/helper. The decider makes the order: root hands it the
// hook's request and the host's token, and reads neither.

/** For the request and the API. The wipe has a limit of its own. */
const DECIDE_MS = 90_000;
const NO_WORKER =
  'No ancestor of the caller is a Runner.Worker. In a container, root needs SYS_PTRACE to see one.';

/** A step can start a Runner.Worker of its own, but not one above the real one. */
function outermostWorker(pid: number): Worker | undefined {
  const worker = linuxWorker(pid);
  return worker && (outermostWorker(worker.pid) ?? worker);
}

/**
 * Nothing here comes from the caller: only from the kernel, sudo and the registry. `sudoUid` is empty when
 * root calls the helper directly.
 */
function identifyCaller(sudoUid: string | undefined): Caller {
  const worker = outermostWorker(process.pid);
  if (!worker) throw refusal(NO_WORKER);
  const runner = installedRunner(worker.runnerDir);
  if (!runner) {
    const seen = `jobguard is not installed for the runner in ${worker.runnerDir}.`;
    throw refusal(seen, 'host-unverified', 'not-installed');
  }
  const { account } = runner;
  const stranger = [Number(sudoUid ?? ''), ownerOf(worker.pid)].find((uid) => uid !== account.uid);
  if (stranger !== undefined || ownerOf(worker.pid) === undefined) {
    const seen = `The runner in ${runner.dir} was installed for ${account.name}, but the call comes from uid ${stranger ?? '?'}.`;
    throw refusal(seen, 'host-call-refused', 'other-user');
  }
  // The user may have joined or left groups since the installation.
  const groups = [...new Set([account.gid, ...groupsOf(worker.pid)])];
  return { runner: { ...runner, account: { ...account, groups }, identity: identityOf(runner) }, worker };
}

/** A runner has one job at a time, and the hook is the first thing that a job runs. So the first call is the hook's. */
async function claimForHook({ runner, worker }: Caller): Promise<Supervisor | undefined> {
  // A step can leave its ancestors behind and pose as another runner's worker, but it cannot leave its cgroup.
  if (jobAround(process.pid)) return undefined;
  const running = liveJobs(idOf(worker)).find((other) => other.runner?.id === runner.id);
  if (running) throw refusal(`The runner is still busy with the job of process ${running.owner.pid}.`);
  return Supervisor.claim(worker, runner);
}

async function obeyDecider(supervisor: Supervisor, caller: Caller, order: HookOrder): Promise<Obeyed> {
  const { job } = supervisor;
  const { findings, failure, status } = await supervisor.obey(order);
  const delegate = job.delegate(caller.runner);
  // From inside the job, it meets what a step will.
  if (job.record.cgroup) moveTo(job.record.cgroup.job, delegate.pid);
  const verified = status && order.hook.admitted ? await delegate.ask('verify', { ...caller, status }) : [];
  return { findings, failure, status, verified, wiped: job.record.wipe?.wiped ?? [] };
}

async function askDecider(supervisor: Supervisor, caller: Caller): Promise<HookAnswer> {
  const { runner } = caller;
  const { token } = filesOf(runner.id);
  const hasToken = existsSync(token);
  const files = hasToken ? [0, openSync(token, 'r')] : [0];
  const env = proxiesOf(runner);
  if (existsSync(CERTIFICATES)) env.NODE_EXTRA_CA_CERTS = CERTIFICATES;
  const decider = new Child<DeciderCalls>('decider', { account: bareAccount(DECIDER_UID), env, files });
  for (const descriptor of files.slice(1)) closeSync(descriptor);
  let timer: NodeJS.Timeout | undefined;
  try {
    decider.serve = gate('decider', supervisor.job, {
      inspect: () => supervisor.job.delegate(runner).ask('inspect', caller),
      obey: (order) => {
        clearTimeout(timer);
        return obeyDecider(supervisor, caller, order);
      },
    });
    const left = await releaseEndedJobs(caller);
    timer = setTimeout(() => void decider.stop(), DECIDE_MS);
    const { workflow, ...hookAnswer } = await decider.ask('decide', { ...caller, hasToken, left });
    const { verdict, mode, trustTier, origin, headSha, job, wiped, findings } = hookAnswer.report;
    const entry = { verdict, mode, trustTier, origin, headSha, job, workflow, wiped, findings };
    const fields = fieldsOfJob(supervisor.job.record, job);
    hookAnswer.unlogged = logOnHost({ type: 'verdict', ...fields, ...entry });
    return hookAnswer;
  } catch (error) {
    const fields = fieldsOfJob(supervisor.job.record);
    logOnHost({ type: 'verdict', ...fields, verdict: 'fail', mode: 'enforce', findings: factsOf(error) });
    throw error;
  } finally {
    clearTimeout(timer);
    await Promise.all([decider.stop(), supervisor.job.dismissDelegate()]);
  }
}
