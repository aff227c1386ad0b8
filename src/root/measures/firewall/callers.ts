// Who is behind a blocked call. Arguments are never read, since they may hold secrets.
import { ancestorsOf, containerOf, executableOf, readProcLink } from '../../../host/proc.js';
import { runProgram } from '../../../host/programs.js';
import type { ProcessId } from '../../../protocol/process.js';
import type { Holder, Peer } from '../../../protocol/relay.js';
import { holderOf } from './connections.js';

const VARIABLES = [
  'GITHUB_ACTION',
  'GITHUB_WORKSPACE',
  'npm_package_name',
  'npm_package_version',
  'CARGO_PKG_NAME',
];
const LONGEST = 200;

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
