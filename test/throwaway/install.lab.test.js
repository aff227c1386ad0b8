import { expectPassed, expectStopped, finished, jobguard, runnerOf, step } from '../install/host-fixture.js';
import { until } from '../lab/lab.js';
import { serviceOf, STORE, throwawayLab, throwawayPolicy } from './fixture.js';

const IN_SERVICE = 'nsenter --mount --target $(pgrep -u ci -f bin/Runner.Listener)';

let lab;
let runner;
let dropIn;
const idsOf = ({ findings }) => findings.map(({ id }) => id).filter((id) => id.startsWith('throwaway-'));

async function install(options, on = runner) {
  await lab.writeFile('/root/host.yml', throwawayPolicy(options));
  const args = ['--runner-dir', on.dir, '--policy', '/root/host.yml', '--api-url', lab.github.url];
  const { code, stdout, stderr } = await jobguard(lab, ['install', '--json', ...args]);
  return { code, text: stdout + stderr, ...JSON.parse(stdout || '{}') };
}
async function doctor(on = runner) {
  return JSON.parse((await jobguard(lab, ['doctor', '--json', '--runner-dir', on.dir])).stdout).runners[0];
}
const job = (script, on = runner) => finished(lab, { runner: on, ...step(script) });

beforeAll(async () => {
  lab = await throwawayLab();
  runner = await serviceOf(lab, 'ci');
  dropIn = `/etc/systemd/system/${runner.unit}.d`;
});
afterAll(() => lab.stop());

test('it is recommended to a persistent runner', async () => {
  expect(idsOf(await doctor())).toEqual(['throwaway-off']);
  const installed = await install({ throwaway: false, rules: { wipe: ['siblings'] } });
  expect([installed.code, idsOf(installed)]).toEqual([0, ['throwaway-off']]);
  expect(await lab.exists(dropIn)).toBe(false);
});

test("without it, root's file in a workspace locks a runner that wipes siblings, as doctor says", async () => {
  await lab.root(`mkdir -p ${runner.workFolder}/a/a/b`, { check: true });
  expect((await doctor()).state).toBe('locked');
  expectStopped(await job(), 'wipe-incomplete');
  await lab.root(`rm -r ${runner.workFolder}/a`, { check: true });
  expect((await doctor()).state).toBe('advice');
});

test('a policy that gains it by hand refuses jobs', async () => {
  await lab.root(`sed -i 's/"throwaway":false/"throwaway":true/' /etc/jobguard/runners/*/policy.yml`, {
    check: true,
  });
  expectStopped(await job(), 'none was mounted');
  expect(await doctor()).toMatchObject({ state: 'locked' });
});

test('jobs are refused until the restart, which every command asks for', async () => {
  expect(await install({ keep: ['~/.npm'] })).toMatchObject({ code: 0, changed: true, needsRestart: true });
  expect(await install({ keep: ['~/.npm'] })).toMatchObject({ code: 0, changed: false, needsRestart: true });
  expectStopped(await job(), "restarts the runner's service");
  const locked = await doctor();
  expect(locked.state).toBe('locked');
  expect(locked.findings[0].fix).toContain(`systemctl restart ${runner.unit}`);

  await runner.restart();
  expectPassed(await job('echo kept >~/.npm/file'));
  expect(idsOf(await doctor())).toEqual([]);
  expect(await install({ keep: ['~/.npm'] })).toMatchObject({ changed: false, needsRestart: false });
});

