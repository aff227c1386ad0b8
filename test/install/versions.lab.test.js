// Fleets mix versions. The release comes from this repository's history, so a shallow clone will not do.
import { execFileSync } from 'node:child_process';
import { agentOf, findingIds, served } from '../egress/guarded.js';
import { scenario, TOKEN } from '../lab/events.js';
import { startLab } from '../lab/lab.js';
import { CLONE } from '../lab/layout.js';
import {
  expectPassed,
  expectStopped,
  finished,
  hostLog,
  idle,
  install,
  jobguard,
  policy,
  step,
} from './host-fixture.js';

const RELEASE = '5df4b22';
const OLD = '/srv/release';
const RULES = { 'allowed-endpoints': ['allowed.example.com', 'git.example.com'] };
const CALLS = 'for name in allowed git denied; do curl -sS -m 10 https://$name.example.com || true; done';
const INPUTS = {
  'allowed-endpoints': 'git.example.com',
  wipe: 'workspace siblings credentials',
  'disable-sudo': 'true',
};

let lab;
let runner;
beforeAll(async () => {
  lab = await startLab();
  const git = [
    '-c',
    `safe.directory=${CLONE}`,
    'archive',
    '--format=tar.gz',
    RELEASE,
    'action.yml',
    'package.json',
    'dist',
  ];
  await lab.writeFile('/srv/release.tgz', execFileSync('git', git, { cwd: CLONE, maxBuffer: 1 << 26 }));
  await lab.root(`mkdir ${OLD}; tar -xzf /srv/release.tgz -C ${OLD} --no-same-permissions`, { check: true });
  await lab.writeFile('/root/token', TOKEN, { mode: 0o600 });
  // As the real one, it would not see a new hook without a restart.
  runner = await lab.addRunner({ name: 'fleet', readEnvOnce: true });
  await lab.user(
    'echo "# mine" >~/.bashrc; ln -s /root/token ~/.kshrc; git config --global http.extraheader "Authorization: x"',
  );
  await lab.writeFile('/root/host.yml', policy(RULES));
  const options = [
    '--runner-dir',
    runner.dir,
    '--policy',
    '/root/host.yml',
    '--api-url',
    lab.github.url,
    '--token-file',
    '/root/token',
  ];
  await lab.root([lab.node, `${OLD}/dist/cli/index.js`, 'install', ...options], { check: true });
});
afterAll(() => lab.stop());

const upgrade = (rules = RULES) => install(lab, { runner: { ...runner, restart: () => undefined }, rules });
const listener = async () =>
  (await lab.processes()).find(({ command }) => command.includes('Runner.Listener')).pid;

/** The step narrows the filter, adds to the wipe before and after the job, takes sudo and reports the traffic. */
async function expectWorking(from) {
  await lab.world.clear();
  await lab.user(['mkdir', '-p', `${runner.workspace('acme/other')}/left`]);
  const job = await finished(lab, {
    runner,
    steps: [{ uses: 'jobguard', from, with: INPUTS }, { run: `${CALLS}; touch ~/.netrc` }],
  });
  expectPassed(job);
  expect(await served(lab)).toEqual(['git.example.com']);
  expect([await lab.exists(runner.workspace('acme/other')), await lab.exists('/home/runner/.netrc')]).toEqual(
    [false, false],
  );
  expect(job.report.wiped.map(({ scope }) => scope)).toEqual(['workspace', 'credentials', 'siblings']);
  const blocked = job.report.egress.traffic.filter(({ outcome }) => outcome === 'blocked');
  expect(blocked.map(({ host }) => host).sort()).toEqual(['allowed.example.com', 'denied.example.com']);
  expect(job.log).not.toContain('undefined');
  return job;
}

describe(`on a host that ${RELEASE} installed`, () => {
  test('this step works, and says what that host cannot do', async () => {
    expect(findingIds(await expectWorking())).toContain('lockdown-incomplete');
    const job = await finished(lab, {
      runner,
      steps: [{ uses: 'jobguard', with: { 'fail-on-blocked': 'stop' } }],
    });
    expect([job.conclusion, job.log]).toEqual([
      'failure',
      expect.stringMatching(/host-outdated[^]*jobguard install/),
    ]);
    expect((await jobguard(lab, ['doctor'])).stdout).toContain('host-outdated');
  });

  test('`install` upgrades it in the middle of a job, with its files whole and no restart', async () => {
    // All but the completed hook's line, and what it does to the baseline.
    const kept = `cat baseline.json network.json policy.yml runner.json token ${runner.dir}/.env`;
    const stored = async () =>
      (await lab.root(`cd /etc/jobguard/runners/*; ${kept} | grep -v -e hook-end -e '/.env"'`)).stdout;
    // The step's wipe has taken the header out of git's config, which a new baseline records.
    await lab.root([lab.node, `${OLD}/dist/cli/index.js`, 'accept'], { check: true });
    const [files, log, pid] = [await stored(), await hostLog(lab), await listener()];
    const job = await lab.startJob({
      runner,
      steps: [{ run: 'touch secret' }, { hold: true }, { run: CALLS }],
    });
    await job.held();
    expect((await upgrade()).stdout).toContain('this holds from the next job');
    await lab.world.clear();
    expectPassed(await job.finish());
    expect(await served(lab)).toEqual(['allowed.example.com', 'git.example.com']);

    // It starts at once, and needs the token.
    await lab.github.set(scenario('pull-request').github);
    const next = await lab.startJob({
      runner,
      scenario: 'pull-request',
      steps: [{ run: 'test ! -e secret' }, { hold: true }],
    });
    await next.held();
    expect((await agentOf(lab)).supervisor).toBeDefined();
    expectPassed(await next.finish());
    await idle(lab);
    expect([await stored(), (await hostLog(lab)).slice(0, log.length), await listener()]).toEqual([
      files,
      log,
      pid,
    ]);
    expect((await lab.root('ls /opt/jobguard/dist /run/jobguard-host/*')).stdout).not.toMatch(
      /agent|helper|watcher|sweeper|json/,
    );
  });
});

describe('on the upgraded host', () => {
  test(`the baseline of ${RELEASE} still shows drift`, async () => {
    await lab.user('cp ~/.bashrc ~/kept; echo more >>~/.bashrc');
    expectStopped(await finished(lab, { runner, ...step() }), '/home/runner/.bashrc was changed.');
    await lab.user('mv ~/kept ~/.bashrc');
  });

  test(`the step of ${RELEASE} works`, () => expectWorking(OLD));

  test('so it does under a policy with a value that it does not know, which the hook enforces', async () => {
    await upgrade({ ...RULES, 'fail-on-blocked': 'stop' });
    const steps = (run) => [
      { uses: 'jobguard', from: OLD },
      { id: 'call', run },
    ];
    expectPassed(await finished(lab, { runner, steps: steps('curl -sS https://git.example.com') }));
    expect(await finished(lab, { runner, steps: steps(CALLS) })).toMatchObject({
      shutdown: true,
      started: expect.arrayContaining(['call']),
    });
    await upgrade();
    await expectWorking();
  });
});
