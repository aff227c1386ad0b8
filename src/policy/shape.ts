// The parts that the schema is made of. Each reads a value leniently, keeps its line, and describes itself as JSON Schema.
import { distance } from 'fastest-levenshtein';
import { Rejection } from '../endpoints/rejection.js';
import type { Severity } from '../protocol/fact.js';

/** A value as it was written. Every scalar is text, so that `off` and `1.10` mean the same in an input and a policy. */
export type Written = { line?: number } & (
  | {
      kind: 'text';
      text: string;
      /** Set for a block whose lines are those of the file. */ literal?: true;
      /** YAML reads it as a boolean or a number. */ typed?: true;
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

export function wrongKind(written: Written, expected: string): Note {
  const found = written.kind === 'text' ? quote(written.text) : `a ${written.kind}`;
  return {
    line: written.line,
    seen: `expected ${expected}, but found ${isBlank(written) ? 'nothing' : found}`,
    fix: `Write ${expected} here, and check the indentation.`,
  };
}

export function described<T>(description: string, shape: Shape<T>): Shape<T> {
  return { ...shape, json: { description, ...shape.json } };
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
  return {
    json,
    read(written, notify) {
      if (written.kind !== 'text' || isBlank(written)) {
        notify(wrongKind(written, expected));
        return undefined;
      }
      const word = written.text.trim();
      const value = parse(word);
      if (!(value instanceof Rejection)) return value;
      notify({ line: written.line, seen: `${quote(word)} ${value.cause}`, fix: value.fix });
      return undefined;
    },
  };
}

export function oneOf<Word extends string>(words: readonly Word[]): WordParser<Word> {
  return (word) =>
    words.find((known) => known === word.toLowerCase()) ??
    new Rejection('is not a known value', chooseFrom(word, words));
}

/** The `enum` gives editors their completions; the pattern admits other letter case. */
export function keywordJson(words: readonly string[]): Shape<unknown>['json'] {
  const anyCase = words.join('|').replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  return { anyOf: [{ enum: words }, { type: 'string', pattern: `^(${anyCase})$` }] };
}

export function keyword<const Word extends string>(words: readonly Word[]): Shape<Word> {
  return scalar(`one of ${words.join(', ')}`, oneOf(words), keywordJson(words));
}

const YES = ['true', 'yes', 'on'];
const NO = ['false', 'no', 'off'];

function truthOf(word: string, fix: string): boolean | Rejection {
  return (
    YES.includes(word.toLowerCase()) ||
    (NO.includes(word.toLowerCase()) ? false : new Rejection('is not a boolean', fix))
  );
}

export const flag: Shape<boolean> = scalar(
  'true or false',
  (word) => truthOf(word, 'Use `true` or `false`.'),
  {
    anyOf: [{ type: 'boolean' }, keywordJson([...YES, ...NO])],
  },
);

export function flagOr<const Word extends string>(other: Word): Shape<boolean | Word> {
  return scalar<boolean | Word>(
    `true, false or ${other}`,
    (word) =>
      word.toLowerCase() === other ? other : truthOf(word, `Use \`true\`, \`false\` or \`${other}\`.`),
    { anyOf: [{ type: 'boolean' }, keywordJson([...YES, ...NO, other])] },
  );
}

export function text(parse: WordParser<string> = (word) => word): Shape<string> {
  return scalar('one value', parse, { type: ['string', 'number'] });
}
