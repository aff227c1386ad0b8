import { type Value, entriesOf } from './tree.js';

/** What is known before the run. An absent context is unknown. */
export interface Known {
  matrix?: Value;
  inputs?: Value;
}

const EXPRESSION = /\$\{\{((?:(?!\$\{\{|\}\})[\s\S])*)\}\}/g;
const PATH = /^(matrix|inputs)((?:\.[\w-]+)+)$/i;

export function isDynamic(value: Value | undefined): boolean {
  return value?.text?.includes('${{') ?? false;
}

export function expressionsIn(text: string): string[] {
  return [...text.matchAll(EXPRESSION)].map(([, body = '']) => body.trim());
}

function fromJson(json: unknown, line: number): Value {
  if (Array.isArray(json)) return { line, list: json.map((item) => fromJson(item, line)) };
  if (typeof json !== 'object') return { line, text: typeof json === 'string' ? json : JSON.stringify(json) };
  if (json === null) return { line, text: '' };
  return { line, map: new Map(Object.entries(json).map(([key, item]) => [key, fromJson(item, line)])) };
}

function parseJson(value: Value | undefined): Value | undefined {
  if (value?.text === undefined || isDynamic(value)) return undefined;
  try {
    return fromJson(JSON.parse(value.text), value.line);
  } catch {
    return undefined;
  }
}

function property(value: Value | undefined, name: string): Value | undefined {
  if (!value || isDynamic(value)) return undefined;
  const found = entriesOf(value).find(([key]) => key.toLowerCase() === name.toLowerCase());
  return found?.[1] ?? { line: value.line, text: '' };
}

/** Literals, properties of `matrix` and `inputs`, and `fromJSON` of those. Anything else is unknown. */
function evaluate(expression: string, known: Known): Value | undefined {
  const literal = /^'((?:[^']|'')*)'$|^(true|false)$/.exec(expression);
  if (literal) return { line: 0, text: (literal[1] ?? literal[2] ?? '').replaceAll("''", "'") };
  const argument = /^fromJSON\(([^()]*)\)$/i.exec(expression)?.[1];
  if (argument) return parseJson(evaluate(argument.trim(), known));
  const [, context, path] = PATH.exec(expression) ?? [];
  if (!context || !path) return undefined;
  const start = context.toLowerCase() === 'matrix' ? known.matrix : known.inputs;
  return path.slice(1).split('.').reduce(property, start);
}

/** Replaces the expressions whose values are known, and leaves the others as they are. */
export function fill(value: Value, known: Known): Value {
  const { line, text, list, map } = value;
  if (list) return { line, list: list.map((item) => fill(item, known)) };
  if (map) return { line, map: new Map([...map].map(([key, item]) => [key, fill(item, known)])) };
  if (text === undefined || !isDynamic(value)) return value;
  const [first] = text.trim().matchAll(EXPRESSION);
  if (first?.[0] === text.trim()) return { ...(evaluate(first[1]?.trim() ?? '', known) ?? value), line };
  const filled = text.replace(
    EXPRESSION,
    (whole, body: string) => evaluate(body.trim(), known)?.text ?? whole,
  );
  return { line, text: filled };
}
