import { CST, Lexer } from 'yaml';

/** The lexer puts these between the pieces of the source. */
export const MARKS: string[] = [CST.SCALAR, CST.DOCUMENT, CST.FLOW_END];
const OPEN_QUOTE = /^(?!'[^']*(''[^']*)*'$|"[^"\\]*(\\.[^"\\]*)*"$)['"]/s;

/**
 * The runner's parser, YamlDotNet 5.3, lets a quoted string or a flow collection go on at any indent. The YAML
 * specification allows that only at the top of a document, so a new lexer starts at each value that is cut short.
 */
export function* lexWorkflow(text: string): Generator<string> {
  restart: for (let start = 0, done = 0; ; start = done) {
    const lexemes = new Lexer().lex(text.slice(start));
    // Only the first lexer may announce a document.
    if (start > 0) lexemes.next();
    const value: string[] = [];
    let [end, depth, isText] = [start, 0, false];
    for (const lexeme of lexemes) {
      if (!isText && done > start && (lexeme === CST.FLOW_END || OPEN_QUOTE.test(lexeme))) continue restart;
      if (!isText && /^[[\]{}]$/.test(lexeme)) depth += '[{'.includes(lexeme) ? 1 : -1;
      if (isText || !MARKS.includes(lexeme)) end += lexeme.length;
      isText = !isText && lexeme === CST.SCALAR;
      value.push(lexeme);
      if (depth > 0) continue;
      yield* value.splice(0);
      done = end;
    }
    return yield* value;
  }
}
