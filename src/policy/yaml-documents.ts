// The YAML library's own loop, with early stops: on a megabyte of brackets or commas it would take seconds and a gigabyte.
import type { CST, Document, DocumentOptions, LineCounter, ParseOptions, SchemaOptions } from 'yaml';
import { yaml } from '#on-demand';
import { Unreadable } from './yaml-values.js';

const MAX_DEPTH = 32;
const MAX_ITEMS = 10_000;
/** More than a megabyte of short lines has. */
const MAX_TOKENS = 300_000;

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
  options: ParseOptions & DocumentOptions & SchemaOptions,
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
