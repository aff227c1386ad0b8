// A job's containers. The runner removes them in a last step, which it skips once the job has been stopped.
import { uptime } from 'node:os';
import { DOCKER_FLAGS } from './docker.js';
import { ownRunner } from './own-runner.js';
import { allProcesses } from './proc.js';
import { runProgram, type Finished } from './programs.js';
import type { Worker } from './worker.js';

export const KEEP_LABEL = 'jobguard.keep';
const MS_PER_TICK = 10;

export type Docker = (...args: string[]) => Promise<Finished>;

export interface Container {
  id: string;
  name: string;
  /** Milliseconds since 1970, like the other times here. */
  created: number;
  /** Of its first process; 0 when it is not running. */
  pid: number;
  labels: Record<string, string>;
  /** The host's side of its mounts. */
  mounts: string[];
  restarts: boolean;
}

interface Inspected {
  Id: string;
  Name: string;
  Created: string;
  State: { Pid: number };
  Config: { Labels: Record<string, string> | null };
  HostConfig: { RestartPolicy: { Name: string } };
  Mounts: { Source: string; Name?: string }[] | null;
  NetworkSettings: { Networks: Record<string, unknown> | null };
}

/** `uses` has the names of its volumes and networks, each after its kind. */
export async function inspectContainers(
  docker: Docker,
  ids: string[],
): Promise<(Container & { uses: string[] })[]> {
  if (ids.length === 0) return [];
  // This also exits 1 for a container that has just gone, but still prints the others.
  const { stdout } = await docker('container', 'inspect', ...ids);
  return (JSON.parse(stdout) as Inspected[]).map((found) => ({
    id: found.Id,
    name: found.Name.replace(/^\//, ''),
    created: Date.parse(found.Created),
    pid: found.State.Pid,
    labels: found.Config.Labels ?? {},
    mounts: (found.Mounts ?? []).map(({ Source }) => Source),
    restarts: ['always', 'unless-stopped'].includes(found.HostConfig.RestartPolicy.Name),
    uses: [
      ...(found.Mounts ?? []).flatMap(({ Name }) => (Name ? `volume ${Name}` : [])),
      ...Object.keys(found.NetworkSettings.Networks ?? {}).map((name) => `network ${name}`),
    ],
  }));
}

/** Both clocks are cut to whole ticks, so each time gets a margin on the side that spares a container. */
export function timeOf(ticks: number, margin = -2): number {
  return Date.now() - uptime() * 1000 + (ticks + margin) * MS_PER_TICK;
}

/**
 * Removes what the runner made for this job, which has its `label`, and those of the job's time that `isOwn` accepts.
 * Gives the names of those that still run.
 */
export async function endContainers(
  worker: Worker,
  label: string,
  isOwn: (found: Container) => boolean = () => false,
): Promise<string[]> {
  const docker: Docker = (...args) => runProgram('docker', [...DOCKER_FLAGS, ...args]);
  const ids = (await docker('ps', '--all', '--quiet')).stdout.split('\n').filter(Boolean);
  const all = await inspectContainers(docker, ids);
  // The runner's next job has the same label.
  const until = Math.min(Date.now(), timeOf(ownRunner(worker, allProcesses()).nextJob));
  const own = all
    .filter(({ created }) => created >= timeOf(worker.started, 2) && created < until)
    .filter((found) => label in found.labels || (!(KEEP_LABEL in found.labels) && isOwn(found)))
    .map(({ id }) => id);
  if (own.length === 0) return [];
  const { code } = await docker('rm', '--force', '--volumes', ...own);
  await docker('network', 'prune', '--force', `--filter=label=${label}`, `--filter=until=${until / 1000}`);
  return (await inspectContainers(docker, code === 0 ? [] : own)).flatMap(({ pid, name }) =>
    pid ? name : [],
  );
}
