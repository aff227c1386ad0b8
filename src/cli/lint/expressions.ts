// GitHub's own evaluator, on contexts of which only a part is known before the run.
import { data, Evaluator, type Expr } from '@actions/expressions';
import { Grouping, Logical, Unary } from '@actions/expressions/ast';
import { truthy } from '@actions/expressions/result';
import { tryTo } from '../../protocol/errors.js';
import { COMPOSITE_CONTEXTS, parseExpression } from '../../steps/actions/expressions.js';
import { entriesOf, isDynamic, textIn, type Value } from './workflow.js';

/** What is known before the run. An absent context is unknown, and so is what `github` and `runner` lack. */
export type Known = Partial<Record<'matrix' | 'inputs' | 'github' | 'runner', Value>>;

/** A value, or only whether it is truthy. */
type Outcome = data.ExpressionData | boolean;

const CONTEXTS = [...COMPOSITE_CONTEXTS, 'vars', 'jobs', 'secrets', 'needs'];
const UNKNOWN = new Error('Only the run can tell.');

/** Converts a member when it is read, so that an unknown one spoils only the expressions that read it. */
class Members extends data.Dictionary {
  constructor(readonly source: Value & { isPartial: boolean }) {
    super();
  }

  override get(name: string): data.ExpressionData | undefined {
    const [, found] = entriesOf(this.source).find(([key]) => key.toLowerCase() === name.toLowerCase()) ?? [];
    if (!found && this.source.isPartial) throw UNKNOWN;
    return found && dataOf(found, this.source.isPartial);
  }

  override pairs(): { key: string; value: data.ExpressionData }[] {
    if (this.source.isPartial) throw UNKNOWN;
    return entriesOf(this.source).map(([key, item]) => ({ key, value: dataOf(item, false) }));
  }

  override values(): data.ExpressionData[] {
    return this.pairs().map(({ value }) => value);
  }
}

class Contexts extends data.Dictionary {
  constructor(private readonly known: Known) {
    super();
  }

  override get(name: string): data.ExpressionData {
    const context = name.toLowerCase() as keyof Known;
    return dataOf(this.known[context], context === 'github' || context === 'runner');
  }
}

function dataOf(value: Value | undefined, isPartial: boolean): data.ExpressionData {
  if (!value || isDynamic(value)) throw UNKNOWN;
  const { text = '', typed, list, map } = value;
  if (map) return new Members({ ...value, isPartial });
  if (list) return new data.Array(...list.map((item) => dataOf(item, isPartial)));
  if (!typed) return new data.StringData(text);
  return /^(true|false)$/.test(text)
    ? new data.BooleanData(text === 'true')
    : new data.NumberData(Number(text));
}

/** A copy of `value`, with `change` applied to it and to all that it holds. */
function mapped(value: Value, change: (each: Value) => Value): Value {
  const { line, list, map } = value;
  if (list) return change({ line, list: list.map((item) => mapped(item, change)) });
  if (!map) return change(value);
  return change({ line, map: new Map([...map].map(([key, item]) => [key, mapped(item, change)])) });
}

function valueOf(result: data.ExpressionData, line: number): Value {
  if (result instanceof Members) return mapped(result.source, (each) => ({ ...each, line }));
  if (result instanceof data.Array) return { line, list: result.values().map((item) => valueOf(item, line)) };
  if (result instanceof data.Dictionary)
    return { line, map: new Map(result.pairs().map(({ key, value }) => [key, valueOf(value, line)])) };
  const typed = result instanceof data.BooleanData || result instanceof data.NumberData;
  return { line, text: result.coerceString(), ...(typed && { typed }) };
}

export function parseJson(text: string, line: number): Value {
  return valueOf(JSON.parse(text, data.reviver) as data.ExpressionData, line);
}

export const fromJson = (json: unknown, line: number): Value => parseJson(JSON.stringify(json), line);

const isTruthy = (outcome: Outcome): boolean => (typeof outcome === 'boolean' ? outcome : truthy(outcome));

function outcomesAt(expression: Expr, known: Known): Outcome[] {
  if (expression instanceof Grouping) return outcomesAt(expression.group, known);
  if (expression instanceof Unary) {
    const truths = new Set(outcomesAt(expression.expr, known).map(isTruthy));
    return [...truths].map((is) => new data.BooleanData(!is));
  }
  if (expression instanceof Logical) {
    const endsOn = expression.operator.lexeme === '||';
    const found: Outcome[] = [];
    for (const operand of expression.args) {
      const outcomes = outcomesAt(operand, known);
      const ending = outcomes.filter((one) => operand === expression.args.at(-1) || isTruthy(one) === endsOn);
      found.push(...ending);
      if (ending.length === outcomes.length) break;
    }
    return found;
  }
  // It fails where it reads something unknown, calls a function of the run, or would fail there.
  return tryTo(() => [new Evaluator(expression, new Contexts(known)).evaluate()]) ?? [true, false];
}

/** All that an expression can come to. */
function outcomesOf(body: string, known: Known): Outcome[] {
  return tryTo(() => outcomesAt(parseExpression(body, CONTEXTS), known)) ?? [true, false];
}

/** The same as values. Empty if one of them is unknown. */
function valuesOf(body: string, known: Known, line: number): Value[] {
  const outcomes = outcomesOf(body, known);
  return outcomes.every((one) => typeof one !== 'boolean') ? outcomes.map((one) => valueOf(one, line)) : [];
}

// `}}` inside a quoted string does not end the expression.
const EXPRESSION = /\$\{\{((?:'[^']*'|(?!\$\{\{|\}\})[^'])*)\}\}/g;

export function expressionsIn(text: string): string[] {
  return [...text.matchAll(EXPRESSION)].map(([, body = '']) => body.trim());
}

export function wholeExpression(text: string): string | undefined {
  const [first] = text.trim().matchAll(EXPRESSION);
  return first?.[0] === text.trim() ? first[1]?.trim() : undefined;
}

/** The strings that an expression such as `${{ test && 'a' || 'b' }}` can yield. Undefined if it can yield anything else. */
export function possibleTexts(value: Value | undefined): string[] | undefined {
  const texts = valuesOf(wholeExpression(textIn(value)) ?? '', {}, 0).map(({ text }) => text);
  return texts.length && texts.every((text) => text !== undefined) ? texts : undefined;
}

/** False only where an `if:` is sure not to hold. */
export function mayHold(condition: Value | undefined, known: Known): boolean {
  const text = condition?.text?.trim();
  return !text || outcomesOf(wholeExpression(text) ?? text, known).some(isTruthy);
}

/** Replaces the expressions whose values are known, and leaves the others as they are. */
export function fill(top: Value, known: Known): Value {
  return mapped(top, (value) => {
    const { line, text = '' } = value;
    if (!isDynamic(value)) return value;
    const only = (body: string): Value | undefined => {
      const [first, second] = valuesOf(body, known, line);
      return second ? undefined : first;
    };
    const body = wholeExpression(text);
    if (body === undefined)
      return { line, text: text.replace(EXPRESSION, (all, part: string) => only(part)?.text ?? all) };
    const result = only(body);
    return result ? { ...result, computed: true } : value;
  });
}
