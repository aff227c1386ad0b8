// Removes the containers, volumes and networks that earlier jobs left. Images stay. Docker does not record who made
// one, so this goes by evidence.
import { statSync, type Stats } from 'node:fs';
import { canWrite, ownAccount } from '../../host/account.js';
import { KEEP_LABEL, parseInspected, type DockerKind, type DockerObject } from '../../host/containers.js';
import { realPathOf } from '../../host/deletion/folder.js';
import { DOCKER_FLAGS, DOCKER_SOCKET, timeOf, type Docker } from '../../host/docker.js';
import { allProcesses, ancestorsOf, groupOf, groupsOf, nextWorker, runs } from '../../host/proc.js';
import { programPath, runProgram } from '../../host/programs.js';
import { asRoot } from '../../host/run.js';
import { ownLabel } from '../../host/runner.js';
import type { Worker } from '../../host/worker.js';
import { stepsBelow } from '../../protocol/places.js';
import { listenerOf, otherJobs, timesOfJobs } from './jobs.js';
import { requireWorker, unsupported, type Wiping } from './wiping.js';

const RUNNER_LABEL = /^[0-9a-f]{6}$/;

interface DockerHost {
  workFolders: string[];
  /** Undefined if this runner's jobs cannot use Docker without root. It gives `label` to job and service containers. */
  runner?: { label: string | undefined; started: number };
  /** What was made from then on belongs to the job that is now on this runner. */
  jobStarted: number;
  otherJobsStarted: number[];
  /** Every runner on the machine, and its ancestors. */
  runnerPids: Set<number>;
}

/** `shared` may be another live job's, and `unsure` an admin's. Undefined is no concern of the wipe's. */
type Ruling = 'leftover' | 'shared' | 'unsure' | undefined;

export function classifyObject(found: DockerObject, host: DockerHost): Ruling {
  const { kind, created, pid, labels, mounts, restarts } = found;
  const { runner } = host;
  if (created >= host.jobStarted || host.runnerPids.has(pid) || KEEP_LABEL in labels) return undefined;
  // A monitor or a backup may mount the whole work folder, but only a job has a use for a workspace.
  const inWork = (path: string): boolean =>
    host.workFolders.some((folder) => (stepsBelow(folder, path)?.length ?? 0) > 1);
  if ([...mounts, labels['com.docker.compose.project.working_dir'] ?? ''].some(inWork)) return 'leftover';
  if (!runner) return undefined;
  if (runner.label && runner.label in labels) return 'leftover';
  const duringOtherJob = host.otherJobsStarted.some((started) => created >= started);
  if (Object.entries(labels).some(([key, value]) => RUNNER_LABEL.test(key) && value === ''))
    return duringOtherJob ? undefined : 'leftover';
  // Volumes and networks outlast a restart of the runner.
  if (kind === 'container' && created < runner.started) return undefined;
  if (duringOtherJob) return 'shared';
  return restarts || 'io.kubernetes.pod.name' in labels ? 'unsure' : 'leftover';
}

function mayUseSocket(pid: number, uid: number, socket: Stats): boolean {
  const groups = [groupOf(pid), ...groupsOf(pid)];
  return uid === 0 || socket.uid === uid || (socket.mode & 0o002) !== 0 || groups.includes(socket.gid);
}

function describeHost({ workFolder, uid, moment }: Wiping, worker: Worker, socket: Stats): DockerHost {
  const processes = allProcesses();
  if (!processes.some(({ name }) => name === 'dockerd')) {
    const reason = 'the Docker daemon is out of sight, and so are the other runners that may use it';
    throw unsupported('containers', reason);
  }
  const listener = listenerOf(worker);
  const runners = processes.filter((found) => runs(found, 'Runner.Worker') || runs(found, 'Runner.Listener'));
  const hasDocker = listener && mayUseSocket(listener.pid, uid, socket);
  return {
    workFolders: [workFolder, realPathOf(workFolder)],
    runner: hasDocker ? { label: ownLabel(worker), started: timeOf(listener.started, 2) } : undefined,
    jobStarted: timeOf(moment === 'start' ? worker.started : (nextWorker(worker)?.started ?? Infinity)),
    otherJobsStarted: otherJobs(worker).map(({ started }) => timeOf(started)),
    runnerPids: new Set(runners.flatMap((found) => [found, ...ancestorsOf(found.pid)]).map(({ pid }) => pid)),
  };
}

/** Undefined for a user that can reach Docker neither itself nor through sudo, and so has made no container. */
async function reachDocker({ installed }: Wiping): Promise<Docker | undefined> {
  const closed = installed && !canWrite(ownAccount(), DOCKER_SOCKET);
  const command: [string, ...string[]] = [programPath('docker'), ...DOCKER_FLAGS];
  const [program, ...first] = (closed && asRoot(command)) || command;
  const docker: Docker = (...args) => runProgram(program, [...first, ...args], { timeoutMs: 120_000 });
  return !closed || (installed.sudo && (await docker('version')).code === 0) ? docker : undefined;
}

