// The default lockdown on a persistent machine, which other runners and other users share.
import { expectPassed, expectStopped, finished, install, runnerOf } from '../install/host-fixture.js';
import { startLab, until } from '../lab/lab.js';
import { findingIds, finish, guard, heldJob, KEEP_ROOT, served, untilClean } from './guarded.js';

const SOCKET = 'stat -c "%F %U:%G %a" /run/docker.sock; getfacl -cp /run/docker.sock; ls /run/docker.sock*';
const CALL = { id: 'call', run: 'docker run --rm busybox wget -qO- http://203.0.113.11' };

let lab, other, twin;
const hasDocker = async (job) => (await job.exec('docker ps')).code === 0;
beforeAll(async () => {
  lab = await startLab({ sudo: true });
  await lab.startDocker();
  await lab.root(
    'useradd -mG docker other; useradd -G docker admin; echo "other ALL=(ALL) NOPASSWD:ALL" >/etc/sudoers.d/other',
    { check: true },
  );
  other = await runnerOf(lab, 'other');
  twin = await lab.addRunner({ name: 'twin' });
});
afterAll(() => lab.stop());

test('each user loses Docker only while a job of its own is locked down', async () => {
  await lab.root('useradd guest; setfacl -m u:guest:rw /run/docker.sock', { check: true });
  const before = (await lab.root(SOCKET)).stdout;
  const users = async () =>
    (
      await lab.root(
        'for user in runner other admin guest; do if runuser -u $user docker ps >/dev/null; then echo $user; fi; done',
      )
    ).stdout.match(/\w+/g);
  const first = await heldJob(lab, {});
  expect(await users()).toEqual(['other', 'admin', 'guest']);
  // As a subordinate uid would, this keeps the group and sheds the user.
  expect((await lab.root('setpriv --reuid 100000 --regid 1001 --groups docker docker ps')).stderr).toContain(
    'permission denied',
  );
  const second = await heldJob(lab, {}, { runner: other });
  expect([await hasDocker(first), await hasDocker(second), await users()]).toEqual([
    false,
    false,
    ['admin', 'guest'],
  ]);
  expectPassed(await first.finish());
  await until(async () => (await lab.user(['docker', 'ps'])).code === 0);
  expect(await hasDocker(second)).toBe(false);
  expectPassed(await finish(lab, second));
  expect((await lab.root(SOCKET)).stdout).toBe(before);
});

test("an audit does not take another job's sudo and Docker for its own", async () => {
  const beside = await lab.startJob({ runner: other, steps: [{ hold: true }] });
  await beside.held();
  const job = await heldJob(lab, { mode: 'audit' });
  await beside.exec('sudo -n true; docker ps', { check: true });
  await job.exec('sudo -n sleep 0.3', { check: true });
  const { report } = await finish(lab, job);
  await beside.finish();
  expect(report.usedRoot).toEqual([expect.stringMatching(/ \(sudo\)$/)]);
});

test("without setfacl, the job is refused, and another user's runner keeps Docker", async () => {
  await lab.root('mv /usr/bin/setfacl /root', { check: true });
  const result = await lab.runJob({ steps: [guard({}), CALL] });
  await untilClean(lab).finally(() => lab.root('mv /root/setfacl /usr/bin'));
  expect([result.started, result.log]).toEqual([['guard:pre'], expect.stringContaining('package acl')]);
});

test('beside another runner of its user, a job must say what it wants', async () => {
  await lab.runJob({ runner: twin, steps: [] });
  const run = (inputs) => lab.runJob({ steps: [guard(inputs)] }).finally(() => untilClean(lab));
  const refused = await run({});
  expect([refused.conclusion, refused.log]).toEqual([
    'failure',
    expect.stringMatching(/lockdown-shared[^]*a user of its own.*`true`.*`false`/),
  ]);
  expect((await run({ mode: 'audit' })).log).toMatch(
    /has the same user\)\ndisable-sudo-and-containers: false/,
  );
  expect(findingIds(await run(KEEP_ROOT))).toContain('egress-root-retained');
  expectPassed(await run({ 'disable-sudo-and-containers': 'true' }));
  await twin.stop();
});

test('under the hook, a policy with no word on it locks down, and `install` says what that means', async () => {
  const rules = { 'allowed-endpoints': ['allowed.example.com'] };
  await lab.user(CALL.run, { check: true });
  await lab.world.clear();
  expect((await install(lab, { rules })).stdout).toMatch(/`container:`.*disable-sudo-and-containers: false/);
  const job = await finished(lab, { steps: [{ run: 'if sudo -n true; then exit 1; fi' }, CALL] });
  expect(await served(lab)).toEqual([]);
  expect(job.steps['hook:started'].log).toContain('no sudo and no container socket');
  expect(job.steps.call.log).toContain("the runner's policy needs `disable-sudo-and-containers: false`");
  expect(job.steps['hook:completed'].log).toMatch(/lockdown-denied.*\n.*call \(Docker\)/);
  const asking = await finished(lab, { steps: [guard(KEEP_ROOT)] });
  expect(asking.log).toContain('The lockdown stays, though this step asks to keep root.');

  await lab.runJob({ runner: twin, steps: [] });
  expectStopped(await finished(lab, { steps: [CALL] }), 'lockdown-shared');
  expect((await install(lab, { rules: { ...rules, ...KEEP_ROOT } })).stdout).not.toContain('`container:`');
  expectPassed(await finished(lab, { steps: [{ run: 'docker ps' }] }));
});

test('under the hook, `lock` needs neither the step nor sudo, and the next job has the whole list', async () => {
  const BOTH = 'curl -s https://allowed.example.com; curl -s https://other.example.com || true';
  const lock = { uses: 'jobguard/lock', with: { 'allowed-endpoints': 'allowed.example.com' } };
  await Promise.all([twin.stop(), lab.setSudo(false), lab.world.clear()]);
  await install(lab, {
    rules: { 'allowed-endpoints': ['allowed.example.com', 'other.example.com'], ...KEEP_ROOT },
  });
  expectPassed(await finished(lab, { steps: [{ run: 'docker ps' }, lock, { run: `${BOTH}; ! docker ps` }] }));
  expect(await served(lab)).toEqual(['allowed.example.com']);
  expectPassed(await finished(lab, { steps: [{ run: `${BOTH}; docker ps` }] }));
  expect(await served(lab)).toEqual(['allowed.example.com', 'other.example.com']);
});
