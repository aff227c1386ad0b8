// The files and folders that jobguard writes, each file in one step.
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, messageOf } from '../protocol/errors.js';
import { withOpenFile } from './pinned.js';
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

/**
 * A reader sees the old file or the new one, and nothing is written through a link, hard or symbolic. sudo skips the
 * draft, since its name has a dot. Without `mode`, the umask decides.
 */
export function writeWhole(
  path: string | Buffer,
  data: string | Uint8Array,
  mode?: number,
  owner?: Pick<fs.Stats, 'uid' | 'gid'>,
): void {
  const ending = `.${process.pid}.${process.hrtime.bigint()}.new`;
  const draft = Buffer.concat([Buffer.from(path), Buffer.from(ending)]);
  const write = (descriptor: number): void => {
    fs.writeFileSync(descriptor, data);
    if (owner) fs.fchownSync(descriptor, owner.uid, owner.gid);
    if (mode !== undefined) fs.fchmodSync(descriptor, mode);
  };
  try {
    withOpenFile(draft, 'wx', write, mode === undefined ? 0o666 : 0o600);
    fs.renameSync(draft, path);
  } finally {
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}

/** Removes the drafts that a writer of `path` left when it was killed. */
export function removeDrafts(path: string): void {
  for (const draft of pathsIn(dirname(path)).filter((each) => each.startsWith(path))) {
    const pid = /^\.(\d+)[.\d]*\.new$/.exec(draft.slice(path.length))?.[1];
    if (pid && !processInfo(Number(pid))) fs.rmSync(draft, { force: true });
  }
}

export function writeStored(path: string, value: object, mode?: number): void {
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
