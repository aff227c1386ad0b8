import { scenario } from '../lab/events.js';
import { startLab } from '../lab/lab.js';
import {
  COMMAND,
  expectPassed,
  expectStopped,
  finished,
  HELPER,
  HOOK,
  idle,
  install,
  jobguard,
  NO_FILTER,
  policy,
  runnerOf,
  step,
} from './host-fixture.js';

const DIR = '/home/runner/actions-runner';
const FILES = `find /opt /etc/jobguard /etc/sudoers.d /usr/local/bin /run/jobguard* -maxdepth 1 2>/dev/null | sort; cat ${DIR}/.env; stat -c '%U %a' ${DIR}/.env`;

let lab;
const uninstall = (dir = DIR) => jobguard(lab, ['uninstall', '--runner-dir', dir]);
const files = async () => (await lab.root(FILES)).stdout;

beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

describe('a refused installation changes nothing', () => {
  const usual = { '--runner-dir': DIR, '--policy': '/root/host.yml' };
  const keepEnv = `mv ${DIR}/.env /root/env`;
  const restoreEnv = `rm -f ${DIR}/.env; mv /root/env ${DIR}/.env`;
  const sudoers = '/etc/sudoers.d/zz-later';

  test.each([
    { message: 'needs root', user: 'runner' },
    { message: 'has no bin/Runner.Worker', options: { '--runner-dir': '/home/runner' } },
    { message: '--policy cannot be read', options: { '--policy': '/root/none.yml' } },
    { message: 'host: { tier: trusted }', text: 'version: 1' },
    { message: 'allowed-endpoints', text: policy({ 'alowed-endpoints': [] }) },
    { message: 'must be an https:// URL', options: { '--api-url': 'http://other.example.com' } },
    { message: 'one token', options: { '--token-file': '/etc/passwd' } },
    { message: 'There is no user', options: { '--user': 'nobody-here' } },
    { message: 'can write to /opt', prepare: 'chmod o+w /opt', undo: 'chmod o-w /opt' },
    { message: 'it is a link', prepare: `${keepEnv}; ln -s /etc/shadow ${DIR}/.env`, undo: restoreEnv },
    { message: 'not a regular file', prepare: `${keepEnv}; mkfifo ${DIR}/.env`, undo: restoreEnv },
    {
      message: 'another hard link',
      prepare: `${keepEnv}; touch /home/other; ln /home/other ${DIR}/.env`,
      undo: restoreEnv,
    },
    {
      message: 'holds the runner or its HOME',
      prepare: `${keepEnv}; echo RUNNER_TOOL_CACHE=/ > ${DIR}/.env`,
      undo: restoreEnv,
    },
    { message: 'the last match', prepare: `echo 'runner ALL=(ALL) ALL' > ${sudoers}`, undo: `rm ${sudoers}` },
  ])('$message', async ({ message, user, options, text = policy(), prepare = '', undo = '' }) => {
    await lab.writeFile('/root/host.yml', text);
    const before = await files();
    await lab.root(prepare, { check: true });
    const { code, stderr } = await jobguard(
      lab,
      ['install', ...Object.entries({ ...usual, ...options }).flat()],
      { user },
    );
    await lab.root(undo, { check: true });
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(await files()).toBe(before);
  });
});

