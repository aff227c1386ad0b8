import { isDynamic, isTruthy, outcomesOf, valueOf, type Known } from './evaluate.js';
import type { Value } from './tree.js';

export { isDynamic, type Known };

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
  return { line, map: new Map(Object.entries(json).map(([key, item]) => [key, fromJson(item, line)])) };
}

export function parseJson(value: Value | undefined): Value | undefined {
  if (value?.text === undefined || isDynamic(value)) return undefined;
  try {
    return fromJson(JSON.parse(value.text), value.line);
  } catch {
    return undefined;
  }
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

function evaluate(body: string, known: Known): Value | undefined {
  const [only, ...others] = outcomesOf(body, known);
  return only === undefined || typeof only === 'boolean' || others.length ? undefined : valueOf(only, 0);
}

function onLine(value: Value, line: number): Value {
  const { list, map } = value;
  if (list) return { line, list: list.map((item) => onLine(item, line)) };
  return map
    ? { line, map: new Map([...map].map(([key, item]) => [key, onLine(item, line)])) }
    : { ...value, line };
}

/** Replaces the expressions whose values are known, and leaves the others as they are. */
export function fill(value: Value, known: Known): Value {
  const { line, text, list, map } = value;
  if (list) return { line, list: list.map((item) => fill(item, known)) };
  if (map) return { line, map: new Map([...map].map(([key, item]) => [key, fill(item, known)])) };
  if (text === undefined || !isDynamic(value)) return value;
  const body = wholeExpression(text);
  if (body !== undefined) {
    const result = evaluate(body, known);
    return result ? { ...onLine(result, line), computed: true } : value;
  }
  const filled = text.replace(EXPRESSION, (whole, part: string) => evaluate(part, known)?.text ?? whole);
  return { line, text: filled };
}
