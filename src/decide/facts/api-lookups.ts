import { apiPath, type ApiClient } from './api-client.js';
import { unavailable, type Call } from './api-failure.js';
import { readFile } from './api-file.js';
import { findJob } from './api-job.js';
import { idAt, listAt, personAt, shaAt, textAt, valueAt, type Person } from './fields.js';
import type {
  Access,
  Branch,
  Comment,
  Head,
  ApiJob,
  Lookups,
  PolicyAddress,
  Properties,
  Review,
} from './lookups.js';
import { headIn } from './pull-head.js';
import type { Run } from './run.js';

function understood<T>(call: Call, value: T | undefined): T {
  if (value === undefined) throw unavailable(call, 'the reply lacks a field that GitHub documents');
  return value;
}

const PUSHES = ['push', 'force_push', 'branch_creation'];

export class ApiLookups implements Lookups {
  private readonly base: string;

  constructor(
    private readonly api: ApiClient,
    private readonly run: Run,
  ) {
    this.base = apiPath`/repos/${run.repository}`;
  }

  repository(): Promise<unknown> {
    return this.api.get({ path: this.base, what: `the repository ${this.run.repository}` });
  }

  async properties(): Promise<Properties> {
    const values = await this.array({
      path: `${this.base}/properties/values`,
      what: 'the custom properties',
    });
    return Object.fromEntries(
      values.map((item) => [textAt(item, 'property_name') ?? '', valueAt(item, 'value')]),
    );
  }

  file(address: PolicyAddress): Promise<Uint8Array> {
    return readFile(this.api, address, this.run.repository);
  }

  async access(login: string): Promise<Access> {
    const call = {
      path: this.base + apiPath`/collaborators/${login}/permission`,
      what: `the access of ${login}`,
    };
    const reply = await this.api.get(call);
    // `permission` is the base role. `role_name` is free text for custom roles, so it is only shown.
    const permission = understood(call, textAt(reply, 'permission'));
    return {
      write: permission === 'admin' || permission === 'write',
      role: textAt(reply, 'role_name') ?? permission,
      person: personAt(reply, 'user'),
    };
  }

  async head(pull: number): Promise<Head> {
    const call: Call = {
      path: `${this.base}/pulls/${pull}`,
      what: `pull request #${pull}`,
      scope: 'pull-requests',
    };
    const reply = await this.api.get(call);
    return { ...understood(call, headIn(reply, 'head.sha', 'head.repo')), branch: textAt(reply, 'head.ref') };
  }

  async pullsFrom({ owner, name, repositoryId, sha }: Branch): Promise<number[]> {
    const head = `${owner}:${name}`;
    const pulls = await this.api.list({
      path: `${this.base}/pulls`,
      query: { head, state: 'all' },
      what: `the pull requests from ${head}`,
      scope: 'pull-requests',
    });
    return pulls
      .filter((pull) => idAt(pull, 'head.repo.id') === repositoryId && shaAt(pull, 'head.sha') === sha)
      .flatMap((pull) => idAt(pull, 'number') ?? []);
  }

  async reviews(pull: number): Promise<Review[]> {
    const what = `the reviews of #${pull}`;
    const items = await this.api.list({
      path: `${this.base}/pulls/${pull}/reviews`,
      what,
      scope: 'pull-requests',
    });
    return items.flatMap((item) => {
      const person = personAt(item, 'user');
      return person ? { person, state: textAt(item, 'state') ?? '', sha: shaAt(item, 'commit_id') } : [];
    });
  }

  async comments(pull: number): Promise<Comment[]> {
    const what = `the comments on #${pull}`;
    const items = await this.api.list({
      path: `${this.base}/issues/${pull}/comments`,
      what,
      scope: 'pull-requests',
    });
    return items.flatMap((item) => {
      const person = personAt(item, 'user');
      return person ? { person, body: textAt(item, 'body') ?? '' } : [];
    });
  }

  /** A fork's commits can be read through this repository too, so only a branch that holds one proves anything. */
  async branchWith(sha: string, candidates: string[]): Promise<string | undefined> {
    const path = `${this.base}/commits/${sha}/branches-where-head`;
    const [tip] = await this.array({ path, what: `the branches that end in ${sha}`, scope: 'contents' });
    if (tip) return textAt(tip, 'name');
    const held = await Promise.all(candidates.map((branch) => this.holds(branch, sha)));
    return candidates[held.indexOf(true)];
  }

  hasPushed({ id }: Person, branch: string): Promise<boolean> {
    const ref = `refs/heads/${branch}`;
    return this.api.some(
      { path: `${this.base}/activity`, query: { ref }, what: `who pushed ${branch}`, scope: 'contents' },
      (item) =>
        idAt(item, 'actor.id') === id &&
        textAt(item, 'ref') === ref &&
        PUSHES.includes(textAt(item, 'activity_type') ?? ''),
    );
  }

  job(id: string | undefined): Promise<ApiJob> {
    return findJob(this.api, this.run, id);
  }

  /** Compares commit ids, since a name could also mean a tag or, with a colon, a fork's branch. */
  private async holds(branch: string, sha: string): Promise<boolean> {
    const what = `the branch ${branch}`;
    // Unlike /branches/NAME, this has an answer other than 404 for "no such branch".
    const path = this.base + apiPath`/git/matching-refs/heads/${branch}`;
    const refs = await this.array({ path, what, scope: 'contents' });
    const exact = refs.find((ref) => textAt(ref, 'ref') === `refs/heads/${branch}`);
    if (!exact) return false;

    const tip = understood({ path, what }, shaAt(exact, 'object.sha'));
    const call: Call = {
      path: `${this.base}/compare/${tip}...${sha}`,
      query: { per_page: 1 },
      what,
      scope: 'contents',
    };
    return ['identical', 'behind'].includes(understood(call, textAt(await this.api.get(call), 'status')));
  }

  private async array(call: Call): Promise<unknown[]> {
    return understood(call, listAt({ reply: await this.api.get(call) }, 'reply'));
  }
}
