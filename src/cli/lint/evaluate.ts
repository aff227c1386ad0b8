// GitHub's own evaluator, on contexts of which only a part is known before the run.
import { data, Evaluator, Lexer, Parser, type Expr } from '@actions/expressions';
import { Grouping, Logical, Unary, type ContextAccess } from '@actions/expressions/ast';
import { truthy } from '@actions/expressions/result';
import { entriesOf, type Value } from './tree.js';

/** What is known before the run. An absent context is unknown, and so is what `github` and `runner` lack. */
export interface Known {
  matrix?: Value;
  inputs?: Value;
  github?: Value;
  runner?: Value;
}

/** A value, or only whether it is truthy. */
export type PossibleValue = data.ExpressionData | boolean;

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
    private readonly source: Value,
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

  /** Its members as they were written, known or not. */
  written(): Value {
    return this.source;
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

export function valueOf(result: data.ExpressionData, line: number): Value {
  if (result instanceof Members) return { ...result.written(), line };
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

export function isTruthy(outcome: PossibleValue): boolean {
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
  try {
    return [new KnownEvaluator(expression, known).evaluate()];
  } catch {
    // It reads something unknown, calls a function of the run, or would fail there.
    return [true, false];
  }
}

/** All that an expression can come to. */
export function outcomesOf(body: string, known: Known): PossibleValue[] {
  try {
    return outcomesAt(new Parser(new Lexer(body).lex().tokens, CONTEXTS, FUNCTIONS).parse(), known);
  } catch {
    return [true, false];
  }
}
