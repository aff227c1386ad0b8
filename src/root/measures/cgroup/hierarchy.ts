// The version 2 cgroup hierarchy.
import { existsSync, readdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cgroupMount, sendSignal } from '../../../host/proc.js';
import { tryTo } from '../../../protocol/errors.js';
import type { CgroupMatch } from '../firewall/description.js';

const NFT_ROOT = '/sys/fs/cgroup';
const EMPTY_WITHIN_MS = 5000;

/** nft has no escape for a quote, and reads systemd's backslashes as they are. */
export const NAMEABLE = /^[\w.@:+\\/-]+$/;

export function matchOf(folder: string): CgroupMatch {
  const level = relative(cgroupMount() ?? '', folder).match(/[^/]+/g)?.length ?? 0;
  return { level, path: relative(NFT_ROOT, folder) };
}

export function moveTo(folder: string, pid: number): void {
  tryTo(writeFileSync.bind(null, `${folder}/cgroup.procs`, String(pid)), 'ESRCH');
}

export function pidsIn(folder: string): number[] {
  const pids = readFileSync(`${folder}/cgroup.procs`, 'utf8').split('\n').map(Number);
  // A process outside this PID namespace shows as 0, and a signal to 0 would hit our own group.
  return pids.filter((pid) => pid > 0);
}

/** Deepest first. */
function foldersOf(folder: string): string[] {
  const children = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [...children.flatMap(({ name }) => foldersOf(join(folder, name))), folder];
}

export function membersOf(folder: string): number[] {
  return foldersOf(folder).flatMap(pidsIn);
}

async function retried(work: () => void): Promise<void> {
  const deadline = performance.now() + EMPTY_WITHIN_MS;
  for (;;) {
    try {
      work();
      return;
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(1);
    }
  }
}

export function killMembers(folder: string): Promise<void> {
  return retried(() => {
    if (!existsSync(folder) || readFileSync(`${folder}/cgroup.events`, 'utf8').includes('populated 0'))
      return;
    // The kernel's own kill cannot be outrun by forking.
    if (existsSync(`${folder}/cgroup.kill`)) writeFileSync(`${folder}/cgroup.kill`, '1');
    else for (const pid of membersOf(folder)) sendSignal(pid, 'SIGKILL');
    throw new Error(`processes in ${folder} do not end`);
  });
}

/** Moves its members to one of `homes`, tried in turn, since a service's cgroup goes with the service. */
export function dissolve(folder: string, homes: string[]): Promise<void> {
  let tries = 0;
  return retried(() => {
    if (!existsSync(folder)) return;
    const home = homes[tries++ % homes.length] ?? '';
    for (const pid of membersOf(folder)) moveTo(home, pid);
    for (const each of foldersOf(folder)) rmdirSync(each);
  });
}
