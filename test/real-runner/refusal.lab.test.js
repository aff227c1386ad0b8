// What starts after the guard has refused a job. agreement.lab.test.js has the control: a plain failure stops little.
import { guard, untilClean } from '../egress/guarded.js';
import { scenario } from '../lab/events.js';
import { startLab, until } from '../lab/lab.js';
import { composite, LATER_STEPS, laterSteps } from './fixture.js';

let lab;
beforeAll(async () => (lab = await startLab({ sudo: true, real: true })));
afterAll(() => lab.stop());
afterEach(() => untilClean(lab));

const FORK = 'fork-pull-request-target';
const forkJob = (first, more) => lab.runJob({ scenario: FORK, steps: [first, ...LATER_STEPS], ...more });
const titles = ({ annotations }) => annotations.map(({ title }) => title);

test('no step, when the guard is inside a remote composite action', async () => {
  const actions = composite({}, 'touch /tmp/started-inside');
  const job = await forkJob({ uses: 'example-org/wrap@v1' }, { actions });
  expect(await laterSteps(lab)).toEqual([]);
  expect(['failure', 'cancelled']).toContain(job.conclusion);
  expect(titles(job)).toContain('jobguard: fork-refused');
});

test('none when the job is cancelled during the checks', async () => {
  await lab.github.clear();
  const slow = scenario('fork-issue-comment', { github: { faults: [{ match: '/', fault: 503 }] } });
  const job = await lab.startJob({ scenario: slow, steps: [guard(), ...LATER_STEPS] });
  await until(async () => (await lab.github.requests()).length);
  expect((await job.cancel()).conclusion).not.toBe('success');
  expect(await laterSteps(lab)).toEqual([]);
});

test('under `on-failure: fail-step`, what GitHub runs after any failure', async () => {
  const job = await forkJob(guard({ 'on-failure': 'fail-step' }));
  expect([job.conclusion, await laterSteps(lab)]).toEqual(['failure', ['always', 'failure', 'post', 'pre']]);
});

test('under `mode: audit`, every step, with the refusal in the summary', async () => {
  const job = await forkJob(guard({ mode: 'audit' }));
  expect([job.conclusion, await laterSteps(lab)]).toEqual(['success', ['always', 'main', 'post', 'pre']]);
  expect(job.summary).toContain('fork-refused');
});

test('none despite continue-on-error, a false `if` and forged state, and the reason reaches GitHub before an ephemeral runner exits', async () => {
  const runner = await lab.addRunner({ real: true, ephemeral: true });
  const forged = { STATE_outcome: JSON.stringify({ verdict: 'pass' }) };
  const job = await forkJob({ ...guard(), 'continue-on-error': true, if: false }, { env: forged, runner });
  expect([job.conclusion, job.started, await laterSteps(lab)]).toEqual(['failure', ['guard:pre'], []]);
  expect(job.steps['guard:pre']).toMatchObject({
    uploaded: true,
    log: expect.stringContaining('[fork-refused]'),
    summary: expect.stringContaining('fork-refused'),
  });
  expect(titles(job)).toContain('jobguard: fork-refused');
  expect([(await job.listenerExited).code, await lab.exists(`${runner.dir}/.runner`)]).toEqual([0, false]);
});
