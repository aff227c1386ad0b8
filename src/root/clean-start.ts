// The supervisor is started from inside the job's process tree, where a job can lower limits for the jobs after it.
import { writeFileSync } from 'node:fs';
import { setPriority } from 'node:os';
import { readProc } from '../host/proc.js';
import { mustRun } from '../host/programs.js';
import { messageOf, refusal } from '../protocol/errors.js';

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
  const spell = (value: number): string => (value === Infinity ? 'unlimited' : String(value));
  return LIMITS.flatMap(([option, name, least]) => {
    const [, ...found] = new RegExp(`^Max ${name} +(\\S+) +(\\S+)`, 'm').exec(table) ?? [];
    const [soft = Infinity, hard = Infinity] = found.map((value) =>
      value === 'unlimited' ? Infinity : Number(value),
    );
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

/** A container's root may have neither right. */
export function takePrecedence(): void {
  try {
    setPriority(0);
    writeFileSync('/proc/self/oom_score_adj', '-1000');
  } catch {
    // The standby makes up for a kill.
  }
}
