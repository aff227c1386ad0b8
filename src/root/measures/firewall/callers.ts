// Who is behind a blocked call. Arguments are never read, since they may hold secrets.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  ancestorsOf,
  containerOf,
  executableOf,
  isAlive,
  processInfo,
  readProcLink,
  type ProcessInfo,
} from '../../../host/proc.js';
import { runProgram } from '../../../host/programs.js';
import { failureOf } from '../../../protocol/errors.js';
import type { ProcessId } from '../../../protocol/process.js';
import type { Holder, Peer } from '../../../protocol/relay.js';
import { repeat } from '../../background.js';
import type { Job } from '../../job.js';
import { processesOf } from '../cgroup/cgroup.js';
import { holderOf } from './connections.js';
import type { Tally } from './tally.js';

const VARIABLES = [
  'GITHUB_ACTION',
  'GITHUB_WORKSPACE',
  'npm_package_name',
  'npm_package_version',
  'CARGO_PKG_NAME',
];
const LONGEST = 200;
const STEP_POLL_MS = 20;
const NAME_POLLS = 5;

/** Through grep, so that root holds none of the job's secrets, and a process that stalls its own memory stalls only grep. */
async function variablesOf(pid: number): Promise<Partial<Record<string, string>>> {
  // A counted repeat in the pattern would cost grep 20 ms.
  const pattern = `^(${VARIABLES.join('|')})=.`;
  const { stdout } = await runProgram('grep', ['-azE', '-m', '16', pattern, `/proc/${pid}/environ`], {
    timeoutMs: 200,
  });
  const pairs = stdout.split('\0').map((pair) => pair.split(/=(.*)/s, 2) as [string, string | undefined]);
  return Object.fromEntries(pairs.filter(([, value = '']) => value.length <= LONGEST));
}

export async function callerOf(peer: Peer, worker: ProcessId): Promise<Holder | null> {
  const found = holderOf(peer);
  if (!found) return null;
  const { pid, name } = found;
  const [executable, root, cwd] = [executableOf(pid), readProcLink(pid, 'root'), readProcLink(pid, 'cwd')];
  // A caller can change its own variables, but not those that the worker gave the step.
  const top = [found, ...ancestorsOf(pid)].find(({ parent }) => parent === worker.pid) ?? found;
  const container = containerOf(pid);
  const [own, step] = await Promise.all([variablesOf(pid), variablesOf(top.pid)]);
  return { name, executable, root, cwd, container, own, step };
}

/**
 * The kernel does not say who made a call that it blocks, so its counts are taken when a step ends. `ended` gets the
 * step's name, and a function that says whether the job has been without a step since.
 */
export function watchSteps(job: Job, signal: AbortSignal, ended: Tally['attribute']): void {
  const running = (): ProcessInfo[] =>
    processesOf(job)
      .flatMap((pid) => processInfo(pid) ?? [])
      .filter(({ parent }) => parent === job.record.owner.pid);
  async function watchOne([step, other]: ProcessInfo[]): Promise<void> {
    if (!step) return;
    let name;
    for (let polls = 0; !signal.aborted && isAlive(step); polls++) {
      // A step has the worker's variables until its exec, and grep can run out of time on a busy machine.
      if (!other && polls < NAME_POLLS) name ??= (await variablesOf(step.pid)).GITHUB_ACTION;
      await sleep(STEP_POLL_MS);
    }
    if (!signal.aborted) await ended(name, () => running().length === 0);
    await watchOne(signal.aborted ? [] : running());
  }
  // A row that cannot be given its step goes without.
  repeat('watch the steps', STEP_POLL_MS, signal, () => failureOf(() => watchOne(running())));
}
