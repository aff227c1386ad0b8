import type { Document } from 'yaml';
import { Unreadable, type Written } from '../../policy/shape.js';
import { convertYaml, documentsOf, type Dialect } from '../../policy/yaml-documents.js';
import { lexWorkflow } from '../../policy/yaml-lexer.js';
import { messageOf } from '../../protocol/errors.js';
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

export function unreadable(file: string, line: number, cause: string): FindingError {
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
