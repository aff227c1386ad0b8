// Fleets mix versions. The releases come from this repository's history, so a shallow clone will not do.
import { execFileSync } from 'node:child_process';
import { served } from '../egress/guarded.js';
import { CLONE } from '../lab/layout.js';
import { installThrowaway, serviceOf, throwawayLab, throwawayPolicy } from '../throwaway/fixture.js';
import { expectPassed, expectStopped, finished, hostLog, jobguard, policy, step } from './host-fixture.js';

const RULES = {
  'egress-policy': 'block',
  'allowed-endpoints': ['allowed.example.com'],
  'fail-on-blocked': 'stop',
};
const KEEP = ['~/.npm'];
const [FIRST, LAST] = ['5df4b22', '57b0044'];

let lab;
let runner;
let other;
const folderOf = (release) => `/srv/${release}`;
const policiesOf = async ({ dir }) =>
  (await lab.root(`cd /etc/jobguard/runners/${dir.slice(1).replaceAll('/', '+')}; ls *.yml`)).stdout;

async function installRelease(release, on, text) {
  const git = [
    '-c',
    `safe.directory=${CLONE}`,
    'archive',
    '--format=tar.gz',
    release,
    'action.yml',
    'package.json',
    'dist',
  ];
  await lab.writeFile('/srv/release.tgz', execFileSync('git', git, { cwd: CLONE, maxBuffer: 1 << 26 }));
  await lab.writeFile('/root/host.yml', text);
  await lab.root(
    `mkdir -p ${folderOf(release)}; cd ${folderOf(release)}; tar -xzf /srv/release.tgz --no-same-permissions
    ${lab.node} dist/cli/index.js install --runner-dir ${on.dir} --policy /root/host.yml --api-url ${lab.github.url}`,
    { check: true },
  );
  await on.restart();
}

beforeAll(async () => {
  lab = await throwawayLab();
  [runner, other] = [await serviceOf(lab, 'ci'), await serviceOf(lab, 'other')];
  await lab.user('echo "# mine" >>~/.bashrc', { check: true });
  await installRelease(FIRST, lab.runner, policy());
  await installRelease(LAST, runner, throwawayPolicy({ rules: RULES, keep: KEEP }));
});
afterAll(() => lab.stop());

test(`on a host that ${LAST} installed, this step refuses the job and says to update the host`, async () => {
  expectPassed(await finished(lab, { runner, ...step('echo cached >~/.npm/kept') }));
  const job = await finished(lab, { runner, steps: [{ uses: 'jobguard' }, { id: 'build', run: 'true' }] });
  expect(job.started).not.toContain('build');
  expect(job.log).toMatch(/host-outdated[^]*Update the runner's[^]*jobguard install/);
  expect((await jobguard(lab, ['doctor'])).stdout).toContain('host-outdated');
});

describe('after an upgrade through another runner', () => {
  let log;
  beforeAll(async () => {
    expect(await policiesOf(runner)).toBe('host.yml\npolicy.yml\n');
    log = await hostLog(lab);
    await installThrowaway(lab, other);
  });

  test('one policy file remains, and `stop`, `throwaway`, the kept folder and the log survive', async () => {
    expect(await policiesOf(runner)).toBe('policy.yml\n');
    const stopped = await finished(lab, {
      runner,
      ...step('touch ~/left; curl -m 10 https://denied.example.com; sleep 20'),
    });
    expect(stopped.log + JSON.stringify(stopped.annotations)).toContain('stopped this job at a blocked call');
    const run = 'test ! -e ~/left; grep cached ~/.npm/kept; curl -sS https://allowed.example.com';
    expectPassed(await finished(lab, { runner, steps: [{ uses: 'jobguard' }, { run }] }));
    expect(await served(lab)).toEqual(['allowed.example.com']);
    expect((await hostLog(lab)).slice(0, log.length)).toEqual(log);
  });

  test(`the step of ${LAST} refuses the job and says to update the step`, async () => {
    const steps = [
      { uses: 'jobguard', from: folderOf(LAST) },
      { id: 'build', run: 'true' },
    ];
    const job = await finished(lab, { runner, steps });
    expect(job.started).not.toContain('build');
    expect(job.log).toMatch(/host-outdated[^]*Update the step's/);
    expect(job.log).not.toContain('undefined');
  });

  test(`what ${FIRST} stored still admits a job, and still shows drift`, async () => {
    expectPassed(await finished(lab, step()));
    await lab.user('echo more >>~/.bashrc', { check: true });
    expectStopped(await finished(lab, step()), '/home/runner/.bashrc was changed.');
  });
});
