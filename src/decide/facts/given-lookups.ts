import { FindingError } from '../../protocol/finding.js';
import { trustFinding } from '../../report/findings/trust.js';
import type { Head } from './fields.js';
import type { ApiJob, Lookups, Properties } from './lookups.js';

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

function notGiven(what: string, flag: string): never {
  const detail = { fix: `Pass ${flag}.` };
  throw new FindingError([trustFinding('fact-not-given', `A job would ask GitHub for ${what}.`, detail)]);
}

export function givenLookups({
  roles,
  properties,
  head,
  approvers,
  sha,
  branch,
  job,
  pushers,
}: Given): Lookups {
  return {
    repository: () =>
      notGiven("the repository's id, visibility or default branch", 'a payload with a whole `repository`'),
    properties: () =>
      properties ??
      notGiven('the custom properties', '`--property NAME=VALUE`, with no value if it is not set'),
    file: ({ path }) => notGiven(`the policy ${path}`, 'a copy of it as `--policy FILE`'),
    access(login) {
      const flag = `\`--role ${login}=write\`, or another role`;
      const role = roles.get(login.toLowerCase()) ?? notGiven(`the access of ${login}`, flag);
      return { write: WRITE_ROLES.includes(role), role, person: undefined };
    },
    head: (pull) =>
      head ?? notGiven(`the head of pull request #${pull}`, '`--head same-repo`, `fork` or `deleted`'),
    pullsFrom: () => [0],
    // Negative ids are nobody's.
    reviews: () =>
      approvers.map((login, at) => ({
        person: { id: -1 - at, login, type: 'User' },
        state: 'APPROVED',
        sha,
      })),
    comments: () => [],
    branchWith(commit) {
      if (branch === null) return undefined;
      return branch ?? notGiven(`a branch that holds ${commit}`, '`--on-branch NAME` or `--on-no-branch`');
    },
    hasPushed({ login }, name) {
      const flag = `\`--pushed-by '${login}'\`, or \`--pushed-by nobody\``;
      return (pushers ?? notGiven(`who pushed ${name}`, flag)).includes(login.toLowerCase());
    },
    job: () => job ?? notGiven('the runner that it asked for', '`--runs-on LABELS` or `--runner-group NAME`'),
  };
}
