// The places where a job could leave something that runs in later jobs. This follows links, so it runs as the user who
// can change those places.
import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { codeOf, tryTo } from '../../protocol/errors.js';
import type { InstalledRunner, Snapshot } from '../../protocol/installed.js';
import { CREDENTIAL_LOCATIONS } from '../credential-locations.js';
import { readBounded } from '../pinned.js';
import { gitHubUrlIn, readRunner } from '../runner.js';
import { COMPLETED, parseEnv, STARTED } from './env-text.js';
import { listFolder, unknownRunners } from './registrations.js';
import { MAX_HASHED_BYTES, printOf } from './registry.js';

const MAX_FILES = 5000;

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
const HOOK_VARIABLES = [STARTED.next, COMPLETED.name, COMPLETED.next, 'ACTIONS_RUNNER_CONTAINER_HOOKS'];

/** Empty for a file that cannot be read, which its own fingerprint shows. */
function textOf(path: string, encoding?: 'latin1'): string {
  return tryTo(() => readBounded(path, MAX_HASHED_BYTES).toString(encoding)) ?? '';
}

/** Adds a git config, with the hook folders and further configs that it names. */
function addGitConfig(places: Set<string>, config: string, home: string): void {
  if (places.has(config) || places.size > 100) return;
  places.add(config);
  const named = textOf(config).matchAll(
    /^(?:\[[^\]\n]*\])?[ \t]*(hooksPath|templateDir|path)[ \t]*=[ \t]*"?([^"#;\r\n]+)/gim,
  );
  for (const [, key = '', value = ''] of named) {
    const path = value.trim().replace(/^~(?=\/)/, home);
    if (key.toLowerCase() === 'path') addGitConfig(places, resolve(dirname(config), path), home);
    else if (isAbsolute(path)) places.add(resolve(path));
  }
}

/** The runner's programs are left out, since it updates them itself. */
function placesOf({ dir, account: { home } }: InstalledRunner): string[] {
  const git = new Set<string>();
  for (const config of GIT_CONFIGS) addGitConfig(git, join(home, config), home);
  const env = parseEnv(textOf(join(dir, '.env')));
  const hooks = HOOK_VARIABLES.flatMap((name) => env.get(name) ?? []);
  return [
    ...[...SHELL, ...GIT, ...UNITS, ...SSH].map((path) => join(home, path)),
    ...git,
    ...['.env', '.path'].map((path) => join(dir, path)),
    // An upgrade changes jobguard's own hook for all runners at once.
    ...hooks.filter((path) => isAbsolute(path) && path !== COMPLETED.path),
  ];
}

/** A link to one of the system's own files, such as an enabled unit, counts by its target: packages update those. */
function contentOf(path: string, isLink: boolean): { print?: string; names?: string[] } {
  const stat = statSync(path);
  if (isLink && stat.uid === 0 && realpathSync.native(path).startsWith('/usr/'))
    return { print: realpathSync.native(path) };
  if (stat.isDirectory()) return { names: listFolder(path, MAX_FILES + 1).map(({ name }) => name) };
  if (!stat.isFile()) return { print: 'special file' };
  return { print: printOf(stat, () => readBounded(path, MAX_HASHED_BYTES)) };
}

/** A file that its owner has closed to reading can still run, and can be opened again. */
function closedPrint(path: string): string {
  const { uid, ctimeMs } = statSync(path);
  return uid === process.getuid?.() ? `unreadable, changed ${ctimeMs}` : 'unreadable: OUT_OF_REACH';
}

/** What does not exist, and a folder as such, has none. */
function fingerprintsOf(places: string[]): Snapshot['files'] {
  const prints: Snapshot['files'] = {};
  let visited = 0;
  const visit = (path: string, place: string): void => {
    if (++visited > MAX_FILES)
      throw new Error(`${place} holds too many files to compare: over ${MAX_FILES}.`);
    let link: string | undefined;
    let content: ReturnType<typeof contentOf>;
    try {
      if (lstatSync(path).isSymbolicLink()) link = `link to ${readlinkSync(path)}`;
      content = contentOf(path, link !== undefined);
    } catch (error) {
      const closed = codeOf(error) === 'EACCES';
      // What this user cannot reach does not run as this user.
      const absent = closed ? !link : codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
      const cause = closed ? 'OUT_OF_REACH' : (codeOf(error) ?? 'changing');
      // A name that is not UTF-8 is listed, but cannot be opened by that text.
      content = absent && path === place ? {} : { print: `unreadable: ${cause}` };
      if (closed && existsSync(path)) content = { print: closedPrint(path) };
    }
    const print = [link, content.print].filter(Boolean).join(', ');
    if (print) prints[path] = print;
    for (const name of content.names ?? []) visit(join(path, name), place);
  };
  for (const place of places) visit(place, place);
  return prints;
}

/** The wipe takes tokens out of git's config. Its own work must not count as drift. */
function printsAfterWipe(home: string, files: Snapshot['files']): Snapshot['afterWipe'] {
  const prints: Snapshot['afterWipe'] = {};
  for (const { path, strip } of CREDENTIAL_LOCATIONS) {
    const file = join(home, path);
    if (!strip || !(file in files)) continue;
    const text = textOf(file, 'latin1');
    const rest = strip(text);
    if (rest !== text)
      prints[file] = rest.trim() ? printOf(statSync(file), () => Buffer.from(rest, 'latin1')) : null;
  }
  return prints;
}

/** Leaves out the name and the service addresses, which GitHub changes for an honest runner. */
function registrationPrint(dir: string): string | undefined {
  const runner = readRunner(dir);
  if (!runner) return existsSync(join(dir, '.runner')) ? 'unreadable' : undefined;
  return JSON.stringify([gitHubUrlIn(dir), runner.workFolder, runner.ephemeral, runner.disableUpdate]);
}

export function userSnapshot(runner: InstalledRunner): Snapshot {
  const files = fingerprintsOf(placesOf(runner));
  return {
    files,
    afterWipe: printsAfterWipe(runner.account.home, files),
    registration: registrationPrint(runner.dir),
    otherRunners: unknownRunners(runner),
  };
}
