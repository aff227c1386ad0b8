// The job's user closes what it can itself, and then tries what the limits should have closed.
import { Resolver } from 'node:dns/promises';
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { canWrite, ownAccount } from '../host/account.js';
import { CONTAINER_SOCKETS } from '../host/docker.js';
import { isHosted, type Env } from '../host/env.js';
import { allProcesses, ancestorsOf, cgroupOf, mountTable, ownerOf, readProc } from '../host/proc.js';
import { mustRun, runProgram } from '../host/programs.js';
import { runAsRoot } from '../host/run.js';
import { environmentOf, findWorker } from '../host/worker.js';
import { verdictOf, type Finding } from '../protocol/finding.js';
import type { Account } from '../protocol/installed.js';
import { CGROUP_PREFIX, PROBE } from '../protocol/places.js';
import type { ProcessId } from '../protocol/process.js';
import type { Status } from '../protocol/supervisor.js';
import { egressFinding } from '../report/findings/egress.js';
import { attempt } from '../report/findings/facts.js';
import { someOf } from '../report/text.js';

const ROOTS_PATH = ['/usr/local/sbin', '/usr/local/bin', '/usr/sbin', '/usr/bin'];
const ROOT_READS = [
  '/etc',
  '/usr/lib',
  '/usr/share',
  '/usr/share/dbus-1',
  '/usr/share/polkit-1',
  '/opt/containerd',
];

function setting(name: string): string | undefined {
  const path = `/proc/sys/kernel/${name}`;
  return existsSync(path) ? readFileSync(path, 'utf8').trim() : undefined;
}

/** The programs and scripts of root's processes that the user could replace before their next start. */
function rootsPrograms(account: Account): string[] {
  const isReplaceable = (path: string): boolean =>
    path !== '/' && (canWrite(account, path) || isReplaceable(dirname(path)));
  const paths = allProcesses()
    .filter(({ pid }) => ownerOf(pid) === 0 && !isJobguards(pid))
    .flatMap(({ pid }) => (readProc(pid, 'cmdline') ?? '').split('\0', 2));
  const isFile = (path: string): boolean =>
    path.startsWith('/') && existsSync(path) && statSync(path).isFile();
  return [...new Set(paths)].filter(
    (path) => isFile(path) && !/^\/(var\/)?tmp\//.test(path) && isReplaceable(path),
  );
}

/** What a hosted machine still offers the job's user after a lockdown. On a self-hosted one, the posture check says it. */
function waysToRoot(account: Account): Finding[] {
  const writable = (paths: string[]): string[] => paths.filter((path) => canWrite(account, path));
  // The supervisor's symlinks put the machine's own programs first.
  const shadowed = mountTable().some(
    ({ path, source }) => path === ROOTS_PATH[0] && source.startsWith(CGROUP_PREFIX),
  );
  const onPath = writable(ROOTS_PATH);
  const programs = rootsPrograms(account);
  const reads = writable(ROOT_READS);
  const ways = [
    !shadowed && onPath.length > 0 && `The job can write to ${onPath.join(', ')}, on root's PATH.`,
    reads.length > 0 && `The job can write to ${reads.join(', ')}, from which root loads code and rules.`,
    programs.length > 0 && `The job can replace programs that root runs: ${someOf(programs)}.`,
    allProcesses().some(({ pid, name }) => name === 'systemd' && ownerOf(pid) === account.uid) &&
      "The user's systemd manager can start programs that outlive the lockdown.",
    !Number(setting('yama/ptrace_scope')) &&
      'The kernel lets a step attach to the worker: kernel.yama.ptrace_scope is 0 or missing.',
    /^[|@]/.test(setting('core_pattern') ?? '') &&
      "kernel.core_pattern hands the worker's core dump to a helper.",
  ];
  return ways.flatMap((seen) => (seen ? egressFinding('lockdown-way-open', seen) : []));
}

/** A supervisor or its child, or the sudo and setsid that wait for one. */
export function isJobguards(pid: number): boolean {
  const own =
    /^jobguard-|\/dist\/supervisor\/index\.js\0(step|hook|remove|recover)\0|(^|\0)\/(opt|run|var\/lib)\/jobguard\//;
  return /-supervisor$/.test(cgroupOf(pid) ?? '') || own.test(readProc(pid, 'cmdline') ?? '');
}

