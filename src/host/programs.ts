import { spawn, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { messageOf } from '../protocol/errors.js';
import type { UidRanges } from '../protocol/wipe.js';

/** A workflow or an earlier job controls the job's PATH, so system programs are looked up here instead. */
const PATH = '/usr/sbin:/usr/bin:/sbin:/bin:/run/wrappers/bin:/run/current-system/sw/bin';

/** The whole environment of a system program. */
export const CLEAN_ENV = { PATH, LC_ALL: 'C' };

export function findProgram(name: string): string | undefined {
  const places = PATH.split(':').map((directory) => `${directory}/${name}`);
  return places.find((path) => existsSync(path));
}

/** Where it is or, if it is missing, where an error should say that it belongs. */
export function programPath(name: string): string {
  return findProgram(name) ?? `/usr/bin/${name}`;
}

export interface Finished {
  /** -1 when the program was killed or could not start. */
  code: number;
  bytes: Buffer;
  readonly stdout: string;
  stderr: string;
}

export interface RunOptions extends Pick<SpawnOptionsWithoutStdio, 'cwd' | 'uid' | 'gid'> {
  input?: string;
  timeoutMs?: number;
  env?: Record<string, string>;
}

export function spawnOptions(options: RunOptions): SpawnOptionsWithoutStdio {
  const { timeoutMs = 30_000, env, cwd = '/', uid, gid } = options;
  return { env: { ...CLEAN_ENV, ...env }, cwd, timeout: timeoutMs, uid, gid };
}

export function finished(code: number | null, bytes: Buffer, stderr: string): Finished {
  return {
    code: code ?? -1,
    bytes,
    stderr,
    // Binary output can be longer than any string.
    get stdout() {
      return bytes.toString();
    },
  };
}

/** Runs a system program, or one given by absolute path, without a shell. It never rejects. */
export async function runProgram(name: string, args: string[], options: RunOptions = {}): Promise<Finished> {
  const path = isAbsolute(name) ? name : findProgram(name);
  if (!path) return finished(null, Buffer.alloc(0), `${name} is not installed`);
  const chunks: Buffer[] = [];
  let stderr = '';
  try {
    const child = spawn(path, args, spawnOptions(options));
    child.stdout.on('data', (chunk: Buffer) => chunks.push(chunk));
    child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr += text));
    // A program may exit without reading its input; its exit code tells the rest.
    child.stdin.on('error', () => undefined).end(options.input);
    return finished((await once(child, 'close'))[0] as number | null, Buffer.concat(chunks), stderr);
  } catch (error) {
    return finished(null, Buffer.concat(chunks), messageOf(error));
  }
}

/** As `runProgram`, but a failure is an error with the program's own words. */
export async function mustRun(name: string, args: string[], options?: RunOptions): Promise<string> {
  const { code, stdout, stderr } = await runProgram(name, args, options);
  if (code === 0) return stdout;
  const words = stderr.trim().split('\n').slice(0, 2).join(' ').slice(0, 400);
  throw new Error(words || `${name} ended with code ${code}`);
}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

export async function userName(uid: number): Promise<string> {
  return (await runProgram('id', ['-nu', String(uid)])).stdout.trim();
}

/** A user's own uid, and those that it can take in a user namespace, as rootless containers do. */
export async function uidsOf(uid: number): Promise<UidRanges> {
  if (!findProgram('newuidmap') || !existsSync('/etc/subuid')) return [[uid, uid]];
  const names = [await userName(uid), String(uid)];
  const lines = readFileSync('/etc/subuid', 'utf8').matchAll(/^([^:\n]+):(\d+):([1-9]\d*)$/gm);
  const own = [...lines].filter(([, user = '']) => names.includes(user));
  const ranges: UidRanges = own.map(([, , from, count]) => [Number(from), Number(from) + Number(count) - 1]);
  return [[uid, uid], ...ranges];
}

export function isAmong(owners: UidRanges | undefined, uid = -1): boolean {
  return !owners || owners.some(([from, to]) => from <= uid && uid <= to);
}
