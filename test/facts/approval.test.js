import { judge } from '../guard/decide-fixture.js';
import { PEOPLE, scenario, SHA } from '../lab/events.js';

const approved = (name, overrides, inputs) =>
  judge(scenario(`fork-${name}`, { hosted: true, ...overrides }), {
    forks: 'approved',
    'approval-label': 'ok-to-test',
    ...inputs,
  });
const errorsOf = async (...args) => (await approved(...args)).errors;
const review = (who, state = 'APPROVED', commit_id = SHA.fork) => ({ user: PEOPLE[who], state, commit_id });
const UNAPPROVED = ['fork-unapproved'];
const RERUN = { GITHUB_RUN_ATTEMPT: '2' };

describe('approval label', () => {
  const labeled = (name) => ({ action: 'labeled', label: { name } });

  test("a writer's labeled event approves the commit in its payload, even if the head has moved on", async () => {
    const github = { pulls: [] };
    const decision = await approved('pull-request-target', {
      sender: 'writer',
      event: labeled('OK-to-test'),
      github,
    });
    expect(decision).toMatchObject({ errors: [], tier: 'untrusted', headSha: SHA.fork });
    expect(decision.urls).toEqual(['/collaborators/writer/permission']);
  });

  test.each([
    ['from triage', { sender: 'triager', event: labeled('ok-to-test') }],
    ['from a bot', { sender: 'dependabot', event: labeled('ok-to-test') }],
    ['of another name', { sender: 'writer', event: labeled('bug') }],
    ['being removed', { sender: 'writer', event: { ...labeled('ok-to-test'), action: 'unlabeled' } }],
    ['replayed by a re-run', { sender: 'writer', event: labeled('ok-to-test'), env: RERUN }],
    [
      'left from before a push',
      { event: { action: 'synchronize', pull_request: { labels: [{ name: 'ok-to-test' }] } } },
    ],
  ])('a label %s is no approval', async (_, overrides) => {
    expect(await errorsOf('pull-request-target', overrides)).toEqual(UNAPPROVED);
  });

  test('a label on an issues event is bound to no commit', async () => {
    expect(await errorsOf('issues', { on: 'pull', sender: 'writer', event: labeled('ok-to-test') })).toEqual(
      UNAPPROVED,
    );
  });
});

describe('approval comment', () => {
  test.each([
    [`/test ${SHA.fork}`, []],
    [`Looks fine.\r\nRun \`${SHA.fork.toUpperCase()}\`.`, []],
    ['/test', UNAPPROVED],
    [`/test ${SHA.fork.slice(0, 12)}`, UNAPPROVED],
    [`/test ${SHA.forkOlder}`, UNAPPROVED],
    [`/test ${SHA.fork}00`, UNAPPROVED],
    [`> please run ${SHA.fork}\nNo.`, UNAPPROVED],
    [`See https://example.com/commit/${SHA.fork}`, UNAPPROVED],
  ])("a writer's comment %j that starts the run", async (body, errors) => {
    expect(await errorsOf('issue-comment', { sender: 'writer', body })).toEqual(errors);
  });

  test("the author's own comment is no approval, and nor is a writer's as it is deleted", async () => {
    const body = `/approve ${SHA.fork}`;
    expect(await errorsOf('issue-comment', { body })).toEqual(UNAPPROVED);
    expect(await errorsOf('issue-comment', { body, sender: 'writer', event: { action: 'deleted' } })).toEqual(
      UNAPPROVED,
    );
  });

  test.each([
    ['writer', `Thanks!\n/approve ${SHA.fork}`, []],
    ['writer', `/ok-to-test sha=${SHA.fork}`, []],
    ['writer', `It broke in ${SHA.fork}`, UNAPPROVED],
    ['writer', `> /approve ${SHA.fork}`, UNAPPROVED],
    ['writer', `/approve ${SHA.forkOlder}`, UNAPPROVED],
    ['triager', `/approve ${SHA.fork}`, UNAPPROVED],
  ])('an earlier comment by a %s, %j', async (who, body, errors) => {
    expect(await errorsOf('pull-request-target', { comments: [{ user: PEOPLE[who], body }] })).toEqual(
      errors,
    );
  });

  test('an approved commit does not let an outsider start the job by commenting', async () => {
    const reviews = [review('writer')];
    expect(await errorsOf('issue-comment', { reviews })).toEqual(['actor-refused']);
    expect(await errorsOf('issue-comment', { reviews, sender: 'maintainer' })).toEqual([]);
    expect(await errorsOf('issue-comment', { reviews }, { 'allowed-actors': '*' })).toEqual([]);
  });
});

describe('approving review', () => {
  test.each([
    ['by a writer', [review('writer')], []],
    ['followed by a remark', [review('writer'), review('writer', 'COMMENTED')], []],
    ['after changes were asked for', [review('writer', 'CHANGES_REQUESTED'), review('writer')], []],
    ['by an outsider', [review('outsider')], UNAPPROVED],
    ['by a deleted account', [review('nobody')].map((each) => ({ ...each, user: null })), UNAPPROVED],
    ['of an earlier commit', [review('writer', 'APPROVED', SHA.forkOlder)], UNAPPROVED],
    ['that was dismissed', [review('writer', 'DISMISSED')], UNAPPROVED],
    ['that its author took back', [review('writer'), review('writer', 'CHANGES_REQUESTED')], UNAPPROVED],
  ])('%s', async (_, reviews, errors) => {
    expect(await errorsOf('pull-request-target', { reviews, env: RERUN })).toEqual(errors);
  });

  test('is found, or found withdrawn, on a later page', async () => {
    const chatter = Array(230).fill(review('outsider', 'COMMENTED'));
    expect(await errorsOf('pull-request-target', { reviews: [...chatter, review('writer')] })).toEqual([]);
    const withdrawn = [review('writer'), ...chatter, review('writer', 'CHANGES_REQUESTED')];
    expect(await errorsOf('pull-request-target', { reviews: withdrawn })).toEqual(UNAPPROVED);
  });

  test('a crowd of approvers costs a bounded number of calls', async () => {
    const users = Array.from({ length: 90 }, (_, index) => ({ login: `user${index}`, id: 500 + index }));
    const reviews = users.map((user) => ({ user, state: 'APPROVED', commit_id: SHA.fork }));
    const { errors, urls } = await approved('pull-request-target', { reviews, github: { users } });
    expect(errors).toEqual(UNAPPROVED);
    expect(urls).toHaveLength(22);
  });

  test('under workflow_run, the pull request is found by its head and must still be at that commit', async () => {
    const reviews = [review('writer')];
    expect(await errorsOf('workflow-run', { reviews })).toEqual([]);
    expect(
      await errorsOf('workflow-run', { reviews, event: { workflow_run: { head_sha: SHA.forkOlder } } }),
    ).toEqual(UNAPPROVED);
    expect(
      await errorsOf('workflow-run', { reviews, event: { workflow_run: { head_repository: { id: 3 } } } }),
    ).toEqual(UNAPPROVED);
  });
});

test('approval is needed even where there are no secrets, and the refusal gives the very comment to write', async () => {
  const { errors, text } = await approved('pull-request', { visibility: 'public' });
  expect(errors).toEqual(UNAPPROVED);
  expect(text).toContain(`/approve ${SHA.fork}`);
});
