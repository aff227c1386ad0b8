import { Rejection } from '../endpoints/rejection.js';
import { checkSpaces, strayIn, wordsOf, type Word } from './list-text.js';
import { quote, wrongKind, type Notify, type Shape, type WordParser } from './shape.js';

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
  /** Set where entries can be told from the prose of a comment. */
  resembles?: (word: string) => boolean;
  /** Remarks on a valid entry. */
  advise?: (entry: T, notify: Notify) => void;
  itemJson?: Shape<T>['json'];
}

/** A YAML list, or text with any mix of whitespace and commas. Repeated entries count once. */
export function list<T>(options: ListOptions<T>): Shape<T[]> {
  const { parse, resembles, several, expand = (word: string): string[] => [word], most = 1000 } = options;
  const recogniser = {
    isEntry: (word: string) => (resembles?.(word) ?? true) && !(parse(word) instanceof Rejection),
    isSure: resembles !== undefined,
  };
  const item = options.itemJson ?? { type: ['string', 'number'] };
  return {
    json: {
      anyOf: [
        { type: 'array', items: item, minItems: options.ifEmpty ? 1 : 0, maxItems: most },
        { type: options.ifEmpty ? ['string', 'number'] : ['string', 'number', 'null'] },
      ],
    },
    read(written, notify) {
      let errors = 0;
      const note: Notify = (problem) => {
        if (!problem.id || problem.severity === 'error') errors++;
        notify(problem);
      };
      const words = (written.kind === 'list' ? written.items : [written]).flatMap((part) => {
        if (part.kind !== 'text') {
          note(wrongKind(part, part === written ? 'a list' : 'a plain entry'));
          return [];
        }
        const whole = { text: part.text.trim(), line: part.line };
        const isWhole = options.spaces && part !== written && !several?.test(whole.text);
        if (options.spaces && !isWhole) checkSpaces(part, note);
        const found = isWhole ? [whole] : wordsOf(part, recogniser, note);
        return found.flatMap(({ text, line }) => expand(text).map((each) => ({ text: each, line })));
      });
      if (words.length > most) {
        const seen = `the list has ${words.length} entries, and the limit is ${most}`;
        notify({ line: written.line, seen, fix: 'Shorten it, with patterns or ranges where it takes them.' });
        return undefined;
      }
      if (!words.length && !errors && options.ifEmpty) {
        note({ line: written.line, seen: 'the list is empty', fix: options.ifEmpty });
      }
      const entries = readWords(words, options, note);
      return errors ? undefined : entries;
    },
  };
}

function readWords<T>(words: Word[], { parse, advise }: ListOptions<T>, notify: Notify): T[] {
  const entries = new Map<string, T>();
  for (const { text, line } of words) {
    const parsed = parse(text);
    const entry = parsed instanceof Rejection ? parsed : (strayIn(text) ?? parsed);
    if (entry instanceof Rejection) {
      notify({ line, seen: `${quote(text)} ${entry.cause}`, fix: entry.fix });
      continue;
    }
    const key = JSON.stringify(entry);
    if (entries.has(key)) continue;
    entries.set(key, entry);
    advise?.(entry, (note) => {
      notify({ line, ...note });
    });
  }
  return [...entries.values()];
}
