// Finds a repository's workflows, and reads them as the runner would.
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Document } from 'yaml';
import { decode } from '../../host/text.js';
import { Unreadable, type Written } from '../../policy/shape.js';
import { convertYaml, documentsOf, type Dialect } from '../../policy/yaml-documents.js';
import { lexWorkflow } from '../../policy/yaml-lexer.js';
import { codeOf, messageOf } from '../../protocol/errors.js';
import { FindingError } from '../../protocol/finding.js';
import { lintFinding } from '../../report/findings/lint.js';

/** A YAML value as the runner sees it: aliases are resolved and scalars are text. */
export interface Value {
  /** Under a key, the key's line. */
  line: number;
  text?: string;
  /** `text` stands for a boolean or a number. */
  typed?: true;
  /** An expression gave this value. */
  computed?: true;
  list?: Value[];
  map?: Map<string, Value>;
}

const MAX_VALUES = 200_000;
// Keys are checked below, where `${{ 'if' }}` and `if` count as the same.
const PARSING = { schema: 'core', uniqueKeys: false, keepSourceTokens: true };

export function at(value: Value | undefined, ...path: string[]): Value | undefined {
  return path.reduce((inner, key) => inner?.map?.get(key), value);
}

/** Empty where there is no scalar. */
export function textIn(value: Value | undefined, ...path: string[]): string {
  return at(value, ...path)?.text ?? '';
}

export const isDynamic = (value: Value | undefined): boolean => textIn(value).includes('${{');

export function entriesOf(value: Value | undefined): [string, Value][] {
  return [...(value?.map ?? [])];
}

/** Every scalar at or below `value`. */
export function textsOf(value: Value | undefined): string[] {
  if (value?.text !== undefined) return [value.text];
  return (value?.list ?? [...(value?.map?.values() ?? [])]).flatMap(textsOf);
}

function unreadable(file: string, line: number, cause: string): FindingError {
  return new FindingError([lintFinding('lint-unreadable', cause, { location: { file, line } })]);
}

/** Returns the FindingError that `read` throws. */
export function orFindings<T>(read: () => T): T | FindingError {
  try {
    return read();
  } catch (error) {
    if (error instanceof FindingError) return error;
    throw error;
  }
}

// The runner reads the key `${{ 'if' }}` as `if`, which would otherwise hide it from the rules.
function keyText(key: string): string {
  return /^\$\{\{\s*'([^']*)'\s*\}\}$/.exec(key)?.[1] ?? key;
}

/** GitHub rejects `<<` today and act takes it. Either way it is applied, so that it hides no key from the rules. */
const WORKFLOW_DIALECT: Dialect = {
  weigh: () => 1,
  most: MAX_VALUES,
  tooLarge: { seen: `Aliases expand to over ${MAX_VALUES} values` },
  sameKey: keyText,
  linesOfUse: true,
  textOf: ({ value, source }) =>
    typeof value === 'string' || typeof value === 'boolean' ? String(value) : (source ?? ''),
};

function asValue(written: Written, line = written.line ?? 1): Value {
  if (written.kind === 'text') return { line, text: written.text, ...(written.typed && { typed: true }) };
  if (written.kind === 'list') return { line, list: written.items.map((item) => asValue(item)) };
  const map = new Map<string, Value>();
  for (const entry of written.entries) {
    const name = keyText(entry.key);
    if (map.has(name)) throw new Unreadable({ line: entry.line, seen: `The key "${name}" is given twice` });
    map.set(name, asValue(entry.value, entry.line));
  }
  return { line, map };
}

/** Throws FindingError for text that is not one YAML document. */
export function parseTree(text: string, file: string): { root: Value; document: Document.Parsed } {
  try {
    const { documents, lineAt } = documentsOf(text, lexWorkflow(text), PARSING);
    const invalid = (offset: number, cause: string): Unreadable =>
      new Unreadable({ line: lineAt(offset), seen: `it is not valid YAML: ${cause}` });
    const [document, second] = documents;
    if (!document || second) throw invalid(second?.range[0] ?? 0, 'it has multiple documents');
    const [error] = document.errors;
    if (error) throw invalid(error.pos[0], error.message);
    return { root: asValue(convertYaml(document.contents, lineAt, WORKFLOW_DIALECT)), document };
  } catch (error) {
    if (!(error instanceof Unreadable))
      throw unreadable(file, 1, `It cannot be parsed: ${messageOf(error)}.`);
    const { line = 1, seen } = error.note;
    throw unreadable(file, line, `${seen.replace(/^./, (first) => first.toUpperCase())}.`);
  }
}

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
    const on = at(this.root, 'on');
    const jobs = at(this.root, 'jobs');
    if (!jobs?.map && this.root.text !== '')
      throw unreadable(file, jobs?.line ?? 1, 'It has no `jobs` mapping.');
    this.events = on?.map ? [...on.map.keys()] : (on?.list ?? [on]).flatMap((event) => event?.text ?? []);
    this.jobs = entriesOf(jobs);
    for (const [id, job] of this.jobs) {
      const steps = at(job, 'steps');
      const hasSteps = steps?.list?.length && steps.list.every(({ map }) => map);
      if (textIn(job, 'uses') ? steps : !hasSteps)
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
