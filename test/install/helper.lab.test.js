// What a step can ask of the root helper.
import { scenario } from '../lab/events.js';
import { startLab, until } from '../lab/lab.js';
import { expectStopped, finished, HELPER, idle, install, step } from './host-fixture.js';

const { env, event } = scenario('push');
const START = JSON.stringify({ version: 2, call: 'start', value: { env, event } });
const refusalIn = (answer) =>
  JSON.parse(answer)
    .facts.map(({ seen }) => seen)
    .join();

let lab;
let job;
let idleRunner;
const ask = async (input) => refusalIn((await job.exec(['sudo', '-n', HELPER], { input })).stdout);

/** The lab's Runner.Worker is a Node, so this is a worker of the step's own that calls the helper. */
async function askAsWorker(dir, prefix = '') {
  const call = `fs.writeFileSync('/tmp/answer', child_process.spawnSync('sudo', ['-n', '${HELPER}'], { input: process.env.REQUEST }).stdout)`;
  await job.exec(`rm -f /tmp/answer; ${prefix} ${dir}/bin/Runner.Worker -e "$CALL" >/dev/null 2>&1`, {
    env: { CALL: `setTimeout(() => ${call}, 100)`, REQUEST: START },
  });
  return refusalIn(await until(async () => (await lab.exists('/tmp/answer')) && lab.readFile('/tmp/answer')));
}

beforeAll(async () => {
  lab = await startLab();
  idleRunner = await lab.addRunner({ name: 'idle' });
  await install(lab, { runner: idleRunner });
  await install(lab, { rules: { 'allowed-endpoints': ['allowed.example.com'] } });
});
afterAll(() => lab.stop());

describe('during a job', () => {
  beforeAll(async () => {
    job = await lab.startJob({ steps: [{ hold: true }] });
    await job.held();
  });
  afterAll(async () => {
    await job.finish();
    await idle(lab);
  });
  afterEach(async () => {
    await lab.world.clear();
    await job.exec('curl -m 10 https://denied.example.com || curl -m 10 https://allowed.example.com');
    expect((await lab.world.arrivals({ kind: 'http' })).map(({ name }) => name)).toEqual([
      'allowed.example.com',
    ]);
  });

  test.each([
    [[HELPER, 'argument']],
    [['NODE_OPTIONS=--version', HELPER]],
    [['-E', HELPER]],
    [['/opt/jobguard/node', '--version']],
  ])('sudo refuses %j', async (args) => {
    expect(await job.exec(['sudo', '-n', ...args], { input: '' })).toMatchObject({ code: 1, stdout: '' });
  });

  test('the user can write nothing that root runs or reads', async () => {
    const { stdout } = await job.exec('find /opt/jobguard /etc/jobguard -writable -o ! -user root');
    expect(stdout).toBe('');
  });

  test('a second verdict is refused', async () => {
    expect(await ask(START)).toContain('judged already');
  });

  test.each([
    ['below the real one', () => askAsWorker(lab.runner.dir)],
    ['detached from it', () => askAsWorker(lab.runner.dir, 'setsid -f')],
    ['of an idle runner with no filter', () => askAsWorker(idleRunner.dir, 'setsid -f')],
  ])("so is one for a step's own Runner.Worker, %s", async (_name, call) => {
    expect(await call()).toContain('judged already');
  });

  test('so is any other request, unread', async () => {
    expect(refusalIn((await job.exec(`yes | sudo -n ${HELPER}`)).stdout)).toContain('judged already');
  });

  test("a signal to the hook's sudo does not reach the helper", async () => {
    const find = async (pattern) => (await lab.processes()).find(({ command }) => pattern.test(command));
    const [sudo, { pid }] = [await find(/^\S*sudo /), await find(/^jobguard-supervisor/)];
    await job.exec(['kill', '-ALRM', String(sudo.pid)], { check: true });
    await until(async () => !(await find(/^\S*sudo /)));
    expect(await lab.processes()).toContainEqual(expect.objectContaining({ pid, uid: 0 }));
  });
});

test('a call from outside any job is refused', async () => {
  const { stdout } = await lab.user(['sudo', '-n', HELPER], { input: START });
  expect(refusalIn(stdout)).toContain('No ancestor');
});

test('with no filter, a detached worker is still refused', async () => {
  job = await lab.startJob({ runner: idleRunner, steps: [{ hold: true }] });
  await job.held();
  expect(await askAsWorker(idleRunner.dir, 'setsid -f')).toMatch(/still busy|judged already/);
  await job.finish();
  await idle(lab);
});

test('a workspace outside the work folder is refused, and not wiped at the end either', async () => {
  await lab.writeFile('/home/runner/data/set/file', 'kept', { owner: 'runner' });
  const context = { GITHUB_WORKSPACE: '/home/runner/data/set' };
  expectStopped(await finished(lab, { runner: idleRunner, context, ...step() }), 'not inside');
  expect(await lab.exists('/home/runner/data/set/file')).toBe(true);
});
