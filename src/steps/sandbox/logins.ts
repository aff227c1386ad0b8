// Files that a build needs and that can hold a login. A sandbox gets a copy without it.
import { lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { pinned, readBounded } from '../../host/pinned.js';
import { entryAt } from './paths.js';

const MAX_BYTES = 64 << 20;
const LOGIN_IN_URL = /([a-z][a-z+]{1,20}:\/\/)(?<!ssh:\/\/)[^\s/"]+@/gi;
const GIT_LOGIN =
  /^([ \t]*(?:\[[^\]\n]*\])?)[ \t]*(?:extraheader|helper|askpass|[\w-]*(?:token|pass(?:word)?|secret))[ \t]*=(?:.*\\\r?\n)*.*/gim;
const SECRET_KEY = /auth(?!or)|token|pass(word|wd|phrase)|secret|otp|(^|[\W_])(key|username)\b/i;

/** The text goes into the sandbox, so no symlink may lead the read to another file. */
export function readInPlace(path: string): string | undefined {
  if (!entryAt(path)?.isFile()) return undefined;
  try {
    return pinned(path, (pin) =>
      readlinkSync(pin) === path ? readBounded(pin, MAX_BYTES).toString() : undefined,
    );
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EACCES') return undefined;
    throw error;
  }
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

/** Every repository's own folder under these, however deep: `.git`, a submodule's, a bare clone. */
export function findGitFolders(tops: string[]): string[] {
  const found = new Set<string>();
  for (let folder, folders = [...tops]; (folder = folders.pop());) {
    let entries;
    try {
      // Two links mean no subfolder, and so no repository. Most files are in such folders.
      if (lstatSync(folder).nlink === 2) continue;
      entries = readdirSync(folder, { withFileTypes: true });
    } catch {
      // What this user cannot read, the step cannot either.
      continue;
    }
    const has = (wanted: string): boolean => entries.some(({ name }) => name === wanted);
    const isGit = has('HEAD') && has('objects') && has('refs');
    if (isGit) found.add(folder);
    for (const entry of entries)
      if (entry.isDirectory() && !(isGit && /^(objects|refs|logs|hooks|lfs)$/.test(entry.name)))
        folders.push(`${folder}/${entry.name}`);
  }
  return [...found];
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
