import { FindingError } from '../../protocol/finding.js';
import { trustFinding } from '../../report/findings/trust.js';
import type { Head, ApiJob, Lookups, Properties } from './lookups.js';

/** What `explain` is told in place of the API's answers. */
export interface Given {
  /** By lower-case login. */
  roles: Map<string, string>;
  properties: Properties | undefined;
  head: Head | undefined;
  /** Those who left an approving review of `sha`. */
  approvers: string[];
  sha: string | undefined;
  /** Null when the commit is on no branch. */
  branch: string | null | undefined;
  job: ApiJob | undefined;
  /** The lower-case logins of those who pushed the pull request's branch. */
  pushers: string[] | undefined;
}

const WRITE_ROLES = ['admin', 'maintain', 'write'];
export const ROLES = [...WRITE_ROLES, 'triage', 'read', 'none'];

function told<T>(value: T | undefined, what: string, flag: string): Promise<T> {
  if (value !== undefined) return Promise.resolve(value);
  const finding = trustFinding('fact-not-given', `A job would ask GitHub for ${what}.`, {
    fix: `Pass ${flag}.`,
  });
  return Promise.reject(new FindingError([finding]));
}

export function givenLookups(given: Given): Lookups {
  return {
    repository: () =>
      told(
        undefined,
        "the repository's id, visibility or default branch",
        'a payload with a whole `repository`',
      ),
    properties: () =>
      told(
        given.properties,
        'the custom properties',
        '`--property NAME=VALUE`, with no value if it is not set',
      ),
    file: ({ path }) => told<Uint8Array>(undefined, `the policy ${path}`, 'a copy of it as `--policy FILE`'),
    access: async (login) => {
      const role = await told(
        given.roles.get(login.toLowerCase()),
        `the access of ${login}`,
        `\`--role ${login}=write\`, or another role`,
      );
      return { write: WRITE_ROLES.includes(role), role, person: undefined };
    },
    head: (pull) =>
      told(given.head, `the head of pull request #${pull}`, '`--head same-repo`, `fork` or `deleted`'),
    pullsFrom: () => Promise.resolve([0]),
    reviews: () =>
      Promise.resolve(
        // Negative ids are nobody's.
        given.approvers.map((login, index) => ({
          person: { id: -1 - index, login, type: 'User' },
          state: 'APPROVED',
          sha: given.sha,
        })),
      ),
    comments: () => Promise.resolve([]),
    branchWith: async (sha) =>
      (await told(given.branch, `a branch that holds ${sha}`, '`--on-branch NAME` or `--on-no-branch`')) ??
      undefined,
    hasPushed: async ({ login }, branch) => {
      const flag = `\`--pushed-by '${login}'\`, or \`--pushed-by nobody\``;
      return (await told(given.pushers, `who pushed ${branch}`, flag)).includes(login.toLowerCase());
    },
    job: () => told(given.job, 'the runner that it asked for', '`--runs-on LABELS` or `--runner-group NAME`'),
  };
}
