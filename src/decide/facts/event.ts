import { readFileSync } from 'node:fs';
import type { Env } from '../../host/env.js';
import { FindingError } from '../../protocol/finding.js';
import { trustFinding } from '../../report/findings/trust.js';
import { idAt, isRecord, textAt, valueAt } from './fields.js';
import type { Evidence, Properties, Visibility } from './lookups.js';

/** The payload, or undefined if there is none to read, which `decide` refuses. */
export function readEvent(env: Env): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(env.GITHUB_EVENT_PATH ?? '')));
  } catch {
    return undefined;
  }
}

export function incomplete(field: string): FindingError {
  return new FindingError([trustFinding('event-incomplete', `The event has no usable ${field}.`)]);
}

/** A field that the decision rests on. Nothing stands in for one that is missing. */
export function required<T>(
  read: (root: unknown, path: string) => T | undefined,
  event: unknown,
  path: string,
): T {
  const value = read(event, path);
  if (value === undefined) throw incomplete(path);
  return value;
}

/** From the payload, which nearly always has it, or else from the API. */
async function fact<T>(
  evidence: Evidence,
  field: string,
  read: (repository: unknown) => T | undefined,
): Promise<T> {
  const value = read(valueAt(evidence.event, 'repository')) ?? read(await evidence.lookups.repository());
  if (value === undefined) throw incomplete(`repository.${field}`);
  return value;
}

/** Names change hands after a rename or a transfer. Ids do not. */
export async function repositoryId(evidence: Evidence): Promise<number> {
  return evidence.run.repositoryId ?? fact(evidence, 'id', (repository) => idAt(repository, 'id'));
}

export function defaultBranch(evidence: Evidence): Promise<string> {
  return fact(evidence, 'default_branch', (repository) => textAt(repository, 'default_branch'));
}

export function visibility(evidence: Evidence): Promise<Visibility> {
  return fact(evidence, 'visibility', (repository) => {
    const named = textAt(repository, 'visibility');
    if (named === 'public' || named === 'private' || named === 'internal') return named;
    const hidden = valueAt(repository, 'private');
    return hidden === true ? 'private' : hidden === false ? 'public' : undefined;
  });
}

/** The id of the person whose account holds the repository, if it is not an organisation's. */
export function personalOwner({ event }: Evidence): number | undefined {
  return textAt(event, 'repository.owner.type') === 'User' ? idAt(event, 'repository.owner.id') : undefined;
}

export async function customProperties(evidence: Evidence, names: string[]): Promise<Properties> {
  if (names.length === 0 || personalOwner(evidence)) return {};
  const inPayload = valueAt(evidence.event, 'repository.custom_properties');
  // A re-run's payload is as old as the first attempt, and the repository may have changed tier since.
  const usable = evidence.run.firstAttempt && isRecord(inPayload);
  return usable && names.every((name) => Object.hasOwn(inPayload, name))
    ? inPayload
    : evidence.lookups.properties();
}
