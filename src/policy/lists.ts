import type { WordParser } from './scalars.js';
import { quote, Rejection, someOf, wrongKind, type Notify, type Shape, type Written } from './shape.js';

export const MAX_ENTRIES = 10_000;

export interface ListOptions<T> {
  parse: WordParser<T>;
  /** Set where an empty list has no clear meaning: what to write instead. */
  ifEmpty?: string;
  /** An item of a YAML list is one entry, even with spaces in it. */
  spaces?: true;
  /** Set where entries can be told from the prose of a comment. */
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

/** By the time an action sees an input, YAML has joined a folded list into one line, comments and all. */
function checkComment<T>(comment: string, isOnlyLine: boolean, options: ListOptions<T>, notify: Notify) {
  const { parse, resembles } = options;
  if (!isOnlyLine && !resembles) return;
  const isEntry = (word: string) => (resembles?.(word) ?? true) && !(parse(word) instanceof Rejection);
  const [first = '', ...rest] = comment.split(/[\s,#]+/).filter(Boolean);
  const later = rest.filter(isEntry);
  // The first word after a `#` is an entry that was commented out, unless the `#` stood alone on a folded line.
  const hidden = isOnlyLine && resembles && isEntry(first) ? [first, ...later] : later;
  if (!hidden.length) return;
  notify({
    id: 'list-comment',
    severity: isOnlyLine && resembles && later.length ? 'error' : 'warning',
    seen: `a # comment covers ${someOf(hidden.map(quote))}`,
  });
}

function wordsOf<T>(written: Written & { kind: 'text' }, options: ListOptions<T>, notify: Notify): Word[] {
  const isOnlyLine = !/[\r\n]/.test(written.text.trim());
  return written.text.split(/\r\n?|\n/).flatMap((row, index) => {
    const line = written.literal && written.line ? written.line + 1 + index : written.line;
    return [...row.matchAll(TOKEN)].flatMap(([token, double, single]) => {
      if (!token.startsWith('#')) return token === '[]' ? [] : { text: double ?? single ?? token, line };
      if (!written.literal) {
        checkComment(token, isOnlyLine, options, (note) => {
          notify({ line, ...note });
        });
      }
      return [];
    });
  });
}

/** A YAML list, or text with any mix of whitespace and commas. Repeated entries count once. */
export function list<T>(options: ListOptions<T>): Shape<T[]> {
  const item = options.itemJson ?? { type: ['string', 'number'] };
  return {
    json: {
      anyOf: [
        { type: 'array', items: item, minItems: options.ifEmpty ? 1 : 0, maxItems: MAX_ENTRIES },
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
        const isWhole = options.spaces && part !== written;
        return isWhole ? { text: part.text.trim(), line: part.line } : wordsOf(part, options, note);
      });
      if (words.length > MAX_ENTRIES) {
        const seen = `the list has ${words.length} entries, and the limit is ${MAX_ENTRIES}`;
        notify({ line: written.line, seen, fix: 'Shorten it with wildcards or ranges.' });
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
    const entry = parse(text);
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
