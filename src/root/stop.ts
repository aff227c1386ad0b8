// `fail-on-blocked: stop`. As a refusal does, it signals the worker; here the running step cannot be trusted to wait.
import { openPipe, say } from '../host/pinned.js';
import { descendantsOf, descriptorsOf, isAlive, readProc, readProcLink, sendSignal } from '../host/proc.js';
import { pause, tolerate, type Job } from './job.js';
import { processesOf } from './measures/cgroup.js';
import { endJobContainers } from './measures/containers.js';

const POLL_MS = 20;
/** A step can leave a SIGINT pending itself, so that sign of the worker's answer counts only after this long. */
const GRACE_MS = 1000;
const ANSWER_MS = 10_000;
/** As long as the worker gives itself to send its log. */
const EXIT_MS = 30_000;

/** Opens that descriptor of a step's process, if it leads to the step's log. */
export function openLog(worker: number, uid: number, pid: number, descriptor: number): number | undefined {
  // Between fork and exec, a step still has the worker's own output.
  const own = [1, 2].map((each) => readProcLink(worker, `fd/${each}`));
  const pipe = readProcLink(pid, `fd/${descriptor}`) ?? '';
  if (own.includes(pipe) || !descriptorsOf(worker).includes(pipe)) return undefined;
  return openPipe(pid, descriptor, uid);
}

/** Writes to the log of the running step. False between steps, and for a step that has closed or filled its pipes. */
function tellStep(worker: number, uid: number, line: string): boolean {
  return descendantsOf(worker).some(({ pid }) =>
    [1, 2].some((each) => say(openLog(worker, uid, pid, each), line)),
  );
}

function isInterrupted(pid: number): boolean {
  return /^ShdPnd:\s+\w*[2367abef]$/m.test(readProc(pid, 'status') ?? '');
}

/** The steps are frozen before this returns its promise. */
export async function stopJob(job: Job, call: string): Promise<void> {
  const { owner, uid } = job.record;
  const signalSteps = (name: NodeJS.Signals): number[] =>
    processesOf(job).filter((pid) => pid !== owner.pid && sendSignal(pid, name));
  const reason = `jobguard stopped this job at a blocked call to ${call.replace(/[^\w.:*() [\]-]/g, '?')} [egress-blocked]. If the job needs it, add it to allowed-endpoints. To keep it closed and go on, add it to ignore-blocked.`;
  sendSignal(owner.pid, 'SIGSTOP');
  signalSteps('SIGSTOP');
  const inLog = tellStep(owner.pid, uid, `\n::error title=jobguard%3A egress-blocked::${reason}\n`);
  // The listener makes an annotation of this, but only for a worker that was killed.
  const withListener = say(openPipe(owner.pid, 2, uid), `${reason}\n`);
  sendSignal(owner.pid, withListener && !inLog ? 'SIGKILL' : 'SIGTERM');
  sendSignal(owner.pid, 'SIGCONT');
  job.trySave({ stopped: true });
  void tolerate("end the job's containers", () => endJobContainers(job));

  // The worker acts some time later, by interrupting the step. If the step ended first, the next one would start.
  const began = performance.now();
  let answered = false;
  while (isAlive(owner)) {
    const waited = performance.now() - began;
    const interrupted = signalSteps(answered ? 'SIGKILL' : 'SIGSTOP').some(isInterrupted);
    answered ||= interrupted && waited > GRACE_MS;
    if (waited > (answered ? EXIT_MS : ANSWER_MS)) sendSignal(owner.pid, 'SIGKILL');
    await pause(POLL_MS);
  }
}
