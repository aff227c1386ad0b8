import { scenario } from '../lab/events.js';
import { startLab, until } from '../lab/lab.js';
import { agentOf, curl, finish, guard, heldJob, KEEP_ROOT, program, reaches, untilClean } from './guarded.js';

const RESULTS = 'https://results-receiver.actions.githubusercontent.com/';

let lab;
beforeAll(async () => (lab = await startLab({ sudo: true })));
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());

const inJob = (job) => (command) => job.exec(command);
const onHost = (command) => lab.user(command);

/** A connection that echoes each line, held by a process outside the job. */
async function openLine(spawn, address) {
  const line = await spawn(['busybox', 'nc', address, '7000']);
  line.write('first\n');
  await line.waitFor(/first/);
  return line;
}

test('in job scope, two jobs have their own lists and the rest of the host is untouched', async () => {
  const runner = await lab.addRunner({ name: 'second' });
  const service = await openLine((command) => lab.spawn(command), '203.0.113.11');
  const one = await heldJob(lab, { 'allowed-endpoints': 'allowed.example.com', ...KEEP_ROOT });
  const two = await heldJob(lab, { 'allowed-endpoints': 'other.example.com', ...KEEP_ROOT }, { runner });
  const matrix = [inJob(one), inJob(two), onHost].map((exec) =>
    Promise.all(['allowed', 'other', 'denied'].map((name) => reaches(exec, `${name}.example.com`))),
  );
  expect(await Promise.all(matrix)).toEqual([
    [true, false, false],
    [false, true, false],
    [true, true, true],
  ]);
  service.write('second\n');
  await service.waitFor(/second/);
  await service.kill();

  // Neither job can borrow the other's list by calling its relay.
  const { stdout } = await lab.root(['nft', 'list', 'ruleset']);
  const ports = [...new Set(stdout.match(/(?<=tcp dport 443 redirect to :)\d+/g))];
  expect(ports).toHaveLength(2);
  await lab.world.clear();
  for (const port of ports)
    await one.exec(curl('--connect-to', `::127.0.0.1:${port}`, 'https://other.example.com'));
  expect(await lab.world.arrivals({ kind: 'tls' })).toEqual([]);

  const spare = await lab.addRunner({ name: 'third' });
  const third = await lab.runJob({
    runner: spare,
    steps: [guard({ 'egress-scope': 'machine', ...KEEP_ROOT })],
  });
  expect(third.log).toContain('egress-scope-conflict');

  expect((await one.finish()).report.egress.scope).toBe('job');
  expect([
    await reaches(inJob(two), 'other.example.com'),
    await reaches(inJob(two), 'denied.example.com'),
  ]).toEqual([true, false]);
  await finish(lab, two);
  await Promise.all([runner.stop(), spare.stop()]);
});

test("in machine scope, the runner's and incoming connections survive, and others are cut", async () => {
  await lab.root("nft 'add table inet theirs; add chain inet theirs kept'", { check: true });
  const server = await lab.spawn(program('echo-server.js', '0.0.0.0', 7000));
  await server.waitFor(/ready/);
  const incoming = await openLine((command) => lab.world.spawn(command), '10.99.0.2');
  const outgoing = await openLine((command) => lab.spawn(command), '203.0.113.11');
  const job = await lab.startJob({
    steps: [{ hold: true }, { uses: './guard', with: { 'egress-scope': 'machine' } }, { hold: true }],
  });
  await job.held();
  await job.exec(`mkdir guard; cp -r ${lab.repo}/action.yml ${lab.repo}/dist guard`, {
    check: true,
    cwd: job.workspace,
  });
  expect(await job.fetch('https://denied.example.com/')).toMatchObject({ status: 200 });
  await job.resume();
  await job.held();

  expect(await job.fetch('https://denied.example.com/')).toMatchObject({ status: 200, reused: true });
  expect(await job.fetch(RESULTS)).toMatchObject({ status: 200 });
  expect(await job.fetch('https://productionresultssa7.blob.core.windows.net/')).toMatchObject({
    status: 200,
  });
  expect(await job.fetch('https://github.com/')).toHaveProperty('error');
  incoming.write('second\n');
  await incoming.waitFor(/second/);
  outgoing.write('second\n');
  await outgoing.exited;
  expect(outgoing.stdout).not.toContain('second');
  expect(await reaches(onHost, 'denied.example.com')).toBe(false);
  expect(
    (await job.exec(program('talk.js', '127.0.0.1', 7000), { input: '[{"text":"loopback"}]' })).stdout,
  ).toBe('loopback');

  await finish(lab, job);
  await Promise.all([server.kill(), incoming.kill()]);
  expect((await lab.root(['nft', 'list', 'ruleset'])).stdout).toContain('chain kept');
});

