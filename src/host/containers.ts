// What Docker says of containers. Jobs choose much of it, so root has the reader parse it.
import type { ReaderCalls } from '../protocol/children.js';
import type { Docker } from './docker.js';

export const KEEP_LABEL = 'jobguard.keep';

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
  return parseContainers((await docker('container', 'inspect', ...ids)).stdout);
}

function parseContainers(inspected: string): (Container & { uses: string[] })[] {
  return (JSON.parse(inspected) as Inspected[]).map((found) => ({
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

/** What the runner made for a job, which has its `label`. Those that the steps started go only with a stopped job. */
export const containersOfJob: ReaderCalls['containersOfJob'] = ({
  inspected,
  from,
  until,
  label,
  stopped,
}) => {
  const isSteps = ({ labels, restarts, mounts }: Container): boolean =>
    !!stopped &&
    !(KEEP_LABEL in labels) &&
    ((stopped.scope === 'machine' && !restarts) ||
      mounts.some((path) => path.startsWith(`${stopped.workFolder}/`)));
  return parseContainers(inspected)
    .filter(
      (found) => found.created >= from && found.created < until && (label in found.labels || isSteps(found)),
    )
    .map(({ id }) => id);
};