/** An owner could undo a chmod, but nothing brings back a name that is gone. Gives what is still open. */
function removeDoors(pid: number): string[] {
  const folder = environmentOf(pid)?.get('TMPDIR') || '/tmp';
  // .NET dumps its memory for whoever connects to the first, and takes a debugger on the others.
  const door = new RegExp(`^(dotnet-diagnostic|clr-debug-pipe)-${pid}-`);
  return readdirSync(folder)
    .filter((name) => door.test(name))
    .flatMap((name) => {
      const { nlink } = lstatSync(join(folder, name));
      rmSync(join(folder, name));
      return nlink > 1
        ? `${join(folder, name)} has another hard link, through which a step can read the runner's memory.`
        : [];
    });
}

/**
 * The worker and the listener hold the job's secrets, and have the job's uid. So that uid can close the ways in.
 * Gives what could not be closed.
 */
async function closeRunnerMemory(worker: ProcessId, hosted: boolean): Promise<string[]> {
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

/** The container engines that the job can drive. */
function engines(env: Env, account: Account): string[] {
  const [, scheme, path = ''] = /^(\w+):\/\/(.*)/.exec(env.DOCKER_HOST ?? '') ?? [];
  const sockets = [...new Set([...CONTAINER_SOCKETS, path])].filter((socket) => canWrite(account, socket));
  return scheme && scheme !== 'unix' ? [...sockets, 'the engine that DOCKER_HOST names'] : sockets;
}

/** Whether this process's packets meet the rules and reach the relay. The probe never leaves the machine. */
export async function isFiltered(servers: string[] = [PROBE.address]): Promise<boolean> {
  const resolver = new Resolver({ timeout: 2000, tries: 3 });
  resolver.setServers(servers);
  const answers = await resolver.resolveTxt(PROBE.name).catch(() => []);
  return answers.flat().includes(PROBE.answer);
}

/** Each starts the user's programs in a cgroup of its own, outside a filter in job scope. */
async function schedulers({ uid }: Account): Promise<string[]> {
  const doors = existsSync(`/run/user/${uid}/systemd/private`)
    ? ["The user's systemd manager can start programs outside the job's cgroup."]
    : [];
  for (const [name, client] of Object.entries({ cron: 'crontab', at: 'at' })) {
    const answer = existsSync(`/run/${name}d.pid`) && (await runProgram(client, ['-l']));
    if (answer && answer.code >= 0 && !/not allowed|permission/i.test(answer.stderr))
      doors.push(
        `${name} can start programs outside the job's cgroup, unless /etc/${name}.deny names the runner's user.`,
      );
  }
  return doors;
}

/** Tries, as the job's user, what the limits should have closed, and says what root the job still has. */
async function tryLimits(
  { lockdown, policy, scope }: Status,
  env: Env,
  usedSudo: boolean,
): Promise<Finding[]> {
  const [filtered, hasSudo] = await Promise.all([
    policy === 'off' || isFiltered(),
    lockdown === 'none' ? usedSudo : runAsRoot(['true']).then(({ code }) => code === 0),
  ]);
  if (!filtered) {
    const seen = `The rules were loaded in ${scope} scope, but a probe from this job did not meet them.`;
    return [egressFinding('egress-unverified', seen)];
  }
  const account = ownAccount();
  const open = engines(env, account);
  const failed = [
    ...(lockdown !== 'none' && hasSudo ? ['sudo'] : []),
    ...(lockdown === 'sudo-and-containers' ? open : []),
  ];
  if (failed.length > 0)
    return [egressFinding('lockdown-failed', `The job can still use ${failed.join(' and ')}.`)];
  if (policy !== 'block') return [];
  const ways = account.uid === 0 ? ['root, as which it runs'] : [...(hasSudo ? ['sudo'] : []), ...open];
  const doors = scope === 'job' ? await schedulers(account) : [];
  if (scope === 'job' && open.length > 0)
    doors.push(
      'A step can start containers of its own. Job scope filters only those on the network of `container:` and `services:`.',
    );
  const sideDoors = doors.map((seen) => egressFinding('egress-side-door', seen));
  if (ways.length === 0) return sideDoors;
  return [egressFinding('egress-root-retained', `The job can use ${ways.join(' and ')}.`), ...sideDoors];
}

export async function finishLimits(status: Status, env: Env, usedSudo: boolean): Promise<Finding[]> {
  const worker = findWorker();
  if (status.lockdown !== 'sudo-and-containers' || !worker) return tryLimits(status, env, usedSudo);
  const trying = Promise.all([tryLimits(status, env, usedSudo), closeRunnerMemory(worker, isHosted(env))]);
  const ways = isHosted(env) ? waysToRoot(ownAccount()) : [];
  const [findings, open] = await trying;
  if (verdictOf(findings) === 'fail') return findings;
  return [...findings, ...open.map((seen) => egressFinding('lockdown-way-open', seen)), ...ways];
}
