import { statSync, type Stats } from 'node:fs';
import { canWrite, ownAccount } from '../../host/account.js';
import { inspectContainers, KEEP_LABEL, type Container } from '../../host/containers.js';
import { realPathOf } from '../../host/deletion/folder.js';
import { DOCKER_FLAGS, DOCKER_SOCKET, timeOf, type Docker } from '../../host/docker.js';
import { ownRunner } from '../../host/own-runner.js';
import { allProcesses, ancestorsOf, readProc, runs } from '../../host/proc.js';
import { programPath, runProgram } from '../../host/programs.js';
import { asRoot } from '../../host/run.js';
import { ownLabel } from '../../host/runner.js';
import { isLinux } from '../../host/system.js';
import type { Worker } from '../../host/worker.js';
import type { ScopeResult } from '../../protocol/wipe.js';
import { wipeFinding } from '../../report/findings/wipe.js';
import { classifyContainer, type DockerHost } from './container-origin.js';
import { listStored, removeStored, timesOfJobs, wasMadeDuring } from './docker-storage.js';
import { listing } from './listing.js';
import { requireWorker, unsupported } from './other-jobs.js';
import type { Wiping } from './wiping.js';

function dockerAs(root: boolean): Docker {
  const command: [string, ...string[]] = [programPath('docker'), ...DOCKER_FLAGS];
  const [program, ...first] = (root && asRoot(command)) || command;
  return (...args) => runProgram(program, [...first, ...args], { timeoutMs: 120_000 });
}

async function containerIds(docker: Docker): Promise<string[]> {
  const { code, stdout, stderr } = await docker('ps', '--all', '--quiet', '--no-trunc');
  if (code !== 0) throw unsupported('containers', `Docker gave no list (${stderr.trim()})`);
  return stdout.split('\n').filter(Boolean);
}

function mayUseSocket(pid: number, uid: number, socket: Stats): boolean {
  const groups = (readProc(pid, 'status') ?? '')
    .match(/^(Gid|Groups):.*/gm)
    ?.join(' ')
    .split(/\s+/);
  return (
    uid === 0 || socket.uid === uid || (socket.mode & 0o002) !== 0 || !!groups?.includes(String(socket.gid))
  );
}

function describeHost({ workFolder, uid, moment }: Wiping, worker: Worker, socket: Stats): DockerHost {
  const processes = allProcesses();
  if (!processes.some(({ name }) => name === 'dockerd')) {
    throw unsupported(
      'containers',
      'the Docker daemon is out of sight, and so are the other runners that may use it',
    );
  }
  const { listener, nextJob } = ownRunner(worker, processes);
  const workers = processes.filter((found) => runs(found, 'Runner.Worker'));
  const runners = [...workers, ...processes.filter((found) => runs(found, 'Runner.Listener'))];
  const started = timeOf(listener?.started ?? Infinity, 2);
  return {
    workFolders: [workFolder, realPathOf(workFolder)],
    runner:
      listener && mayUseSocket(listener.pid, uid, socket) ? { label: ownLabel(worker), started } : undefined,
    jobStarted: timeOf(moment === 'start' ? worker.started : nextJob),
    otherJobsStarted: workers.filter(({ pid }) => pid !== worker.pid).map((other) => timeOf(other.started)),
    runnerPids: new Set(runners.flatMap((found) => [found, ...ancestorsOf(found.pid)]).map(({ pid }) => pid)),
  };
}

/** Removes the containers, volumes and networks that earlier jobs left. Images stay. */
export async function wipeContainers(request: Wiping): Promise<ScopeResult> {
  if (!isLinux) throw unsupported('containers', 'it needs Linux');
  const worker = requireWorker(request, 'containers');
  const socket = statSync(DOCKER_SOCKET, { throwIfNoEntry: false });
  const closed =
    socket !== undefined && request.installed !== undefined && !canWrite(ownAccount(), DOCKER_SOCKET);
  const docker = dockerAs(closed);
  // A user that can reach Docker neither itself nor through sudo has made no container.
  if (closed && !(request.installed?.sudo && (await docker('version')).code === 0))
    return { removed: 0, findings: [] };
  if (!socket) return { removed: 0, findings: [] };
  const [containers, ...stored] = await Promise.all([
    containerIds(docker).then((ids) => inspectContainers(docker, ids)),
    listStored(docker, 'volume'),
    listStored(docker, 'network'),
  ]);
  const times = timesOfJobs(worker.runnerDir);
  // A worker that was killed has not written to its log up to the end.
  if (request.moment === 'end') times.push([timeOf(worker.started), Infinity]);
  const made = stored.flat().filter((found) => wasMadeDuring(found, times));
  if (containers.length + made.length === 0) return { removed: 0, findings: [] };

  const host = describeHost(request, worker, socket);
  const unused = made.filter(({ kind, name }) =>
    containers.every(
      (found) =>
        !found.uses.includes(`${kind} ${name}`) ||
        // An anonymous volume goes with its container.
        (classifyContainer(found, host) === 'leftover' && !/^[0-9a-f]{64}$/.test(name)),
    ),
  );
  const first = await removeContainers(docker, containers, host, request.dryRun);
  const then = await removeStored(docker, unused, host, request.dryRun);
  return { removed: first.removed + then.removed, findings: [...first.findings, ...then.findings] };
}

async function removeContainers(
  docker: Docker,
  containers: Container[],
  host: DockerHost,
  dryRun: boolean,
): Promise<ScopeResult> {
  const classified = (kind: string): Container[] =>
    containers.filter((found) => classifyContainer(found, host) === kind);
  const named = (list: Container[]): string => listing(list.map(({ name }) => name));
  const [leftovers, shared, unsure] = [classified('leftover'), classified('shared'), classified('unsure')];
  const findings = [];
  if (shared.length > 0) {
    findings.push(
      wipeFinding('wipe-shared', `Containers that another running job may have started: ${named(shared)}.`),
    );
  }
  if (unsure.length > 0) {
    const fix = `Remove them if a job left them. Otherwise give them the label \`${KEEP_LABEL}\`.`;
    findings.push(
      wipeFinding(
        'wipe-left',
        `Containers that are newer than the runner but look like services: ${named(unsure)}.`,
        { fix },
      ),
    );
  }
  if (dryRun || leftovers.length === 0) return { removed: leftovers.length, findings };

  const { stderr } = await docker('rm', '--force', '--volumes', ...leftovers.map(({ id }) => id));
  const remaining = await containerIds(docker);
  const left = leftovers.filter(({ id }) => remaining.includes(id));
  if (left.length > 0) {
    const fix = 'Remove them with `docker rm --force`, or leave `containers` out of `wipe`.';
    findings.push(
      wipeFinding('wipe-incomplete', `Containers still there: ${named(left)}. ${stderr.trim()}`, { fix }),
    );
  }
  return { removed: leftovers.length - left.length, findings };
}
