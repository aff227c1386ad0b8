// What the supervisor has done with the rights of the runner's user, since that user can do it.
import { createReadStream } from 'node:fs';
import { finishLimits } from '../client/try-limits.js';
import { postureFacts } from '../decide/facts/posture.js';
import { copyEnvFileAside, editEnvFile, readEnvFile, setEnvFileAside } from '../host/installed/env-file.js';
import { addHook, hasHook } from '../host/installed/env-text.js';
import { outsiders } from '../host/installed/registrations.js';
import { readRunner } from '../host/runner.js';
import { environmentOf } from '../host/worker.js';
import type { DelegateCalls } from '../protocol/children.js';
import type { Fact } from '../protocol/fact.js';
import { readHelperRequest } from '../protocol/helper.js';
import type { Caller, Inspection } from '../protocol/installed.js';
import type { Status } from '../protocol/requests.js';
import { openUp } from './nodes.js';

export function inspect({ runner: { dir, account, registration: recorded }, worker }: Caller): Inspection {
  const registration = readRunner(dir);
  const env = environmentOf(worker.pid);
  return {
    posture: postureFacts({ env: {}, worker, runner: registration ?? recorded, account }),
    registration,
    remoteEngine: !!(env?.get('DOCKER_HOST') ?? env?.get('ACTIONS_RUNNER_CONTAINER_HOOKS')),
  };
}

export async function verifyAsJob({ runner, worker, status }: Caller & { status: Status }): Promise<Fact[]> {
  return [
    ...(runner.throwaway ? outsiders(runner, worker.pid) : []),
    ...(await finishLimits(status, {}, false)),
  ];
}

export const readEnv: DelegateCalls['readEnv'] = ({ dir }) => {
  try {
    return readEnvFile(dir);
  } catch {
    // The snapshot shows that, and `keepHook` deals with it.
    return null;
  }
};

export const keepHook: DelegateCalls['keepHook'] = ({ runner: { dir, account }, text }) => {
  try {
    if (text === undefined ? hasHook(readEnvFile(dir)) : readEnvFile(dir) === text) return false;
  } catch {
    // It is dealt with below.
  }
  openUp(dir);
  const edit = (now: string): string => addHook(text ?? now);
  try {
    // The change may be an admin's, so it is kept.
    if (text !== undefined) copyEnvFileAside(dir);
    editEnvFile(dir, account, edit);
  } catch {
    setEnvFileAside(dir);
    editEnvFile(dir, account, edit);
  }
  return true;
};

/** The helper's one verdict has been given, so all that a later call can get is the drift so far. */
export function readLaterCall(): Promise<null> {
  return readHelperRequest(createReadStream('', { fd: 4 }), 'drift');
}
