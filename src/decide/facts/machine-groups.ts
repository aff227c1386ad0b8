// The built-in groups as they are on this machine: those of its GitHub, and its own mirrors.
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Endpoint } from '../../endpoints/endpoint.js';
import { parseEndpoint } from '../../endpoints/grammar.js';
import { builtInGroups, type Groups } from '../../endpoints/groups.js';
import { Rejection } from '../../endpoints/rejection.js';
import { endpointFor, serverOf } from '../../endpoints/server.js';
import { isHosted, type Env } from '../../host/env.js';
import { tryTo } from '../../protocol/errors.js';

/** A machine's files. What is missing, or is not to be trusted, is empty. */
export interface Files {
  text(path: string): string;
  names(folder: string): string[];
}

function isRootsAlone(path: string): boolean {
  const { uid, mode } = statSync(path);
  return uid === 0 && (mode & 0o022) === 0 && (dirname(path) === path || isRootsAlone(dirname(path)));
}

/** An earlier job must not choose what a later one may call. A hosted machine has had no earlier job. */
export function trustedFiles(hosted: boolean): Files {
  const read = <T>(path: string, reader: (path: string) => T): T | undefined =>
    tryTo(() => {
      const real = realpathSync.native(path);
      return hosted || (isRootsAlone(real) && isRootsAlone(dirname(path))) ? reader(real) : undefined;
    });
  return {
    text: (path) => read(path, (real) => readFileSync(real, 'utf8')) ?? '',
    names: (folder) => read(folder, (real) => readdirSync(real).sort()) ?? [],
  };
}

function endpointsOf(urls: string[]): Endpoint[] {
  const servers = urls.filter((url) => /^https?:/i.test(url)).flatMap((url) => serverOf(url) ?? []);
  return servers
    .filter(({ host }) => host.includes(':') || !(parseEndpoint(host) instanceof Rejection))
    .map(endpointFor);
}

const withoutComments = (text: string): string => text.replace(/^#.*\n?|[ \t]#.*/gm, '');

function aptUris(name: string, text: string): string[] {
  if (name.endsWith('.list'))
    return [...text.matchAll(/^[ \t]*deb(?:-src)?[ \t]+(?:\[[^\]]*\][ \t]*)?(\S+)/gm)].map(
      ([, uri = '']) => uri,
    );
  if (!name.endsWith('.sources')) return [];
  return text
    .split(/\n\s*\n/)
    .filter((stanza) => !/^Enabled:\s*(no|false)\b/im.test(stanza))
    .flatMap((stanza) => /^URIs:(.*(?:\n[ \t].*)*)/im.exec(stanza)?.[1]?.match(/\S+/g) ?? []);
}

export function aptMirrors(files: Files): Endpoint[] {
  const parts = '/etc/apt/sources.list.d';
  const uris = ['/etc/apt/sources.list', ...files.names(parts).map((name) => `${parts}/${name}`)]
    .flatMap((path) => aptUris(path, withoutComments(files.text(path))))
    .flatMap((uri) => {
      // GitHub's images name a file that lists the mirrors.
      const list = /^mirror\+file:(?:\/\/)?(\/.*)/.exec(uri)?.[1];
      return list ? (withoutComments(files.text(list)).match(/^\S+/gm) ?? []) : uri;
    });
  return endpointsOf(uris);
}

// Where npm keeps its defaults, as Node and as Debian ship it.
const NPM_DEFAULTS = [
  'lib/node_modules/npm/node_modules',
  'share/nodejs/npm/node_modules',
  'share/nodejs',
].map((modules) => `${modules}/@npmcli/config/lib/definitions/definitions.js`);

/** The registries that the global npmrc names. Without a general one there, npm's own default as well. */
export function npmRegistries(files: Files, prefixes: string[]): Endpoint[] {
  const under = (paths: string[]): string[] =>
    prefixes.flatMap((prefix) => paths.map((path) => join(prefix, path)));
  const settings = ['/etc/npmrc', ...under(['etc/npmrc', 'lib/node_modules/npm/npmrc'])].flatMap((path) => [
    ...files.text(path).matchAll(/^[ \t]*(@[^:\s]+:)?registry[ \t]*=[ \t]*["']?([^\s"';#]+)/gm),
  ]);
  const urls = settings.map(([, , url = '']) => url);
  if (settings.some(([, scope]) => !scope)) return endpointsOf(urls);
  for (const path of under(NPM_DEFAULTS)) {
    const url = /\('registry', \{\s*default: '([^']+)'/.exec(files.text(path))?.[1];
    if (url) return endpointsOf([url, ...urls]);
  }
  return endpointsOf(urls);
}

export function machineGroups(env: Env): Groups {
  const files = trustedFiles(isHosted(env));
  return {
    ...builtInGroups(env.GITHUB_SERVER_URL),
    apt: aptMirrors(files),
    npm: npmRegistries(files, ['/usr/local', '/usr']),
  };
}
