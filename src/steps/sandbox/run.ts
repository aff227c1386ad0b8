// Runs a step in a sandbox: its output, its signals and its end.
import { once } from 'node:events';
import { closeSync, constants, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { supervisorOf } from '../../client/ask.js';
import { descendantsOf, isAlive, sendSignal } from '../../host/proc.js';
import { mustRun } from '../../host/programs.js';
import { messageOf } from '../../protocol/errors.js';
import { FindingError } from '../../protocol/finding.js';
import type { StepCalls } from '../../protocol/requests.js';
import type { RunningSandbox, SandboxRequest } from '../../protocol/sandbox.js';
import { sandboxFinding } from '../../report/findings/sandbox.js';
import { wrongFlag } from './flags.js';
import { PIPES } from './init.js';

const POLL_MS = 100;
/** As a shell reports SIGKILL. */
const KILLED = 137;

const TAIL_BYTES = 4096;

export interface SandboxExit {
  code: number;
  reply: ReturnType<StepCalls['sandbox-end']>;
  /** The end of the step's output. */
  tail: string;
}

export function unavailable(seen: string, fix?: string): FindingError {
  return new FindingError([sandboxFinding('sandbox-unavailable', seen, fix ? { fix } : {})]);
}

export function notRun(error: unknown): never {
  throw unavailable(`The step did not run: ${messageOf(error).replace(/\.$/, '')}.`);
}

/** The user's own pipes, which /dev/stderr can open again. A writer is held, so that none ends before the step does. */
function openPipe(path: string): { reader: Socket; close: () => Promise<unknown> } {
  const reader = new Socket({
    fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK),
    writable: false,
  });
  const writer = openSync(path, 'w');
  const closed = once(reader, 'close');
  return { reader, close: () => (closeSync(writer), closed) };
}

/** The runner signals the shell alone. Above that are root's two processes, and process 1. */
function signalStep({ monitor }: RunningSandbox, signal: NodeJS.Signals): boolean {
  const [, init, ...rest] = descendantsOf(monitor.pid);
  const [step] = rest.filter(({ parent }) => parent === init?.pid).sort((a, b) => a.started - b.started);
  return step !== undefined && sendSignal(step.pid, signal);
}

/** Gives their paths. */
export async function makePipes(exchange: string): Promise<string[]> {
  const paths = PIPES.map((name) => `${exchange}/${name}`);
  await mustRun('mkfifo', paths);
  return paths;
}

export async function runInSandbox(
  job: string,
  paths: string[],
  request: SandboxRequest,
): Promise<SandboxExit> {
  const pipes = paths.map(openPipe);
  const [stdout, stderr, status] = pipes.map(({ reader }) => reader) as [Socket, Socket, Socket];
  const open = new Set<NodeJS.WriteStream>();
  let tail = '';
  for (const [from, to] of [
    [stdout, process.stdout],
    [stderr, process.stderr],
  ] as const) {
    from
      .on('data', (bytes: Buffer) => {
        open[bytes.at(-1) === 10 ? 'delete' : 'add'](to);
        tail = (tail + bytes.subarray(-TAIL_BYTES).toString()).slice(-TAIL_BYTES);
      })
      .pipe(to, { end: false });
  }
  let said = '';
  const ended = new Promise<void>((resolve) => {
    status.on('data', (bytes: Buffer) => {
      if (/\d\n/.test((said = (said + bytes.toString()).slice(0, 100)))) resolve();
    });
  });

  const sandbox = await supervisorOf(job)('sandbox', request).catch(notRun);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => signalStep(sandbox, signal));
  await Promise.race([
    ended,
    new Promise<void>((resolve) =>
      setInterval(() => {
        if (!isAlive(sandbox.monitor)) resolve();
      }, POLL_MS).unref(),
    ),
  ]);
  const reply = await supervisorOf(job)('sandbox-end', request.launcher);
  await Promise.all(pipes.map(({ close }) => close()));
  // The launcher's own lines must start on a line of their own.
  for (const stream of open) stream.write('\n');

  const [first, code = ''] = said.split('\n');
  if (first === 'cwd')
    throw wrongFlag(
      `The working directory ${process.cwd()} is hidden in the sandbox.`,
      'Name it in `--read` or `--write`.',
    );
  if (first !== 'started')
    throw unavailable('Its first process could not start. It needs bash, and util-linux 2.34 or later.');
  return { code: /^\d+$/.test(code) ? Number(code) : KILLED, reply, tail };
}
