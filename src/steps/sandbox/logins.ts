// Files that a build needs and that can hold a login. A sandbox gets a copy without it.
import { readlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { pinned, readBounded } from '../../host/pinned.js';
import { runProgram } from '../../host/programs.js';
import { tryTo } from '../../protocol/errors.js';
import { entryAt } from './paths.js';
import { unavailable } from './say.js';

const MAX_BYTES = 64 << 20;
const MAX_PATH_BYTES = 4000;
const LOGIN_IN_URL = /([a-z][a-z+]{1,20}:\/\/)(?<!ssh:\/\/)[^\s/"]+@/gi;
const GIT_LOGIN =
  /^([ \t]*(?:\[[^\]\n]*\])?)[ \t]*(?:extraheader|helper|askpass|[\w-]*(?:token|pass(?:word)?|secret))[ \t]*=(?:.*\\\r?\n)*.*/gim;
const SECRET_KEY = /auth(?!or)|token|pass(word|wd|phrase)|secret|otp|(^|[\W_])(key|username)\b/i;
/** What this user cannot read, the step cannot either. A loop leads to a folder that is being searched. */
const HARMLESS = /^$|: (Permission denied|No such file or directory|Not a directory)$|File system loop/;

/** The text goes into the sandbox, so no symlink may lead the read to another file. */
export function readInPlace(path: string): string | undefined {
  const read = (pin: string): string | undefined =>
    readlinkSync(pin) === path ? readBounded(pin, MAX_BYTES).toString() : undefined;
  return entryAt(path)?.isFile() ? tryTo(() => pinned(path, read), 'EACCES') : undefined;
}

export function withoutGitLogins(text: string): string {
  return text.replace(GIT_LOGIN, '$1').replace(LOGIN_IN_URL, '$1');
}

/** For npmrc, pip.conf and Go's env. A login that only names a variable stays, if the step has that variable. */
export function withoutLogins(text: string, variables: ReadonlyMap<string, string>): string {
  const stays = (line: string): boolean => {
    const [, key, value = ''] = /^([^=]*)=(.*)$/s.exec(line) ?? [];
    if (/^\s*[#;]/.test(line)) return false;
    if (key === undefined)
      return /^\s*\[|^\s+\S|^\s*[\w-]+\s*:\s/.test(line) && !SECRET_KEY.test(line.split(':')[0] ?? '');
    return (
      !SECRET_KEY.test(key.replace(/^\s*(\/\/.*|@.*):/, '')) ||
      variables.has(/^\s*\$\{(\w+)\}\s*$/.exec(value)?.[1] ?? '')
    );
  };
  return text
    .split('\n')
    .flatMap((line) => (stays(line) ? `${line.replace(LOGIN_IN_URL, '$1')}\n` : []))
    .join('');
}

/** Every folder under these that has a `HEAD`, however deep. It is find's work, since that goes on beside the launcher's. */
export async function findHeads(tops: string[]): Promise<string[]> {
  // Two links mean no subfolder, and so no repository. Most files are in such folders.
  const search = ['-type', 'd', '-links', '2', '-prune', '-o', '-name', 'HEAD', '-printf', '%h\\0'];
  const { code, stdout, stderr } = await runProgram('find', [...tops, ...search], { timeoutMs: 0 });
  const fault = stderr.split('\n').find((line) => !HARMLESS.test(line));
  if (fault ?? code < 0) throw new Error(`The search for repositories failed: ${fault ?? 'find was killed'}`);
  return [...new Set(stdout.split('\0').filter(Boolean))];
}

/** Whether a folder with a `HEAD` is a repository's own: `.git`, a submodule's, or a bare clone. */
export function isRepository(folder: string): boolean {
  if (folder.includes('\uFFFD') || Buffer.byteLength(folder) > MAX_PATH_BYTES)
    throw unavailable(
      `${folder.slice(0, 300)} may be a repository, whose login cannot be hidden: its path is not UTF-8, or has over ${MAX_PATH_BYTES} bytes.`,
      'Rename or remove it in a plain step.',
    );
  return !!entryAt(`${folder}/objects`) && !!entryAt(`${folder}/refs`);
}

/** A repository's files that can hold a login, those that its configuration includes among them, with their texts. */
export function gitSettings(git: string): Map<string, string> {
  const files = new Map<string, string>();
  const paths = new Set(['config', 'config.worktree', 'FETCH_HEAD'].map((name) => `${git}/${name}`));
  for (const path of paths) {
    const text = readInPlace(path);
    if (text === undefined) continue;
    files.set(path, text);
    for (const [, named = ''] of text.matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gim))
      paths.add(resolve(dirname(path), named.replace(/^~(?=\/)/, homedir())));
  }
  return files;
}

/** git logs no tag by default. With this, the reflog tells one that a step made from one that it fetched. */
export function loggingTags(path: string, text: string): string {
  return basename(path) === 'config'
    ? text.replace(/^(\s*logallrefupdates\s*=\s*)true$/im, '$1always')
    : text;
}
