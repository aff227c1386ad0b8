// GitHub's own evaluator, on contexts of which only a part is known before the run.
import { data, Evaluator, Lexer, Parser, type Expr } from '@actions/expressions';
import { Grouping, Logical, Unary, type ContextAccess } from '@actions/expressions/ast';
import { truthy } from '@actions/expressions/result';
import { tryTo } from '../../protocol/errors.js';
import { entriesOf, textIn, type Value } from './tree.js';

/** What is known before the run. An absent context is unknown, and so is what `github` and `runner` lack. */
export interface Known {
  matrix?: Value;
  inputs?: Value;
  github?: Value;
  runner?: Value;
}

/** A value, or only whether it is truthy. */
type PossibleValue = data.ExpressionData | boolean;

const CONTEXTS = [
  'github',
  'env',
  'vars',
  'job',
  'jobs',
  'steps',
  'runner',
  'secrets',
  'strategy',
  'matrix',
  'needs',
  'inputs',
];
const FUNCTIONS = ['always', 'success', 'failure', 'cancelled', 'hashFiles'].map((name) => ({
  name,
  minArgs: 0,
  maxArgs: 255,
}));
const UNKNOWN = new Error('Only the run can tell.');

export function isDynamic(value: Value | undefined): boolean {
  return value?.text?.includes('${{') ?? false;
}

/** Converts a member when it is read, so that an unknown one spoils only the expressions that read it. */
class Members extends data.Dictionary {
  constructor(
    /** Its members as they were written, known or not. */
    readonly source: Value,
    private readonly isPartial: boolean,
  ) {
    super();
  }

  override get(name: string): data.ExpressionData | undefined {
    const [, found] = entriesOf(this.source).find(([key]) => key.toLowerCase() === name.toLowerCase()) ?? [];
    if (!found && this.isPartial) throw UNKNOWN;
    return found && dataOf(found, this.isPartial);
  }

  override pairs(): { key: string; value: data.ExpressionData }[] {
    if (this.isPartial) throw UNKNOWN;
    return entriesOf(this.source).map(([key, item]) => ({ key, value: dataOf(item, false) }));
  }

  override values(): data.ExpressionData[] {
    return this.pairs().map(({ value }) => value);
  }
}

function dataOf(value: Value, isPartial: boolean): data.ExpressionData {
  const { text = '', typed, list, map } = value;
  if (map) return new Members(value, isPartial);
  if (list) return new data.Array(...list.map((item) => dataOf(item, isPartial)));
  if (isDynamic(value)) throw UNKNOWN;
  if (!typed) return new data.StringData(text);
  return text === 'true' || text === 'false'
    ? new data.BooleanData(text === 'true')
    : new data.NumberData(Number(text));
}

function onLine({ list, map, ...scalar }: Value, line: number): Value {
  if (list) return { line, list: list.map((item) => onLine(item, line)) };
  if (map) return { line, map: new Map([...map].map(([key, item]) => [key, onLine(item, line)])) };
  return { ...scalar, line };
}

function valueOf(result: data.ExpressionData, line: number): Value {
  if (result instanceof Members) return onLine(result.source, line);
  if (result instanceof data.Array) return { line, list: result.values().map((item) => valueOf(item, line)) };
  if (result instanceof data.Dictionary)
    return { line, map: new Map(result.pairs().map(({ key, value }) => [key, valueOf(value, line)])) };
  const typed = result instanceof data.BooleanData || result instanceof data.NumberData;
  return { line, text: result.coerceString(), ...(typed && { typed }) };
}

class KnownEvaluator extends Evaluator {
  constructor(
    expression: Expr,
    private readonly known: Known,
  ) {
    super(expression, new data.Dictionary());
  }

  override visitContextAccess({ name }: ContextAccess): data.ExpressionData {
    const context = name.lexeme.toLowerCase() as keyof Known;
    const value = this.known[context];
    if (!value) throw UNKNOWN;
    return dataOf(value, context === 'github' || context === 'runner');
  }
}

function isTruthy(outcome: PossibleValue): boolean {
  return typeof outcome === 'boolean' ? outcome : truthy(outcome);
}

