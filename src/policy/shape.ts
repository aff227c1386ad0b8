// The parts that the schema is made of. Each reads a value leniently, keeps its line, and describes itself as JSON Schema.
import { distance } from 'fastest-levenshtein';
import { Rejection } from '../endpoints/rejection.js';
import type { Severity } from '../protocol/errors.js';

/** A value as it was written. Every scalar is text, so that `off` and `1.10` mean the same in an input and a policy. */
export type Written = { line?: number } & (
  | {
      kind: 'text';
      text: string;
      /** Set for a block whose lines are those of the file. */
      literal?: true;
      /** YAML reads it as a boolean or a number. */
      typed?: true;
    }
  | { kind: 'list'; items: Written[] }
  | { kind: 'map'; entries: { key: string; line?: number; value: Written }[] }
);

export interface Note {
  /** Absent for a value that is not valid. */
  id?: 'list-comment' | 'endpoint-wide' | 'endpoint-needless' | 'endpoint-group-empty' | 'list-ambiguous';
  severity?: Severity;
  /** The keys that lead to the value. */
  path?: string[];
  line?: number;
  seen: string;
  fix?: string;
}

export type Notify = (note: Note) => void;

export interface Shape<T> {
  /** Undefined only after a note that says why. */
  read(written: Written, notify: Notify): T | undefined;
  json: Record<string, unknown>;
}

export type ValueOf<S> = S extends Shape<infer T> ? T : never;

/** Stops the reading of one value, or of a whole file. */
export class Unreadable extends Error {
  constructor(readonly note: Note) {
    super(note.seen);
  }
}

/** In a list, the tier's default. It stays in the settings where the default holds more than entries can say. */
export const DEFAULT = '@default';

const MAX_KEYS = 1000;

/** A user's word for a message: short, and without the password or the query of a pasted URL, or a GitHub token. */
export function quote(word: string): string {
  const safe = word
    .slice(0, 2000)
    .replace(/\b(gh[a-z]_|github_pat_)\w{16,}/g, '***')
    .replace(/^(\w+:\/\/)(?![\w-]+\.[\w.-]+\/(?:[^@]*\/)?@[^@]*$).*@/s, '$1***@')
    .replace(/^[^:@\s]+:(?!\/\/).*@/s, '***@')
    .replace(/^(\w+:\/\/[^?]*\?).+/s, '$1***');
  return `"${safe.length > 100 ? `${safe.slice(0, 100)}...` : safe}"`;
}

export function isBlank(written: Written): boolean {
  return written.kind === 'text' && written.text.trim() === '';
}

export function itemsOf(written: Written): Written[] {
  return written.kind === 'list' ? written.items : [written];
}

export function wrongKind(written: Written, expected: string): Note {
  const found = written.kind === 'text' ? quote(written.text) : `a ${written.kind}`;
  return {
    line: written.line,
    seen: `expected ${expected}, but found ${isBlank(written) ? 'nothing' : found}`,
    fix: `Write ${expected} here, and check the indentation.`,
  };
}

export function rejected(word: string, { cause, fix }: Rejection): Note {
  return { seen: `${quote(word)} ${cause}`, fix };
}

/** Puts notes below the keys of `path`, and on `line` unless they have one. */
export function placed(notify: Notify, line: number | undefined, ...path: string[]): Notify {
  return (note) => {
    notify({ ...note, line: note.line ?? line, path: [...path, ...(note.path ?? [])] });
  };
}

/** Gives undefined if `read` notes an error or throws `Unreadable`. `isValid` says that it has noted none so far. */
export function checked<T>(
  outer: Notify,
  read: (notify: Notify, isValid: () => boolean) => T,
): T | undefined {
  let errors = 0;
  const notify: Notify = (note) => {
    if (!note.id || note.severity === 'error') errors++;
    outer(note);
  };
  try {
    const value = read(notify, () => errors === 0);
    return errors === 0 ? value : undefined;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    outer(error.note);
    return undefined;
  }
}

export function shape<T>(
  json: Shape<T>['json'],
  read: (written: Written, notify: Notify, isValid: () => boolean) => T | undefined,
): Shape<T> {
  return {
    json,
    read: (written, notify) => checked(placed(notify, written.line), (...rest) => read(written, ...rest)),
  };
}

/** The candidate that `word` most likely misspells. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = word.slice(0, 100).toLowerCase().replace(/[_ ]/g, '-');
  const [best] = candidates
    .map((candidate) => ({ candidate, edits: distance(typed, candidate) }))
    .filter(({ candidate, edits }) => edits <= Math.max(2, candidate.length / 3) && edits < typed.length)
    .sort((a, b) => a.edits - b.edits);
  return best?.candidate ?? candidates.find((candidate) => typed.length > 3 && candidate.includes(typed));
}

/** Advice for a word that is none of `candidates`. */
export function chooseFrom(word: string, candidates: readonly string[]): string {
  const guess = nearest(word, candidates);
  const choices = `Use one of: ${candidates.slice(0, 30).join(', ')}.`;
  return guess ? `Did you mean \`${guess}\`? ${choices}` : choices;
}

