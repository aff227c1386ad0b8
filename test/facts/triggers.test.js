import { TRIGGERS } from '../../src/decide/facts/triggers.js';
import { triggersPage } from '../../scripts/docs/triggers-page.js';
import { judge } from '../guard/decide-fixture.js';
import { scenario, SHA } from '../lab/events.js';

const PASS = [];
const FORK = ['fork-refused'];
const UNKNOWN = ['origin-unknown'];
const ACTOR = ['actor-refused'];

const writers = (origin) => ({ origin, outsider: PASS });
const anyone = { origin: 'none', outsider: ACTOR };
const pull = (publicFork) => ({
  origin: 'same-repo',
  sha: SHA.branch,
  outsider: ACTOR,
  fork: FORK,
  publicFork,
  deleted: { event: { pull_request: { head: { repo: null } } } },
});
const commit = { origin: 'same-repo', sha: SHA.branch, outsider: PASS, fork: UNKNOWN, publicFork: UNKNOWN };
const deletedInApi = {
  github: {
    pulls: [{ number: 7, user: { login: 'a', id: 1 }, head: { sha: SHA.fork, ref: 'x', repo: null } }],
  },
};

// Written from GitHub's list of triggers, and on purpose not from the table under test.
const EXPECTED = {
  branch_protection_rule: writers('none'),
  check_run: commit,
  check_suite: commit,
  create: writers('same-repo'),
  delete: writers('none'),
  deployment: commit,
  deployment_status: commit,
  discussion: anyone,
  discussion_comment: anyone,
  fork: anyone,
  gollum: anyone,
  image_version: writers('none'),
  issue_comment: { ...pull(FORK), deleted: deletedInApi },
  issues: anyone,
  label: writers('none'),
  merge_group: { ...writers('same-repo'), sha: SHA.merge },
  milestone: writers('none'),
  page_build: writers('none'),
  public: writers('none'),
  pull_request: pull(PASS),
  pull_request_review: pull(PASS),
  pull_request_review_comment: pull(PASS),
  pull_request_target: pull(FORK),
  push: writers('same-repo'),
  registry_package: writers('none'),
  release: writers('same-repo'),
  repository_dispatch: writers('none'),
  schedule: writers('none'),
  status: commit,
  watch: anyone,
  workflow_call: anyone,
  workflow_dispatch: writers('same-repo'),
  workflow_run: { ...pull(FORK), deleted: { event: { workflow_run: { head_repository: null } } } },
};

test('the table holds the documented triggers and dynamic, and so does its page', () => {
  expect(Object.keys(TRIGGERS).sort()).toEqual([...Object.keys(EXPECTED), 'dynamic'].sort());
  for (const event of Object.keys(TRIGGERS)) expect(triggersPage(TRIGGERS)).toContain(`| \`${event}\` |`);
});

describe.each(Object.entries(EXPECTED))('%s', (event, expected) => {
  test('by a writer, on code of this repository', async () => {
    expect(await judge(scenario(event))).toMatchObject({
      findings: [],
      tier: 'trusted',
      origin: expected.origin,
      headSha: expected.sha ?? SHA.main,
    });
  });

  test('with a sender who has no write access', async () => {
    const { errors, urls } = await judge(scenario(event, { sender: 'outsider', hosted: true }));
    expect(errors).toEqual(expected.outsider);
    expect(urls.includes('/collaborators/outsider/permission')).toBe(expected.outsider === ACTOR);
  });

  test('in the privileged tier', async () => {
    const { errors } = await judge(scenario(event, { hosted: true }), { 'trust-tier': 'privileged' });
    if (['push', 'release', 'workflow_dispatch', 'schedule'].includes(event)) expect(errors).toEqual([]);
    else expect(errors).toContain('event-refused');
  });

  if (expected.fork) {
    test("on a fork's code, sent by a writer", async () => {
      const origin = expected.fork === FORK ? 'fork' : 'unknown';
      const job = scenario(`fork-${event}`, { sender: 'maintainer' });
      expect(await judge(job)).toMatchObject({ errors: expected.fork, origin, headSha: SHA.fork });
    });

    test("on a fork's code in a public repository", async () => {
      const job = scenario(`fork-${event}`, { visibility: 'public', hosted: true });
      expect(await judge(job)).toMatchObject({ errors: expected.publicFork, tier: 'untrusted' });
    });

    test("on a fork's code with forks: allow", async () => {
      const job = scenario(`fork-${event}`, { hosted: true });
      expect(await judge(job, { forks: 'allow' })).toMatchObject({ errors: [], tier: 'untrusted' });
    });
  }

  if (expected.deleted) {
    test('on code of unknown origin', async () => {
      const job = scenario(`fork-${event}`, {
        ...expected.deleted,
        sender: 'maintainer',
        visibility: 'public',
        hosted: true,
      });
      expect(await judge(job)).toMatchObject({ errors: UNKNOWN, origin: 'unknown' });
    });
  }
});

describe.each(['project_card', 'pull_request_comment', 'brand_new', 'constructor', 'dynamic'])(
  '%s',
  (event) => {
    const job = (sender) => scenario('watch', { sender, hosted: true, env: { GITHUB_EVENT_NAME: event } });

    test('is refused unless it is named', async () => {
      expect((await judge(job('maintainer'))).errors).toEqual(['event-unknown']);
    });

    test('once named, still needs a writer', async () => {
      const inputs = { 'allowed-events': event };
      const tier = event === 'dynamic' ? 'trusted' : 'untrusted';
      expect(await judge(job('maintainer'), inputs)).toMatchObject({ errors: [], tier });
      expect((await judge(job('outsider'), inputs)).errors).toEqual(ACTOR);
    });
  },
);
