// What a build needs from the folders that a sandbox hides. Only parts that hold no login are named.
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import type { Env } from '../../host/env.js';
import { markOf } from './command-files.js';
import { entryAt } from './paths.js';
import { cached, type Site } from './site.js';
import { CA_VARIABLES, TOOLCHAIN_VARIABLES } from './variables.js';

const under = (folder: string, names: string): string[] =>
  names
    .trim()
    .split(/\s+/)
    .map((name) => join(folder, name));

const IN_HOME = [
  ...under(
    '.',
    `.rustup .nvm .volta .pyenv .rbenv .asdf .ghcup .sdkman/candidates .npm/_cacache .pnpm-store .yarn/berry/cache
    .bun/install .m2/repository .m2/wrapper .m2/toolchains.xml .ivy2/cache .nuget/packages .gem/ruby .ccache go/pkg/mod
    .tool-versions .python-version .config/mise/config.toml`,
  ),
  ...under('.dotnet', 'tools sdk shared host packs'),
  ...under('.gradle', 'caches/modules-2 wrapper jdks'),
  ...under(
    '.cache',
    'pip uv yarn pnpm node node-gyp go-build ccache sccache ms-playwright Cypress puppeteer composer/files coursier/v1',
  ),
  ...under(
    '.local',
    'pipx share/pipx share/pnpm share/uv/python share/uv/tools share/mise/installs share/gem/ruby',
  ),
];

export const namesIn = (folder: string): string[] => attemptAll(() => readdirSync(folder));

export const foldersOn = ({ PATH = '' }: Env): string[] => [
  ...new Set(
    PATH.split(':')
      .filter((entry) => isAbsolute(entry))
      .map((entry) => join(entry, '.')),
  ),
];

/** A tool's own folder often holds its login too, so of `TOOL/bin` only the program's parts come along. */
export function around(folder: string, home: string): string[] {
  const [modules] = /^.*?\/node_modules(?=\/)/.exec(folder) ?? [];
  const parent = dirname(folder);
  if (modules) return [modules];
  if (basename(folder) !== 'bin' || parent === home) return [folder];
  return under(
    parent,
    `bin lib lib64 libexec include pyvenv.cfg ${basename(parent) === '.local' ? '' : 'share'}`,
  );
}

export function toolchainPaths(env: Env, home: string): string[] {
  return [
    ...IN_HOME.map((path) => join(home, path)),
    ...under(env.CARGO_HOME ?? join(home, '.cargo'), 'bin env registry git'),
    ...[...TOOLCHAIN_VARIABLES, ...CA_VARIABLES].flatMap((name) => env[name] ?? []),
    ...foldersOn(env).flatMap((folder) => around(folder, home)),
  ].filter((path) => isAbsolute(path));
}

/** Settings that choose a registry, and often have its login. Without them a build would ask the public one. */
export function registrySettings(env: Env, home: string): string[] {
  const nodes = namesIn(`${home}/.nvm/versions/node`).map(
    (version) => `${home}/.nvm/versions/node/${version}`,
  );
  const prefixes = [...nodes, ...foldersOn(env).map(dirname), env.VIRTUAL_ENV, env.CONDA_PREFIX].filter(
    (path) => path !== undefined,
  );
  return [
    ...under(home, '.npmrc .pip/pip.conf .config/pip/pip.conf .config/go/env .config/pnpm/rc'),
    ...[env.NPM_CONFIG_USERCONFIG, env.npm_config_userconfig, env.PIP_CONFIG_FILE].flatMap(
      (path) => path ?? [],
    ),
    ...prefixes.flatMap((prefix) => under(prefix, 'etc/npmrc pip.conf')),
  ].filter((path) => isAbsolute(path) && entryAt(path));
}

/** The symlinks to programs in a folder, for which `leadsOn` holds. /usr/bin has hundreds, so they are cached. */
export function linkedPrograms(site: Site, folder: string, leadsOn: (link: string) => boolean): string[] {
  const stamps = [`${folder}/.`, '/etc/alternatives'].map((path) => entryAt(path)?.mtimeMs);
  const isProgram = (link: string): boolean =>
    ((statSync(link, { throwIfNoEntry: false })?.mode ?? 0) & 0o100111) > 0o100000;
  if (stamps[0] === undefined) return [];
  return cached(site, `links ${markOf(folder + stamps.join())}`, () =>
    attemptAll(() => readdirSync(folder, { withFileTypes: true })).flatMap((entry) => {
      const link = `${folder}/${entry.name}`;
      return entry.isSymbolicLink() ? attemptAll(() => (leadsOn(link) && isProgram(link) ? [link] : [])) : [];
    }),
  );
}

/** What cannot be read runs in no plain step either. */
function attemptAll<T>(work: () => T[]): T[] {
  try {
    return work();
  } catch {
    return [];
  }
}
