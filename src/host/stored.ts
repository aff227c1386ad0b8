// Files that only root writes, in directories that only root can change.
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf, messageOf } from '../protocol/errors.js';
import { processInfo } from './proc.js';

const VERSION = 1;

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
  for (const name of fs.existsSync(dirname(path)) ? fs.readdirSync(dirname(path)) : []) {
    const [, of, pid] = /^(.*)\.(\d+)\.new$/.exec(name) ?? [];
    if (of === basename(path) && !processInfo(Number(pid)))
      fs.rmSync(join(dirname(path), name), { force: true });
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
    throw new Error(`${path} cannot be read (${messageOf(error)}). Delete it, and run install again.`, {
      cause: error,
    });
  }
  if (stored?.version !== VERSION) {
    throw new Error(
      `${path} has format ${String(stored?.version)}, and this jobguard reads format ${VERSION}.`,
    );
  }
  return stored;
}
