// Job scope and the Docker network on which the runner puts a job's `container:` and `services:`.
import { ask, KEEP_ROOT } from '../egress/guarded.js';
import { jobNetwork } from '../lab/docker.js';
import { startLab, until } from '../lab/lab.js';
import { expectPassed, finished, idle, install, runnerOf, setPolicy } from './host-fixture.js';

let lab;
let second;
const listing = (host, more) => ({ 'allowed-endpoints': [`${host}.example.com:80`], ...KEEP_ROOT, ...more });

const calls = (network) => `docker run --rm --network ${network} busybox sh -c '
  for url in allowed.example.com other.example.com 203.0.113.10; do timeout 5 wget -qO- http://$url/${network} || true; done'`;

/** The hosts that a network's containers reached since the last time. */
async function reachedBy(job, network) {
  await lab.world.clear();
  await job.exec(calls(network), { check: true });
  return (await lab.world.arrivals({ kind: 'http' })).map(({ name }) => name.split('.')[0]);
}

async function held(runner, network) {
  const job = await lab.startJob({
    runner,
    steps: [{ run: await jobNetwork(lab, runner, network) }, { hold: true }],
  });
  await job.held();
  return job;
}

beforeAll(async () => {
  lab = await startLab();
  await lab.startDocker();
  second = await runnerOf(lab, 'runner');
  await install(lab, { rules: listing('allowed') });
});
afterAll(() => lab.stop());

test("two jobs' containers each have their own list, and a stranger's have none", async () => {
  await install(lab, { runner: second, rules: listing('other') });
  const jobs = [await held(lab.runner, 'first'), await held(second, 'second')];
  await lab.root('docker network create stranger', { check: true });
  expect(await reachedBy(jobs[0], 'first')).toEqual(['allowed']);
  expect(await reachedBy(jobs[1], 'second')).toEqual(['other']);
  expect(await reachedBy({ exec: lab.root }, 'stranger')).toEqual(['allowed', 'other', '203']);
  expectPassed(await jobs[1].finish());
  expect(await reachedBy(jobs[0], 'first')).toEqual(['allowed']);
  expectPassed(await jobs[0].finish());
  await idle(lab);
});

test('they stay filtered after a killed supervisor and after removed rules', async () => {
  const job = await held(lab.runner, 'kept');
  const record = async () => JSON.parse((await lab.root('cat /run/jobguard/egress/*/state.json')).stdout);
  const { pid } = (await record()).supervisor;
  await lab.root(['kill', '-KILL', String(pid)]);
  await until(async () => (await record()).supervisor.pid !== pid);
  expect(await reachedBy(job, 'kept')).toEqual(['allowed']);

  const table = async () => /inet jobguard\S*/.exec((await lab.root('nft list tables')).stdout)?.[0];
  await lab.root(`nft delete table ${await table()}`, { check: true });
  await until(table);
  expect(await reachedBy(job, 'kept')).toEqual(['allowed']);
  await job.finish();
  await idle(lab);
});

test('an audit lets their calls pass, and lists them', async () => {
  await setPolicy(lab, { 'egress-policy': 'audit' });
  await lab.root(await jobNetwork(lab, lab.runner, 'earlier'), { check: true });
  await lab.world.clear();
  const job = await finished(lab, { steps: [{ id: 'guard', uses: 'jobguard' }, { run: calls('earlier') }] });
  expectPassed(job);
  expect(await lab.world.arrivals({ kind: 'http' })).toHaveLength(3);
  expect(job.steps['guard:post'].log).toContain('other.example.com');
});

test("without Docker's client, root cannot tell whose they are, and they stay closed until it can", async () => {
  await setPolicy(lab, listing('allowed'));
  // The job's PATH has this folder, and root's has not.
  await lab.root('mv /usr/bin/docker /lab/bin', { check: true });
  const steps = [{ id: 'guard', uses: 'jobguard' }, { run: await jobNetwork(lab, lab.runner, 'unknown') }];
  const job = await lab.startJob({ steps: [...steps, { hold: true }] });
  await job.held();
  await lab.world.clear();
  // As the shell's last command, wget would be process 1, which ignores the signal of `timeout`.
  await job.exec(
    'docker run --rm --network unknown busybox sh -c "timeout 2 wget -qO- http://203.0.113.10; true"',
  );
  expect(await lab.world.arrivals({ kind: 'http' })).toEqual([]);
  expect(JSON.stringify(await ask(job, { type: 'report' }))).toMatch(
    /egress-bridge-unknown.*docker is not installed/,
  );
  await lab.root('mv /lab/bin/docker /usr/bin', { check: true });
  await until(async () => !JSON.stringify(await ask(job, { type: 'report' })).includes('bridge-unknown'));
  expect(await reachedBy(job, 'unknown')).toEqual(['allowed']);
  await job.finish();
});
