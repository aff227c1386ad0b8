// More ways into `runProgram`, which root has no use for.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import {
  CLEAN_ENV,
  findProgram,
  finished,
  isRoot,
  programPath,
  runProgram,
  spawnOptions,
  type Finished,
  type RunOptions,
} from './programs.js';

/**
 * Whoever started sudo can signal it, and sudo passes that on: SIGUSR1 would open Node's debugger as root, and
 * SIGALRM ends in SIGKILL. Behind this prefix a command has a session of its own, and the signals end at setsid.
 */
export function signalShield(): [string, ...string[]] {
  return [programPath('setsid'), '--fork', '--wait'];
}

/** The argument array that runs `command` as root without a prompt, or undefined where there is no sudo. */
export function asRoot(command: [string, ...string[]]): [string, ...string[]] | undefined {
  if (isRoot()) return command;
  const sudo = findProgram('sudo');
  return sudo ? [sudo, '-n', '--', ...command] : undefined;
}

/** Its own session and environment keep it out of the runner's clean-up of orphans. */
export function launchAsRoot(command: [string, ...string[]]): ChildProcess {
  const [program, ...args] = asRoot(command) ?? [];
  if (!program) throw new Error('the job is not root, and sudo is not installed');
  return spawn(program, args, { detached: true, env: CLEAN_ENV, cwd: '/' });
}

/** By the job's own right to sudo. */
export function runAsRoot(command: [string, ...string[]]): Promise<Finished> {
  const [program = 'sudo', ...args] = asRoot(command) ?? [];
  return runProgram(program, args, { timeoutMs: 60_000 });
}

/** `runProgram`, for a caller that cannot wait for a promise. */
export function runProgramSync(path: string, args: string[], options: RunOptions = {}): Finished {
  const { status, stdout, stderr, error } = spawnSync(path, args, {
    ...spawnOptions(options),
    maxBuffer: 1 << 26,
  });
  return error ? finished(null, Buffer.alloc(0), error.message) : finished(status, stdout, stderr.toString());
}
