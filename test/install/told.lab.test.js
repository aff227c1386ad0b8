// What a job, the jobs after it and the host's log are told about it.
import { createHash } from 'node:crypto';
import { KEEP_ROOT } from '../egress/guarded.js';
import { startLab, until } from '../lab/lab.js';
import {
  expectPassed,
  expectStopped,
  finished,
  hostLog,
  idle,
  install,
  jobguard,
  NO_FILTER,
  policy,
  setPolicy,
  step,
} from './host-fixture.js';

const HOME = '/home/runner';
const DIR = `${HOME}/actions-runner`;
const NODE = `${DIR}/externals/node20/bin/node`;
// Several runners share the user here.
const RULES = { 'allowed-endpoints': ['allowed.example.com'], ...KEEP_ROOT };
const CALL = 'curl -s -m 10 https://denied.example.com || true';

let lab;
let unfilteredFrom;
const run = (id, script, job) => finished(lab, { context: { GITHUB_RUN_ID: id }, ...step(script), ...job });
const told = (job) => job.steps['hook:completed'].annotations.map(({ level, message }) => [level, message]);
const accept = (options) => jobguard(lab, ['accept'], { check: true, ...options });

beforeAll(async () => {
  lab = await startLab();
  await install(lab, { rules: RULES });
});
afterAll(() => lab.stop());

describe('blocked calls', () => {
  test('a job with no guard step is told at its end, and passes', async () => {
    const job = await run('11', CALL);
    expectPassed(job);
    expect(told(job)).toEqual([['warning', expect.stringMatching(/denied\.example\.com[^]*An admin adds/)]]);
    expect(job.steps['hook:completed'].log).toContain('allowed-endpoints: |\n  denied.example.com:443');
  });

  test('one that called nothing else, and one whose guard step has told it, hear nothing more', async () => {
    const quiet = await run('12', 'curl -sSf -m 10 https://allowed.example.com');
    const guarded = await finished(lab, { steps: [{ uses: 'jobguard' }, { run: CALL }] });
    expect(guarded.steps['jobguard:post'].log).toContain('denied.example.com');
    expect([quiet, guarded].map(({ steps }) => steps['hook:completed'].log)).toEqual(['', '']);
  });

  test("`suggest` gives the entry from the host's log", async () => {
    const { stdout } = await jobguard(lab, ['suggest', '--by-job', '--json', '/var/log/jobguard']);
    expect(JSON.parse(stdout).jobs).toMatchObject([
      { job: 'acme/widgets', endpoints: ['denied.example.com:443'] },
    ]);
  });
});

describe('drift', () => {
  beforeAll(async () => {
    unfilteredFrom = (await hostLog(lab)).length;
    await setPolicy(lab, NO_FILTER);
  });

  test('the job that causes it is told, and every refusal and `doctor` name that job', async () => {
    const job = await run('21', 'git config --global user.name Builder');
    expectPassed(job);
    expect(told(job)).toEqual([
      [
        'warning',
        expect.stringContaining(`${HOME}/.gitconfig was added. The runner will refuse every later job.`),
      ],
    ]);
    const blame = `${HOME}/.gitconfig was added (during run 21 of acme/widgets)`;
    // Neither the refused job nor any other is named for what happens between jobs.
    await lab.user('echo true >> ~/.zshrc', { check: true });
    expectStopped(await run('23'), blame);
    expectStopped(await run('24'), `${blame}; ${HOME}/.zshrc was added.`);
    expect((await jobguard(lab, ['doctor', '--json'])).stdout).toContain(blame);
    expect((await accept()).stdout).toContain(blame);
  });

  test('a job that is killed is named too, also by another runner of its user', async () => {
    const second = await lab.addRunner({ name: 'second' });
    await install(lab, { runner: second, rules: RULES });
    const steps = [{ run: 'echo true >> ~/.zshrc' }, { hold: true }];
    const job = await lab.startJob({ context: { GITHUB_RUN_ID: '25' }, steps });
    await job.held();
    await job.kill();
    await idle(lab);
    expectStopped(
      await run('26', 'true', { runner: second }),
      '.zshrc was changed (during run 25 of acme/widgets).',
    );
    await accept();
  });
});

