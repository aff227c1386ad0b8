import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { CREDENTIAL_LOCATIONS } from '../host/credential-locations.js';
import { parseEnv } from '../host/installed/env-text.js';
import { fingerprintAfter, fingerprintsOf, type Fingerprints } from '../host/installed/fingerprints.js';
import {
  END_HOOK,
  END_HOOK_VARIABLE,
  NEXT_END_HOOK_VARIABLE,
  NEXT_HOOK_VARIABLE,
} from '../host/installed/hooks.js';
import { listenersOf, registeredFolders } from '../host/installed/registrations.js';
import { installedRunners } from '../host/installed/registry.js';
import { readBounded } from '../host/pinned.js';
import { gitHubUrlIn, readRunner } from '../host/runner.js';
import type { Account, InstalledRunner, Snapshot } from '../protocol/installed.js';

/** Leaves out the name and the service addresses, which GitHub changes for an honest runner. */
function registrationPrint({ dir }: InstalledRunner): string | undefined {
  const runner = readRunner(dir);
  if (!runner) return existsSync(join(dir, '.runner')) ? 'unreadable' : undefined;
  return JSON.stringify([gitHubUrlIn(dir), runner.workFolder, runner.ephemeral, runner.disableUpdate]);
}

/** The wipe takes tokens out of git's config. Its own work must not count as drift. */
function printsAfterWipe(account: Account, files: Fingerprints): Snapshot['afterWipe'] {
  return Object.fromEntries(
    CREDENTIAL_LOCATIONS.flatMap(({ path, strip }) => {
      const file = join(account.home, path);
      const print = strip && file in files ? fingerprintAfter(file, strip) : undefined;
      return print === undefined ? [] : [[file, print]];
    }),
  );
}

export function userSnapshot(runner: InstalledRunner): Snapshot {
  const { dir, account } = runner;
  const installed = [runner, ...installedRunners()];
  const skip = installed.flatMap(({ workFolder, toolCache }) => [workFolder, toolCache]);
  const others = new Set([
    ...registeredFolders(dir, account, skip),
    ...listenersOf(account).map((listener) => listener.dir),
  ]);
  const files = fingerprintsOf(userPlaces(dir, account));
  return {
    files,
    afterWipe: printsAfterWipe(account, files),
    registration: registrationPrint(runner),
    otherRunners: [...others].filter((other) => !installed.some((known) => known.dir === other)).sort(),
  };
}

// The places where a job could leave something that runs in later jobs.

const MAX_BYTES = 1024 * 1024;

const SHELL = [
  ...['.profile', '.bashrc', '.bashrc.d', '.bash_profile', '.bash_login', '.bash_logout', '.bash_aliases'],
  ...['.zshenv', '.zshrc', '.zprofile', '.zlogin', '.zlogout', '.cshrc', '.kshrc'],
  ...['.config/fish/config.fish', '.config/fish/conf.d', '.pam_environment', '.config/environment.d'],
];
const GIT_CONFIGS = ['.gitconfig', '.config/git/config'];
const GIT = [
  ...['.config/git/attributes', '.config/git/hooks', '.git/config', '.git/hooks'],
  ...['.githooks', '.git-hooks', '.git-template', '.git-templates'],
];
const UNITS = [
  '.config/systemd',
  '.local/share/systemd/user',
  '.config/containers/systemd',
  '.config/autostart',
];
const SSH = ['.ssh/authorized_keys', '.ssh/authorized_keys2', '.ssh/rc', '.ssh/environment'];
const HOOK_VARIABLES = [
  NEXT_HOOK_VARIABLE,
  END_HOOK_VARIABLE,
  NEXT_END_HOOK_VARIABLE,
  'ACTIONS_RUNNER_CONTAINER_HOOKS',
];

function textOf(path: string): string {
  try {
    return readBounded(path, MAX_BYTES).toString();
  } catch {
    // The file's own fingerprint shows that it cannot be read.
    return '';
  }
}

/** Adds a git config, with the hook folders and further configs that it names. */
function addGitConfig(places: Set<string>, config: string, account: Account): void {
  if (places.has(config) || places.size > 100) return;
  places.add(config);
  const named = textOf(config).matchAll(
    /^(?:\[[^\]\n]*\])?[ \t]*(hooksPath|templateDir|path)[ \t]*=[ \t]*"?([^"#;\r\n]+)/gim,
  );
  for (const [, key = '', value = ''] of named) {
    const path = value.trim().replace(/^~(?=\/)/, account.home);
    if (key.toLowerCase() === 'path') addGitConfig(places, resolve(dirname(config), path), account);
    else if (isAbsolute(path)) places.add(resolve(path));
  }
}

/** Files and folders that the user can read. The runner's programs are left out, since it updates them itself. */
function userPlaces(runnerDir: string, account: Account): string[] {
  const { home } = account;
  const git = new Set<string>();
  for (const config of GIT_CONFIGS) addGitConfig(git, join(home, config), account);
  const env = parseEnv(textOf(join(runnerDir, '.env')));
  return [
    ...[...SHELL, ...GIT, ...UNITS, ...SSH].map((path) => join(home, path)),
    ...git,
    ...['.env', '.path'].map((path) => join(runnerDir, path)),
    // An upgrade changes jobguard's own hook for all runners at once.
    ...HOOK_VARIABLES.map((name) => env.get(name) ?? '').filter(
      (path) => isAbsolute(path) && path !== END_HOOK,
    ),
  ];
}
