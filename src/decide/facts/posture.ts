// What the machine lets a job do. It reads local state only, and is cheap enough for every job.
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { canWrite, groupNames, ownAccount } from '../../host/account.js';
import { credentialsIn } from '../../host/credential-files.js';
import { CONTAINER_SOCKETS } from '../../host/docker.js';
import { inContainerJob, isHosted, type Env } from '../../host/env.js';
import { HELPER, installedRunner } from '../../host/installed/layout.js';
import { findProgram } from '../../host/programs.js';
import { runProgramSync } from '../../host/run.js';
import { isLinux, isWindows } from '../../host/system.js';
import type { Worker } from '../../host/worker.js';
import type { Settings } from '../../policy/settings.js';
import { tryTo } from '../../protocol/errors.js';
import type { Account, PostureFacts, Runner } from '../../protocol/installed.js';
import { SUDO_RULES } from '../../protocol/places.js';
import { secretNames } from './posture-secrets.js';

export interface PostureSource {
  env: Env;
  worker?: Pick<Worker, 'runnerDir'>;
  runner?: Runner;
  settings?: Pick<Settings, 'refuse-posture'>;
  /** The runner's user, when root or `doctor` looks on its behalf. */
  account?: Account;
}

const OS_DIRS = ['/', '/bin', '/sbin', '/lib', '/opt', '/run', '/usr', '/usr/bin', '/usr/sbin', '/usr/lib'];
const LOCAL_DIRS = ['/usr/local/bin', '/usr/local/sbin', '/usr/local/lib'];
const ETC_DIRS = ['/etc', '/etc/cron.d', '/etc/profile.d', '/etc/sudoers.d', '/etc/systemd/system'];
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

export function postureFacts({ env, worker, runner, settings, account: other }: PostureSource): PostureFacts {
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
  if (hosted && !settings?.['refuse-posture'].length) return always;
  const account = other ?? ownAccount();
  const credentials = credentialsIn(account.home, account.uid);
  if (isWindows) return { ...always, credentials };
  const root = account.uid === 0;
  // Asking sudo takes a process, so a job asks only when its verdict depends on the answer.
  const ask = other !== undefined || settings?.['refuse-posture'].includes('posture-sudo');
  return {
    ...always,
    credentials,
    root,
    sudo: !root && (ask ? askSudo(account) : guessSudo(account)),
    containerSockets: writable(account, CONTAINER_SOCKETS),
    writableSystem: writable(account, [...OS_DIRS, ...LOCAL_DIRS, ...ETC_DIRS]),
    writableRunner: worker && writableRunner(account, worker.runnerDir),
    ...(isLinux && {
      sshPasswords: sshAcceptsPasswords(),
      workerMemoryReadable: root || tracingIsOpen(),
    }),
  };
}

const MAX_INCLUDE_DEPTH = 8;

/** `Include` is used with one `*` in the file name, as in `sshd_config.d/*.conf`. */
function expand(pattern: string): string[] {
  const folder = dirname(pattern);
  const [head = '', tail] = basename(pattern).split('*');
  if (tail === undefined) return existsSync(pattern) ? [pattern] : [];
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names
    .filter((name) => name.startsWith(head) && name.endsWith(tail))
    .map((name) => join(folder, name));
}

/** sshd takes the first value that it reads, allows passwords by default, and lets a `Match` block override. */
export function configAcceptsPasswords(config: string): boolean | undefined {
  function* settingsIn(file: string, depth = 0, inMatch = false): Generator<[boolean, boolean]> {
    for (const line of readFileSync(file, 'utf8').replaceAll('"', '').split('\n')) {
      const [keyword = '', ...values] = line.trim().split(/[\s=]+/);
      const first = values[0]?.toLowerCase();
      if (/^match$/i.test(keyword)) inMatch = first !== 'all';
      if (/^passwordauthentication$/i.test(keyword)) yield [first === 'yes', inMatch];
      if (/^include$/i.test(keyword) && depth < MAX_INCLUDE_DEPTH) {
        for (const included of values.flatMap((value) => expand(resolve(dirname(config), value))))
          yield* settingsIn(included, depth + 1, inMatch);
      }
    }
  }
  const settings = tryTo(() => [...settingsIn(config)]);
  if (!settings) return undefined;
  const general = settings.find(([, inMatch]) => !inMatch)?.[0] ?? true;
  return general || settings.some(([accepts, inMatch]) => accepts && inMatch);
}

/** Undefined when this user may not read the server's settings. */
function sshAcceptsPasswords(): boolean | undefined {
  const file = '/etc/ssh/sshd_config';
  return findProgram('sshd') !== undefined && existsSync(file) && configAcceptsPasswords(file);
}

/** How sudo and sudo-rs say no. */
const REFUSED =
  /(password|authentication) is required|may not run|not allowed|afraid I can't|no new privileges/;
const ADMIN_GROUPS = ['sudo', 'wheel', 'admin'];

/** From what a user may read, which the rules themselves are not. It can miss a rule. */
function guessSudo(account: Account): string | false {
  if (!findProgram('sudo')) return false;
  const group = groupNames(account).find((name) => ADMIN_GROUPS.includes(name));
  if (group) return `${account.name} is in the group ${group}.`;
  const rules = `/etc/sudoers.d/${account.name}`;
  return existsSync(rules) && `${rules} exists.`;
}

/** The commands in the output of `sudo -l` that are still allowed, less jobguard's own. */
export function allowedCommands(listing: string): string[] {
  const commands = [...listing.replace(/\n {8}/g, ' ').matchAll(/^\s+\([^)]*\) (.*)$/gm)]
    .flatMap(([, rule = '']) => rule.split(', '))
    .map((command) => command.replace(/^(?:[A-Z_]+: )+/, ''));
  return commands
    .slice(commands.lastIndexOf('!ALL') + 1)
    .filter(
      (command) =>
        !command.startsWith('!') && command.split(' ')[0] !== HELPER && !command.includes(SUDO_RULES),
    );
}

/** Undefined when sudo gives no clear answer. */
function askSudo(account: Account): string | false | undefined {
  const sudo = findProgram('sudo');
  if (!sudo) return false;
  const user = process.getuid?.() === account.uid ? [] : ['-U', account.name];
  const { code, stdout, stderr } = runProgramSync(sudo, ['-n', '-l', ...user], { timeoutMs: 10_000 });
  if (code === 0) {
    const commands = allowedCommands(stdout);
    return commands.length > 0 && `sudo lets ${account.name} run: ${commands.slice(0, 5).join(', ')}.`;
  }
  return code > 0 && REFUSED.test(stdout + stderr) ? false : undefined;
}
