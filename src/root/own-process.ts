// The supervisor's own process: how it starts clean, and how it is replaced.
//
// A supervisor holds its job's lock for as long as it lives. A flock process waits for that lock, and then becomes
// the next supervisor. The job may be able to replace jobguard's files, and the disk may be full, so that process
// carries Node as a descriptor and the code in its environment.
import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { setPriority } from 'node:os';
import { codeOfBundle } from '../host/bundles.js';
import { nodeDescriptor } from '../host/child.js';
import { readProc } from '../host/proc.js';
import { mustRun, programPath } from '../host/programs.js';
import { messageOf, refusal, tryTo } from '../protocol/errors.js';
import { pathsOf } from '../protocol/places.js';

const CARRIED = ['supervisor', 'relay', 'delegate', 'reader'];
/** Linux takes at most 128 KiB in one variable. */
const PART = 60_000;
const LOADER = `let code = ''; for (let i = 0; process.env['supervisor' + i]; i++) code += process.env['supervisor' + i]; (0, eval)(code)`;
const RESPAWN_MS = 200;

/** Takes all the code that this process will ever run or start into memory. */
export function loadCode(): void {
  for (const name of CARRIED) {
    let code: string | undefined;
    for (let index = 0, part; (part = process.env[name + String(index)]); index++) code = (code ?? '') + part;
    codeOfBundle(name, code);
  }
}

/** Starts this same code again as root, behind `prefix`. */
export function startAgain(prefix: string[], args: string[], stdio: 'pipe' | 'ignore'): ChildProcess {
  const env: Record<string, string> = {};
  for (const name of CARRIED) {
    const code = codeOfBundle(name);
    for (let at = 0; at < code.length; at += PART) env[name + String(at / PART)] = code.slice(at, at + PART);
  }
  // The dash keeps the arguments where they are for a script.
  const node = ['/proc/self/fd/3', '-e', LOADER, '--', '-', ...args];
  const [program = '', ...rest] = [...prefix, ...node];
  return spawn(program, rest, { env, cwd: '/', stdio: [stdio, stdio, 'ignore', nodeDescriptor()] });
}

/** Gives the descriptor that holds the lock, which belongs to the open file, or undefined if another process has it. */
export async function takeLock(path: string, waitSeconds: number): Promise<number | undefined> {
  const lock = openSync(path, 'a+', 0o600);
  const stdio: StdioOptions = ['ignore', 'ignore', 'ignore', lock];
  const flock = spawn(programPath('flock'), ['--timeout', String(waitSeconds), '3'], { stdio });
  const [code] = (await once(flock, 'exit')) as [number];
  if (code === 0) return lock;
  closeSync(lock);
  return undefined;
}

/** Keeps a standby waiting, and gives a function that ends it. */
export function keepStandby(id: string): () => void {
  let standby: ChildProcess;
  let respawn: NodeJS.Timeout | undefined;
  function start(): void {
    standby = startAgain([programPath('flock'), '--no-fork', pathsOf(id).lock], ['resume', id], 'ignore');
    standby.on('error', () => undefined).on('close', () => (respawn = setTimeout(start, RESPAWN_MS)));
  }
  start();
  return () => {
    clearTimeout(respawn);
    standby.removeAllListeners('close').kill('SIGKILL');
  };
}

// The supervisor is started from inside the job's process tree, where a job can lower limits for the jobs after it.

/** prlimit's name, the name in /proc, and the least that will do. */
const LIMITS = [
  ['cpu', 'cpu time', Infinity],
  ['fsize', 'file size', Infinity],
  ['data', 'data size', Infinity],
  ['as', 'address space', Infinity],
  ['stack', 'stack size', 8 << 20],
  ['nproc', 'processes', 1024],
  ['nofile', 'open files', 4096],
] as const;

function lowLimits(): string[] {
  const table = readProc('self', 'limits') ?? '';
  const parse = (text: string): number => (text === 'unlimited' ? Infinity : Number(text));
  const spell = (value: number): string => (value === Infinity ? 'unlimited' : String(value));
  return LIMITS.flatMap(([option, name, least]) => {
    const [, ...found] = new RegExp(`^Max ${name} +(\\S+) +(\\S+)`, 'm').exec(table) ?? [];
    const [soft = Infinity, hard = Infinity] = found.map(parse);
    return soft < least ? `--${option}=${spell(least)}:${spell(Math.max(hard, least))}` : [];
  });
}

/** Descriptors need nothing here: sudo closes all but the first three. */
export async function dropInheritance(): Promise<void> {
  for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
  process.umask(0o022);
  process.chdir('/');
  // A runner's service that stops signals all of its processes at once. Only the end of the job ends this one.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGUSR1']) process.on(signal, () => undefined);
  // Whoever started this process ends long before it does.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  const low = lowLimits();
  if (low.length === 0) return;
  await mustRun('prlimit', [`--pid=${process.pid}`, ...low]).catch((error: unknown) => {
    const seen = `The runner's resource limits are too low for the supervisor, which needs ${low.join(' ')}: ${messageOf(error)}.`;
    throw refusal(seen, 'host-unverified', 'limits');
  });
}

/** A container's root may have neither right. The standby then makes up for a kill. */
export function takePrecedence(): void {
  tryTo(() => {
    setPriority(0);
    writeFileSync('/proc/self/oom_score_adj', '-1000');
  });
}
