// The places where a job could leave something that runs in later jobs.
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { readBounded } from '../host/account.js';
import { parseEnv } from '../host/installed/env-text.js';
import {
  END_HOOK,
  END_HOOK_VARIABLE,
  NEXT_END_HOOK_VARIABLE,
  NEXT_HOOK_VARIABLE,
} from '../host/installed/hooks.js';
import type { Account } from '../protocol/installed.js';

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
export function userPlaces(runnerDir: string, account: Account): string[] {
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