describe('with hooks of its own', () => {
  let before;
  beforeAll(async () => {
    await lab.user(
      `
      echo 'echo "started as $(id -un)"; echo FROM_HOOK=yes >> "$GITHUB_ENV"; test ! -e ~/fail' > ~/started.sh
      echo 'console.log("completed")' > ~/completed.js
      printf 'ACTIONS_RUNNER_HOOK_JOB_STARTED=%s\\r\\nACTIONS_RUNNER_HOOK_JOB_COMPLETED=%s\\r\\n' ~/started.sh ~/completed.js >> ${DIR}/.env
      chmod 600 ${DIR}/.env`,
      { check: true },
    );
    before = await files();
  });

  test('installing twice gives what installing once gave', async () => {
    expect((await install(lab)).stdout).toContain('Restart');
    const once = await files();
    expect(once).toContain(`ACTIONS_RUNNER_HOOK_JOB_STARTED=${HOOK}\nrunner 600`);
    const again = [COMMAND, 'install', '--runner-dir', DIR, '--policy', '/root/host.yml'];
    expect((await lab.root(again, { check: true })).stdout).toContain(lab.github.url);
    expect(await files()).toBe(once);
    expect(await lab.readFile('/etc/sudoers.d/jobguard-helper')).toBe(
      `runner ALL=(root) NOPASSWD: ${HELPER} ""\n`,
    );
  });

  test('uninstall waits for a running job, for which both still run, as the user', async () => {
    const running = await lab.startJob({ steps: [{ hold: true }, { run: 'test "$FROM_HOOK" = yes' }] });
    await running.held();
    expect(await uninstall()).toMatchObject({ code: 2, stderr: expect.stringContaining('running a job') });
    const job = await running.finish();
    await idle(lab);
    expectPassed(job);
    expect(job.log).toMatch(/started as runner[^]*completed/);
  });

  test('the started one does not run for a refused job, and its failure still fails the job', async () => {
    expect((await finished(lab, { scenario: 'fork-pull-request', ...step() })).log).not.toContain(
      'started as',
    );
    await lab.user('touch ~/fail');
    const job = await finished(lab, step());
    await lab.user('rm ~/fail');
    expect([job.conclusion, job.started]).toEqual(['failure', ['hook:started', 'hook:completed']]);
  });

  test('a second runner has its own tier, and comes and goes without disturbing the first', async () => {
    const second = await lab.addRunner({ name: 'second' });
    expect((await install(lab, { runner: second, tier: 'privileged' })).stdout).toContain('host-shared-user');
    expectStopped(await finished(lab, { runner: second, ...step() }), 'runner-wrong-tier');
    expectPassed(await finished(lab, step()));
    await uninstall(second.dir);
    expectPassed(await finished(lab, step()));
  });

  test('uninstall puts everything back, and can be repeated', async () => {
    expect((await uninstall()).code).toBe(0);
    expect(await files()).toBe(before);
    expect(await uninstall()).toMatchObject({ code: 0, stdout: expect.stringContaining('not installed') });
    expectPassed(await lab.runJob({ scenario: 'fork-pull-request', ...step('test "$FROM_HOOK" = yes') }));
  });
});

test('machine scope is refused beside another runner, whichever is installed first', async () => {
  const [first, second] = [await lab.addRunner({ name: 'one' }), await lab.addRunner({ name: 'two' })];
  const inScope = (runner, scope) => install(lab, { runner, rules: { 'egress-scope': scope }, check: false });
  const refused = { code: 2, stderr: expect.stringContaining('is for a machine with one runner') };
  expect((await inScope(first, 'machine')).code).toBe(0);
  expect(await inScope(second, 'job')).toMatchObject(refused);
  expect((await inScope(first, 'job')).code).toBe(0);
  expect(await inScope(second, 'machine')).toMatchObject(refused);
  expect((await inScope(second, 'job')).code).toBe(0);
  for (const { dir } of [first, second]) await uninstall(dir);
});

test('a runner in HOME that registers just in time, as in a pod, is checked', async () => {
  const runner = await runnerOf(lab, 'pod', { ephemeral: true, dir: '/home/pod' });
  await lab.root(`mv ${runner.dir}/.runner /root/registration`, { check: true });
  await install(lab, {
    runner,
    rules: { ...NO_FILTER, 'refuse-posture': ['posture-persistent-runner'] },
    tier: 'untrusted',
  });
  await lab.root(`mv /root/registration ${runner.dir}/.runner`, { check: true });
  expectPassed(
    await finished(lab, { runner, scenario: scenario('push', { visibility: 'public' }), ...step() }),
  );
  expectStopped(await finished(lab, { runner, ...step() }), 'runner-wrong-tier');
});

test("a hook and a proxy that only the runner's service sets are kept", async () => {
  const runner = await runnerOf(lab, 'service');
  const env = {
    ACTIONS_RUNNER_HOOK_JOB_STARTED: '/srv/hook.sh',
    https_proxy: 'http://other.example.com:8080',
  };
  const waiting = [`${runner.dir}/bin/Runner.Listener`, '-e', 'console.log("up"); process.stdin.resume()'];
  const listener = await lab.spawn(waiting, { user: 'service', env });
  await listener.waitFor(/up/);
  await install(lab, { runner });
  listener.end();
  expect(await lab.readFile(`${runner.dir}/.env`)).toContain('JOBGUARD_NEXT_HOOK=/srv/hook.sh');
  expect((await lab.root('cat /etc/jobguard/runners/*service/network.json')).stdout).toContain(
    env.https_proxy,
  );
});

test('a work folder that is a link to another disk is wiped', async () => {
  const runner = await runnerOf(lab, 'linked');
  await lab.root(
    `rm -rf ${runner.workFolder}; install -d -o linked /home/disk; ln -s /home/disk ${runner.workFolder}`,
  );
  await install(lab, { runner });
  expectPassed(await finished(lab, { runner, ...step('touch left') }));
  expect((await lab.root('ls -A /home/disk/widgets/widgets', { check: true })).stdout).toBe('');
});
