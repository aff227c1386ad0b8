// Container engines, and the Docker daemon on which the runner starts a job's `container:` and `services:`.
import { createHash } from 'node:crypto';
import { uptime } from 'node:os';
import type { ContainerQuery } from '../protocol/children.js';
import { nextWorker } from './proc.js';
import { runProgram, type Finished } from './programs.js';
import type { Worker } from './worker.js';

export const DOCKER_SOCKET = '/var/run/docker.sock';

/** A job can point the settings in HOME at another daemon. */
export const DOCKER_FLAGS = ['--config', '/nonexistent', '--host', `unix://${DOCKER_SOCKET}`];

/** The label of a runner's containers and networks, which its DockerCommandManager derives from the text of `.runner`. */
export function labelOf(registration: string): string {
  const text = registration.replace(/^\uFEFF/, '').toLowerCase();
  return createHash('sha256').update(text).digest('hex').slice(0, 6);
}

/** Whoever can write to one of these can become root. */
export const CONTAINER_SOCKETS = [
  '/run/docker.sock',
  '/run/docker/containerd/containerd.sock',
  '/run/containerd/containerd.sock',
  '/run/podman/podman.sock',
  '/run/crio/crio.sock',
  '/run/buildkit/buildkitd.sock',
  '/var/snap/lxd/common/lxd/unix.socket',
  '/var/lib/lxd/unix.socket',
  '/var/lib/incus/unix.socket',
];

export type Docker = (...args: string[]) => Promise<Finished>;

const MS_PER_TICK = 10;

/** Both clocks are cut to whole ticks, so each time gets a margin on the side that spares a container. */
export function timeOf(ticks: number, margin = -2): number {
  return Date.now() - uptime() * 1000 + (ticks + margin) * MS_PER_TICK;
}

/**
 * The runner removes a job's containers in a last step, which it skips once the job has been stopped. This removes
 * those that `choose` picks, and gives the names of any that still run.
 */
export async function endContainers(
  worker: Worker,
  label: string,
  choose: (found: ContainerQuery) => string[] | Promise<string[]>,
): Promise<string[]> {
  const docker: Docker = (...args) => runProgram('docker', [...DOCKER_FLAGS, ...args]);
  const lines = async (...args: string[]): Promise<string[]> =>
    (await docker(...args)).stdout.split('\n').filter(Boolean);
  const ids = await lines('ps', '--all', '--quiet');
  if (ids.length === 0) return [];
  // This also exits 1 for a container that has just gone, but still prints the others.
  const { stdout: inspected } = await docker('container', 'inspect', ...ids);
  // The runner's next job has the same label.
  const until = Math.min(Date.now(), timeOf(nextWorker(worker)?.started ?? Infinity));
  const own = await choose({ inspected, label, from: timeOf(worker.started, 2), until });
  if (own.length === 0) return [];
  const { code } = await docker('rm', '--force', '--volumes', '--', ...own);
  await docker('network', 'prune', '--force', `--filter=label=${label}`, `--filter=until=${until / 1000}`);
  return code === 0 ? [] : lines('ps', '--format={{.Names}}', ...own.map((id) => `--filter=id=${id}`));
}
