// Files that only root writes, in directories that only root can change.
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, messageOf } from '../protocol/errors.js';
import { processInfo } from './proc.js';
import { mustRun } from './programs.js';

const VERSION = 1;

export const pathsIn = (folder: string): string[] =>
  fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => `${folder}/${name}`) : [];

/** rm, since what a job wrote may lie deeper than a path can name. */
export const removeTrees = (...paths: string[]): Promise<unknown> =>
  mustRun('rm', ['-rf', '--one-file-system', ...paths], { timeoutMs: 0 });

export function makeFolder(path: string, mode = 0o755): void {
  fs.mkdirSync(path, { recursive: true });
  fs.chmodSync(path, mode);
}

/** A reader sees the old file or the new one. sudo skips the temporary name, since it has a dot. */
export function writeWhole(path: string, data: string | Uint8Array, mode: number): void {
  const temporary = `${path}.${process.pid}.new`;
  try {
    fs.writeFileSync(temporary, data, { mode: 0o600 });
    fs.chmodSync(temporary, mode);
    fs.renameSync(temporary, path);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Removes the temporary files that a writer of `path` left when it was killed. */
export function removeDrafts(path: string): void {
  for (const draft of pathsIn(dirname(path))) {
    const [, of, pid] = /^(.*)\.(\d+)\.new$/.exec(draft) ?? [];
    if (of === path && !processInfo(Number(pid))) fs.rmSync(draft, { force: true });
  }
}

export function writeStored(path: string, value: object, mode: number): void {
  writeWhole(path, `${JSON.stringify({ version: VERSION, ...value }, null, 2)}\n`, mode);
}

/** What `writeStored` wrote; undefined if the file does not exist. */
export function readStored(path: string): object | undefined {
  let stored: { version?: unknown } | null;
  try {
    stored = JSON.parse(fs.readFileSync(path, 'utf8')) as typeof stored;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    const seen = `${path} cannot be read (${messageOf(error)}). Delete it, and run install again.`;
    throw new Error(seen, { cause: error });
  }
  const found = String(stored?.version);
  if (stored?.version !== VERSION)
    throw new Error(`${path} has format ${found}, and this jobguard reads format ${VERSION}.`);
  return stored;
}
