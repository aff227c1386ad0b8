// Payloads and API replies are read one field at a time. A field of the wrong shape counts as missing.
import { FindingError } from '../../protocol/finding.js';
import { trustFinding } from '../../report/findings/trust.js';

export interface Person {
  id: number;
  login: string;
  /** `User`, `Bot` or `Organization`. */
  type: string;
}

export interface Head {
  sha: string;
  /** Null when the fork was deleted. */
  repository: { id: number; name: string } | null;
  branch?: string | undefined;
}

export type Reader<T> = (root: unknown, path: string) => T | undefined;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((value, key) => (isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined), root);
}

export function textAt(root: unknown, path: string): string | undefined {
  const value = valueAt(root, path);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function idAt(root: unknown, path: string): number | undefined {
  const value = valueAt(root, path);
  return typeof value === 'number' && Number.isSafeInteger(value) && value > 0 ? value : undefined;
}

/** Jobs check out what this returns, so it is never anything but a full commit id. */
export function shaAt(root: unknown, path: string): string | undefined {
  const value = textAt(root, path);
  return value !== undefined && /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(value) ? value : undefined;
}

export function listAt(root: unknown, path: string): unknown[] | undefined {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : undefined;
}

export function personAt(root: unknown, path: string): Person | undefined {
  const id = idAt(root, `${path}.id`);
  const login = textAt(root, `${path}.login`);
  const type = textAt(root, `${path}.type`);
  return id && login && type ? { id, login, type } : undefined;
}

/** A null repository is a deleted fork. A missing one is no answer, and neither means the base repository. */
export function headIn(root: unknown, shaPath: string, repositoryPath: string): Head | undefined {
  const sha = shaAt(root, shaPath);
  if (!sha) return undefined;
  if (valueAt(root, repositoryPath) === null) return { sha, repository: null };
  const id = idAt(root, `${repositoryPath}.id`);
  if (!id) return undefined;
  const name = textAt(root, `${repositoryPath}.full_name`) ?? `with the id ${id}`;
  return { sha, repository: { id, name } };
}

export function incomplete(field: string): FindingError {
  return new FindingError([trustFinding('event-incomplete', `The event has no usable ${field}.`)]);
}

/** A field that the decision rests on. Nothing stands in for one that is missing. */
export function required<T>(read: Reader<T>, event: unknown, path: string): T {
  const value = read(event, path);
  if (value === undefined) throw incomplete(path);
  return value;
}
