import { Rejection } from '../endpoints/rejection.js';
import {
  chooseFrom,
  isBlank,
  quote,
  wrongKind,
  type Notify,
  type Shape,
  type ValueOf,
  type WordParser,
  type Written,
} from './shape.js';

const MAX_KEYS = 1000;

type Fields = Record<string, Shape<unknown>>;
type Values<F extends Fields, Required extends keyof F> = { [K in keyof F]?: ValueOf<F[K]> } & {
  [K in Required]: ValueOf<F[K]>;
};

/** Reads a map whose keys ignore letter case. Undefined if any part of it is not valid. */
function readMap<T>(
  written: Written,
  notify: Notify,
  shapeOf: WordParser<Shape<T>>,
): Record<string, T> | undefined {
  if (isBlank(written)) return {};
  if (written.kind !== 'map') {
    notify(wrongKind(written, '`key: value` pairs'));
    return undefined;
  }
  const values = new Map<string, T | undefined>();
  for (const { key: spelt, line, value } of written.entries) {
    const key = spelt.toLowerCase();
    const shape = values.has(key) ? new Rejection('is set twice', 'Merge the two.') : shapeOf(key);
    if (shape instanceof Rejection) {
      notify({ line, seen: `${quote(spelt)} ${shape.cause}`, fix: shape.fix });
      values.set(key, undefined);
      continue;
    }
    const within: Notify = (note) => {
      notify({ ...note, path: [key, ...(note.path ?? [])] });
    };
    values.set(key, shape.read(value, within));
  }
  return [...values.values()].includes(undefined)
    ? undefined
    : (Object.fromEntries(values) as Record<string, T>);
}

/** A map with fixed keys. `misplaced` has advice for keys that belong somewhere else. */
export function mapping<F extends Fields, Required extends keyof F & string = never>(
  fields: F,
  {
    required = [],
    misplaced,
  }: { required?: Required[]; misplaced?: (key: string) => string | undefined } = {},
): Shape<Values<F, Required>> {
  const shapes = new Map(Object.entries(fields));
  const shapeOf = (key: string) =>
    shapes.get(key) ??
    new Rejection('is not a known key', misplaced?.(key) ?? chooseFrom(key, [...shapes.keys()]));
  return {
    json: {
      type: required.length ? 'object' : ['object', 'null'],
      properties: Object.fromEntries([...shapes].map(([key, shape]) => [key, shape.json])),
      required,
      additionalProperties: false,
    },
    read(written, notify) {
      const values = readMap(written, notify, shapeOf);
      if (!values) return undefined;
      const missing = required.filter((key) => !(key in values));
      for (const key of missing) {
        const example = key === 'version' ? 'version: 1' : `${key}:`;
        notify({ line: written.line, seen: `"${key}" is missing`, fix: `Add \`${example}\`.` });
      }
      return missing.length ? undefined : (values as Values<F, Required>);
    },
  };
}

/** A map whose keys the user chooses. */
export function dictionary<T>(
  checkKey: (key: string) => Rejection | undefined,
  shape: Shape<T>,
): Shape<Record<string, T>> {
  return {
    json: { type: ['object', 'null'], additionalProperties: shape.json, maxProperties: MAX_KEYS },
    read(written, notify) {
      if (written.kind !== 'map' || written.entries.length <= MAX_KEYS)
        return readMap(written, notify, (key) => checkKey(key) ?? shape);
      notify({
        line: written.line,
        seen: `there are ${written.entries.length} names, and the limit is ${MAX_KEYS}`,
        fix: 'Merge some.',
      });
      return undefined;
    },
  };
}

/** A list of maps. One map alone is a list of one. */
export function sequence<T>(shape: Shape<T>): Shape<T[]> {
  return {
    json: { anyOf: [{ type: ['array', 'null'], items: shape.json }, shape.json] },
    read(written, notify) {
      if (isBlank(written)) return [];
      const items = (written.kind === 'list' ? written.items : [written]).map((item) =>
        shape.read(item, notify),
      );
      return items.every((item) => item !== undefined) ? items : undefined;
    },
  };
}
