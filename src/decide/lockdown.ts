// Where the lockdown that `block` brings by default cannot be had, and who needs root.
import { CONTAINER_SOCKETS } from '../host/docker.js';
import { inContainerJob, isHosted, type Env } from '../host/env.js';
import { allProcesses, ancestorsOf, containerOf, mountTable, ownerOf } from '../host/proc.js';
import { isLinux } from '../host/system.js';
import type { Worker } from '../host/worker.js';
import type { Finding } from '../protocol/finding.js';
import { egressFinding } from '../report/findings/egress.js';
import type { Decision } from './decision.js';

/** By the name that a process gives itself, since another user's executable cannot be read. */
export function otherRunners(worker: Worker): number[] {
  const own = new Set([worker, ...ancestorsOf(worker.pid)].map(({ pid }) => pid));
  return allProcesses().flatMap(({ pid, name }) =>
    !own.has(pid) && /^Runner\.(Listener|Worker)$/.test(name) ? pid : [],
  );
}

/** Why a lockdown would reach jobs other than this one. */
function sharing(env: Env, worker: Worker | undefined): string | undefined {
  if (!isLinux || !worker || isHosted(env)) return undefined;
  const [uid, container] = [ownerOf(worker.pid), containerOf(worker.pid)];
  // In another container, the same uid is another user.
  const other = otherRunners(worker).find((pid) => ownerOf(pid) === uid && containerOf(pid) === container);
  if (other) return `another runner (process ${other}) has the same user`;
  const socket = mountTable().find(({ path }) => CONTAINER_SOCKETS.includes(path));
  return socket && `${socket.path} is mounted from outside, where its other users cannot be seen`;
}

/** A lockdown that nobody asked for must not take sudo and Docker from other jobs. */
export function checkSharing(
  { settings, sources }: Pick<Decision, 'settings' | 'sources'>,
  env: Env,
  worker?: Worker,
): Finding[] {
  const key = 'disable-sudo-and-containers';
  const cause =
    settings.mode === 'enforce' && settings[key] && sources[key] === 'default' && sharing(env, worker);
  return cause ? [egressFinding('lockdown-shared', `The default lockdown cannot start: ${cause}.`)] : [];
}

/** For an audit: why this job needs the opt-out, whatever its steps do. */
export function obstaclesToLockdown({ settings, sources }: Decision, env: Env, worker?: Worker): string[] {
  if (!isLinux || (settings.mode !== 'audit' && settings['egress-policy'] !== 'audit')) return [];
  if (inContainerJob(env)) return ['every step (the job has `container:`)'];
  const socket = env.DOCKER_HOST?.replace(/^unix:\/\/(\/var(?=\/run\/))?/, '');
  return [
    process.getuid?.() === 0 && "the runner's user is root",
    socket && !CONTAINER_SOCKETS.includes(socket) && 'DOCKER_HOST names an engine that cannot be closed',
    sources['disable-sudo-and-containers'] === 'default' && sharing(env, worker),
  ].flatMap((cause) => (cause ? `every step (${cause})` : []));
}
