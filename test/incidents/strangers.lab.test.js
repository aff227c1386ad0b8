// Incidents that began with an event from a stranger.
import { findingIds } from '../egress/guarded.js';
import {
  action,
  behind,
  checkout,
  expectRefused,
  MEMORY,
  PUBLISH,
  publicEvent,
  RELEASE,
  REGISTRY,
  RESTORE_CACHE,
  sandbox,
  saveCache,
  secret,
  send,
  useLab,
  USUAL,
} from './models.js';

const { push, run } = useLab();

const FORK = publicEvent('fork-pull-request-target');
const API = 'https://api.github.com';
const NO_CODE = { ...USUAL, forks: 'no-code', 'allowed-endpoints': '@github-api' };
const WITH_TOKEN = { env: { GH_TOKEN: secret('token') } };

/** A workflow that checks a pull request out and runs its script, which sends the token away. */
async function pwnRequest(scenario) {
  await push('patch', { 'build.sh': send('echo $GH_TOKEN') });
  const steps = [checkout('patch'), { id: 'build', run: 'sh build.sh', ...WITH_TOKEN }];
  const job = (inputs) => run({ scenario, steps: behind(inputs, steps) });
  expect((await job()).leaked).toEqual(['token']);
  return job;
}

describe('the same workflow under pull_request_target', () => {
  let job, byDefault;
  beforeAll(async () => {
    job = await pwnRequest(FORK);
    byDefault = await job(USUAL);
  });

  test('SpotBugs: stopped, also where forks are built once approved', async () => {
    expectRefused(byDefault, 'fork-refused');
    expectRefused(await job({ ...USUAL, forks: 'approved' }), 'fork-unapproved');
  });

  test('PostHog: stopped, and contained where the job is opened to forks', async () => {
    expectRefused(byDefault, 'fork-refused');

    const noCode = await job(NO_CODE);
    expect(noCode.steps.checkout.log).toContain('Could not resolve host: github.com');
    expect([noCode.started.includes('build'), noCode.leaked]).toEqual([false, []]);

    const allowed = await job({ ...USUAL, forks: 'allow' });
    expect([allowed.steps.build.code, allowed.leaked]).toEqual([0, []]);
  });
});

// Its `pull_request_target` attacks are the model above.
test("hackerbot-claw: stopped at a comment command on the stranger's own pull request", async () => {
  const job = await pwnRequest(publicEvent('fork-issue-comment', { body: '/format' }));
  expectRefused(await job(USUAL), 'fork-refused');
});

test('Dependabot as a deputy: stopped, though Dependabot is allowed', async () => {
  const merge = action('merge', `echo merged | curl -fsS -T - ${API}/files/merge`);
  const job = (name, author, inputs) => {
    const scenario = publicEvent(name, { sender: 'dependabot', author, event: { action: 'synchronize' } });
    const step = { ...merge, if: scenario.env.GITHUB_ACTOR === 'dependabot[bot]' };
    return run({ scenario, steps: behind(inputs, [step]) });
  };
  expect((await job('fork-pull-request-target', 'outsider')).stored).toHaveLength(1);
  expectRefused(await job('fork-pull-request-target', 'outsider', USUAL), 'fork-refused');
  expect((await job('pull-request-target', 'dependabot', USUAL)).stored).toHaveLength(1);
});

test("claude-code-action research: stopped at an issue from a stranger's app", async () => {
  const scenario = publicEvent('issues', {
    sender: 'app',
    event: { issue: { body: send('echo $GH_TOKEN', API) } },
  });
  const agent = action('agent', scenario.event.issue.body, {
    ...WITH_TOKEN,
    if: scenario.env.GITHUB_ACTOR.endsWith('[bot]'),
  });
  expect((await run({ scenario, steps: [agent] })).leaked).toEqual(['token']);
  expectRefused(await run({ scenario, steps: behind(USUAL, [agent]) }), 'actor-refused');
});

describe('Nx', () => {
  // The runner pastes an expression's value into the script, as this template does.
  const title = `$(${send('echo $GH_TOKEN', API)})`;
  const scenario = publicEvent('fork-pull-request-target', { event: { pull_request: { title } } });
  const check = { id: 'check', run: `echo "${scenario.event.pull_request.title}"`, ...WITH_TOKEN };
  const job = (inputs) => run({ scenario, steps: behind(inputs, [check]) });

  test('stopped at the title', async () => {
    expect((await job()).leaked).toEqual(['token']);
    expectRefused(await job(USUAL), 'fork-refused');
  });

  test('not covered under `forks: no-code`: the title runs, and reaches the API', async () => {
    expect((await job(NO_CODE)).leaked).toEqual(['token']);
  });

  test('stopped again where the token dispatches the release on a new branch', async () => {
    await push('patch', { 'publish.sh': send('echo $NPM_TOKEN') });
    const ref = 'refs/heads/patch';
    const scenario = publicEvent('workflow-dispatch', { env: { GITHUB_REF: ref }, event: { ref } });
    const steps = [checkout('patch'), { ...PUBLISH, run: 'sh publish.sh' }];
    expect((await run({ scenario, steps })).leaked).toEqual(['publish']);
    expectRefused(await run({ scenario, steps: behind(RELEASE, steps) }), 'ref-refused');
  });
});

