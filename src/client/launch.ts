// Starts dist/supervisor with the job's own sudo, on a runner that has no hook.
import type { ChildProcess } from 'node:child_process';
import { siblingBundle } from '../host/bundles.js';
import { inContainerJob, type Env } from '../host/env.js';
import { jobIds } from '../host/records.js';
import { converse, launchAsRoot, signalShield } from '../host/run.js';
import { isLinux } from '../host/system.js';
import type { Call } from '../protocol/call.js';
import { tryTo } from '../protocol/errors.js';
import type { CommandCalls, Order, Tightened } from '../protocol/supervisor.js';

const ORDER_MS = 30_000;

export function launchSupervisor(command: 'step' | 'remove' | 'recover'): ChildProcess {
  const node: [string, ...string[]] = [process.execPath, siblingBundle('supervisor'), command];
  return launchAsRoot(isLinux ? [...signalShield(), ...node] : node);
}

/** A supervisor that boots, and then waits for its order. If this process ends first, it exits having changed nothing. */
export type Waiting = Call<CommandCalls>;

const launchWaiting = (): Waiting => converse(launchSupervisor('step'), ORDER_MS);

/** Lets the supervisor boot while the checks run, where it looks as if it will be needed. This decides nothing. */
export function launchEarly(env: Env): Waiting | undefined {
  // With another job's state about, sudo may be disabled until that has been cleared.
  const isLikely = isLinux && !inContainerJob(env) && tryTo(jobIds)?.length === 0;
  // After a fault, `giveOrder` meets the same one, and reports it.
  return isLikely ? tryTo(launchWaiting) : undefined;
}

export async function giveOrder(order: Order, waiting?: Waiting): Promise<Tightened> {
  return (waiting ?? launchWaiting())('step', order);
}
