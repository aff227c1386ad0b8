// `fail-on-blocked: stop`. As a refusal does, it signals the worker; here the running step cannot be trusted to wait.
import { constants, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pinned } from '../host/account.js';
import { isAlive, processInfo, readProc, sendSignal } from '../host/proc.js';
import type { Job } from './job.js';
import { processesOf } from './measures/cgroup/cgroup.js';

const POLL_MS = 20;
/** A step can leave a SIGINT pending itself, so that sign of the worker's answer counts only after this long. */
const GRACE_MS = 1000;
const ANSWER_MS = 10_000;
/** As long as the worker gives itself to send its log. */
const EXIT_MS = 30_000;

/** Only into a pipe that the job's user owns: a step chooses what its descriptors lead to. */
function say(pid: number, descriptor: number, uid: number, line: string): void {
  try {
    pinned(`/proc/${pid}/fd/${descriptor}`, (pin) => {
      const stat = statSync(pin);
      if (stat.isFIFO() && stat.uid === uid)
        writeFileSync(pin, line, { flag: (constants.O_WRONLY | constants.O_NONBLOCK) as never });
    });
  } catch {
    // The pipe is full or closed.
  }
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
  const steps = signalSteps('SIGSTOP').filter((pid) => processInfo(pid)?.parent === owner.pid);
  for (const pid of steps) say(pid, 1, uid, `\n::error title=jobguard%3A egress-blocked::${reason}\n`);
  // The listener shows this if the worker has to be killed.
  say(owner.pid, 2, uid, `${reason}\n`);
  for (const name of ['SIGTERM', 'SIGCONT'] as const) sendSignal(owner.pid, name);

  // The worker acts some time later, by interrupting the step. If the step ended first, the next one would start.
  const began = performance.now();
  let answered = false;
  while (isAlive(owner)) {
    const waited = performance.now() - began;
    const interrupted = signalSteps(answered ? 'SIGKILL' : 'SIGSTOP').some(isInterrupted);
    answered ||= interrupted && waited > GRACE_MS;
    if (waited > (answered ? EXIT_MS : ANSWER_MS)) sendSignal(owner.pid, 'SIGKILL');
    await sleep(POLL_MS);
  }
}
