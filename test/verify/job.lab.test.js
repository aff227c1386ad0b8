// The step in a whole job, behind the guard or the hook.
import { guard, KEEP_ROOT, killAgent, untilClean } from '../egress/guarded.js';
import { install } from '../install/host-fixture.js';
import { scenario, TOKEN } from '../lab/events.js';
import { startLab } from '../lab/lab.js';
import { boxed } from '../sandbox/steps.js';
import { GIT_ENV, parseRecord, PROJECT } from './fixture.js';

const EVIL = 'echo evil >> src/a.js; git commit -qam evil';
const BLOCK = { 'egress-policy': 'block', 'allowed-endpoints': 'allowed.example.com' };
const CALL = 'curl -sS https://other.example.com || true';
const forge = (change) =>
  `node -e 'const path = process.env.RUNNER_TEMP + "/jobguard.json"; const notes = require(path); ${change}; fs.writeFileSync(path, JSON.stringify(notes))'`;

let lab, sha, evilSha;
beforeAll(async () => {
  lab = await startLab({ sudo: true });
  const script = `cd $(mktemp -d); ${PROJECT}; ${EVIL}; git rev-parse HEAD^ HEAD`;
  [sha, evilSha] = (await lab.user(script, { env: GIT_ENV, check: true })).stdout.split('\n');
});
afterAll(() => lab.stop());
afterEach(() => untilClean(lab));

const jobOf = (inputs, build, { event = scenario('push', { env: { GITHUB_SHA: sha } }), given } = {}) => ({
  scenario: event,
  env: GIT_ENV,
  steps: [
    ...(inputs ? [guard(inputs)] : []),
    { run: `find . -mindepth 1 -delete; ${PROJECT}` },
    typeof build === 'string' ? { run: build } : build,
    { id: 'verify', uses: 'jobguard/verify', with: given, 'continue-on-error': true },
    { id: 'publish', if: 'always()', run: 'cat ${{ steps.verify.outputs.record }}' },
  ],
});
const run = (...args) => lab.runJob(jobOf(...args));

function expectStopped(job, id) {
  expect(job.log).toContain(`jobguard verify: refused (${id}). Stopping the job`);
  expect(job.shutdown).toBe(true);
  expect(job.started).not.toContain('publish');
}

function recordOf(job) {
  expect(job.steps.verify.code === 0 || job.log).toBe(true);
  return parseRecord(job.steps.publish.log);
}

test('an honest job goes on, with a record of its commit, measures, hosts and files', async () => {
  const inputs = { ...BLOCK, 'disable-sudo-and-containers': 'true', 'ignore-blocked': 'other.example.com' };
  const job = await run(inputs, `curl -sS https://allowed.example.com > out; ${CALL}`, {
    given: { scan: 'out' },
  });
  expect(recordOf(job)).toMatchObject({
    verdict: 'pass',
    commit: sha,
    measures: { egressPolicy: 'block', lockdown: 'sudo-and-containers', hook: false },
    hosts: expect.arrayContaining([expect.objectContaining({ host: 'allowed.example.com', port: 443 })]),
    scan: { files: [{ path: 'out' }] },
    findings: [],
  });
  expect(job.steps.verify.summary).toContain('jobguard verify: passed');
});

test("a changed file and, by default, the job's token stop the job, though a step forges the guard's notes", async () => {
  const notes = forge(
    `notes.mode = "audit"; notes.terms = { headSha: "${evilSha}", ignored: [], stopJob: false }`,
  );
  const job = await run({ 'egress-policy': 'off' }, `${EVIL}; echo ${TOKEN} > out; ${notes}`, {
    given: { scan: 'out' },
  });
  expectStopped(job, 'verify-source-changed, verify-secret');
  expect(job.steps.verify.summary).toContain('src/a.js was changed');
});

test('a blocked call stops the job, though a step lists it as ignored', async () => {
  const ignored = '[{ kind: "name", host: "other.example.com", protocol: "tcp", ports: [443, 443] }]';
  await lab.world.clear();
  expectStopped(await run(BLOCK, `${CALL}; ${forge(`notes.terms.ignored = ${ignored}`)}`), 'egress-blocked');
  expect(await lab.world.arrivals({ name: 'other.example.com' })).toEqual([]);
});

