import { FindingError } from '../../protocol/finding.js';
import { idAt, shaAt, textAt, valueAt, type Person } from './fields.js';
import type { Run } from './run.js';

export type Visibility = 'public' | 'private' | 'internal';

export type Properties = Record<string, unknown>;

export interface Access {
  write: boolean;
  /** The role's name, for messages. */
  role: string;
  /** Who the login belongs to now. */
  person: Person | undefined;
}

export interface Head {
  sha: string;
  /** Null when the fork was deleted. */
  repository: { id: number; name: string } | null;
  branch?: string | undefined;
}

/** The branch and commit of a pull request whose number is not known. */
export interface Branch {
  owner: string;
  name: string;
  repositoryId: number;
  sha: string;
}

export interface Review {
  person: Person;
  state: string;
  sha: string | undefined;
}

export interface Comment {
  person: Person;
  body: string;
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
  ref: string | undefined;
}

/**
 * Everything that the event cannot say. The API answers for a job, and flags for `explain`.
 * Each rejects with a FindingError when there is no answer. Lists are oldest first.
 */
export interface Lookups {
  /** The repository, shaped as in a payload. */
  repository(): Promise<unknown>;
  properties(): Promise<Properties>;
  file(address: PolicyAddress): Promise<Uint8Array>;
  access(login: string): Promise<Access>;
  head(pull: number): Promise<Head>;
  pullsFrom(branch: Branch): Promise<number[]>;
  reviews(pull: number): Promise<Review[]>;
  comments(pull: number): Promise<Comment[]>;
  /** A branch of this repository that holds the commit: any that ends in it, or one of `candidates`. */
  branchWith(sha: string, candidates: string[]): Promise<string | undefined>;
  /** Whether they pushed to, or made, this branch of the repository. */
  hasPushed(person: Person, branch: string): Promise<boolean>;
  job(id: string | undefined): Promise<ApiJob>;
}

/** A fact, or the reason why it could not be had. */
export type Answer<T> = T | FindingError;

export async function answerOf<T>(ask: () => T | Promise<T>): Promise<Answer<T>> {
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
}

/** A null repository is a deleted fork. A missing one is no answer, and neither means the base repository. */
export function headIn(root: unknown, shaPath: string, repositoryPath: string): Head | undefined {
  const sha = shaAt(root, shaPath);
  if (!sha) return undefined;
  if (valueAt(root, repositoryPath) === null) return { sha, repository: null };
  const id = idAt(root, `${repositoryPath}.id`);
  if (!id) return undefined;
  return {
    sha,
    repository: { id, name: textAt(root, `${repositoryPath}.full_name`) ?? `with the id ${id}` },
  };
}
