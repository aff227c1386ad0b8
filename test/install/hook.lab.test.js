import { scenario, TOKEN } from '../lab/events.js';
import { startLab } from '../lab/lab.js';
import { LATER_STEPS } from '../guard/jobs.js';
import {
  expectPassed,
  expectStopped,
  finished,
  hostLog,
  install,
  jobguard,
  NO_FILTER,
  runnerOf,
  setPolicy,
  step,
} from './host-fixture.js';

const RULES = { 'allowed-endpoints': ['allowed.example.com', 'git.example.com'] };
const calls = (...names) =>
  names.map((name) => `curl -sS -m 10 https://${name}.example.com || true`).join('\n');
const reached = async () => [
  ...new Set((await lab.world.arrivals({ kind: 'http' })).map(({ name }) => name)),
];

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());

test('without the hook, the same fork runs and the same call arrives', async () => {
  const job = await lab.runJob({ scenario: 'fork-pull-request', ...step(calls('denied')) });
  expect(job.started).toEqual(['step']);
  expect(await reached()).toEqual(['denied.example.com']);
});

describe.each([
  [20, 'fork-pull-request'],
  [24, 'fork-pull-request-target'],
])('a workflow with no guard step, and the hook on Node %i', (hookNode, fork) => {
  let runner;
  beforeAll(async () => {
    runner = await lab.addRunner({ name: `node-${hookNode}`, hookNode });
    lab.node = lab.nodes[hookNode];
    await lab.runner.stop();
    await install(lab, { runner, rules: RULES });
  });
  afterAll(() => runner.stop());

  test('the helper runs on that Node too, and the user has no other sudo', async () => {
    expect((await lab.root(['/opt/jobguard/node', '--version'])).stdout).toMatch(`v${hookNode}.`);
    expect((await lab.user(['sudo', '-n', 'true'])).code).toBe(1);
  });

  test(`${fork} starts no step`, async () => {
    const job = await finished(lab, { runner, scenario: fork, steps: LATER_STEPS });
    expectStopped(job, 'fork-refused');
    expect(job.summary).toContain('fork-refused');
  });

  test('a trusted job is wiped and filtered, and both are in the log', async () => {
    await lab.writeFile(`${runner.workspace()}/.git/hooks/pre-commit`, 'left', { owner: 'runner' });
    await lab.root(`touch ${runner.workspace()}/by-root`);
    const job = await finished(lab, { runner, ...step(`test -z "$(ls -A)"\n${calls('allowed', 'denied')}`) });
    expectPassed(job);
    expect(await reached()).toEqual(['allowed.example.com']);
    expect(job.log).toMatch(/^wipe: .*workspace[^]*^egress: /m);
    const log = await hostLog(lab);
    expect(log.findLast(({ type }) => type === 'verdict')).toMatchObject({
      version: 1,
      verdict: 'pass',
      runnerDir: runner.dir,
      job: { repository: 'acme/widgets', event: 'push' },
      wiped: [{ scope: 'workspace', removed: 2 }],
    });
    expect(log.findLast(({ type }) => type === 'blocked')).toMatchObject({
      host: 'denied.example.com',
      worker: log.findLast(({ type }) => type === 'verdict').worker,
    });
  });
});