describe("the runner's Node", () => {
  const restore = () =>
    lab.root(`cd ${DIR}; rm -rf externals externals.*; cp -a /root/externals externals`, { check: true });
  beforeAll(() => lab.root(`cp -a ${DIR}/externals /root/externals`, { check: true }));

  test.each([
    ['overwrites it', `cp /bin/true ${NODE}`],
    [
      'changes one byte, and sets the time back',
      `touch -r ${NODE} t; printf X | dd of=${NODE} conv=notrunc; touch -r t ${NODE}`,
    ],
    [
      'swaps its folder, and closes the one above',
      `cd ${DIR}; mv externals externals.old; mkdir -p externals/node20/bin; cp /bin/true ${NODE}; chmod 500 .`,
    ],
    [
      'links to it through /proc',
      `cd ${DIR}; mv externals externals.1; ln -s /proc/self/cwd${DIR}/externals.1 externals`,
    ],
  ])('after a job that %s, the hook refuses the next one', async (_name, script) => {
    await run('31', script);
    await lab.world.clear();
    expectStopped(await run('32', CALL), `${NODE} was changed (during run 31 of acme/widgets)`);
    expect(await lab.world.arrivals({ name: 'denied.example.com' })).toEqual([]);
    expect(await accept({ check: false })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('release archive'),
    });
    await restore();
    await accept();
  });

  const WRAP = `
    mv ${NODE} ${NODE}.real
    printf '#!/bin/sh\\ncase $1 in *hook-loader*) exec sleep 7005;; esac; exec ${NODE}.real "$@"' > ${NODE}
    chmod +x ${NODE}`;
  const find = async (start) => (await lab.processes()).find(({ command }) => command.startsWith(start));

  test('a job that wraps it is told', async () => {
    expect(told(await run('33', WRAP))).toEqual([
      ['warning', expect.stringContaining(`${NODE} was changed`)],
    ]);
    await restore();
    await accept();
  });

  test('a job that reaches the wrapper before root has looked is stopped', async () => {
    const first = await lab.startJob({ steps: [{ run: WRAP }, { hold: true }] });
    await first.held();
    const supervisor = String((await find('jobguard-supervisor')).pid);
    await lab.root(['kill', '-STOP', supervisor], { check: true });
    await first.kill();
    const next = lab.runJob(step());
    await until(() => find('sleep 7005'));
    await lab.root(['kill', '-CONT', supervisor], { check: true });
    expect(await next).toMatchObject({ started: ['hook:started'], conclusion: 'failure' });
    await idle(lab);
    await restore();
    await accept();
  });

  test("a self-update that is downloaded during a job, and a job's `chmod`, lock nothing", async () => {
    const update = `cd ${DIR}; cp -a externals externals.2; echo >> externals.2/node20/bin/node`;
    expectPassed(await lab.runJob(step(update)));
    await idle(lab);
    await lab.user(`cd ${DIR}; mv externals externals.1; ln -s ${DIR}/externals.2 externals`, {
      check: true,
    });
    expectPassed(await run('35', `chmod -R u+w ${DIR}/externals/`));
    expectPassed(await run('36'));
  });
});

describe("an admin's completed hook", () => {
  const END = 'ACTIONS_RUNNER_HOOK_JOB_COMPLETED';

  test("that the runner's service sets still runs", async () => {
    await lab.writeFile('/opt/service.sh', 'echo from the service');
    // The stand-in's listener gets no variables of a test's, so this is a worker under a parent that has it.
    const hook = `child_process.execFileSync('${lab.node}', ['/opt/jobguard/dist/hook-end/index.js'], { env: {}, stdio: 'inherit' })`;
    const env = { [END]: '/opt/service.sh', HOOK: hook };
    const { stdout } = await lab.user(`${DIR}/bin/Runner.Worker -e "$HOOK"; true`, { env, check: true });
    expect(stdout).toBe('from the service\n');
  });

  test('runs before and after the restart that follows an upgrade, and has its line back after uninstall', async () => {
    await lab.writeFile('/opt/done.sh', 'echo done as $(id -un); test ! -e ~/fail');
    const runner = await lab.addRunner({ name: 'once', readEnvOnce: true, env: { [END]: '/opt/done.sh' } });
    const original = await lab.readFile(`${runner.dir}/.env`);
    await install(lab, { runner, rules: RULES });
    // As an earlier release left it.
    const earlier = `sed -i '/hook-end/d; s/^JOBGUARD_NEXT_COMPLETED_HOOK/${END}/' ${runner.dir}/.env`;
    await lab.user(earlier, { check: true });
    await accept();
    const end = async () => (await run('41', CALL, { runner })).steps['hook:completed'];
    await runner.restart();
    await end();

    const again = ['install', '--json', '--runner-dir', runner.dir, '--policy', '/root/host.yml'];
    expect(JSON.parse((await jobguard(lab, again, { check: true })).stdout).needsRestart).toBe(false);
    expect(await end()).toMatchObject({ code: 0, log: 'done as runner\n' });
    await runner.restart();
    await lab.user('touch ~/fail');
    expect(await end()).toMatchObject({
      code: 1,
      log: expect.stringMatching(/denied\.example\.com[^]*done as runner/),
    });

    await jobguard(lab, ['uninstall', '--runner-dir', runner.dir], { check: true });
    expect(await lab.readFile(`${runner.dir}/.env`)).toBe(original);
  });
});

test("each line of the host's log says whose it is", async () => {
  const lines = await hostLog(lab);
  const { version } = JSON.parse(await lab.readFile(`${lab.repo}/package.json`));
  expect([...new Set(lines.map(({ type }) => type))].sort()).toEqual([
    'accept',
    'blocked',
    'clean-up',
    'install',
    'uninstall',
    'verdict',
  ]);
  for (const [index, line] of lines.entries()) {
    const rules = line.runnerDir === DIR && index >= unfilteredFrom ? NO_FILTER : RULES;
    expect(line).toMatchObject({
      version: 1,
      jobguard: version,
      policyHash: createHash('sha256').update(policy(rules)).digest('hex'),
    });
    expect([lab.runner.name, 'second', 'once']).toContain(line.runnerName);
    if (line.worker)
      expect(line).toMatchObject({ repository: 'acme/widgets', runId: expect.stringMatching(/^\d+$/) });
  }
  expect(lines.find(({ type }) => type === 'blocked')).toMatchObject({
    runId: '11',
    host: 'denied.example.com',
  });
});
