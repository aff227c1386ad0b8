import { KEEP_ROOT } from '../egress/guarded.js';
import { scenario, SHA, TOKEN } from '../lab/events.js';
import { startLab } from '../lab/lab.js';
import { FORK, guard, idsOf, LATER_STEPS } from './jobs.js';

let lab;
let leftover;
beforeAll(async () => {
  lab = await startLab({ sudo: true });
  leftover = `${lab.runner.workspace()}/leftover`;
});
beforeEach(async () => {
  await lab.writeFile(leftover, '', { owner: 'runner' });
  await lab.world.clear();
});
afterAll(() => lab.stop());

const BLOCK = { 'egress-policy': 'block', 'allowed-endpoints': 'allowed.example.com' };
const call = (name, step) => ({ id: name, run: `curl -sS https://${name}.example.com || true`, ...step });
const reached = async (name) =>
  (await lab.world.arrivals({ kind: 'http', name: `${name}.example.com` })).length > 0;

describe('a trusted job', () => {
  test("is wiped and filtered before another action's pre, and gets outputs and a report", async () => {
    const pre = `console.log(require('fs').readdirSync('.').length, 'left');
      fetch('https://denied.example.com').catch(() => console.log('blocked'));`;
    const job = await lab.runJob({ steps: [guard(BLOCK), { id: 'other', uses: { pre } }, call('allowed')] });
    expect(job.conclusion).toBe('success');
    expect(job.steps['other:pre'].log).toBe('0 left\nblocked\n');
    expect([await reached('allowed'), await reached('denied')]).toEqual([true, false]);
    expect(job.outputs.guard).toEqual({
      verdict: 'pass',
      'trust-tier': 'trusted',
      origin: 'same-repo',
      'head-sha': SHA.main,
      report: expect.stringMatching(/\/_temp\/jobguard-\w+\/report\.json$/),
    });
    expect(job.report).toMatchObject({
      version: 1,
      verdict: 'pass',
      wiped: [{ scope: 'workspace', removed: 1 }],
    });
    expect(job.report.egress.traffic).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ host: 'allowed.example.com', port: 443, outcome: 'allowed' }),
        expect.objectContaining({ host: 'denied.example.com', outcome: 'blocked' }),
      ]),
    );
    expect(job.steps['guard:pre'].summary).toMatch(/block.*job scope, 1 allowed endpoint/);
    expect(job.steps['guard:post'].summary).toContain('denied.example.com');
    expect(JSON.stringify([job.report, job.steps['guard:pre'].state])).not.toContain(TOKEN);
    expect(job.log + job.summary).not.toContain('***');
  });

  test('loads no package in main', async () => {
    const bundle = await lab.readFile(`${lab.repo}/dist/main/index.js`);
    expect(bundle).toContain('savedOutcome');
    expect(bundle).not.toContain('node_modules');
  });

  test("is checked again, but not wiped again, if an earlier step removed pre's report", async () => {
    const job = await lab.runJob({
      steps: [{ run: 'touch built; rm -r "$RUNNER_TEMP"/jobguard-*' }, guard()],
    });
    expect(job.outputs.guard.verdict).toBe('pass');
    expect(idsOf(job.report, 'warning')).toContain('wipe-left-out');
    expect(await lab.exists(`${job.workspace}/built`)).toBe(true);
  });
});

test('mode: audit reports a refusal, and stops, blocks and deletes nothing', async () => {
  const inputs = { ...BLOCK, mode: 'audit', 'fail-on-blocked': true, 'disable-sudo': true };
  const job = await lab.runJob({
    scenario: FORK,
    steps: [guard(inputs), call('denied'), { run: 'sudo -n true' }],
  });
  expect(job.conclusion).toBe('success');
  expect([await lab.exists(leftover), await reached('denied')]).toEqual([true, true]);
  expect(job.outputs.guard).toMatchObject({ verdict: 'fail', origin: 'fork' });
  expect(idsOf(job.report)).toContain('fork-refused');
  expect(job.annotations.filter(({ level }) => level === 'error')).toEqual([]);
  expect(job.log).toContain('would have refused this job');
});

test('under fail-step, the steps of a refused job are filtered', async () => {
  const steps = [guard({ ...BLOCK, 'on-failure': 'fail-step' }), call('denied', { if: 'failure()' })];
  const job = await lab.runJob({ scenario: FORK, steps });
  expect(job.started).toContain('denied');
  expect([await lab.exists(leftover), await reached('denied')]).toEqual([true, false]);
});

test.each([
  [{ mode: 'audti' }, /mode.*audti[^]*audit/],
  [{ 'allowed-endpoint': 'example.com' }, /allowed-endpoint\b[^]*allowed-endpoints/],
  [{ 'on-failure': 'ignore' }, /on-failure.*ignore[^]*fail-step/],
])('the bad input %j stops the job, is named, and deletes nothing', async (inputs, message) => {
  const job = await lab.runJob({ steps: [guard(inputs), ...LATER_STEPS] });
  expect(job.started).toEqual(['guard:pre']);
  expect(job.log).toMatch(message);
  expect(await lab.exists(leftover)).toBe(true);
});