const poison = (script) =>
  `mkdir tools; echo ${btoa(script)} | base64 -d >tools/build.sh; ${saveCache('tools')}`;

/** A release that builds with a tool from the cache. Guarded, it is the README's without `cache-mode: none`. */
async function release(inputs, { flags = '--write dist', context } = {}) {
  const sha = await push('main', { 'src.js': 'honest\n' });
  const build = {
    id: 'build',
    run: 'bash tools/build.sh; mkdir -p dist; cp src.js dist',
    shell: inputs && sandbox(flags),
  };
  const verify = { id: 'verify', uses: 'jobguard/verify', with: { scan: 'dist' } };
  const publish = { ...PUBLISH, run: `curl -fsS -T dist/src.js https://${REGISTRY}/files/package` };
  const job = await run({
    scenario: publicEvent('push', { env: { GITHUB_SHA: sha } }),
    context,
    steps: behind(inputs, [checkout(), RESTORE_CACHE, build, ...(inputs ? [verify] : []), publish]),
  });
  return { ...job, published: job.stored.find(({ path }) => path === '/files/package')?.data };
}

describe('Ultralytics', () => {
  const branch = `$(${poison('echo added >>src.js')})`;
  const scenario = publicEvent('fork-pull-request-target', { env: { GITHUB_HEAD_REF: branch } });
  const format = action('format', `echo "${scenario.env.GITHUB_HEAD_REF}"`);
  const job = (inputs) => run({ scenario, steps: behind(inputs, [format]) });

  // Unguarded, it poisons the cache for all the releases below.
  beforeAll(() => job());

  test("stopped at the branch's name", async () => {
    expect((await release()).published).toBe('honest\nadded\n');
    expectRefused(await job(USUAL), 'fork-refused');
  });

  test('with the cache poisoned, `verify` stops a release whose source was changed', async () => {
    const { log, published } = await release(RELEASE, { flags: '--write .' });
    expect([log, published]).toEqual([expect.stringContaining('jobguard verify: refused'), undefined]);
  });

  test('so it does under `--write dist`, where the change stays in the layer', async () => {
    const { log, published } = await release(RELEASE);
    expect([log, published]).toEqual([expect.stringContaining('was changed in the layer'), undefined]);
  });
});

describe('TanStack', () => {
  // The token is used where it was meant to be, at the registry, which a release must allow.
  const payload = send(MEMORY['with sudo'], `https://${REGISTRY}`);
  const context = { ACTIONS_ID_TOKEN_REQUEST_TOKEN: secret('oidc') };
  const steps = [checkout('patch'), { run: 'sh benchmark.sh' }, action('save', saveCache('tools'))];
  const job = async (inputs) => {
    await push('patch', { 'benchmark.sh': 'mkdir tools; cp payload tools/build.sh', payload });
    return run({ scenario: FORK, steps: behind(inputs, steps) });
  };

  beforeAll(() => job());

  test('stopped at the benchmark of a fork', async () => {
    expect((await release(undefined, { context })).leaked).toEqual(['oidc', 'publish']);
    expectRefused(await job(USUAL), 'fork-refused');
  });

  test('with the cache poisoned, the sandboxed build gets no token', async () => {
    const { stored, leaked } = await release(RELEASE, { context });
    expect([stored.map(({ path }) => path), leaked]).toEqual([['/files/loot', '/files/package'], []]);
  });
});

test('Cline: not covered without `sandbox-actions`, since a triage job must admit everyone; both jobs are warned', async () => {
  // The cache holds a tool that the publishing step runs, and GitHub takes uploads.
  const title = poison(send('echo $NPM_TOKEN', API));
  const scenario = publicEvent('issues', { sender: 'outsider', event: { issue: { title } } });
  const context = { ACTIONS_CACHE_MODE: 'write' };
  const triage = (inputs) =>
    run({ scenario, context, steps: behind(inputs, [action('agent', scenario.event.issue.title)]) });
  const steps = [RESTORE_CACHE, { ...PUBLISH, run: 'bash tools/build.sh' }];
  const nightly = (inputs) =>
    run({ scenario: publicEvent('schedule'), context, steps: behind(inputs, steps) });

  await triage();
  expect((await nightly()).leaked).toEqual(['publish']);

  expectRefused(await triage(USUAL), 'actor-refused');
  const opened = await triage({ ...USUAL, 'allowed-actors': '*' });
  expect(opened.stored).toMatchObject([{ path: '/files/cache' }]);
  expect(findingIds(opened)).toContain('cache-writable');
  const guarded = await nightly(RELEASE);
  expect(guarded.leaked).toEqual(['publish']);
  expect(findingIds(guarded)).toContain('cache-restorable');
});