describe('on an installed runner', () => {
  beforeAll(() => install(lab, { rules: RULES }));

  test('the action works without sudo, and narrows the filter and the wipe', async () => {
    await lab.user(`mkdir -p ${lab.runner.workspace('acme/other')}/left`);
    const inputs = {
      'allowed-endpoints': 'git.example.com',
      wipe: 'workspace siblings',
      'disable-sudo': 'true',
    };
    const job = await finished(lab, {
      steps: [{ uses: 'jobguard', with: inputs }, { run: calls('git', 'allowed') }],
    });
    expectPassed(job);
    expect(await reached()).toEqual(['git.example.com']);
    expect(await lab.exists(lab.runner.workspace('acme/other'))).toBe(false);
    expect(job.report.wiped.map(({ scope }) => scope)).toEqual(['workspace', 'siblings']);
    expect(job.report.findings.map(({ id }) => id)).toContain('posture-writable-runner');
  });

  test.each([
    { 'allowed-endpoints': 'denied.example.com' },
    { 'egress-policy': 'off' },
    { 'allowed-endpoints': 'denied.example.com', mode: 'audit' },
    { 'egress-policy': 'audit', 'on-failure': 'fail-step' },
  ])('the action cannot widen it with %j', async (inputs) => {
    const steps = [
      { uses: 'jobguard', with: inputs },
      { if: 'always()', run: calls('denied') },
    ];
    expect((await finished(lab, { steps })).started).toContain('jobguard:pre');
    expect(await reached()).toEqual([]);
  });

  test('the action raises a filter where the hook raised none', async () => {
    await setPolicy(lab, NO_FILTER);
    const inputs = { 'egress-policy': 'block', 'allowed-endpoints': 'git.example.com' };
    expectPassed(
      await finished(lab, { steps: [{ uses: 'jobguard', with: inputs }, { run: calls('git', 'denied') }] }),
    );
    expect(await reached()).toEqual(['git.example.com']);
  });

  test("a fork's `container:` job starts no step, not even an `always()` one under `on-failure: fail-step`", async () => {
    await setPolicy(lab, { ...NO_FILTER, 'on-failure': 'fail-step' });
    const job = await finished(lab, { scenario: 'fork-pull-request', container: true, steps: LATER_STEPS });
    expectStopped(job, 'fork-refused');
  });

  test("an audit of another tier does not admit that tier's jobs", async () => {
    const tiers = { trusted: NO_FILTER, untrusted: { ...NO_FILTER, mode: 'audit' } };
    await setPolicy(lab, undefined, JSON.stringify({ version: 1, host: { tier: 'trusted' }, tiers }));
    const fork = scenario('fork-pull-request', { visibility: 'public' });
    expectStopped(await finished(lab, { scenario: fork, steps: LATER_STEPS }), 'runner-wrong-tier');
  });

  test('a policy that has lost its `host` still serves the installed tier alone', async () => {
    const tiers = { untrusted: { ...NO_FILTER, 'runner-labels': '*' } };
    await setPolicy(lab, undefined, JSON.stringify({ version: 1, tiers }));
    const fork = scenario('fork-pull-request', { visibility: 'public' });
    expectStopped(await finished(lab, { scenario: fork, steps: LATER_STEPS }), 'runner-wrong-tier');
  });

  test('in audit, it stops and deletes nothing, and logs what it would have done', async () => {
    await setPolicy(lab, { ...NO_FILTER, mode: 'audit' });
    await lab.writeFile(`${lab.runner.workspace()}/left`, '', { owner: 'runner' });
    expectPassed(await finished(lab, { scenario: 'fork-pull-request', ...step('test -e left') }));
    expect(await lab.exists(`${lab.runner.workspace()}/left`)).toBe(true);
    expect((await hostLog(lab)).findLast(({ type }) => type === 'verdict')).toMatchObject({
      verdict: 'fail',
      mode: 'audit',
    });
  });
});

