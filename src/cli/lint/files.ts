// Finds a repository's workflows, and reads them.
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Document } from 'yaml';
import { decode } from '../../host/text.js';
import { codeOf, messageOf } from '../../protocol/errors.js';
import type { FindingError } from '../../protocol/finding.js';
import { at, entriesOf, orFindings, parseTree, textIn, unreadable, type Value } from './tree.js';

export const WORKFLOWS = '.github/workflows';
const MAX_BYTES = 1024 * 1024;

export interface Workflows {
  /** The repository's folder, without links. */
  root: string;
  /** Relative to `root`, with forward slashes. */
  files: string[];
}

/** `path` is a repository, its workflows folder, or one file. It must exist. */
export function findWorkflows(path: string): Workflows {
  const full = resolve(path);
  const isFile = !statSync(full).isDirectory();
  const folder = isFile ? dirname(full) : full;
  const isInside = basename(folder) === 'workflows' && basename(dirname(folder)) === '.github';
  const root = realpathSync(isInside ? resolve(folder, '../..') : folder);
  if (isFile) return { root, files: [isInside ? `${WORKFLOWS}/${basename(full)}` : basename(full)] };
  const names = existsSync(join(root, WORKFLOWS)) ? readdirSync(join(root, WORKFLOWS)) : [];
  const files = names.filter((name) => /\.ya?ml$/i.test(name)).map((name) => `${WORKFLOWS}/${name}`);
  return { root, files: files.sort() };
}

// A pull request chooses these files, so a link in it must not make lint read or init write anything else.
function readBytes(root: string, file: string): Buffer {
  const path = join(root, file);
  try {
    const stats = lstatSync(path);
    if (!stats.isFile() || realpathSync(path) !== path)
      throw new Error('It is a link, or not a regular file.');
    if (stats.size > MAX_BYTES) throw new Error('It is larger than 1 MiB.');
    return readFileSync(path);
  } catch (error) {
    throw unreadable(file, 1, codeOf(error) === 'ENOENT' ? 'There is no such file.' : messageOf(error));
  }
}

// YAML parsers disagree on whether these end a comment, so one could hide a job from lint and not from GitHub.
const DISPUTED_BREAK = /\r(?!\n)|[\x85\u2028\u2029]/;

/** Throws FindingError. */
export function readSource(root: string, file: string): { bytes: Buffer; text: string } {
  const bytes = readBytes(root, file);
  const decoded = decode(bytes);
  const text = decoded.includes('\n') ? decoded : decoded.replaceAll('\r', '\n');
  const found = DISPUTED_BREAK.exec(text);
  if (!found) return { bytes, text };
  const code = found[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  const line = text.slice(0, found.index).split('\n').length;
  const cause = `The line holds U+${code}, which only some YAML parsers take for a line break.`;
  throw unreadable(file, line, cause);
}

/** The path of a workflow in the same repository, for a job that calls one. */
export function calledFile(job: Value): string | undefined {
  return /^[.$]\/(.+)$/.exec(textIn(job, 'uses').trim())?.[1];
}

export class Workflow {
  readonly root: Value;
  readonly jobs: [id: string, job: Value][];
  readonly events: string[];
  protected readonly document: Document;

  /** Throws FindingError for text that is not a workflow. An empty one has no jobs. */
  constructor(
    readonly text: string,
    readonly file: string,
  ) {
    ({ root: this.root, document: this.document } = parseTree(text, file));
    const [on, jobs] = [at(this.root, 'on'), at(this.root, 'jobs')];
    if (!jobs?.map && this.root.text !== '')
      throw unreadable(file, jobs?.line ?? 1, 'It has no `jobs` mapping.');
    this.events = on?.map ? [...on.map.keys()] : (on?.list ?? [on]).flatMap((event) => event?.text ?? []);
    this.jobs = entriesOf(jobs);
    for (const [id, job] of this.jobs) {
      const steps = at(job, 'steps');
      const isValid = textIn(job, 'uses')
        ? !steps
        : steps?.list?.length && steps.list.every(({ map }) => map);
      if (!isValid)
        throw unreadable(file, job.line, `Job "${id}" needs either a list of \`steps\` or \`uses\`.`);
    }
  }

  calledFiles(): string[] {
    return this.jobs.flatMap(([, job]) => calledFile(job) ?? []);
  }
}

export function loadWorkflow(folder: string, file: string): Workflow | FindingError {
  return orFindings(() => new Workflow(readSource(folder, file).text, file));
}
