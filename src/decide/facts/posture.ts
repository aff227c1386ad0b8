// What the machine lets a job do. It reads local state only, and is cheap enough for every job.
import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { canWrite, ownAccount } from '../../host/account.js';
import { credentialsIn } from '../../host/credential-files.js';
import { CONTAINER_SOCKETS } from '../../host/docker.js';
import { inContainerJob, isHosted, type Env } from '../../host/env.js';
import { installedRunner } from '../../host/installed/registry.js';
import { isLinux, isWindows } from '../../host/system.js';
import type { Worker } from '../../host/worker.js';
import type { Settings } from '../../policy/settings.js';
import type { Account, PostureFacts, Runner } from '../../protocol/installed.js';
import { secretNames } from './posture-secrets.js';
import { sshAcceptsPasswords } from './posture-ssh.js';
import { askSudo, guessSudo } from './posture-sudo.js';

export interface PostureSource {
  env: Env;
  worker?: Pick<Worker, 'runnerDir'>;
  runner?: Runner;
  settings?: Pick<Settings, 'refuse-posture'>;
  /** The runner's user, when root or `doctor` looks on its behalf. */
  account?: Account;
}

const SYSTEM_PATHS = [
  ...['/', '/bin', '/sbin', '/lib', '/opt', '/run', '/usr', '/usr/bin', '/usr/sbin', '/usr/lib'],
  ...['/usr/local/bin', '/usr/local/sbin', '/usr/local/lib'],
  ...['/etc', '/etc/cron.d', '/etc/profile.d', '/etc/sudoers.d', '/etc/systemd/system'],
];

const RUNNER_PATHS = ['bin', 'externals', '.env', '.path'];
const STICKY = 0o1000;

function writable(account: Account, paths: string[]): string[] {
  const found = paths.filter((path) => canWrite(account, path));
  return [...new Set(found.map((path) => realpathSync(path)))];
}

/** The nearest folder above `path` in which the account can rename what leads there. */
function openFolderAbove(account: Account, path: string): string[] {
  const folder = dirname(path);
  if (folder === path) return [];
  const isOwn = (each: string): boolean => lstatSync(each, { throwIfNoEntry: false })?.uid === account.uid;
  const isOpen =
    canWrite(account, folder) && (!(statSync(folder).mode & STICKY) || isOwn(folder) || isOwn(path));
  return isOpen ? [folder] : openFolderAbove(account, folder);
}

function writableRunner(account: Account, dir: string): string[] {
  // There the hook makes them read-only, or refuses the job.
  if (installedRunner(dir)?.throwaway) return [];
  const paths = RUNNER_PATHS.map((path) => join(dir, path));
  const direct = writable(account, paths);
  return direct.length > 0 ? direct : [...new Set(paths.flatMap((path) => openFolderAbove(account, path)))];
}

function tracingIsOpen(): boolean {
  const setting = '/proc/sys/kernel/yama/ptrace_scope';
  return !existsSync(setting) || readFileSync(setting, 'utf8').trim() === '0';
}

function unixFacts(
  { worker, settings, account: other }: PostureSource,
  account: Account,
): Partial<PostureFacts> {
  const root = account.uid === 0;
  // Asking sudo takes a process, so a job asks only when its verdict depends on the answer.
  const ask = other !== undefined || settings?.['refuse-posture'].includes('posture-sudo');
  return {
    root,
    sudo: !root && (ask ? askSudo(account) : guessSudo(account)),
    containerSockets: writable(account, CONTAINER_SOCKETS),
    writableSystem: writable(account, SYSTEM_PATHS),
    writableRunner: worker && writableRunner(account, worker.runnerDir),
    ...(isLinux && {
      sshPasswords: sshAcceptsPasswords(),
      workerMemoryReadable: root || tracingIsOpen(),
    }),
  };
}

export function postureFacts(source: PostureSource): PostureFacts {
  const { env, runner } = source;
  const hosted = isHosted(env);
  const always = {
    hosted,
    secretNames: secretNames(env),
    persistent: !hosted && runner && !runner.ephemeral,
    updatesOff: !hosted && runner?.disableUpdate,
  };
  // Inside a job's container, the users and files are the image's and say nothing about the runner.
  if (inContainerJob(env)) return always;
  // Nothing else is reported about a hosted machine, unless a policy asks.
  if (hosted && !source.settings?.['refuse-posture'].length) return always;
  const account = source.account ?? ownAccount();
  return {
    ...always,
    credentials: credentialsIn(account.home, account.uid),
    ...(!isWindows && unixFacts(source, account)),
  };
}
