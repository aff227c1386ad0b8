import { agentOf, killAgent, served } from '../egress/guarded.js';
import { startLab, until } from '../lab/lab.js';
import { boxed, failing, guard, pass, plain, printed, untilReleased } from './steps.js';

let lab;
beforeAll(async () => (lab = await startLab({ sudo: true })));
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());

const LIST = 'allowed.example.com other.example.com db.example.com:5432';
const PROBES = `set +e
  curl -s https://other.example.com; curl -s --resolve other.example.com:443:203.0.113.10 https://other.example.com
  curl -s https://github.com; getent hosts secret.cdn.example.com; echo x >/dev/tcp/203.0.113.14/5432
  echo x >/dev/udp/203.0.113.18/7000; curl -s https://allowed.example.com`;
const reached = async () =>
  [
    ...new Set(
      (await lab.world.arrivals()).map(
        ({ kind, name, port }) => name ?? (port === 443 ? '' : `${kind}:${port}`),
      ),
    ),
  ]
    .filter(Boolean)
    .sort();

/** Runs the probes in a sandbox after the `earlier` steps. `before` and `after` look at the running job. */
async function expectAllowHolds(inputs, { earlier = [], before, after } = {}) {
  const probes = boxed('probes', '--allow allowed.example.com', PROBES);
  const job = await lab.startJob({
    steps: [guard(inputs), ...earlier, { hold: true }, probes, { hold: true }],
  });
  await job.held();
  await before?.();
  await lab.world.clear();
  await job.resume();
  await job.held();
  await after?.();
  const result = await job.finish();
  await untilReleased(lab);
  expect(await reached()).toEqual(['allowed.example.com']);
  expect(result.steps.probes.log).toMatch(/blocked .*203\.0\.113\.14:5432/);
  expect(result.steps.probes.log).toMatch(/use `--allow allowed\.example\.com,.*other\.example\.com:443/);
  return result;
}

describe('--allow holds', () => {
  test('with the filter off, where the probes arrive from a plain step', async () => {
    const hosts = ['github.com', 'other.example.com', 'secret.cdn.example.com', 'tcp:5432', 'udp:7000'];
    const before = async () => expect(await reached()).toEqual(expect.arrayContaining(hosts));
    await expectAllowHolds({ 'egress-policy': 'off' }, { earlier: [plain('open', PROBES)], before });
  });

  test("under block, in the filter that is raised ahead of a job's first sandbox", async () => {
    const relays = async () =>
      (await lab.processes()).filter(({ command }) => command.startsWith('jobguard-relay'));
    let ahead;
    await expectAllowHolds(
      { 'allowed-endpoints': LIST, 'disable-sudo-and-containers': true },
      {
        before: () => until(async () => (ahead = await relays()).length === 2),
        after: async () => expect(await relays()).toEqual(ahead),
      },
    );
  });

  test('under block in machine scope', async () => {
    await expectAllowHolds({ 'allowed-endpoints': LIST, 'egress-scope': 'machine' });
  });

  test('under `mode: audit`, which gives a step without it the list to paste', async () => {
    const earlier = [boxed('get', '', 'curl -sS https://git.example.com')];
    const job = await expectAllowHolds({ mode: 'audit' }, { earlier });
    expect(job.steps['guard:post'].log).toContain('--allow git.example.com:443');
  });
});

test("without --allow a step has the job's list, less the runner's hosts, and the report has each step apart", async () => {
  const job = await lab.runJob({
    steps: [
      guard({ 'allowed-endpoints': LIST, 'fail-on-blocked': true }),
      boxed('db', '', 'echo x >/dev/tcp/db.example.com/5432'),
      boxed(
        'upload',
        '',
        'curl -s https://other.example.com; curl -s https://results-receiver.actions.githubusercontent.com',
        failing,
      ),
      boxed('quiet', '', 'true'),
      boxed('narrow', '--allow none', 'curl -s https://allowed.example.com', failing),
      boxed('wide', '--allow denied.example.com', 'echo ran', failing),
      plain('outside', 'curl -s https://results-receiver.actions.githubusercontent.com'),
    ],
  });
  await untilReleased(lab);
  const calls = ({ traffic }) => traffic.map(({ outcome, host }) => `${outcome} ${host}`).sort();
  expect(job.report.egress.sandboxes.map((seen) => [seen.step, ...calls(seen)])).toEqual([
    ['db', 'allowed db.example.com'],
    ['upload', 'allowed other.example.com', 'blocked results-receiver.actions.githubusercontent.com'],
    ['quiet'],
    ['narrow', 'blocked allowed.example.com'],
  ]);
  expect(printed(job, 'outside')).toContain('hello');
  expect(job.steps.wide.log).toContain("wider than the job's list: denied.example.com:443");
  for (const text of [job.steps['guard:post'].log, job.summary])
    expect(text).toMatch(/Sandboxed step db[^]*--allow db\.example\.com:5432[^]*step quiet[^]*--allow none/);
  expect(job.steps['guard:post'].log).not.toContain('  allowed.example.com:443\n');
  expect(job.steps['guard:post'].log).toContain('and to `--allow` in a sandboxed step');
  expect(job.steps['guard:post'].code).toBe(1);
});

test('no other machine can call a sandboxed step, filtered or not', async () => {
  const { stdout: address } = await lab.root(
    "ip -4 -o addr show scope global | grep -oPm1 'inet \\K[\\d.]+'",
  );
  const serve = (port) =>
    `node -e "http.createServer((call, out) => out.end('hello', () => call.url === '/end' && process.exit())).listen(${port})"`;
  const job = await lab.startJob({
    steps: [
      guard(),
      plain('plain', serve(8120)),
      boxed('open', '', serve(8121)),
      boxed('closed', '--allow none', serve(8122)),
    ],
  });
  const answers = [];
  for (const port of [8120, 8121, 8122]) {
    await until(async () => (await lab.user(`curl -s localhost:${port}`)).stdout === 'hello');
    answers.push((await lab.world.run(`curl -s --connect-timeout 1 ${address.trim()}:${port}`)).stdout);
    await lab.user(`curl -s localhost:${port}/end`);
  }
  await job.result();
  await untilReleased(lab);
  expect(answers).toEqual(['hello', '', '']);
});

test.each([
  ['by name', 'curl -s https://denied.example.com; true'],
  ['that only the kernel sees, in a short step', 'echo x >/dev/udp/203.0.113.18/7000; true'],
])('`fail-on-blocked: stop` stops the job for a sandboxed call %s', async (_, script) => {
  const job = await lab.runJob({
    steps: [
      guard({ 'allowed-endpoints': LIST, 'fail-on-blocked': 'stop' }),
      boxed('earlier', '--allow none', 'sleep 0.3'),
      boxed('call', '--allow none', script),
      plain('next', 'true', { if: 'always()' }),
    ],
  });
  await untilReleased(lab);
  expect([job.shutdown, job.started.includes('next')]).toEqual([true, false]);
});

describe('a running step', () => {
  const WAITS =
    'until ls | grep -qx go; do sleep 0.051; done; curl -s https://other.example.com || true; curl -sS https://allowed.example.com';
  async function started(...later) {
    const job = await lab.startJob({
      steps: [
        guard({ 'allowed-endpoints': LIST, 'disable-sudo': true }),
        plain('clear', 'rm -f go'),
        { hold: true },
        boxed('waits', '--allow allowed.example.com', WAITS),
        ...later,
      ],
    });
    await job.held();
    await job.resume();
    await until(async () => (await lab.processes()).some(({ command }) => command === 'sleep 0.051'));
    return job;
  }

  test('outlasts its supervisor, and stays filtered', async () => {
    const job = await started(boxed('next', '--allow allowed.example.com', `ls -l /proc/1/fd; ${WAITS}`));
    const { supervisor } = await agentOf(lab);
    await lab.root(`kill -KILL ${supervisor}; touch ${job.workspace}/go`);
    const result = await job.finish();
    expect([result.steps.waits.code, await served(lab)]).toEqual([0, ['allowed.example.com']]);
    expect(printed(result, 'next')).toMatch(/ 0 -> [^]*hello from allowed/);
    // The new supervisor was given its lock and its Node as descriptors.
    expect(printed(result, 'next')).not.toMatch(/\.lock|node|socket:/);
    await untilReleased(lab);
  });

  test('is released by the next job when nothing of jobguard is left', async () => {
    const job = await started();
    await killAgent(lab);
    await job.kill();
    await pass(lab, [guard(), boxed('next', '', 'true')], { runner: await lab.addRunner({ name: 'next' }) });
    expect((await lab.processes()).filter(({ command }) => command.includes('jobguard-sandbox'))).toEqual([]);
  });
});
