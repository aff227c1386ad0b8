// Reads an `action.yml`, which the action's author wrote and may have written against this reader. The runner keeps
// parts of its own first reading, so YAML that its parser could read differently is refused.
//
// `pre` waits for this, and in a new process js-yaml is five times as fast as the parser of policies and workflows.
import { constructFromEvents, CORE_SCHEMA, mapTag, parseEvents, YAMLException } from 'js-yaml';
import type { Grants } from '../../policy/grants.js';

/** The message completes a sentence that starts with the action's name. */
export class Uncontainable extends Error {
  constructor(
    message: string,
    readonly needs: Grants = { trusted: true },
  ) {
    super(message);
  }
}

export type Scalar = string | number | boolean | null;
export type Document = Record<string, unknown> & { runs: Record<string, unknown> };

const MAX_DEPTH = 32;
const MAX_LINES_INDENTED = 500;
const NAME = /^\w[\w. -]*$/;
/** Control characters, and what only the runner's YAML 1.1 takes for a line break or a byte-order mark. */
const AMBIGUOUS = /[^\t\n\r -~\xa0-\u2027\u202a-\ufefe\uff00-\ufffd]|\r(?!\n)/g;
/** YAML 1.1 has no entry without a key. */
const SCHEMA = CORE_SCHEMA.withTags({
  ...mapTag,
  addPair: (map: Document, key, value) => (key === null ? 'no key' : mapTag.addPair(map, key, value)),
});

const codeOf = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, '0');

function parse(source: string, indented = 0): unknown {
  try {
    const events = parseEvents(source, { maxDepth: MAX_DEPTH });
    if (events.some((event) => 'tagStart' in event && (event.tagStart >= 0 || event.anchorStart >= 0)))
      throw new Error('it has a tag or an anchor');
    const documents = constructFromEvents(events, { source, schema: SCHEMA });
    if (documents.length !== 1 || events.some((event) => 'directives' in event && event.directives.length))
      throw new Error('it is not one plain document');
    return documents[0];
  } catch (error) {
    if (!(error instanceof YAMLException) || !error.mark) throw error;
    const { line, column, position } = error.mark;
    const above = source.slice(0, position - column);
    const margin = source.slice(position - column, position);
    // The runner lets a quoted string or a flow collection go on at any indent. More spaces there change no value.
    if (error.reason === 'deficient indentation' && /^[ \t]*$/.test(margin) && indented < MAX_LINES_INDENTED)
      return parse(above + ' '.repeat(MAX_DEPTH) + source.slice(above.length), indented + 1);
    throw new Error(`line ${line + 1} is not valid YAML 1.2`, { cause: error });
  }
}

export function recordOf(value: unknown): Record<string, unknown> {
  if (typeof value === 'string' && value.includes('${{'))
    throw new Uncontainable('has an expression in the place of a map');
  if (value && (typeof value !== 'object' || Array.isArray(value))) throw new Error('a map is missing');
  return value ? { ...value } : {};
}

export function mapOf<T>(value: unknown, read: (each: unknown) => T, known?: RegExp): Record<string, T> {
  return Object.fromEntries(
    Object.entries(recordOf(value)).map(([key, each]) => {
      if (known && !known.test(key)) throw new Error(`it has the unknown key \`${key}\``);
      if (!NAME.test(key)) throw new Uncontainable(`has \`${key}\` for a name`);
      return [key, read(each)];
    }),
  );
}

export function scalar(value: unknown): Scalar {
  if (typeof value === 'object' && value) throw new Error('a map or a list stands for text');
  return value as Scalar;
}

/** A folder with no manifest has a Dockerfile. Throws where the runner may disagree. */
export function parseManifest(text = 'runs: { using: docker }'): Document {
  const source = text.replace(/^\ufeff/, '');
  const [odd] = source.match(AMBIGUOUS) ?? [];
  if (odd) throw new Error(`it has the character U+${codeOf(odd)}`);
  const root = recordOf(parse(source));
  return { ...root, runs: recordOf(root.runs) };
}

/** JSON is YAML, once the characters that would break a line are escaped. */
export function formatManifest(manifest: object): string {
  return JSON.stringify(manifest, undefined, 1).replace(AMBIGUOUS, (odd) => `\\u${codeOf(odd)}`);
}
