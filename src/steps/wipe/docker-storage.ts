// The volumes and networks that jobs made. A volume may hold the only copy of an admin's data, so one that is merely
// newer than the runner stays: it must have been made while one of this runner's jobs ran.
import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Container } from '../../host/containers.js';
import type { Docker } from '../../host/docker.js';
import type { ScopeResult } from '../../protocol/wipe.js';
import { wipeFinding } from '../../report/findings/wipe.js';
import { classifyContainer, type DockerHost } from './container-origin.js';
import { listing } from './listing.js';
import { unsupported } from './other-jobs.js';

type Kind = 'volume' | 'network';

interface Stored extends Container {
  kind: Kind;
}

interface Inspected {
  Name: string;
  Id?: string;
  Created?: string;
  CreatedAt?: string;
  Labels: Record<string, string> | null;
}

/** A plugin's volume lives elsewhere, and so does a swarm's network. */
const FILTERS = {
  volume: ['--filter=driver=local'],
  network: ['--filter=type=custom', '--filter=scope=local', '--no-trunc'],
};

async function idsOf(docker: Docker, kind: Kind, ...filters: string[]): Promise<string[]> {
  const { code, stdout, stderr } = await docker(kind, 'ls', '--quiet', ...FILTERS[kind], ...filters);
  if (code !== 0) throw unsupported('containers', `Docker gave no list of ${kind}s (${stderr.trim()})`);
  return stdout.split('\n').filter(Boolean);
}

export async function listStored(docker: Docker, kind: Kind): Promise<Stored[]> {
  const ids = await idsOf(docker, kind);
  if (ids.length === 0) return [];
  const { stdout } = await docker(kind, 'inspect', '--', ...ids);
  return (JSON.parse(stdout) as Inspected[]).map(({ Name, Id, Created, CreatedAt, Labels }) => ({
    kind,
    id: Id ?? Name,
    name: Name,
    // A volume's time is cut to the second. The end of that second spares what a job that has just begun made.
    created: Created ? Date.parse(Created) : Date.parse(CreatedAt ?? '') + 999,
    labels: Labels ?? {},
    pid: 0,
    mounts: [],
    restarts: false,
  }));
}

/** From and to. Each worker writes a log for as long as it runs, and the runner keeps those for 30 days. */
export function timesOfJobs(runnerDir: string): [number, number][] {
  const folder = join(runnerDir, '_diag');
  try {
    return readdirSync(folder)
      .filter((name) => /^Worker_.*\.log$/.test(name))
      .flatMap((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }) ?? [])
      .filter(({ birthtimeMs }) => birthtimeMs > 0)
      .map(({ birthtimeMs, mtimeMs }) => [birthtimeMs, mtimeMs]);
  } catch {
    return [];
  }
}

export function wasMadeDuring({ kind, created }: Stored, times: [number, number][]): boolean {
  const earliest = kind === 'volume' ? created - 999 : created;
  return times.some(([from, to]) => created >= from && earliest <= to);
}

const named = (list: Stored[]): string => listing(list.map(({ kind, name }) => `${kind} ${name}`));

/** `unused` were made during a job, and no container that stays has them. */
export async function removeStored(
  docker: Docker,
  unused: Stored[],
  host: DockerHost,
  dryRun: boolean,
): Promise<ScopeResult> {
  // They outlast a restart of the runner.
  const runner = host.runner && { ...host.runner, started: 0 };
  const classified = (verdict: string): Stored[] =>
    unused.filter((found) => classifyContainer(found, { ...host, runner }) === verdict);
  const [leftovers, shared] = [classified('leftover'), classified('shared')];
  const findings =
    shared.length > 0
      ? [wipeFinding('wipe-shared', `Another running job may have made: ${named(shared)}.`)]
      : [];
  let removed = leftovers.length;
  for (const kind of dryRun ? [] : (['volume', 'network'] as const)) {
    const those = leftovers.filter((found) => found.kind === kind);
    if (those.length === 0) continue;
    const { code, stderr } = await docker(kind, 'rm', '--', ...those.map(({ id }) => id));
    // One that another job has begun to use meanwhile is that job's.
    const remaining = code === 0 ? [] : await idsOf(docker, kind, '--filter=dangling=true');
    const left = those.filter(({ id }) => remaining.includes(id));
    if (left.length === 0) continue;
    removed -= left.length;
    const fix = `Remove them with \`docker ${kind} rm\`, or leave \`containers\` out of \`wipe\`.`;
    findings.push(wipeFinding('wipe-incomplete', `Still there: ${named(left)}. ${stderr.trim()}`, { fix }));
  }
  return { removed, findings };
}
