import { FindingError } from '../../protocol/finding.js';
import type { Run } from './event.js';
import { idAt, incomplete, textAt, valueAt, type Head, type Person, type Reader } from './fields.js';

type Visibility = 'public' | 'private' | 'internal';

export interface Access {
  write: boolean;
  /** The role's name, for messages. */
  role: string;
  /** Who the login belongs to now. */
  person: Person | undefined;
}

/** The branch and commit of a pull request whose number is not known. */
export interface Branch {
  owner: string;
  name: string;
  repositoryId: number;
  sha: string;
}

/** A comment, or a review, which also has a state and a commit. */
export interface Post {
  person: Person;
  body?: string;
  state?: string;
  sha?: string;
}

export interface ApiJob {
  /** Those that `runs-on` asked for, not all that the runner has. */
  labels: string[];
  group: string | undefined;
}

export interface PolicyAddress {
  repository: string;
  path: string;
  /** Undefined for the default branch. */
  ref?: string;
}

type Awaitable<T> = T | Promise<T>;

/**
 * Everything that the event cannot say. The API answers for a job, and flags for `explain`.
 * Each throws a FindingError when there is no answer. Lists are oldest first.
 */
export interface Lookups {
  /** The repository, shaped as in a payload. */
  repository(): Awaitable<unknown>;
  properties(): Awaitable<Record<string, unknown>>;
  file(address: PolicyAddress): Awaitable<Uint8Array>;
  access(login: string): Awaitable<Access>;
  head(pull: number): Awaitable<Head>;
  pullsFrom(branch: Branch): Awaitable<number[]>;
  reviews(pull: number): Awaitable<Post[]>;
  comments(pull: number): Awaitable<Post[]>;
  /** A branch of this repository that holds the commit: any that ends in it, or one of `candidates`. */
  branchWith(sha: string, candidates: string[]): Awaitable<string | undefined>;
  /** Whether they pushed to, or made, this branch of the repository. */
  hasPushed(person: Person, branch: string): Awaitable<boolean>;
  job(id: string | undefined): Awaitable<ApiJob>;
}

/** A fact, or the reason why it could not be had. */
export type Answer<T> = T | FindingError;

export async function answerOf<T>(ask: () => Awaitable<T>): Promise<Answer<T>> {
  try {
    return await ask();
  } catch (error) {
    if (error instanceof FindingError) return error;
    throw error;
  }
}

/** Where facts about a job come from. */
export interface Evidence {
  run: Run;
  event: unknown;
  lookups: Lookups;
  /** `github.secret_source`, where the job can see it. */
  secretSource?: string;
  /** GitHub itself lets only writers re-run, and a hook with no token has to rest on that. */
  checksRerun: boolean;
}

/** From the payload, which nearly always has it, or else from the API. */
async function fact<T>({ event, lookups }: Evidence, field: string, read: Reader<T>): Promise<T> {
  const value = read(valueAt(event, 'repository'), field) ?? read(await lookups.repository(), field);
  if (value === undefined) throw incomplete(`repository.${field}`);
  return value;
}

/** Names change hands after a rename or a transfer. Ids do not. */
export async function repositoryId(evidence: Evidence): Promise<number> {
  return evidence.run.repositoryId ?? fact(evidence, 'id', idAt);
}

export function defaultBranch(evidence: Evidence): Promise<string> {
  return fact(evidence, 'default_branch', textAt);
}

export function visibility(evidence: Evidence): Promise<Visibility> {
  return fact(evidence, 'visibility', (repository) => {
    const named = textAt(repository, 'visibility');
    if (named === 'public' || named === 'private' || named === 'internal') return named;
    const hidden = valueAt(repository, 'private');
    if (typeof hidden !== 'boolean') return undefined;
    return hidden ? 'private' : 'public';
  });
}

/** The id of the person whose account holds the repository, if it is not an organisation's. */
export function personalOwner({ event }: Evidence): number | undefined {
  return textAt(event, 'repository.owner.type') === 'User' ? idAt(event, 'repository.owner.id') : undefined;
}

export async function accessOfPerson(evidence: Evidence, person: Person): Promise<Access> {
  // The API has no role for an app. A bot passes by `allowed-actors`, or not at all.
  if (person.type !== 'User') return { write: false, role: person.type.toLowerCase(), person };
  if (person.id === personalOwner(evidence)) return { write: true, role: 'owner', person };

  const access = await evidence.lookups.access(person.login);
  // A login that was given up can be registered again.
  const sameAccount = (access.person?.id ?? person.id) === person.id;
  return sameAccount ? { ...access, person } : { write: false, role: 'the login has changed hands', person };
}
