// What the supervisor has done with the rights of the runner's user, since that user can do it.
import { randomUUID } from 'node:crypto';
import { renameSync, writeFileSync } from 'node:fs';
import { finishLimits } from '../client/try-limits.js';
import { postureFacts } from '../decide/facts/posture.js';
import { editEnvFile, readEnvFile } from '../host/installed/env-file.js';
import { addHook, hasHook } from '../host/installed/env-text.js';
import { openUp } from '../host/installed/nodes.js';
import { outsiders } from '../host/installed/registrations.js';
import { readRunner } from '../host/runner.js';
import { environmentOf } from '../host/worker.js';
import type { DelegateCalls } from '../protocol/children.js';
import { tryTo, type Fact } from '../protocol/errors.js';
import type { Caller, Inspection } from '../protocol/installed.js';
import type { Status } from '../protocol/supervisor.js';

export function inspect({ runner: { dir, account, registration: recorded }, worker }: Caller): Inspection {
  const registration = readRunner(dir);
  const env = environmentOf(worker.pid);
  const posture = postureFacts({ env: {}, worker, runner: registration ?? recorded, account });
  const remoteEngine = env?.get('DOCKER_HOST') ?? env?.get('ACTIONS_RUNNER_CONTAINER_HOOKS');
  const containers = !!remoteEngine || !!posture.containerSockets?.length;
  return { posture, registration, waysToRoot: { sudo: !!posture.sudo, containers } };
}

export async function verifyAsJob({ runner, worker, status }: Caller & { status: Status }): Promise<Fact[]> {
  return [
    ...(runner.throwaway ? outsiders(runner, worker.pid) : []),
    ...(await finishLimits(status, {}, false)),
  ];
}

/** The snapshot shows one that cannot be read, and `keepHook` deals with it. */
export const readEnv: DelegateCalls['readEnv'] = ({ dir }) => tryTo(() => readEnvFile(dir)) ?? null;

export const keepHook: DelegateCalls['keepHook'] = ({ runner, text }) => {
  const { dir, account } = runner;
  const found = readEnv(runner);
  if (text === undefined ? hasHook(found ?? '') : found === text) return false;
  openUp(dir);
  const edit = (now: string): string => addHook(text ?? now);
  // The change may be an admin's, so it stays beside the new file.
  const aside = (): string => `${dir}/.env.refused-${randomUUID()}`;
  try {
    if (text !== undefined) writeFileSync(aside(), readEnvFile(dir), { mode: 0o600, flag: 'wx' });
    editEnvFile(dir, account, edit);
  } catch {
    renameSync(`${dir}/.env`, aside());
    editEnvFile(dir, account, edit);
  }
  return true;
};
