import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { decode } from '../../host/text.js';
import { codeOf, messageOf } from '../../protocol/errors.js';
import { unreadable } from './tree.js';

export const WORKFLOWS = '.github/workflows';
const MAX_BYTES = 1024 * 1024;

export interface Workflows {
  /** The repository's folder, without links. */
  root: string;
  /** Relative to `root`, with forward slashes. */
  files: string[];
}

export interface Source {
  bytes: Buffer;
  text: string;
}

function isWorkflowsFolder(path: string): boolean {
  return basename(path) === 'workflows' && basename(dirname(path)) === '.github';
}

/** `path` is a repository, its workflows folder, or one file. It must exist. */
export function findWorkflows(path: string): Workflows {
  const full = resolve(path);
  if (!statSync(full).isDirectory()) {
    const folder = dirname(full);
    return isWorkflowsFolder(folder)
      ? { root: realpathSync(resolve(folder, '../..')), files: [`${WORKFLOWS}/${basename(full)}`] }
      : { root: realpathSync(folder), files: [basename(full)] };
  }
  const root = realpathSync(isWorkflowsFolder(full) ? resolve(full, '../..') : full);
  const names = existsSync(join(root, WORKFLOWS)) ? readdirSync(join(root, WORKFLOWS)) : [];
  const files = names.filter((name) => /\.ya?ml$/i.test(name)).map((name) => `${WORKFLOWS}/${name}`);
  return { root, files: files.sort() };
}

// A pull request chooses these files, so a link in it must not make lint read or init write anything else.
function readBytes(root: string, file: string): Buffer {
  const path = join(root, file);
  const stats = lstatSync(path);
  if (!stats.isFile() || realpathSync(path) !== path) throw new Error('It is a link, or not a regular file.');
  if (stats.size > MAX_BYTES) throw new Error('It is larger than 1 MiB.');
  return readFileSync(path);
}

// YAML parsers disagree on whether these end a comment, so one could hide a job from lint and not from GitHub.
const DISPUTED_BREAK = /\r(?!\n)|[\x85\u2028\u2029]/;

/** Throws FindingError. */
export function readSource(root: string, file: string): Source {
  let bytes: Buffer;
  try {
    bytes = readBytes(root, file);
  } catch (error) {
    throw unreadable(file, 1, codeOf(error) === 'ENOENT' ? 'There is no such file.' : messageOf(error));
  }
  const decoded = decode(bytes);
  const text = decoded.includes('\n') ? decoded : decoded.replaceAll('\r', '\n');
  const found = DISPUTED_BREAK.exec(text);
  if (!found) return { bytes, text };
  const code = found[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  const line = text.slice(0, found.index).split('\n').length;
  throw unreadable(
    file,
    line,
    `The line holds U+${code}, which only some YAML parsers take for a line break.`,
  );
}
