// A supervisor holds its job's lock for as long as it lives. A flock process waits for that lock, and then becomes
// the next supervisor. The job may be able to replace jobguard's files, and the disk may be full, so that process
// carries Node as a descriptor and the code in its environment.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { codeOfBundle } from '../host/bundles.js';
import { nodeDescriptor } from '../host/child.js';
import { programPath } from '../host/programs.js';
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
  const flock = spawn(programPath('flock'), ['--timeout', String(waitSeconds), '3'], {
    stdio: ['ignore', 'ignore', 'ignore', lock],
  });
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
