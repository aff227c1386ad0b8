// What a stopped or refused job leaves, and what it is told.
import { guard } from '../egress/guarded.js';
import { finished, idle, install } from '../install/host-fixture.js';
import { LAB_CONTAINER } from '../lab/docker.js';
import { startLab } from '../lab/lab.js';

let lab;
beforeAll(async () => {
  lab = await startLab({ sudo: true, real: true });
  await lab.startDocker();
});
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());

const STOP = { 'fail-on-blocked': 'stop', 'disable-sudo-and-containers': false };
const RETRY = 'until curl -sS -m 2 https://denied.example.com; do sleep 0.05; done';
const SERVICES = {
  db: { ...LAB_CONTAINER, env: { BASH_ENV: '/lab/idle.sh' }, options: '--entrypoint bash' },
};
const RUN = `docker run ${LAB_CONTAINER.volumes.map((volume) => `-v ${volume}`).join(' ')}`;
const REASON = /blocked call to denied\.example\.com.*\[egress-blocked\]/;
beforeAll(() => lab.writeFile('/lab/idle.sh', 'exec sleep 600'));

/** The containers and job networks that are there once the filter has lifted. */
async function left() {
  await idle(lab);
  const list =
    "docker ps --all --format '{{.Names}}'; docker network ls --quiet --filter name=github_network";
  return (await lab.root(list, { check: true })).stdout.split('\n').filter(Boolean).sort();
}
const denied = () => lab.world.arrivals({ kind: 'http', name: 'denied.example.com' });
const told = ({ annotations }) => annotations.map(({ message }) => message).join('\n');

test("a refused job's service goes, with its network", async () => {
  const job = await lab.runJob({ scenario: 'fork-pull-request', services: SERVICES, steps: [guard()] });
  expect(job.started).toEqual(['containers:start', 'guard:pre']);
  expect(await left()).toEqual([]);
});

test("a stop ends the containers that steps started, and spares others'", async () => {
  const sleeper = 'busybox sleep 600';
  await lab.root(`docker run -d --name earlier ${sleeper}; ${RUN} --rm lab bash -c '${RETRY}'`, {
    check: true,
  });
  expect(await denied()).toHaveLength(1);
  await lab.world.clear();

  const job = await lab.runJob({
    steps: [
      guard({ ...STOP, 'egress-scope': 'machine' }),
      { run: `docker run -d --name kept --label jobguard.keep ${sleeper}` },
      { run: `${RUN} lab bash -c '${RETRY}'` },
    ],
  });
  expect(told(job)).toMatch(REASON);
  expect(await left()).toEqual(['earlier', 'kept']);
  expect(await denied()).toEqual([]);
  await lab.root('docker rm --force earlier kept', { check: true });
});

test('a job that passes keeps the container that it started, and one that `lock` stops does not', async () => {
  const start = (name) => ({ run: `docker run -d --name ${name} -v "$PWD:/src" busybox sleep 600` });
  expect((await lab.runJob({ steps: [guard(STOP), start('passed')] })).conclusion).toBe('success');
  expect(await left()).toEqual(['passed']);

  const lock = { id: 'lock', uses: 'jobguard/lock', with: { 'allowed-endpoints': 'other.example.com' } };
  const job = await lab.runJob({ steps: [guard(STOP), start('stopped'), lock] });
  expect(job.steps.lock.log).toContain('Stopping the job');
  expect(await left()).toEqual(['passed']);
  await lab.root('docker rm --force passed', { check: true });
});

test.each([
  [
    'between steps',
    // The call is made once this step's shell has gone, while the worker is held from starting the next.
    `worker=$PPID shell=$$
     (while grep -q 'State:.[RSD]' /proc/$shell/status; do :; done; curl https://denied.example.com) &>/dev/null &
     kill -STOP $worker`,
  ],
  ['in a step that has closed its output', 'exec &>/dev/null; curl https://denied.example.com; sleep 60'],
  ['in a step whose output goes through a pipe', 'exec &> >(cat); curl https://denied.example.com; sleep 60'],
])('a stop %s gives its reason in the first report', async (_, run) => {
  const job = await lab.runJob({
    steps: [guard({ 'fail-on-blocked': 'stop' }), { run }, { if: 'always()', run: 'touch /tmp/later' }],
  });
  await idle(lab);
  expect(JSON.stringify(job.reports[0])).toMatch(REASON);
  expect([job.conclusion, await lab.exists('/tmp/later')]).toEqual(['failure', false]);
});

test('under the hook, a stopped `container:` step ends before the filter lifts', async () => {
  await install(lab, { rules: STOP });
  const job = await finished(lab, { container: true, services: SERVICES, steps: [{ run: RETRY }] });
  expect(job.started).not.toContain('containers:stop');
  expect(told(job)).toMatch(REASON);
  expect(await left()).toEqual([]);
  expect(await denied()).toEqual([]);
});
