// How the job's user runs programs, beyond `runProgram`. Root has no use for these.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Call } from '../protocol/call.js';
import { answerIn, callLine, readMessage } from '../protocol/channel.js';
import { messageOf } from '../protocol/errors.js';
import type { CommandCalls } from '../protocol/supervisor.js';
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

/**
 * For a program that answers one call on its standard streams, and may then outlive its caller. This listens from
 * now on. A failure has the program's own words.
 */
export function converse<Calls = CommandCalls>(child: ChildProcess, timeoutMs = 60 * 60_000): Call<Calls> {
  const { stdin, stdout, stderr } = child;
  let complaint = '';
  const closed = once(child, 'close').catch((error: unknown) => (complaint = messageOf(error)));
  const answer = stdout && readMessage(stdout).catch(() => undefined);
  stderr?.setEncoding('utf8').on('data', (text: string) => (complaint += text));
  stdin?.on('error', () => undefined);
  return async (call, value) => {
    stdin?.end(callLine(call, value));
    const timer = setTimeout(
      () => stdout?.destroy(new Error(`it gave no answer in ${timeoutMs / 1000} s`)),
      timeoutMs,
    );
    try {
      const reply = await answer;
      if (reply) return answerIn(reply) as never;
      if (stdout?.errored) throw stdout.errored;
      await closed;
      throw new Error(complaint.trim().slice(-500) || 'it ended without an answer');
    } finally {
      clearTimeout(timer);
      stdout?.destroy();
      stderr?.destroy();
      child.unref();
    }
  };
}