test('text from the event cannot become a command, an output or markup', async () => {
  const text = 'x\n::set-output name=owned::1\r::notice::owned ##[save-state name=owned]1 <img src=x>';
  const env = { GITHUB_ACTOR: text, GITHUB_TRIGGERING_ACTOR: text, GITHUB_REF: `refs/heads/${text}` };
  const event = { sender: { login: text }, pull_request: { head: { sha: text, repo: { full_name: text } } } };
  const steps = [guard({ mode: 'audit', 'allowed-refs': 'refs/heads/main', forks: text })];
  const job = await lab.runJob({ scenario: scenario(FORK, { env, event }), steps });
  expect(job.conclusion).toBe('success');
  expect(job.log).toContain('owned');
  for (const { outputs, state } of Object.values(job.steps))
    expect({ ...outputs, ...state }).not.toHaveProperty('owned');
  expect(job.annotations.filter(({ message }) => message.startsWith('owned'))).toEqual([]);
  expect(job.outputs.guard['head-sha']).toMatch(/^([0-9a-f]{40})?$/);
  expect(job.summary.replace(/`[^`\n]*`/g, '')).not.toMatch(/(?<!\\)<img/);
});

describe('with no pre', () => {
  const copyTo = (folder) => ({
    id: 'copy',
    run: `mkdir -p ${folder}; cp -r ${lab.repo}/{action.yml,package.json,dist} ${folder}`,
  });
  const local = (inputs, step) => guard(inputs, { uses: './action', ...step });

  test('main does the whole job, but spares the workspace that holds it', async () => {
    const job = await lab.runJob({ steps: [copyTo('action'), local(BLOCK), call('denied')] });
    expect(job.started).toEqual(['copy', 'guard', 'denied', 'guard:post']);
    expect(job.outputs.guard.verdict).toBe('pass');
    expect(idsOf(job.report, 'warning')).toContain('wipe-left-out');
    expect([await lab.exists(leftover), await reached('denied')]).toEqual([true, false]);
    expect(job.steps['guard:post'].log).toContain('denied.example.com');
  });

  test('main wipes when the action lies elsewhere', async () => {
    const job = await lab.runJob({ steps: [copyTo('../action'), local({}, { uses: './../action' })] });
    expect(job.conclusion).toBe('success');
    expect(await lab.exists(leftover)).toBe(false);
  });

  test('main spares a workspace that holds the composite action around it', async () => {
    const context = { GITHUB_ACTION_PATH: `${lab.runner.workspace()}/composite` };
    const job = await lab.runJob({
      context,
      steps: [copyTo('../action'), local({}, { uses: './../action' })],
    });
    expect(idsOf(job.report, 'warning')).toContain('wipe-left-out');
    expect(await lab.exists(leftover)).toBe(true);
  });

  test("a workflow's env cannot claim that pre passed", async () => {
    const earlier = await lab.runJob({ steps: [guard()] });
    const env = { STATE_outcome: earlier.steps['guard:pre'].state.outcome };
    expect(env.STATE_outcome).toContain('"pass"');
    const job = await lab.runJob({ scenario: FORK, env, steps: [copyTo('action'), local(), LATER_STEPS[2]] });
    expect(job).toMatchObject({ started: ['copy', 'guard'], shutdown: true });
    expect(job.outputs.guard.verdict).toBe('fail');
  });
});

describe('a container job', () => {
  test('is refused under egress-policy: block, with the ways out', async () => {
    const job = await lab.runJob({ container: true, steps: [guard(BLOCK), { id: 'build', run: 'true' }] });
    expect(job.started).toEqual(['guard:pre', 'guard:post']);
    expect(job.log).toMatch(/container[^]*egress-policy: off/);
  });

  test('is checked and wiped under egress-policy: off', async () => {
    const job = await lab.runJob({ container: true, steps: [guard()] });
    expect(job.conclusion).toBe('success');
    expect(job.outputs.guard).toMatchObject({ verdict: 'pass', report: expect.stringMatching(/^\/__w\//) });
    expect(await lab.exists(leftover)).toBe(false);
  });
});

describe('post', () => {
  test('fails the job on a blocked call without sudo, even if a step deleted the report', async () => {
    const inputs = { ...BLOCK, 'fail-on-blocked': true, 'disable-sudo': true };
    const steps = [
      guard(inputs),
      call('denied'),
      { run: '! sudo -n true && rm -r "$RUNNER_TEMP"/jobguard-*' },
    ];
    const job = await lab.runJob({ steps });
    expect(job.started.filter((name) => job.steps[name].code !== 0)).toEqual(['guard:post']);
    expect(job.report.verdict).toBe('fail');
    expect(job.annotations).toContainEqual(
      expect.objectContaining({ level: 'error', message: expect.stringContaining('denied.example.com') }),
    );
  });

  test('fails the job when a step removed the rules', async () => {
    const job = await lab.runJob({
      steps: [guard({ ...BLOCK, ...KEEP_ROOT }), { run: 'sudo nft flush ruleset' }],
    });
    expect(job.started.filter((name) => job.steps[name].code !== 0)).toEqual(['guard:post']);
    expect(job.report.egress.tampering).not.toEqual([]);
    expect(job.report.verdict).toBe('fail');
  });
});
