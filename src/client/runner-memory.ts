// The worker and the listener hold the job's secrets, and have the job's uid. So that uid can close the ways in.
import { lstatSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ancestorsOf, ownerOf } from '../host/proc.js';
import { mustRun } from '../host/programs.js';
import { environmentOf } from '../host/worker.js';
import type { ProcessId } from '../protocol/process.js';
import { attempt } from '../report/findings/facts.js';

/** .NET dumps its memory for whoever connects to the first, and takes a debugger on the others. */
const isDoorOf = (pid: number, name: string): boolean =>
  new RegExp(`^(dotnet-diagnostic|clr-debug-pipe)-${pid}-`).test(name);

/** An owner could undo a chmod, but nothing brings back a name that is gone. Gives what is still open. */
function removeDoors(pid: number): string[] {
  const folder = environmentOf(pid)?.get('TMPDIR') || '/tmp';
  return readdirSync(folder)
    .filter((name) => isDoorOf(pid, name))
    .flatMap((name) => {
      const { nlink } = lstatSync(join(folder, name));
      rmSync(join(folder, name));
      return nlink > 1
        ? `${join(folder, name)} has another hard link, through which a step can read the runner's memory.`
        : [];
    });
}

/** Gives what could not be closed. */
export async function closeRunnerMemory(worker: ProcessId, hosted: boolean): Promise<string[]> {
  const own = [worker, ...ancestorsOf(worker.pid)].filter(({ pid }) => ownerOf(pid) === process.getuid?.());
  const open: string[] = [];
  const faults = await attempt(async () => {
    for (const { pid } of own) open.push(...removeDoors(pid));
    // A hard limit is for good, and a self-hosted listener would hand it to every later job.
    await Promise.all(
      (hosted ? own : [worker]).map(({ pid }) => mustRun('prlimit', [`--pid=${pid}`, '--core=0:0'])),
    );
  });
  return [...open, ...faults.map(({ seen }) => `The runner's memory could not be closed: ${seen}.`)];
}
