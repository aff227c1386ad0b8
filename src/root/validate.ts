// Root takes nothing on trust: each reader gives a fresh value with only the fields that it checked, or throws.
import { refusal } from '../protocol/errors.js';

export type Reader<T> = (value: unknown, name: string) => T;

export function where<T>(
  isValid: (value: unknown) => unknown,
  read: Reader<T> = (value) => value as T,
): Reader<T> {
  return (value, name) => {
    if (!isValid(value)) throw refusal(`The request is refused: its ${name} is not valid.`);
    return read(value, name);
  };
}

export const nothing: Reader<null> = () => null;
export const oneOf = <const T>(...known: readonly T[]): Reader<T> =>
  where((value) => known.includes(value as T));
export const flag = oneOf(true, false);

export const whole = (least = 0, most = Infinity): Reader<number> =>
  where((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);

export const text = (form = /^/): Reader<string> =>
  where((value) => typeof value === 'string' && value.length <= 4096 && form.test(value));

/** For what a job chooses and root must not lose, as it would by refusing the batch that holds it. */
export const clipped: Reader<string> = where(
  (value) => typeof value === 'string',
  (value) => String(value).slice(0, 300),
);

export const list = <T>(most: number, read: Reader<T>): Reader<T[]> =>
  where(
    (value) => Array.isArray(value) && value.length <= most,
    (value, name) => (value as unknown[]).map((item) => read(item, name)),
  );

export const optional =
  <T, Absent = undefined>(read: Reader<T>, absent?: Absent): Reader<T | NoInfer<Absent>> =>
  (value, name) =>
    value === undefined ? (absent as Absent) : read(value, name);

/** Does not compile while a field of `T` lacks its reader. */
export const shape = <T>(readers: { [Key in keyof Required<T>]: Reader<T[Key]> }): Reader<T> =>
  where(
    (value) => typeof value === 'object' && value !== null,
    (value) => {
      const fields = Object.entries<Reader<unknown>>(readers).map(([key, read]) => [
        key,
        read(Reflect.get(value as object, key), key),
      ]);
      return Object.fromEntries(fields.filter(([, field]) => field !== undefined)) as T;
    },
  );
