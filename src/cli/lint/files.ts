// Finds a repository's workflows, and reads them.
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { decode } from '../../host/text.js';
import { codeOf, messageOf } from '../../protocol/errors.js';
import type { FindingError } from '../../protocol/finding.js';
import { at, entriesOf, orFindings, parseTree, unreadable, type Value } from './tree.js';
import { localWorkflow, usesOf } from './uses.js';

export const WORKFLOWS = '.github/workflows';
const MAX_BYTES = 1024 * 1024;

export interface Workflows {
  /** The repository's folder, without links. */
  root: string;
  /** Relative to `root`, with forward slashes. */
  files: string[];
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
export function readSource(root: string, file: string): { bytes: Buffer; text: string } {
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
  const cause = `The line holds U+${code}, which only some YAML parsers take for a line break.`;
  throw unreadable(file, line, cause);
}

export interface Workflow {
  file: string;
  text: string;
  root: Value;
  jobs: [id: string, job: Value][];
  events: string[];
}

export function eventsOf(root: Value): string[] {
  const on = at(root, 'on');
  return on?.map ? [...on.map.keys()] : (on?.list ?? [on]).flatMap((event) => event?.text ?? []);
}

/** Throws FindingError where the document is not a workflow. An empty one has no jobs. */
export function jobsOf(root: Value, file: string): Workflow['jobs'] {
  if (root.text === '') return [];
  const jobs = at(root, 'jobs');
  if (!jobs?.map) throw unreadable(file, jobs?.line ?? 1, 'It has no `jobs` mapping.');
  for (const [id, job] of jobs.map) {
    const steps = at(job, 'steps');
    const isValid = usesOf(job) ? !steps : steps?.list?.length && steps.list.every(({ map }) => map);
    if (!isValid)
      throw unreadable(file, job.line, `Job "${id}" needs either a list of \`steps\` or \`uses\`.`);
  }
  return entriesOf(jobs);
}

export function loadWorkflow(folder: string, file: string): Workflow | FindingError {
  return orFindings(() => {
    const { text } = readSource(folder, file);
    const { root } = parseTree(text, file);
    return { file, text, root, jobs: jobsOf(root, file), events: eventsOf(root) };
  });
}

export function calledFiles({ jobs }: Workflow): string[] {
  return jobs.flatMap(([, job]) => localWorkflow(usesOf(job)) ?? []);
}