test('during a job, install changes nothing: it refuses, or with --wait takes effect after it', async () => {
  const running = await lab.startJob({
    runner,
    steps: [{ hold: true }, { run: 'touch ~/mark; cat ~/.npm/file' }],
  });
  await running.held();
  const again = (...more) => jobguard(lab, ['install', '--runner-dir', runner.dir, ...more]);
  expect((await again()).stdout).toMatch(/Nothing had to change[^]*\.npm \(at most 20 GB[^]*EXDEV/);
  const { policyHash } = await doctor();
  for (const change of [{ throwaway: false }, { keep: [] }, { keep: ['~/.npm'], rules: { mode: 'audit' } }])
    expect(await install(change)).toMatchObject({ code: 2, text: expect.stringContaining('add --wait') });
  expect((await jobguard(lab, ['uninstall', '--runner-dir', runner.dir])).code).toBe(2);

  await lab.writeFile('/root/host.yml', throwawayPolicy({ keep: ['~/.npm', '~/.m2'] }));
  const waiting = again('--policy', '/root/host.yml', '--wait');
  await until(() => lab.exists('/run/jobguard-install'));
  expect(await doctor()).toMatchObject({ policyHash });
  expectPassed(await running.finish());
  // It begins at once, so the hook holds it back.
  expectPassed(await job('grep -q " $HOME/.m2 " /proc/self/mountinfo'));
  expect((await waiting).code).toBe(0);
  expect((await install({ keep: ['~/.npm'] })).code).toBe(0);
});

test.each([
  [
    'a symlink in place of a kept folder',
    'ln -s /etc /home/ci/.npm',
    'rm /home/ci/.npm',
    'there is a symlink on the way to /home/ci/.npm',
  ],
  [
    'a layer whose job has no record',
    `${IN_SERVICE} mount -t tmpfs jobguard-throwaway-1-1 /mnt`,
    `${IN_SERVICE} umount /mnt`,
    '',
  ],
  ['a closed ca.pem', 'install -m 600 /dev/null /etc/jobguard/ca.pem', 'rm /etc/jobguard/ca.pem', ''],
])('%s refuses jobs, and doctor calls the runner locked', async (_, make, undo, cause) => {
  const options = { check: true };
  await lab.root(make, options);
  const [{ state }, refused] = [await doctor(), await job()];
  await lab.root(undo, options);
  expect(state).toBe('locked');
  expectStopped(refused, cause);
});

test('between jobs the runner can update itself, from its own working folder', async () => {
  // The steps of the runner's update script, in the listener's namespace.
  const update = `mkdir _work/_update bin.2; ln bin/* bin.2; echo new >bin.2/version
    mv bin bin.1; ln -s "$PWD/bin.2" bin; touch update.finished _diag/SelfUpdate.log`;
  const enter = `nsenter -t $(systemctl show -P MainPID ${runner.unit}) --mount --wd`;
  await lab.root(`${enter} setpriv --reuid ci --regid ci --init-groups sh -e`, {
    input: update,
    check: true,
  });
  await runner.restart();
  const after = await job(`cat ${runner.dir}/bin/version`);
  expectPassed(after);
  expect(after.steps.step.log.trim()).toBe('new');
});

test('doctor and the job name the ways past the layer', async () => {
  const login = await lab.spawn(['sleep', '600'], { user: 'ci' });
  await lab.root('install -m 660 -g ci /dev/null /run/docker.sock', { check: true });
  const [seen, warned] = [await doctor(), await job()];
  await lab.root('rm /run/docker.sock');
  login.kill();
  await login.exited;
  expect([seen.state, idsOf(seen)]).toEqual(['advice', ['throwaway-open', 'throwaway-docker']]);
  expectPassed(warned);
  expect(warned.log).toContain(`outside the runner's service: sleep (${login.pid})`);
});

test.each([
  ['~/.bashrc', 'is not a folder'],
  ['~/link/cache', 'lies behind a symlink'],
  ['~/runner-of-ci/_work/widgets', "the runner's own folders"],
  ['/etc', 'is in no folder whose writes are discarded'],
])('keep: %s is refused, and nothing that was kept is lost', async (path, cause) => {
  await lab.root('touch /home/ci/.bashrc; ln -sfn /etc /home/ci/link');
  expect(await install({ keep: [path] })).toMatchObject({ code: 2, text: expect.stringContaining(cause) });
  expect((await lab.root(`cat ${STORE}/*/keep/*/1001/file`)).stdout).toBe('kept\n');
});

test('under the default lockdown, a second listener of the user locks the runner', async () => {
  const twin = await runnerOf(lab, 'ci', { name: 'twin', dir: '/home/ci/a/b/c/d/twin' });
  await install({ keep: ['~/.npm'], rules: { 'egress-policy': 'block' } });
  await lab.runJob({ runner: twin, steps: [] });
  const [{ state, findings }, refused] = [await doctor(), await job()];
  await twin.stop();
  expect([state, findings.map(({ id }) => id)]).toEqual([
    'locked',
    expect.arrayContaining(['lockdown-shared']),
  ]);
  expectStopped(refused, 'lockdown-shared');
});

test('a runner that is no service refuses jobs, with the fix', async () => {
  const byHand = await runnerOf(lab, 'byhand');
  const installed = await install({}, byHand);
  expect([installed.code, idsOf(installed)]).toEqual([1, ['throwaway-unavailable']]);
  expectStopped(await job('true', byHand), 'svc.sh install');
  await jobguard(lab, ['uninstall', '--runner-dir', byHand.dir], { check: true });
});

test('uninstall takes out the drop-in, what was kept and the launcher', async () => {
  expect((await lab.root('ls /var/lib/jobguard')).stdout).toBe('logins\nsandbox\nthrowaway\n');
  await jobguard(lab, ['uninstall', '--runner-dir', runner.dir], { check: true });
  expect(await lab.exists(dropIn)).toBe(false);
  expect((await lab.root('ls -A /var/lib/jobguard')).stdout).toBe('');
  await runner.restart();
  const after = await job('readlink /proc/self/ns/mnt');
  expect(after.steps.step.log).toBe((await lab.root('readlink /proc/1/ns/mnt')).stdout);
});