/** A plugin's volume lives elsewhere, and so does a swarm's network. */
const LISTED = {
  container: ['--all', '--no-trunc'],
  volume: ['--filter=driver=local'],
  network: ['--filter=type=custom', '--filter=scope=local', '--no-trunc'],
};

async function idsOf(docker: Docker, kind: DockerKind, ...filters: string[]): Promise<string[]> {
  const { code, stdout, stderr } = await docker(kind, 'ls', '--quiet', ...LISTED[kind], ...filters);
  if (code !== 0) throw unsupported('containers', `Docker gave no list of ${kind}s (${stderr.trim()})`);
  return stdout.split('\n').filter(Boolean);
}

async function inspectAll(docker: Docker, kind: DockerKind): Promise<DockerObject[]> {
  const ids = await idsOf(docker, kind);
  // This also exits 1 for one that has just gone, but still prints the others.
  return ids.length > 0 ? parseInspected(kind, (await docker(kind, 'inspect', '--', ...ids)).stdout) : [];
}

/**
 * A volume may hold the only copy of an admin's data, so a volume or a network that is merely newer than the runner
 * stays: it must have been made while one of this runner's jobs ran.
 */
function madeByJobs(stored: DockerObject[], worker: Worker, moment: Wiping['moment']): DockerObject[] {
  const times = timesOfJobs(worker.runnerDir);
  // A worker that was killed has not written to its log up to the end.
  if (moment === 'end') times.push([timeOf(worker.started), Infinity]);
  return stored.filter(({ kind, created }) =>
    times.some(([from, to]) => created >= from && created - (kind === 'volume' ? 999 : 0) <= to),
  );
}

const named = (objects: DockerObject[]): string[] =>
  objects.map(({ kind, name }) => (kind === 'container' ? name : `${kind} ${name}`));

/** `those` are of one kind. Gives how many went. */
async function remove(wiping: Wiping, docker: Docker, those: DockerObject[]): Promise<number> {
  const kind = those[0]?.kind;
  if (wiping.dryRun || !kind) return those.length;
  const isContainer = kind === 'container';
  const flags = isContainer ? ['--force', '--volumes'] : [];
  const { code, stderr } = await docker(kind, 'rm', ...flags, '--', ...those.map(({ id }) => id));
  if (code === 0 && !isContainer) return those.length;
  // A volume or a network that another job has begun to use meanwhile is that job's.
  const remaining = await idsOf(docker, kind, ...(isContainer ? [] : ['--filter=dangling=true']));
  const left = those.filter(({ id }) => remaining.includes(id));
  const [text, command] = isContainer ? ['Containers still', 'rm --force'] : ['Still', `${kind} rm`];
  const fix = `Remove them with \`docker ${command}\`, or leave \`containers\` out of \`wipe\`.`;
  wiping.reportAny('wipe-incomplete', `${text} there`, named(left), { note: ` ${stderr.trim()}`, fix });
  return those.length - left.length;
}

export async function wipeContainers(wiping: Wiping): Promise<number> {
  const { moment, reportAny } = wiping;
  const worker = requireWorker(wiping);
  const socket = statSync(DOCKER_SOCKET, { throwIfNoEntry: false });
  const docker = socket && (await reachDocker(wiping));
  if (!docker) return 0;
  const kinds: DockerKind[] = ['container', 'volume', 'network'];
  const [containers = [], ...stored] = await Promise.all(kinds.map((kind) => inspectAll(docker, kind)));
  const made = madeByJobs(stored.flat(), worker, moment);
  if (containers.length + made.length === 0) return 0;

  const host = describeHost(wiping, worker, socket);
  const ruled = (ruling: Ruling, objects: DockerObject[]): DockerObject[] =>
    objects.filter((found) => classifyObject(found, host) === ruling);
  const leftovers = ruled('leftover', containers);
  const unused = made.filter(({ kind, name }) => {
    const users = containers.filter(({ uses }) => uses.includes(`${kind} ${name}`));
    // An anonymous volume goes with its container.
    return users.every((user) => leftovers.includes(user) && !/^[0-9a-f]{64}$/.test(name));
  });
  const shared = named(ruled('shared', containers));
  const unsure = named(ruled('unsure', containers));
  const fix = `Remove them if a job left them. Otherwise give them the label \`${KEEP_LABEL}\`.`;
  reportAny('wipe-shared', 'Containers that another running job may have started', shared);
  reportAny('wipe-left', 'Containers that are newer than the runner but look like services', unsure, { fix });
  reportAny('wipe-shared', 'Another running job may have made', named(ruled('shared', unused)));
  const storage = stored.map((ofKind) => ruled('leftover', ofKind).filter((found) => unused.includes(found)));
  let removed = 0;
  for (const those of [leftovers, ...storage]) removed += await remove(wiping, docker, those);
  return removed;
}