test.each(['job', 'machine'])(
  'in %s scope, a connection that the worker opens while the rules load survives',
  async (scope) => {
    const slow = await startLab({ sudo: true });
    try {
      // The real nft keeps its name, by which the supervisor knows its own changes.
      await slow.root('mv /usr/sbin/nft /opt/jobguard-nft', { check: true });
      const waiting = 'touch /tmp/loading; until [ -e /tmp/go ]; do sleep 0.02; done';
      await slow.writeFile(
        '/usr/sbin/nft',
        `#!/bin/sh\ncase "$1" in *"chain verdict"*) ${waiting} ;; esac\nexec /opt/jobguard-nft "$@"\n`,
        { mode: 0o755 },
      );
      const job = await slow.startJob({ steps: [guard({ 'egress-scope': scope }), { hold: true }] });
      await until(() => slow.exists('/tmp/loading'));
      expect(await job.fetch(RESULTS)).toMatchObject({ status: 200, reused: false });
      await slow.writeFile('/tmp/go', '');
      await until(async () => (await slow.root('nft list tables')).stdout.includes('jobguard'));
      let raised = false;
      const held = job.held().finally(() => (raised = true));
      while (!raised) expect(await job.fetch(RESULTS)).toMatchObject({ status: 200, reused: true });
      await held;
      expect(await job.fetch(RESULTS)).toMatchObject({ status: 200, reused: true });
      expect((await job.finish()).conclusion).toBe('success');
    } finally {
      await slow.stop();
    }
  },
);

test('auto is machine scope on a hosted runner, and the relay, which reads the bytes, has no privileges', async () => {
  const runner = await lab.addRunner({ name: 'hosted', hosted: true });
  const job = await heldJob(lab, {}, { runner, scenario: scenario('push', { hosted: true }) });
  const status = await lab.readFile(`/proc/${(await agentOf(lab)).relay}/status`);
  expect(status).toMatch(/^Uid:(\s+60999){4}$/m);
  expect(status).toMatch(/^CapEff:\s+0+$/m);
  expect((await finish(lab, job)).report.egress.scope).toBe('machine');
  await runner.stop();
});

test('a second guard step can narrow the filter and cannot widen or lift it', async () => {
  const again = (inputs) => ({ uses: 'jobguard', id: `again${Object.keys(inputs)}`, with: inputs });
  const steps = [
    guard({ 'allowed-endpoints': 'allowed.example.com other.example.com', 'disable-sudo': true }),
    again({ 'allowed-endpoints': 'allowed.example.com denied.example.com' }),
    again({ 'egress-policy': 'off' }),
    again({ mode: 'audit' }),
    { hold: true },
  ];
  const job = await lab.startJob({ steps });
  expect((await job.held()).log).toContain('These entries stay closed: denied.example.com:443');
  expect(
    await Promise.all(
      ['allowed', 'other', 'denied'].map((name) => reaches(inJob(job), `${name}.example.com`)),
    ),
  ).toEqual([true, false, false]);
  const { conclusion, outputs } = await finish(lab, job);
  expect(conclusion).toBe('success');
  expect(outputs[steps[1].id].report).not.toBe(outputs.guard.report);
});

test("a step whose API call meets an earlier step's filter says which list to change", async () => {
  // The world host answers for this name, but not as the API does, so the step is refused either way.
  const refusal = async (...earlier) => {
    await lab.world.clear();
    const context = { GITHUB_API_URL: 'https://api.github.com' };
    const { log } = await lab.runJob({ context, steps: [...earlier, guard({})] });
    await untilClean(lab);
    expect(log).toContain('refused (api-unavailable)');
    const arrivals = await lab.world.arrivals({ kind: 'http', name: 'api.github.com' });
    return {
      arrived: arrivals.some(({ path }) => path !== '/meta'),
      advised: /already behind a filter.*`@github`/.test(log),
    };
  };
  const first = { ...guard({ 'runner-labels': '*' }), id: 'first' };
  expect(await refusal(first)).toEqual({ arrived: false, advised: true });
  expect(await refusal()).toEqual({ arrived: true, advised: false });
});