export type WordParser<T> = (word: string) => T | Rejection;

export function scalar<T>(expected: string, parse: WordParser<T>, json: Shape<T>['json']): Shape<T> {
  return shape(json, (written) => {
    if (written.kind !== 'text' || isBlank(written)) throw new Unreadable(wrongKind(written, expected));
    const word = written.text.trim();
    const value = parse(word);
    if (value instanceof Rejection) throw new Unreadable(rejected(word, value));
    return value;
  });
}

export function oneOf<Word extends string>(words: readonly Word[]): WordParser<Word> {
  return (word) =>
    words.find((known) => known === word.toLowerCase()) ??
    new Rejection('is not a known value', chooseFrom(word, words));
}

export function keyword<const Word extends string>(words: readonly Word[]): Shape<Word> {
  return scalar(`one of ${words.join(', ')}`, oneOf(words), { enum: words });
}

const TRUTHS = { true: true, yes: true, on: true, false: false, no: false, off: false };

function switchOf<T>(values: Record<string, T>, expected: string, fix: string): Shape<T> {
  const known = new Map(Object.entries(values));
  const parse = (word: string) => known.get(word.toLowerCase()) ?? new Rejection('is not a boolean', fix);
  return scalar(expected, parse, { anyOf: [{ type: 'boolean' }, { enum: [...known.keys()] }] });
}

export const flag = switchOf(TRUTHS, 'true or false', 'Use `true` or `false`.');

export const flagOrStop = switchOf<boolean | 'stop'>(
  { ...TRUTHS, stop: 'stop' },
  'true, false or stop',
  'Use `true`, `false` or `stop`.',
);

export function text(parse: WordParser<string> = (word) => word): Shape<string> {
  return scalar('one value', parse, { type: ['string', 'number'] });
}

/** Reads a map whose keys ignore letter case. */
function readMap<T>(written: Written, notify: Notify, shapeOf: WordParser<Shape<T>>): Record<string, T> {
  if (isBlank(written)) return {};
  if (written.kind !== 'map') throw new Unreadable(wrongKind(written, '`key: value` pairs'));
  const values = new Map<string, T | undefined>();
  for (const { key: spelt, line, value } of written.entries) {
    const key = spelt.toLowerCase();
    const inner = values.has(key) ? new Rejection('is set twice', 'Merge the two.') : shapeOf(key);
    if (inner instanceof Rejection) notify({ line, ...rejected(spelt, inner) });
    values.set(key, inner instanceof Rejection ? undefined : inner.read(value, placed(notify, line, key)));
  }
  return Object.fromEntries(values) as Record<string, T>;
}

type Fields = Record<string, Shape<unknown>>;
export type Values<F extends Fields> = { [K in keyof F]: ValueOf<F[K]> };

/** A map with fixed keys. `misplaced` has advice for keys that belong somewhere else. */
export function mapping<F extends Fields, Required extends keyof F & string = never>(
  fields: F,
  required: Required[],
  misplaced?: (key: string) => string | undefined,
): Shape<Partial<Values<F>> & Pick<Values<F>, Required>> {
  const shapes = new Map(Object.entries(fields));
  const shapeOf = (key: string) =>
    shapes.get(key) ??
    new Rejection('is not a known key', misplaced?.(key) ?? chooseFrom(key, [...shapes.keys()]));
  const type = required.length ? 'object' : ['object', 'null'];
  const properties = Object.fromEntries([...shapes].map(([key, { json }]) => [key, json]));
  return shape({ type, properties, required, additionalProperties: false }, (written, notify, isValid) => {
    const values = readMap(written, notify, shapeOf);
    const missing = isValid() ? required.filter((key) => !(key in values)) : [];
    for (const key of missing) {
      const example = key === 'version' ? 'version: 1' : `${key}:`;
      notify({ seen: `"${key}" is missing`, fix: `Add \`${example}\`.` });
    }
    return values as Values<F>;
  });
}

/** A map whose keys the user chooses. */
export function dictionary<T>(
  checkKey: (key: string) => Rejection | undefined,
  each: Shape<T>,
): Shape<Record<string, T>> {
  const json = { type: ['object', 'null'], additionalProperties: each.json, maxProperties: MAX_KEYS };
  return shape(json, (written, notify) => {
    const count = written.kind === 'map' ? written.entries.length : 0;
    if (count <= MAX_KEYS) return readMap(written, notify, (key) => checkKey(key) ?? each);
    throw new Unreadable({
      seen: `there are ${count} names, and the limit is ${MAX_KEYS}`,
      fix: 'Merge some.',
    });
  });
}

/** A list of maps. One map alone is a list of one. */
export function sequence<T>(each: Shape<T>): Shape<T[]> {
  return shape({ anyOf: [{ type: ['array', 'null'], items: each.json }, each.json] }, (written, notify) =>
    isBlank(written) ? [] : itemsOf(written).flatMap((item) => each.read(item, notify) ?? []),
  );
}
