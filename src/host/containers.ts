// What Docker says of containers, volumes and networks. Jobs choose much of it, so root has the reader parse it.
import type { ContainerQuery } from '../protocol/children.js';

export const KEEP_LABEL = 'jobguard.keep';

export type DockerKind = 'container' | 'volume' | 'network';

export interface DockerObject {
  kind: DockerKind;
  id: string;
  name: string;
  /** Milliseconds since 1970, like the other times here. */
  created: number;
  labels: Record<string, string>;
  /** Of its first process; 0 when it is not running. */
  pid: number;
  /** The host's side of its mounts. */
  mounts: string[];
  restarts: boolean;
  /** The names of its volumes and networks, each after its kind. */
  uses: string[];
}

interface Inspected {
  Id?: string;
  Name: string;
  Created?: string;
  CreatedAt?: string;
  Labels?: Record<string, string> | null;
  Config?: Pick<Inspected, 'Labels'>;
  State?: { Pid: number };
  HostConfig?: { RestartPolicy: { Name: string } };
  Mounts?: { Source: string; Name?: string }[] | null;
  NetworkSettings?: { Networks: Record<string, unknown> | null };
}

/** Reads the output of `docker KIND inspect`. */
export function parseInspected(kind: DockerKind, inspected: string): DockerObject[] {
  return (JSON.parse(inspected) as Inspected[]).map((found) => ({
    kind,
    id: found.Id ?? found.Name,
    name: kind === 'container' ? found.Name.replace(/^\//, '') : found.Name,
    // A volume's time is cut to the second. The end of that second spares what a job that has just begun made.
    created: found.Created ? Date.parse(found.Created) : Date.parse(found.CreatedAt ?? '') + 999,
    labels: (found.Config ?? found).Labels ?? {},
    pid: found.State?.Pid ?? 0,
    mounts: (found.Mounts ?? []).map(({ Source }) => Source),
    restarts: ['always', 'unless-stopped'].includes(found.HostConfig?.RestartPolicy.Name ?? ''),
    uses: [
      ...(found.Mounts ?? []).flatMap(({ Name }) => (Name ? `volume ${Name}` : [])),
      ...Object.keys(found.NetworkSettings?.Networks ?? {}).map((name) => `network ${name}`),
    ],
  }));
}

/** What the runner made for a job, which has its `label`. Those that the steps started go only with a stopped job. */
export function containersOfJob({ inspected, from, until, label, stopped }: ContainerQuery): string[] {
  const isSteps = ({ labels, restarts, mounts }: DockerObject): boolean =>
    !!stopped &&
    !(KEEP_LABEL in labels) &&
    ((stopped.scope === 'machine' && !restarts) ||
      mounts.some((path) => path.startsWith(`${stopped.workFolder}/`)));
  return parseInspected('container', inspected)
    .filter(({ created }) => created >= from && created < until)
    .filter((found) => label in found.labels || isSteps(found))
    .map(({ id }) => id);
}
