import { hostPolicy, judge } from '../guard/decide-fixture.js';
import { scenario } from '../lab/events.js';

const TIERS = ['untrusted', 'trusted', 'privileged'];
const errorsOf = async (overrides, ...rest) => (await judge(scenario('push', overrides), ...rest)).errors;
const host = (tier) => ({ hostPolicy: hostPolicy(`version: 1\nhost: { tier: ${tier} }`) });

describe.each(TIERS)('a job of the %s tier', (tier) => {
  const inputs = { 'trust-tier': tier };

  test.each(TIERS)('on a runner of the %s tier, by its label and by its host policy', async (other) => {
    const errors = other === tier ? [] : ['runner-wrong-tier'];
    expect(await errorsOf({ labels: ['self-hosted', `Tier-${other}`] }, inputs)).toEqual(errors);
    const onHost = await judge(scenario('push', { labels: [`tier-${tier}`] }), inputs, host(other));
    expect(onHost).toMatchObject({ errors, urls: [] });
  });

  test('on a GitHub-hosted runner, with no call', async () => {
    const decision = await judge(scenario('push', { hosted: true }), { ...inputs, 'runner-groups': 'prod' });
    expect(decision).toMatchObject({ errors: [], urls: [] });
  });
});

test.each([
  [['self-hosted'], undefined, {}, ['runner-label-missing']],
  [[], undefined, {}, ['runner-label-missing']],
  [['tier-trusted', 'tier-untrusted'], undefined, {}, ['runner-wrong-tier']],
  [['GPU'], undefined, { 'runner-labels': 'arm, gpu' }, []],
  [['tier-trusted'], undefined, { 'runner-labels': 'gpu' }, ['runner-label-missing']],
  [['tier-privileged'], undefined, { 'runner-labels': 'tier-privileged' }, ['runner-wrong-tier']],
  [[], 'Internal', { 'runner-groups': 'internal' }, []],
  [['tier-trusted'], 'Default', { 'runner-groups': 'internal' }, ['runner-group-refused']],
  [['tier-untrusted'], 'Internal', { 'runner-groups': 'internal' }, ['runner-wrong-tier']],
  [['x'], 'Internal', { 'runner-groups': 'internal', 'runner-labels': 'gpu' }, ['runner-label-missing']],
  [['x'], 'Default', { 'runner-groups': 'internal', 'runner-labels': '*' }, ['runner-group-refused']],
])('runs-on %j in the group %s, with %j', async (labels, group, inputs, errors) => {
  expect(await errorsOf({ labels, group }, inputs)).toEqual(errors);
});

test("runner-labels: '*' needs no call", async () => {
  expect(await judge(scenario('push', { labels: [] }), { 'runner-labels': '*' })).toMatchObject({
    errors: [],
    urls: [],
  });
});

test("the policy's labels for another tier count as that tier's, unless it shares them", async () => {
  const policy = `version: 1
tiers:
  trusted: { runner-labels: [internal, shared] }
  untrusted: { runner-labels: [public-pool, shared] }`;
  const on = (...labels) =>
    errorsOf({ labels, github: { files: { 'acme/widgets/p.yml': policy } } }, { 'policy-file': 'p.yml' });
  expect(await on('internal', 'shared')).toEqual([]);
  expect(await on('internal', 'public-pool')).toEqual(['runner-wrong-tier']);
});

test('a host policy outranks a claim to be GitHub-hosted', async () => {
  expect(await errorsOf({ hosted: true }, {}, host('untrusted'))).toEqual(['runner-wrong-tier']);
});

test("a workflow's own runner rule still holds on a host that knows its tier", async () => {
  expect(await errorsOf({}, { 'runner-groups': 'prod' }, host('trusted'))).toEqual(['runner-group-refused']);
});

describe.each([
  ['a fork', 'fork-pull-request-target', { forks: 'allow' }],
  ['an outsider', 'issues', { 'allowed-actors': '*' }],
  ['a named outsider', 'issues', { 'allowed-actors': 'Outsider' }],
])('a job that admits %s', (_, name, inputs) => {
  const on = (labels, more, request) =>
    judge(scenario(name, { labels, sender: 'outsider' }), { ...inputs, ...more }, request);

  test('runs as untrusted, on the untrusted pool only', async () => {
    const decision = await on(['tier-untrusted']);
    expect(decision).toMatchObject({ errors: [], tier: 'untrusted', repositoryTier: 'trusted' });
    expect(decision.findings.map(({ id }) => id)).toEqual(['tier-lowered']);
    expect((await on(['tier-trusted'])).errors).toEqual(['runner-wrong-tier']);
    expect((await on(['tier-untrusted'], {}, host('trusted'))).errors).toEqual(['runner-wrong-tier']);
  });

  test.each([{ 'runner-labels': 'internal' }, { 'runner-labels': '*' }, { 'runner-groups': 'default' }])(
    'does not inherit %j',
    async (more) => {
      expect((await on(['internal'], more)).errors).toEqual(['runner-label-missing']);
    },
  );
});

describe('finding the job', () => {
  const job = (id, runner_name, more) => ({ id, runner_name, labels: ['tier-untrusted'], ...more });
  const mine = job(9001, 'lab-runner', { labels: ['tier-trusted'] });
  const find = (github, inputs, env) =>
    judge(scenario('push', { github, env }), inputs, { deadlineMs: 6000 });
  const NO_ID = { 'job-id': '' };
  const UNVERIFIED = ['runner-unverified'];

  test.each([{}, NO_ID])('waits for one that is not listed yet, with %j', async (inputs) => {
    const { errors, urls } = await judge(scenario('push', { github: { jobsLag: 1 } }), inputs);
    expect([errors, urls.length]).toEqual([[], 2]);
  });

  test('gives up on one that is never listed, or never gets a runner', async () => {
    for (const { errors, urls } of await Promise.all([
      find({ jobs: [] }),
      find({ jobs: [job(9001, null)] }),
    ])) {
      expect(errors).toEqual(UNVERIFIED);
      expect(urls.length).toBeLessThanOrEqual(6);
    }
  });

  test('a job-id from another runner or another run is not believed', async () => {
    const jobs = [
      { ...mine, id: 1, runner_name: 'other' },
      { ...mine, id: 2, run_id: 1 },
    ];
    expect((await find({ jobs }, { 'job-id': '1' })).errors).toEqual(UNVERIFIED);
    expect((await find({ jobs }, { 'job-id': '2' })).errors).toEqual(UNVERIFIED);
  });

  test('without an id, it is the unfinished job on this runner, on whatever page', async () => {
    const others = Array.from({ length: 250 }, (_, index) => job(index + 1, `other-${index}`));
    const jobs = [job(500, 'lab-runner', { status: 'completed' }), ...others, mine];
    expect((await judge(scenario('push', { github: { jobs } }), NO_ID)).errors).toEqual([]);
  });

  test('two candidates are no answer', async () => {
    expect((await find({ jobs: [mine, job(2, 'lab-runner')] }, NO_ID)).errors).toEqual(UNVERIFIED);
  });

  test("under act, which names no runner, it must be the run's only unfinished job", async () => {
    const env = { RUNNER_NAME: undefined, RUNNER_ENVIRONMENT: undefined, GITHUB_REPOSITORY_ID: undefined };
    expect((await judge(scenario('pull-request', { env }), NO_ID)).errors).toEqual([]);
    expect((await find({ jobs: [mine, job(2, null, { status: 'queued' })] }, NO_ID, env)).errors).toEqual(
      UNVERIFIED,
    );
  });
});
