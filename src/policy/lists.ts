// Lists, as YAML or as text, and the ways in which their text can be misread.
import { Rejection } from '../endpoints/rejection.js';
import { someOf } from '../report/text.js';
import {
  itemsOf,
  placed,
  quote,
  rejected,
  shape,
  Unreadable,
  wrongKind,
  type Notify,
  type Shape,
  type WordParser,
  type Written,
} from './shape.js';

export interface ListOptions<T> {
  parse: WordParser<T>;
  /** The most entries, 1,000 unless set. */
  most?: number;
  /** Set where an empty list has no clear meaning: what to write instead. */
  ifEmpty?: string;
  /** An item of a YAML list is one entry, even with spaces in it. */
  spaces?: true;
  /** With `spaces`: shows that an item holds several entries after all, so that it is read as text is. */
  several?: RegExp;
  /** The entries that one word stands for. */
  expand?: (word: string) => string[];
  /** Set where entries can be told from the prose of a comment, which logins and labels cannot. */
  resembles?: (word: string) => boolean;
  /** Remarks on a valid entry. */
  advise?: (entry: T, notify: Notify) => void;
  itemJson?: Shape<T>['json'];
}

interface Word {
  text: string;
  line?: number;
}

// A comment, a quoted entry, or a run that ends at whitespace or at a comma outside a glob's braces.
const TOKEN = /#.*|"([^"]*)"(?![^\s,])|'([^']*)'(?![^\s,])|(?:\{[^{}\s]*\}|[^\s,])+/gs;

const STRAYS: [RegExp, cause: string, fix: string][] = [
  [
    /(?<!\[);|[；，、]|^[|>][-+]?$/,
    'has a separator that lists do not use',
    'Separate entries with commas, spaces or line breaks.',
  ],
  [
    /[“”„«»`]|^["'‘’]|["'‘’]$/,
    'has a stray or typographic quote',
    'Put straight quotes around a whole entry, or none.',
  ],
  [
    /^\[[^\]]*$|^[^[]*\]$|^\[[^\]]{4,}\]$/,
    'has the brackets of a YAML or JSON list',
    'Leave out the brackets, and separate entries with commas or line breaks.',
  ],
  [/^[-•]$/, 'is not an entry', 'Leave out the dashes: this is text with one entry a line.'],
  [/\p{Cf}/u, 'has an invisible character', 'Type the entry again.'],
  [/\$\{\{|^\}\}$/, 'is part of an expression that nothing has evaluated', 'Write the value itself.'],
];

/** Globs and labels take almost any text, so what is left of another list syntax would pass for an entry that matches nothing. */
export function strayIn(word: string): Rejection | undefined {
  // An IPv6 address has brackets of its own.
  const [, cause, fix] =
    STRAYS.find(([pattern]) => pattern.test(word.replace(/^\[[\da-f.]*:[\da-f:./]*\]/i, ''))) ?? [];
  return cause && fix ? new Rejection(cause, fix) : undefined;
}

/** By the time an action sees an input, YAML has joined a folded list into one line, comments and all. */
function checkComments<T>(
  comments: Word[],
  listed: Word[],
  isOneLine: boolean,
  options: ListOptions<T>,
  notify: Notify,
) {
  const { parse, resembles } = options;
  if (!isOneLine && !resembles) return;
  const kept = new Set(listed.flatMap(({ text }) => [text, text.replace(/:443$/, '')]));
  const isLost = (word: string) =>
    !kept.has(word) && (resembles?.(word) ?? true) && !(parse(word) instanceof Rejection);
  const isFolded = isOneLine && resembles !== undefined;
  for (const { text, line } of comments) {
    const [first = '', ...rest] = text.split(/[\s,#]+/).filter(Boolean);
    const later = rest.filter(isLost);
    // The first word is an entry that was commented out, unless the `#` stood alone on a folded line.
    const hidden = isFolded && isLost(first) ? [first, ...later] : later;
    if (!hidden.length) continue;
    const severity = isFolded && later.length ? 'error' : 'warning';
    notify({ id: 'list-comment', severity, line, seen: `a # comment covers ${someOf(hidden.map(quote))}` });
  }
}

/** Where entries may have spaces: in a list that has one entry a line, a line with several is probably one name. */
function checkSpaces({ text, line }: Written & { kind: 'text' }, notify: Notify): void {
  const rows = text
    .split(/\r\n?|\n/)
    .map((row) => row.replace(/(^|\s)#.*/, '').trim())
    .filter(Boolean);
  const spaced = rows.filter((row) => /\s/.test(row) && !/[,"']/.test(row));
  if (spaced.length && rows.some((row) => !/[\s,]/.test(row)))
    notify({ id: 'list-ambiguous', line, seen: `${someOf(spaced.map(quote))} is read as several entries` });
}

function wordsOf<T>(written: Written & { kind: 'text' }, options: ListOptions<T>, notify: Notify): Word[] {
  if (options.spaces) checkSpaces(written, notify);
  const words: Word[] = [];
  const comments: Word[] = [];
  for (const [index, row] of written.text.split(/\r\n?|\n/).entries()) {
    const line = written.literal && written.line ? written.line + 1 + index : written.line;
    for (const [token, double, single] of row.matchAll(TOKEN)) {
      if (token.startsWith('#')) comments.push({ text: token, line });
      else if (token !== '[]') words.push({ text: double ?? single ?? token, line });
    }
  }
  const isOneLine = !/[\r\n]/.test(written.text.trim());
  if (comments.length && !written.literal) checkComments(comments, words, isOneLine, options, notify);
  return words;
}

function readWords<T>(words: Word[], { parse, advise }: ListOptions<T>, notify: Notify): T[] {
  const entries = new Map<string, T>();
  for (const { text, line } of words) {
    const parsed = parse(text);
    const entry = parsed instanceof Rejection ? parsed : (strayIn(text) ?? parsed);
    const key = JSON.stringify(entry);
    if (entry instanceof Rejection) {
      notify({ line, ...rejected(text, entry) });
    } else if (!entries.has(key)) {
      entries.set(key, entry);
      advise?.(entry, placed(notify, line));
    }
  }
  return [...entries.values()];
}

/** A YAML list, or text with any mix of whitespace and commas. Repeated entries count once. */
export function list<T>(options: ListOptions<T>): Shape<T[]> {
  const { spaces, several, expand = (word: string): string[] => [word], most = 1000, ifEmpty } = options;
  const type = ['string', 'number'];
  const array = {
    type: 'array',
    items: options.itemJson ?? { type },
    minItems: ifEmpty ? 1 : 0,
    maxItems: most,
  };
  return shape(
    { anyOf: [array, { type: ifEmpty ? type : [...type, 'null'] }] },
    (written, notify, isValid) => {
      const words = itemsOf(written).flatMap((part) => {
        if (part.kind !== 'text') {
          notify(wrongKind(part, part === written ? 'a list' : 'a plain entry'));
          return [];
        }
        const whole = { text: part.text.trim(), line: part.line };
        const isWhole = spaces && part !== written && !several?.test(whole.text);
        const found = isWhole ? [whole] : wordsOf(part, options, notify);
        return found.flatMap(({ text, line }) => expand(text).map((each) => ({ text: each, line })));
      });
      if (words.length > most) {
        const seen = `the list has ${words.length} entries, and the limit is ${most}`;
        throw new Unreadable({ seen, fix: 'Shorten it, with patterns or ranges where it takes them.' });
      }
      if (!words.length && isValid() && ifEmpty) notify({ seen: 'the list is empty', fix: ifEmpty });
      return readWords(words, options, notify);
    },
  );
}
