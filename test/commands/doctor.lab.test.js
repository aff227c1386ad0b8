import {
  COMMAND,
  expectPassed,
  expectStopped,
  finished,
  install,
  jobguard,
  NO_FILTER,
  runnerOf,
  step,
} from '../install/host-fixture.js';
import { scenario } from '../lab/events.js';
import { startLab } from '../lab/lab.js';

const DIR = '/home/runner/actions-runner';

let lab;
let usual;
async function doctor(options, args = ['--runner-dir', DIR]) {
  const { code, stdout } = await jobguard(lab, ['doctor', '--json', ...args], options);
  const { findings } = JSON.parse(stdout).runners[0];
  return { code, stdout, ids: findings.map(({ id }) => id) };
}

beforeAll(async () => {
  lab = await startLab();
  await lab.root('mkdir -p /etc/ssh && echo "PasswordAuthentication no" > /etc/ssh/sshd_config');
  usual = (await doctor()).ids;
});
afterAll(() => lab.stop());

test('an ordinary runner is persistent and can rewrite itself', async () => {
  // Tracing is the kernel's setting, which the lab shares with the machine under it.
  const yama = await lab.root('cat /proc/sys/kernel/yama/ptrace_scope');
  const memory = Number(yama.stdout) > 0 ? [] : ['posture-worker-memory'];
  expect(usual).toEqual(['posture-persistent-runner', 'posture-writable-runner', ...memory, 'throwaway-off']);
  expect((await doctor()).code).toBe(1);
});

test.each([
  ['posture-sudo', "echo 'runner ALL=NOPASSWD: /bin/sh' > /etc/sudoers.d/ci", 'rm /etc/sudoers.d/ci'],
  ['posture-docker-socket', 'install -m 660 -g runner /dev/null /run/docker.sock', 'rm /run/docker.sock'],
  ['posture-writable-system', 'chmod o+w /usr/local/bin', 'chmod o-w /usr/local/bin'],
  ['posture-home-credentials', 'echo "password hunter2" > /home/runner/.netrc', 'rm /home/runner/.netrc'],
  ['posture-ssh-password', 'sed -i s/no/yes/ /etc/ssh/sshd_config', 'sed -i s/yes/no/ /etc/ssh/sshd_config'],
  [
    'posture-updates-off',
    `cp -p ${DIR}/.runner /root; sed -i 's/{/{"disableUpdate":true,/' ${DIR}/.runner`,
    `cp -p /root/.runner ${DIR}`,
  ],
])('%s is seen by root and by the user', async (id, weaken, undo) => {
  await lab.root(weaken, { check: true });
  const seen = [await doctor(), await doctor({ user: 'runner' })];
  await lab.root(undo, { check: true });
  for (const { ids, stdout } of seen) {
    expect(ids.filter((found) => !usual.includes(found))).toEqual([id]);
    expect(stdout).not.toContain('hunter2');
  }
  expect(await lab.world.arrivals()).toEqual([]);
});

test('with no runner named, it looks at whoever runs it', async () => {
  expect((await doctor({}, [])).ids).toContain('posture-root');
});

test("secrets in the job's env are named in its report, and a hosted runner draws nothing else", async () => {
  const runner = await runnerOf(lab, 'hosted', { hosted: true });
  const steps = [{ uses: 'jobguard', with: NO_FILTER }];
  const { report } = await lab.runJob({ runner, env: { DEPLOY_TOKEN: 'hunter2' }, steps });
  expect(report.findings.filter(({ id }) => id.startsWith('posture-'))).toMatchObject([
    { id: 'posture-env-secrets', severity: 'warning', seen: expect.stringContaining('DEPLOY_TOKEN') },
  ]);
  expect(JSON.stringify(report)).not.toContain('hunter2');
});

describe('once installed', () => {
  test("the helper's rule is not sudo, but another one refuses the job when the policy says so", async () => {
    await install(lab, { rules: { ...NO_FILTER, 'refuse-posture': ['posture-sudo'] } });
    expectPassed(await finished(lab, { steps: [{ uses: 'jobguard' }] }));
    await lab.setSudo(true);
    expectStopped(await finished(lab, step()), 'posture-sudo');
    await lab.setSudo(false);
  });

  test('untrusted jobs can need an ephemeral runner', async () => {
    await install(lab, {
      tier: 'untrusted',
      rules: { ...NO_FILTER, 'refuse-posture': ['posture-persistent-runner'] },
    });
    const job = await finished(lab, { scenario: scenario('push', { visibility: 'public' }), ...step() });
    expectStopped(job, 'posture-persistent-runner');
  });

  test.each([
    ['host-drift', 'echo >> /home/runner/.profile', `${COMMAND} accept`],
    ['host-hook-skipped', `sed -i /JOB_STARTED/d ${DIR}/.env`, `${COMMAND} accept`],
    ['host-unverified', 'chmod o+w /opt/jobguard/dist', 'chmod o-w /opt/jobguard/dist'],
  ])('doctor finds %s', async (id, damage, repair) => {
    await lab.root(damage, { check: true });
    expect((await doctor({}, [])).ids).toContain(id);
    await lab.root(repair, { check: true });
    expect((await doctor({}, [])).ids).not.toContain(id);
  });
});

describe('with an unusual sudo', () => {
  beforeAll(() => install(lab, { rules: { ...NO_FILTER, 'refuse-posture': ['posture-sudo'] } }));

  test.each([
    ['sudo: a password is required', false],
    ['sudo-rs: interactive authentication is required', false],
    ["sudo-rs: I'm sorry runner. I'm afraid I can't do that", false],
    ['sudo: the plugin did not load', true],
  ])('sudo says "%s": unsure is %s', async (message, unsure) => {
    await lab.writeFile('/root/sudo', `#!/bin/sh\necho "${message}" >&2; exit 1\n`, { mode: 0o755 });
    await lab.root('mount --bind /root/sudo /usr/bin/sudo', { check: true });
    const { ids } = await doctor();
    await lab.root('umount /usr/bin/sudo', { check: true });
    expect(ids.includes('posture-unverified')).toBe(unsure);
  });
});