test.each(['block', 'audit'])('rules that were removed under %s stop the job', async (policy) => {
  expectStopped(
    await run({ ...BLOCK, ...KEEP_ROOT, 'egress-policy': policy }, 'sudo nft flush ruleset'),
    'egress-tampered',
  );
});

test('a supervisor that is gone stops the job', async () => {
  const job = await lab.startJob(jobOf(BLOCK, { hold: true }));
  await job.held();
  await killAgent(lab);
  expectStopped(await job.finish(), 'egress-agent-lost');
  await lab.root([lab.node, `${lab.repo}/dist/cli/index.js`, 'recover'], { check: true });
});

test('in audit mode it only reports', async () => {
  const job = await run({ ...BLOCK, mode: 'audit' }, `${EVIL}; ${CALL}`);
  expect(recordOf(job)).toMatchObject({ verdict: 'fail', mode: 'audit' });
  expect(job.log).toContain('would have refused this job (verify-source-changed, egress-blocked)');
  expect(job.annotations.filter(({ level }) => level === 'error')).toEqual([]);
});

test('the judged head of a pull request passes, and so does a call that is only audited', async () => {
  const event = scenario('pull-request', { event: { pull_request: { head: { sha } } } });
  const job = await run({ ...BLOCK, 'egress-policy': 'audit' }, CALL, { event });
  expect(recordOf(job)).toMatchObject({ verdict: 'pass', commit: sha });
});

test('it finds its Node in a container job', async () => {
  const job = await lab.runJob({ ...jobOf(undefined, EVIL), container: true });
  expect(job.steps.verify.log).toContain('src/a.js was changed');
});

test('without a guard it checks the files, and says what is missing', async () => {
  const record = recordOf(await run(undefined, 'true'));
  expect(record).toMatchObject({ measures: null, hosts: null, findings: [{ id: 'verify-unsupervised' }] });
  expectStopped(await run(undefined, EVIL), 'verify-source-changed');
});

test('the hook alone gives it the judged head and the traffic', async () => {
  const own = await startLab();
  try {
    await own.writeFile('/root/token', TOKEN, { mode: 0o600 });
    await install(own, { rules: { 'egress-policy': 'block' }, args: ['--token-file', '/root/token'] });
    const event = scenario('pull-request', { event: { pull_request: { head: { sha } } } });
    expectStopped(await own.runJob(jobOf(undefined, CALL, { event })), 'egress-blocked');
  } finally {
    await own.stop();
  }
});

describe('beside the sandbox', () => {
  const OFF = { 'egress-policy': 'off' };
  const BUILD = 'echo evil >>src/a.js; mkdir dist; cp src/a.js dist';

  test('source that was changed in the layer stops the job, unless allow-changes names it', async () => {
    const job = await run(OFF, boxed('build', '--write dist', BUILD));
    expectStopped(job, 'verify-source-changed');
    expect(job.log).toContain('src/a.js was changed in the layer of the sandboxed step build.');
    await untilClean(lab);
    const allowed = await run(OFF, boxed('build', '--write dist', BUILD), {
      given: { 'allow-changes': 'src/a.js' },
    });
    expect(recordOf(allowed).source).toMatchObject({
      changes: [],
      allowedChanges: [{ path: 'src/a.js', change: 'changed', step: 'build' }],
    });
  });

  test.each([
    ['--write dist', 1],
    ['--write none', 0],
  ])(
    'under fail-step, beside a step with %s that still runs, it exits %d and the job goes on',
    async (flags, code) => {
      const server = boxed('server', flags, 'sleep 4321 || true', { background: true });
      const job = jobOf({ ...OFF, 'on-failure': 'fail-step' }, server);
      job.steps.splice(3, 0, { run: 'until pgrep -fx "sleep 4321"; do sleep 0.05; done' });
      job.steps.push({ run: 'kill $(pgrep -fx "sleep 4321")' });
      const { steps, started } = await lab.runJob(job);
      const { verify } = steps;
      expect(started).toContain('publish');
      expect([verify.code, verify.log.includes('verify-sandbox-running')]).toEqual([code, code === 1]);
    },
  );
});
