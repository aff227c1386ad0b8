// What a hosted machine still offers the job's user after a lockdown. On a self-hosted one, the posture check says it.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { canWrite } from '../host/account.js';
import { allProcesses, cgroupOf, mountTable, ownerOf, readProc } from '../host/proc.js';
import type { Finding } from '../protocol/finding.js';
import type { Account } from '../protocol/installed.js';
import { CGROUP_PREFIX } from '../protocol/places.js';
import { egressFinding } from '../report/findings/egress.js';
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

export function waysToRoot(account: Account): Finding[] {
  const writable = (paths: string[]): string[] => paths.filter((path) => canWrite(account, path));
  // The supervisor's symlinks put the machine's own programs first.
  const shadowed = mountTable().some(
    ({ path, source }) => path === ROOTS_PATH[0] && source.startsWith(CGROUP_PREFIX),
  );
  const onPath = writable(ROOTS_PATH);
  const [programs, reads] = [rootsPrograms(account), writable(ROOT_READS)];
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
