// From YAML text to values with their lines, for policies and workflows alike.
import { yaml } from '#on-demand';
import type { Composer, CST, Document, LineCounter, ParsedNode, Scalar } from 'yaml';
import { itemsOf, quote, Unreadable, type Note, type Written } from './shape.js';

const MAX_DEPTH = 32;
const MAX_ITEMS = 10_000;
/** More than a megabyte of short lines has. */
const MAX_TOKENS = 300_000;

/** The library's own loop, with early stops: on a megabyte of brackets or commas it would take seconds and a gigabyte. */
function* tokensOf(lexemes: Iterable<string>, lineCounter: LineCounter): Generator<CST.Token> {
  const { Parser, CST } = yaml();
  const parser = new Parser(lineCounter.addNewLine);
  let count = 0;
  lineCounter.addNewLine(0);
  for (const lexeme of lexemes) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
    const line = lineCounter.lineStarts.length;
    const open = parser.stack.at(-1);
    if (parser.stack.length > MAX_DEPTH)
      throw new Unreadable({ line, seen: `values are nested more than ${MAX_DEPTH} deep` });
    // The last item may be no more than a comment, so the schema applies the exact limits.
    if (open && 'items' in open && open.items.length > MAX_ITEMS + 2) {
      throw new Unreadable({
        line,
        seen: `a list or map has passed the limit of ${MAX_ITEMS} entries`,
        fix: 'Shorten it with patterns or ranges.',
      });
    }
    if (lexeme !== CST.SCALAR && lexeme.trim() && ++count > MAX_TOKENS)
      throw new Unreadable({
        line,
        seen: `the file has over ${MAX_TOKENS} values and marks`,
        fix: 'Shorten it.',
      });
  }
  yield* parser.end();
}

/** Throws Unreadable. */
export function documentsOf(
  text: string,
  lexemes: Iterable<string>,
  options: ConstructorParameters<typeof Composer>[0],
): { documents: Document.Parsed[]; lineAt: (offset: number) => number } {
  const { Composer, LineCounter } = yaml();
  const lineCounter = new LineCounter();
  // The composer makes an Error of each fault and warning, and their stack traces would take seconds.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const documents = [...new Composer(options).compose(tokensOf(lexemes, lineCounter), true, text.length)];
    return { documents, lineAt: (offset) => lineCounter.linePos(offset).line };
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

export const QUOTE_IT =
  "Put quotes around a value that starts with `@`, `*` or `[`: '@github', '*.example.com'.";

/** Where one kind of file differs from the other. */
export interface Dialect {
  /** What a value with this text adds to the size of the file once its aliases are expanded. */
  weigh: (text: string) => number;
  most: number;
  tooLarge: Note;
  /** Gives keys that count as the same one spelling. */
  sameKey: (key: string) => string;
  textOf: (scalar: Scalar) => string;
  /** Whether an alias has its own line, and not its anchor's. */
  linesOfUse?: true;
  objection?: (node: ParsedNode, text: string) => Note | undefined;
}

type Entries = (Written & { kind: 'map' })['entries'];

/** Applies YAML's `<<` key: the map's own keys win, then those of earlier maps. */
function merged(entries: Entries, { sameKey }: Dialect): Entries {
  const own = entries.filter(({ key }) => key !== '<<');
  const taken = new Set(own.map(({ key }) => sameKey(key)));
  const inherited = entries
    .filter(({ key }) => key === '<<')
    .flatMap(({ value }) => itemsOf(value))
    .flatMap((source) => {
      if (source.kind !== 'map') throw new Unreadable({ line: source.line, seen: '`<<` merges only maps' });
      const fresh = source.entries.filter(({ key }) => !taken.has(sameKey(key)));
      for (const { key } of fresh) taken.add(sameKey(key));
      return fresh;
    });
  return [...inherited, ...own];
}

/** Throws `Unreadable`. Anchors are tracked here because the library searches the whole document for each alias. */
export function convertYaml(
  top: ParsedNode | null,
  lineAt: (offset: number) => number,
  dialect: Dialect,
): Written {
  const { isAlias, isMap, isScalar, isSeq } = yaml();
  const anchors = new Map<string, { written: Written; size: number }>();
  let size = 0;

  function grow(by: number, line: number): void {
    if ((size += by) > dialect.most) throw new Unreadable({ line, ...dialect.tooLarge });
  }

  function recall(name: string, line: number): Written {
    const anchor = anchors.get(name);
    if (!anchor)
      throw new Unreadable({
        line,
        seen: `YAML reads ${quote(`*${name}`)} as an alias, and it has no complete anchor before it`,
        fix: QUOTE_IT,
      });
    grow(anchor.size, line);
    return dialect.linesOfUse ? { ...anchor.written, line } : anchor.written;
  }

  function valueOf(node: ParsedNode | null, line: number): Written {
    const text = isScalar(node) && node.value !== null ? dialect.textOf(node) : '';
    const objection = node && dialect.objection?.(node, text);
    if (objection) throw new Unreadable({ line, ...objection });
    grow(dialect.weigh(text), line);
    if (isSeq(node)) return { kind: 'list', line, items: node.items.map((item) => convert(item, line)) };
    if (!isMap(node))
      return {
        kind: 'text',
        line,
        text,
        ...(isScalar(node) && node.type === 'BLOCK_LITERAL' && { literal: true }),
        ...(isScalar(node) && ['boolean', 'number'].includes(typeof node.value) && { typed: true }),
      };
    const entries = node.items.map((pair) => {
      const key = convert(pair.key, line);
      if (key.kind !== 'text')
        throw new Unreadable({ line: key.line, seen: `a ${key.kind} is used as a key` });
      return { key: key.text, line: key.line, value: convert(pair.value, key.line ?? line) };
    });
    return { kind: 'map', line, entries: merged(entries, dialect) };
  }

  function convert(node: ParsedNode | null, outerLine: number): Written {
    const line = node ? lineAt(node.range[0]) : outerLine;
    if (isAlias(node)) return recall(node.source, line);
    const before = size;
    const written = valueOf(node, line);
    if (node?.anchor) anchors.set(node.anchor, { written, size: size - before });
    return written;
  }

  return convert(top, 1);
}
