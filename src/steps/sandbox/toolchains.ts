// What a build needs from the folders that a sandbox hides. Only parts that hold no login are named, or they are
// copied without it.
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import type { Env } from '../../host/env.js';
import { tryTo } from '../../protocol/errors.js';
import { entryAt, namesIn } from './paths.js';
import { cached, type Site } from './site.js';
import { CA_VARIABLES, TOOLCHAIN_VARIABLES, words, type Named } from './variables.js';

const under = (folder: string, names: string): string[] => words(names).map((name) => `${folder}/${name}`);

const IN_HOME = [
  ...words(`.rustup .nvm .volta .pyenv .rbenv .asdf .ghcup .sdkman/candidates .npm/_cacache .pnpm-store .yarn/berry/cache
    .bun/install .m2/repository .m2/wrapper .m2/toolchains.xml .ivy2/cache .nuget/packages .gem/ruby .ccache go/pkg/mod
    .tool-versions .python-version .config/mise/config.toml`),
  ...under('.dotnet', 'tools sdk shared host packs'),
  ...under('.gradle', 'caches/modules-2 wrapper jdks'),
  ...under('.cache', 'pip uv yarn pnpm node node-gyp go-build ccache sccache composer/files coursier/v1'),
  ...under('.cache', 'ms-playwright Cypress puppeteer'),
  ...under('.local', 'pipx'),
  ...under('.local/share', 'pipx pnpm uv/python uv/tools mise/installs gem/ruby'),
];
export const LOGIN_IN_URL = /([a-z][a-z+]{1,20}:\/\/)(?<!ssh:\/\/)[^\s/"]+@/gi;
const SECRET_KEY = /auth(?!or)|token|pass(word|wd|phrase)|secret|otp|(^|[\W_])(key|username)\b/i;

export function foldersOn({ PATH = '' }: Env): string[] {
  return [...new Set(PATH.split(':').flatMap((entry) => (isAbsolute(entry) ? join(entry, '.') : [])))];
}

/** A tool's own folder often holds its login too, so of `TOOL/bin` only the program's parts come along. */
export function around(folder: string, home: string): string[] {
  const [modules] = /^.*?\/node_modules(?=\/)/.exec(folder) ?? [];
  const parent = dirname(folder);
  if (modules) return [modules];
  if (basename(folder) !== 'bin' || parent === home) return [folder];
  const share = basename(parent) === '.local' ? '' : 'share';
  return words(`bin lib lib64 libexec include pyvenv.cfg ${share}`).map((name) => join(parent, name));
}

export function toolchainPaths(env: Env, home: string): string[] {
  return [
    ...IN_HOME.map((path) => `${home}/${path}`),
    ...under(env.CARGO_HOME ?? join(home, '.cargo'), 'bin env registry git'),
    ...[...TOOLCHAIN_VARIABLES, ...CA_VARIABLES].flatMap((name) => env[name] ?? []),
    ...foldersOn(env).flatMap((folder) => around(folder, home)),
  ].filter((path) => isAbsolute(path));
}

/** Settings that choose a registry, and often have its login. Without them a build would ask the public one. */
export function registrySettings(env: Env, home: string): string[] {
  const nvm = `${home}/.nvm/versions/node`;
  const nodes = namesIn(nvm).map((version) => `${nvm}/${version}`);
  const prefixes = [...nodes, ...foldersOn(env).map(dirname), env.VIRTUAL_ENV, env.CONDA_PREFIX];
  return [
    ...under(home, '.npmrc .pip/pip.conf .config/pip/pip.conf .config/go/env .config/pnpm/rc'),
    ...words('NPM_CONFIG_USERCONFIG npm_config_userconfig PIP_CONFIG_FILE').map((name) => env[name] ?? ''),
    ...prefixes.flatMap((prefix) => (prefix ? under(prefix, 'etc/npmrc pip.conf') : [])),
  ].filter((path) => isAbsolute(path) && entryAt(path));
}

/** The symlinks to programs in a folder, for which `leadsOn` holds. /usr/bin has hundreds, so they are cached. */
export function linkedPrograms(site: Site, folder: string, leadsOn: (link: string) => boolean): string[] {
  const [own, alternatives] = [`${folder}/.`, '/etc/alternatives'].map(entryAt);
  if (!own) return [];
  // What cannot be read runs in no plain step either.
  const isWanted = (link: string): unknown =>
    tryTo(() => leadsOn(link) && (statSync(link).mode & 0o100111) > 0o100000);
  const names = cached(site, `links ${[own.dev, own.ino, own.mtimeMs, alternatives?.mtimeMs].join()}`, () =>
    (tryTo(() => readdirSync(folder, { withFileTypes: true })) ?? []).flatMap((entry) =>
      entry.isSymbolicLink() && isWanted(`${folder}/${entry.name}`) ? entry.name : [],
    ),
  );
  return names.map((name) => `${folder}/${name}`);
}

/** For npmrc, pip.conf and Go's env. A login that only names a variable stays, if the step has that variable. */
export function withoutLogins(text: string, passes: Named): string {
  const stays = (line: string): boolean => {
    const [, key, value = ''] = /^([^=]*)=(.*)$/s.exec(line) ?? [];
    if (/^\s*[#;]/.test(line)) return false;
    if (key === undefined)
      return /^\s*\[|^\s+\S|^\s*[\w-]+\s*:\s/.test(line) && !SECRET_KEY.test(line.split(':')[0] ?? '');
    const variable = /^\s*\$\{(\w+)\}\s*$/.exec(value)?.[1];
    return !SECRET_KEY.test(key.replace(/^\s*(\/\/.*|@.*):/, '')) || (!!variable && passes(variable));
  };
  const kept = text.split('\n').filter(stays);
  return kept.map((line) => `${line.replace(LOGIN_IN_URL, '$1')}\n`).join('');
}
