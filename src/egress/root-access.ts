import { accessSync, constants, existsSync } from 'node:fs';
import { egressFinding } from '../findings/egress.js';
import type { Finding } from '../findings/finding.js';
import { ownerOf } from '../host/proc.js';
import type { FilterRequest } from './plan.js';
import type { Status } from './protocol.js';
import { CONTAINER_SOCKETS } from './state.js';
import { runAsRoot } from '../host/sudo-call.js';

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The container engines that this process can drive. */
function engines(env: FilterRequest['env']): string[] {
  const [, scheme, path = ''] = /^(\w+):\/\/(.*)/.exec(env.DOCKER_HOST ?? '') ?? [];
  const sockets = [...new Set([...CONTAINER_SOCKETS, path])].filter(
    (socket) => existsSync(socket) && isWritable(socket),
  );
  return scheme && scheme !== 'unix' ? [...sockets, 'the engine that DOCKER_HOST names'] : sockets;
}

/** Tries, as the job's user, what the lockdown should have closed, and says what root the job still has. */
export async function checkRootAccess(
  { env, worker }: FilterRequest,
  status: Status,
  usedSudo: boolean,
): Promise<Finding[]> {
  const self = process.getuid?.();
  const uid = worker ? ownerOf(worker.pid) : self;
  // The hook's root helper cannot try things as the job. Its posture check reports on sudo and Docker.
  if (uid !== self) return [];
  const { lockdown, policy, scope } = status;
  const open = engines(env);
  const hasSudo = lockdown === 'none' ? usedSudo : (await runAsRoot(['true'])).exitCode === 0;
  const failed = [
    ...(lockdown !== 'none' && hasSudo ? ['sudo'] : []),
    ...(lockdown === 'sudo-and-containers' ? open : []),
  ];
  if (failed.length > 0)
    return [egressFinding('lockdown-failed', `The job can still use ${failed.join(' and ')}.`)];
  if (policy !== 'block') return [];
  const ways = uid === 0 ? ['root, as which it runs'] : [...(hasSudo ? ['sudo'] : []), ...open];
  return [
    ...(ways.length > 0
      ? [egressFinding('egress-root-retained', `The job can use ${ways.join(' and ')}.`)]
      : []),
    ...(scope === 'job' && open.length > 0
      ? [
          egressFinding(
            'egress-side-door',
            'The job can start containers, whose traffic job scope does not filter.',
          ),
        ]
      : []),
  ];
}