describe('the token', () => {
  const sameRepoPull = (context) =>
    finished(lab, { scenario: 'pull-request', context, ...step('! cat /etc/jobguard/runners/*/token') });

  test('without one, what the event cannot prove is refused', async () => {
    await setPolicy(lab, NO_FILTER);
    expectStopped(await sameRepoPull(), '--token-file');
  });

  test('with one, the job passes and cannot read it, and it goes to the recorded API alone', async () => {
    await lab.writeFile('/root/token', `${TOKEN}\n`, { mode: 0o600 });
    await install(lab, { args: ['--token-file', '/root/token'] });
    const job = await sameRepoPull({
      GITHUB_API_URL: 'https://other.example.com',
      https_proxy: 'http://other.example.com:8080',
    });
    expectPassed(job);
    expect(job.log).toContain('Permission denied');
    expect((await lab.github.requests()).at(-1).authorization).toContain(TOKEN);
    expect(await lab.world.arrivals({ name: 'other.example.com' })).toEqual([]);
  });

  test("an Enterprise Server's certificate authority is trusted once an admin has put it in place", async () => {
    const runner = await runnerOf(lab, 'enterprise', {
      settings: { gitHubUrl: 'https://git.example.com/acme' },
    });
    const options = ['--runner-dir', runner.dir, '--policy', '/root/host.yml', '--token-file', '/root/token'];
    await jobguard(lab, ['install', ...options], { check: true });
    await lab.root(['cp', lab.caFile, '/etc/jobguard/ca.pem']);
    await finished(lab, { runner, scenario: 'pull-request', ...step() });
    expect(await lab.world.arrivals({ kind: 'http', name: 'git.example.com' })).toContainEqual(
      expect.objectContaining({ path: expect.stringMatching(/^\/api\/v3\/repos\//) }),
    );
  });
});

describe('a broken installation stops the job', () => {
  const RECORDS = '/etc/jobguard/runners/home+runner+actions-runner';
  const bundle = (name) => `/opt/jobguard/dist/${name}/index.js`;
  const DAMAGE = [
    ['an empty hook', bundle('hook'), ': >', 'hook is broken'],
    ['a supervisor that crashes', bundle('supervisor'), 'echo "throw 1" >', 'host-unverified'],
    ['a decider that crashes', bundle('decider'), 'echo "throw 1" >', 'the decider ended'],
    ['a delegate that crashes', bundle('delegate'), 'echo "throw 1" >', 'the delegate ended'],
    ['no sudoers rule', '/etc/sudoers.d/jobguard-helper', 'rm', 'host-unverified'],
    ['a damaged policy', `${RECORDS}/policy.yml`, 'echo "tiers: [" >', 'policy.yml'],
    ['no baseline', `${RECORDS}/baseline.json`, 'rm', 'jobguard accept'],
  ];
  beforeAll(() => install(lab));

  test.each(DAMAGE)('%s', async (_name, file, damage, message) => {
    await lab.root(`cp -p ${file} /root/sound; ${damage} ${file}`, { check: true });
    const job = await finished(lab, { steps: LATER_STEPS });
    await lab.root(`cp -p /root/sound ${file}`, { check: true });
    expectStopped(job, message);
  });

  test('until it is installed again', async () => {
    await lab.root(DAMAGE.map(([, file, damage]) => `${damage} ${file}`).join('\n'), { check: true });
    await install(lab);
    expectPassed(await finished(lab, step()));
  });

  test('so does the action, on a runner that was not restarted', async () => {
    const runner = await lab.addRunner({ name: 'not-restarted', readEnvOnce: true });
    await lab.runJob({ runner, ...step() });
    await install(lab, { runner: { ...runner, restart: () => undefined } });
    const job = await lab.runJob({ runner, steps: [{ uses: 'jobguard' }, ...LATER_STEPS] });
    expect(job.started).toEqual(['jobguard:pre']);
    expect(job.summary).toContain('host-hook-skipped');
  });
});

test.each(['enforce', 'audit'])(
  "with the runner's own tier in %s, explain, the action and the hook agree on another tier's audited job",
  async (mode) => {
    const tiers = { trusted: { ...NO_FILTER, mode }, untrusted: { ...NO_FILTER, mode: 'audit' } };
    await lab.root('rm -f /etc/jobguard/runners/*/baseline.json');
    await install(lab, { text: JSON.stringify({ version: 1, host: { tier: 'trusted' }, tiers }) });
    const given = scenario('push', { visibility: 'public' });
    await lab.writeFile('/root/event.json', JSON.stringify(given.event));
    const explained = JSON.parse(
      (
        await jobguard(lab, [
          'explain',
          'push',
          '/root/event.json',
          '--host-policy',
          '/root/host.yml',
          '--json',
        ])
      ).stdout,
    );
    const job = await finished(lab, { scenario: given, ...step() });
    if (mode === 'enforce') expectStopped(job, 'runner-wrong-tier');
    const hook = (await hostLog(lab)).findLast(({ type }) => type === 'verdict');
    // Without its hook, the runner lets the action speak.
    await lab.user(`sed -i /JOB_STARTED/d ${lab.runner.dir}/.env`);
    const { report } = await finished(lab, { scenario: given, steps: [{ uses: 'jobguard' }] });
    const answer = ({ verdict, trustTier, findings }, itsMode) => [
      verdict,
      trustTier,
      itsMode,
      findings.some(({ id }) => id === 'runner-wrong-tier'),
    ];
    expect([
      answer(explained, explained.rules.mode.value),
      answer(hook, hook.mode),
      answer(report, report.mode),
    ]).toEqual(Array(3).fill(['fail', 'untrusted', mode, true]));
  },
);
