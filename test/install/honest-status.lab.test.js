// Nothing reports a protection that is not there.
import { startLab } from '../lab/lab.js';
import {
  COMMAND,
  expectPassed,
  expectStopped,
  finished,
  install,
  jobguard,
  NO_FILTER,
  step,
} from './host-fixture.js';

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

test("install refuses a machine on which a job could replace the admin's command", async () => {
  await lab.root('chmod 777 /usr/local/bin');
  const { code, stderr } = await install(lab, { check: false });
  await lab.root('chmod 755 /usr/local/bin');
  expect([code, stderr]).toEqual([2, expect.stringContaining('chmod go-w /usr/local/bin')]);
});

test('until the runner is restarted, install and doctor say that it has no hook', async () => {
  const runner = await lab.addRunner({ name: 'once', readEnvOnce: true });
  await lab.runJob({ runner, ...step() });
  const again = async () => {
    const { stdout } = await install(lab, { runner: { ...runner, restart() {} }, args: ['--json'] });
    return JSON.parse(stdout).needsRestart;
  };
  const doctor = async () => (await jobguard(lab, ['doctor', '--runner-dir', runner.dir])).stdout;
  expect([await again(), await again()]).toEqual([true, true]);
  expect((await lab.runJob({ runner, ...step() })).started).toEqual(['step']);
  expect(await doctor()).toMatch(/without the hook[^]*has not been restarted/);
  await runner.restart();
  expect((await finished(lab, { runner, ...step() })).started).toEqual([
    'hook:started',
    'step',
    'hook:completed',
  ]);
  expect([await doctor(), await again()]).toEqual([expect.stringContaining('with the hook'), false]);
  await runner.stop();
});

test('the installed command knows its version', async () => {
  await install(lab);
  const { version } = JSON.parse(await lab.readFile(`${lab.repo}/package.json`));
  expect((await lab.root([COMMAND, '--version'])).stdout).toContain(version);
});

test("a runner's files are writable while a folder above them is", async () => {
  await lab.root(`cd ${lab.runner.dir}; chown -R root: bin externals .env .path`, { check: true });
  await jobguard(lab, ['accept']);
  await install(lab, { rules: { ...NO_FILTER, 'refuse-posture': ['posture-writable-runner'] } });
  expectStopped(await finished(lab, step()), `can write to: ${lab.runner.dir}.`);
  await lab.root(`cd ${lab.runner.dir}; chown root:runner . ..; chmod 1775 . ..`, { check: true });
  expectPassed(await finished(lab, step('! mv ~/actions-runner/externals ~/aside')));
});
