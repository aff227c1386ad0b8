import { scenario } from '../lab/events.js';
import { startLab, until } from '../lab/lab.js';
import { FORK, guard, idsOf, LATER_STEPS } from './jobs.js';

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

const BARE_STEP = { RUNNER_TEMP: '/tmp', GITHUB_STATE: '/dev/null', GITHUB_ENV: '/dev/null' };
const LEAKED = ['other:pre', 'always', 'failure', 'other:post'];

/** Step `env` that runs `source` inside the guard's process, before the bundle. */
async function preloading(source) {
  await lab.writeFile('/tmp/fault.cjs', source);
  return { env: { NODE_OPTIONS: '--require /tmp/fault.cjs' } };
}

const onConnect = (fault) =>
  `require('net').Socket.prototype.connect = function () { this.connecting = true; ${fault}; return this; };`;

function withSlowApi(name, fault) {
  const { github, ...rest } = scenario(name);
  return { ...rest, github: { ...github, faults: [{ match: '/', ...fault }] } };
}

describe('a refused job', () => {
  test('starts no later pre, always() or post step, and says why first', async () => {
    const job = await lab.runJob({
      scenario: FORK,
      sigterm: { delayMs: 1000 },
      steps: [guard(), ...LATER_STEPS],
    });
    expect(job.started).toEqual(['guard:pre']);
    expect(job).toMatchObject({ conclusion: 'failure', shutdown: true, crashed: false });
    expect(job.annotations).toContainEqual(
      expect.objectContaining({
        level: 'error',
        step: 'guard:pre',
        title: 'jobguard: fork-refused',
      }),
    );
    expect(job.summary).toContain('fork-refused');
    expect(job.log).toMatch(/refused \(.*fork-refused.*Stopping the job/);
  });

  test('would have started all of them after a plain exit 1', async () => {
    const job = await lab.runJob({
      steps: [{ id: 'guard', uses: { pre: 'process.exit(1)' } }, ...LATER_STEPS],
    });
    expect(job.started).toEqual(['guard:pre', ...LEAKED]);
  });

  test('is stopped even if the guard is last, conditional and continue-on-error', async () => {
    const steps = [...LATER_STEPS.slice(1), guard({}, { if: false, 'continue-on-error': true })];
    expect((await lab.runJob({ scenario: FORK, steps })).started).toEqual(['guard:pre']);
  });

  test("keeps its workspace, and leaves another runner's job alone", async () => {
    const other = await lab.startJob({ runner: await lab.addRunner(), steps: [{ hold: true }] });
    await other.held();
    await lab.writeFile(`${lab.runner.workspace()}/evidence`, '', { owner: 'runner' });
    expect((await lab.runJob({ scenario: FORK, steps: [guard()] })).shutdown).toBe(true);
    expect(await lab.exists(`${lab.runner.workspace()}/evidence`)).toBe(true);
    expect(await other.finish()).toMatchObject({ conclusion: 'success', shutdown: false });
  });

  test('loses its worker to SIGKILL if SIGTERM has no effect', async () => {
    const job = await lab.runJob({
      scenario: FORK,
      sigterm: { ignore: true },
      steps: [guard(), ...LATER_STEPS],
    });
    expect(job).toMatchObject({ crashed: true, started: ['guard:pre'] });
    expect(job.log).toContain('fork-refused');
    await until(async () => !(await lab.processes()).some(({ command }) => command.includes('dist/pre')));
  });

  test('leaves its reason with a worker that dies of SIGTERM, as one on .NET 10 does', async () => {
    const script = `install -D /bin/bash /tmp/runner/bin/Runner.Worker
      /tmp/runner/bin/Runner.Worker -c 'node ${lab.repo}/dist/pre/index.js &>/dev/null; echo next step' 2>&1 | cat`;
    // The lab's own runner has the same user.
    const env = { ...BARE_STEP, 'INPUT_DISABLE-SUDO-AND-CONTAINERS': 'false' };
    const { stdout } = await lab.user(script, { env });
    expect(stdout).toMatch(/^jobguard: refused \(event-incomplete\)[^\n]*\n$/);
  });
});

describe('on-failure: fail-step', () => {
  const failStep = (step) => guard({ 'on-failure': 'fail-step' }, step);

  test('lets failure() steps run, and gives them the report', async () => {
    const read = {
      id: 'read',
      if: 'failure()',
      run: 'echo "verdict $JOBGUARD_VERDICT"; test -s "$JOBGUARD_REPORT"',
    };
    const job = await lab.runJob({ scenario: FORK, steps: [failStep(), { id: 'build', run: 'true' }, read] });
    expect(job.started).toEqual(['guard:pre', 'read', 'guard:post']);
    expect(job).toMatchObject({ conclusion: 'failure', shutdown: false });
    expect(job.steps.read).toMatchObject({ code: 0, log: 'verdict fail\n' });
    expect(job.steps['guard:post'].code).toBe(0);
  });

  test.each([
    [{ if: 'always()' }, 'failure'],
    [{ 'continue-on-error': true }, 'success'],
  ])('with %j, main sets the outputs and fails too', async (step, conclusion) => {
    const job = await lab.runJob({ scenario: FORK, steps: [failStep(step)] });
    expect(job.outputs.guard).toMatchObject({ verdict: 'fail', origin: 'fork' });
    expect(job.steps.guard.code).toBe(1);
    expect(job.conclusion).toBe(conclusion);
  });
});

describe('with no worker in sight', () => {
  test('a container job fails the step, and is told what may still run', async () => {
    const job = await lab.runJob({ scenario: FORK, container: true, steps: [guard(), ...LATER_STEPS] });
    expect(job.started).toEqual(['guard:pre', ...LEAKED, 'guard:post']);
    expect(job.conclusion).toBe('failure');
    expect(idsOf(job.report, 'warning')).toContain('abort-unavailable');
    expect(job.log).toMatch(/`container:` job[^]*always\(\)/);
  });

  test('a process that only calls itself Runner.Worker is not signalled', async () => {
    const script = `printf Runner.Worker >/proc/self/comm; node ${lab.repo}/dist/pre/index.js || echo "exit $?"`;
    const { code, stdout } = await lab.user(script, { env: BARE_STEP });
    expect(stdout).toMatch(/No ancestor of this step is a Runner.Worker[^]*exit 1\n$/);
    expect(code).toBe(0);
  });
});

describe('a fault in the guard', () => {
  const UNCAUGHT = onConnect("setImmediate(() => { throw new Error('injected'); })");

  test.each([
    ['an uncaught exception', UNCAUGHT],
    ['an unhandled rejection', onConnect("Promise.reject(new Error('injected'))")],
    [
      'a report that cannot be written',
      "require('fs').mkdtempSync = () => { throw new Error('injected'); };",
    ],
  ])('%s stops the job', async (_, source) => {
    const job = await lab.runJob({ steps: [guard({}, await preloading(source)), ...LATER_STEPS] });
    expect(job).toMatchObject({ started: ['guard:pre'], shutdown: true });
    expect(job.log).toMatch(/injected[^]*refused \(internal-error\)/);
    expect(job.summary).toContain('internal-error');
  });

  test('a check that never answers stops the job', async () => {
    const source = `${onConnect('')}
      const { setTimeout } = globalThis;
      globalThis.setTimeout = (...args) => setTimeout(...args).unref();`;
    const job = await lab.runJob({ steps: [guard({}, await preloading(source)), ...LATER_STEPS] });
    expect(job).toMatchObject({ started: ['guard:pre'], shutdown: true });
    expect(job.log).toContain('A check never gave its answer.');
  });

  test('stops nothing in audit mode', async () => {
    const job = await lab.runJob({ steps: [guard({ mode: 'audit' }, await preloading(UNCAUGHT))] });
    expect(job.conclusion).toBe('success');
    expect(job.outputs.guard.verdict).toBe('fail');
    expect(idsOf(job.report)).toEqual(['internal-error']);
  });

  test('stops the job despite mode: audit when an unread policy might forbid that', async () => {
    const inputs = { mode: 'audit', 'policy-file': 'policy.yml' };
    const job = await lab.runJob({ steps: [guard(inputs, await preloading(UNCAUGHT)), ...LATER_STEPS] });
    expect(job.started).toEqual(['guard:pre']);
  });
});

describe('an interruption during the checks', () => {
  async function interrupted(signal, scenario) {
    await lab.github.clear();
    const job = await lab.startJob({ scenario, steps: [guard(), ...LATER_STEPS] });
    await until(async () => (await lab.github.requests()).length);
    const { pid } = (await lab.processes()).find(({ command }) => command.includes('dist/pre'));
    await lab.root(['kill', '-s', signal, String(pid)], { check: true });
    return job.result();
  }

  test('SIGINT does not keep them from refusing the job', async () => {
    const job = await interrupted('SIGINT', withSlowApi('issue-comment', { fault: 503 }));
    expect(job).toMatchObject({ started: ['guard:pre'], shutdown: true });
    expect(job.report.findings.some(({ kind }) => kind === 'unverified')).toBe(true);
  });

  test('SIGTERM stops the job', async () => {
    const job = await interrupted('SIGTERM', withSlowApi('push', { fault: 'hang' }));
    expect(job).toMatchObject({ started: ['guard:pre'], shutdown: true });
    expect(idsOf(job.report)).toEqual(['guard-interrupted']);
  });
});