function outcomesAt(expression: Expr, known: Known): PossibleValue[] {
  if (expression instanceof Grouping) return outcomesAt(expression.group, known);
  if (expression instanceof Unary)
    return [...new Set(outcomesAt(expression.expr, known).map(isTruthy))].map(
      (is) => new data.BooleanData(!is),
    );
  if (expression instanceof Logical) {
    const endsOn = expression.operator.lexeme === '||';
    const found: PossibleValue[] = [];
    for (const operand of expression.args) {
      const outcomes = outcomesAt(operand, known);
      const ending = outcomes.filter((one) => operand === expression.args.at(-1) || isTruthy(one) === endsOn);
      found.push(...ending);
      if (ending.length === outcomes.length) break;
    }
    return found;
  }
  const value = tryTo(() => new KnownEvaluator(expression, known).evaluate());
  // Without one, it reads something unknown, calls a function of the run, or would fail there.
  return value ? [value] : [true, false];
}

/** All that an expression can come to. */
function outcomesOf(body: string, known: Known): PossibleValue[] {
  const parse = (): Expr => new Parser(new Lexer(body).lex().tokens, CONTEXTS, FUNCTIONS).parse();
  return tryTo(() => outcomesAt(parse(), known)) ?? [true, false];
}

// `}}` inside a quoted string does not end the expression.
const EXPRESSION = /\$\{\{((?:'[^']*'|(?!\$\{\{|\}\})[^'])*)\}\}/g;

export function expressionsIn(text: string): string[] {
  return [...text.matchAll(EXPRESSION)].map(([, body = '']) => body.trim());
}

export function fromJson(json: unknown, line: number): Value {
  if (Array.isArray(json)) return { line, list: json.map((item) => fromJson(item, line)) };
  if (typeof json === 'string') return { line, text: json };
  if (typeof json !== 'object') return { line, text: JSON.stringify(json), typed: true };
  if (json === null) return { line, text: '' };
  const entries = Object.entries(json).filter(([, item]) => item !== undefined);
  return { line, map: new Map(entries.map(([key, item]) => [key, fromJson(item, line)])) };
}

export function parseJson(value: Value | undefined): Value | undefined {
  if (!value || isDynamic(value)) return undefined;
  return tryTo(() => fromJson(JSON.parse(textIn(value)), value.line));
}

export function wholeExpression(text: string): string | undefined {
  const [first] = text.trim().matchAll(EXPRESSION);
  return first?.[0] === text.trim() ? first[1]?.trim() : undefined;
}

/** The strings that an expression such as `${{ test && 'a' || 'b' }}` can yield. Undefined if it can yield anything else. */
export function possibleTexts(text: string): string[] | undefined {
  const outcomes = outcomesOf(wholeExpression(text) ?? '', {});
  const texts = outcomes.flatMap((outcome) =>
    typeof outcome === 'boolean' ? [] : (valueOf(outcome, 0).text ?? []),
  );
  return texts.length === outcomes.length ? texts : undefined;
}

/** False only where an `if:` is sure not to hold. */
export function mayHold(condition: Value | undefined, known: Known): boolean {
  const text = condition?.text?.trim();
  return !text || outcomesOf(wholeExpression(text) ?? text, known).some(isTruthy);
}

function evaluate(body: string, known: Known, line: number): Value | undefined {
  const [only, ...others] = outcomesOf(body, known);
  return only === undefined || typeof only === 'boolean' || others.length ? undefined : valueOf(only, line);
}

/** Replaces the expressions whose values are known, and leaves the others as they are. */
export function fill(value: Value, known: Known): Value {
  const { line, text, list, map } = value;
  if (list) return { line, list: list.map((item) => fill(item, known)) };
  if (map) return { line, map: new Map([...map].map(([key, item]) => [key, fill(item, known)])) };
  if (text === undefined || !isDynamic(value)) return value;
  const body = wholeExpression(text);
  if (body !== undefined) {
    const result = evaluate(body, known, line);
    return result ? { ...result, computed: true } : value;
  }
  const filled = text.replace(
    EXPRESSION,
    (whole, part: string) => evaluate(part, known, line)?.text ?? whole,
  );
  return { line, text: filled };
}
