// With default inputs, a login that a job wrote ends with it, and the admin's stay.
import { killAgent } from '../egress/guarded.js';
import { expectPassed, hostLog, idle, install, NO_FILTER } from '../install/host-fixture.js';
import { startLab, until } from '../lab/lab.js';
import { guard } from './wipe-fixture.js';

const HOME = '/home/runner';
const HOLD = { hold: true };
const key = (text) => `-----BEGIN OPENSSH PRIVATE KEY-----\n${text}\n-----END OPENSSH PRIVATE KEY-----\n`;
const ADMINS = {
  '.npmrc': 'fund=false\n//registry.example.com/:_authToken=admins-npm\n',
  '.docker/config.json': '{ "auths": { "a.example.com": { "auth": "admins-docker" } } }',
  '.git-credentials': 'https://admin:admins-git@git.example.com\n',
  '.kube/config': 'users:\n- user:\n    token: admins-kube\n',
  '.aws/sso/cache/admin.json': '{"accessToken":"admins-aws"}',
  '.ssh/admin': key('admins-ssh'),
  '.gitconfig': '[user]\n\tname = Admin\n',
  'dotfiles/pypirc': '[pypi]\npassword = admins-pypi\n',
};
const LOG_IN = `cd; mkdir -p .cargo .gnupg/private-keys-v1.d
  echo //other.example.com/:_authToken=jobs-npm >>.npmrc
  echo '{"auths":{"a.example.com":{"auth":"admins-docker"},"b.example.com":{"auth":"jobs-docker"}}}' >.docker/config.json
  sed -i '1i https://job:jobs-git@example.com' .git-credentials
  rm .kube/config; echo 'token: jobs-kube' >.kube/config
  echo '{"accessToken":"jobs-aws"}' >.aws/sso/cache/job.json
  printf -- '${key('jobs-ssh')}' >.ssh/deploy; touch -d 2001-01-01 .ssh/deploy
  git config --global url.https://x:jobs-url@example.com/.insteadOf https://example.com/
  echo 'password = jobs-pypi' >>.pypirc
  echo 'token = "jobs-cargo"' | tee .cargo/credentials.toml .gnupg/private-keys-v1.d/A.key >/dev/null`;

let lab;
let second;
const user = async (script) => (await lab.user(script, { check: true, cwd: HOME })).stdout;
const holding = (text) => user(`grep -rls -D skip ${text} .[a-z]* dotfiles || true`);
const state = () =>
  user(`stat -c '%n %a' ${Object.keys(ADMINS).join(' ')} .pypirc; cat ${Object.keys(ADMINS).join(' ')}`);
const gone = (text) => until(async () => (await holding(text)) === '');

async function held(steps, run, job) {
  const running = await lab.startJob({ steps: [...steps, { run }, HOLD], ...job });
  await running.held();
  return running;
}

beforeAll(async () => {
  lab = await startLab();
  second = await lab.addRunner({ name: 'second' });
  for (const [path, text] of Object.entries(ADMINS))
    await lab.writeFile(`${HOME}/${path}`, text, { owner: 'runner', mode: 0o600 });
  await user('ln -s dotfiles/pypirc .pypirc');
});
// A lockdown is refused while another runner of the user listens.
afterEach(() => second.stop());
afterAll(() => lab.stop());

describe.each([
  ['the step and no sudo', [guard()], () => lab.setSudo(false)],
  ['the step', [{ id: 'guard', uses: 'jobguard' }], () => lab.setSudo(true)],
  [
    'the hook',
    [],
    () =>
      lab
        .setSudo(false)
        .then(() => install(lab, { runner: second }))
        .then(() => install(lab)),
  ],
])('with %s', (name, steps, setUp) => {
  beforeAll(setUp);
  // Two jobs of one user cannot both have a lockdown.
  const sharing = steps.map(() => guard());

  /** Gives the job's result, once its logins are gone and the admin's files are as they were. */
  async function logInAnd(end, more = '') {
    const before = await state();
    const job = await held(steps, `${LOG_IN}\n${more}`);
    expect((await holding('jobs-')).trim().split('\n')).toHaveLength(11);
    const copies = await job.exec(
      'grep -rls -D skip -e admins-npm -e ZnVuZD1mYWxzZQ /run /var/lib/jobguard /tmp ~/.[a-z]*',
    );
    expect(copies.stdout).toBe(`${HOME}/.npmrc\n`);
    const result = await end(job);
    await idle(lab);
    expect(await holding('jobs-')).toBe('');
    expect(await state()).toBe(before);
    expect(result.log).not.toMatch(/jobs-|admins-/);
    expect((await lab.root('find /var/lib/jobguard/logins -type f -size +0')).stdout).toBe('');
    return result;
  }

  test.each(['cancel', 'kill'])("after a %s the job's logins are gone, and the admin's stay", async (end) => {
    await logInAnd((job) => job[end]());
  });

  if (name === 'the step and no sudo') {
    test('so they are after a normal end', () => logInAnd((job) => job.finish()));
  } else {
    test('so they are after a normal end, and a process that was meant to last is named once', async () => {
      const run =
        'sleep 8001 &>/dev/null & RUNNER_TRACKING_ID= setsid -f tail -f /dev/null --pid=1 &>/dev/null';
      const { annotations } = await logInAnd((job) => job.finish(), run);
      expect(annotations.filter(({ title }) => title?.includes('process-ended'))).toMatchObject([
        {
          level: 'warning',
          message: expect.stringMatching(/with the job: tail \(\d+\)\.[^]*systemctl restart/),
        },
      ]);
      expect((await lab.processes()).filter(({ command }) => command.includes('--pid=1'))).toEqual([]);
    });
  }

  test("a running job keeps its login, and brings back no other job's", async () => {
    const before = await state();
    const first = await held(sharing, 'echo //a/:_authToken=jobs-first >>~/.npmrc');
    const other = await held(sharing, 'echo password jobs-other >~/.netrc', { runner: second });
    expectPassed(await first.finish());
    await gone('jobs-first');
    expect(await holding('jobs-')).toBe('.netrc\n');
    await other.exec('echo //b/:_authToken=jobs-later >>~/.npmrc');
    expectPassed(await other.finish());
    await idle(lab);
    expect([await holding('jobs-'), await state()]).toEqual(['', before]);
  });

  if (name === 'the step') {
    test('what the admin writes between jobs, or as root during one, stays, as does a key that a job moves', async () => {
      await user('echo admins-between >.vault-token');
      const job = await held(steps, 'mv ~/.ssh/admin ~/.ssh/moved; echo password jobs-own >~/.netrc');
      await lab.writeFile(`${HOME}/.aws/credentials`, 'aws_session_token = admins-timer', { mode: 0o644 });
      const { steps: ran } = await job.finish();
      await idle(lab);
      expect(ran['guard:post'].log).toMatch(/logins that this job wrote end with it: .*\.netrc/);
      expect(await holding('jobs-')).toBe('');
      await user('grep -q between .vault-token; grep -q timer .aws/credentials; mv .ssh/moved .ssh/admin');
    });

    test('a job without a guard keeps its login while it runs', async () => {
      const job = await held(sharing, 'true');
      const other = await held([], 'echo password jobs-other >~/.netrc', { runner: second });
      await job.finish();
      await idle(lab);
      expect(await holding('jobs-')).toBe('.netrc\n');
      await other.finish();
      expectPassed(await lab.runJob({ steps: [...sharing, { run: 'test ! -e ~/.netrc' }] }));
      await idle(lab);
    });

    test.each([{ mode: 'audit' }, { wipe: 'off' }])('with %j they stay', async (inputs) => {
      await lab.runJob({ steps: [guard(inputs), { run: 'echo password jobs-own >~/.netrc' }] });
      await idle(lab);
      expect(await holding('jobs-')).toBe('.netrc\n');
      await user('rm .netrc');
    });
  }
});

test('after a crash that leaves only the disk, the next job finds the login gone', async () => {
  const job = await held([], 'echo password jobs-own >~/.netrc');
  await killAgent(lab);
  await job.kill();
  await lab.root('rm -rf /run/jobguard', { check: true });
  expectPassed(await lab.runJob({ steps: [{ run: 'test ! -e ~/.netrc; grep -q admins ~/.npmrc' }] }));
  await idle(lab);
});

test("the host's log counts them, a token in git's config is no drift, and `credentials` removes both kinds", async () => {
  const entries = await hostLog(lab);
  expect(entries.flatMap(({ wiped = [] }) => wiped)).toContainEqual({ scope: 'credentials', removed: 10 });
  expect(JSON.stringify(entries)).not.toContain('host-drift');
  await install(lab, { rules: { ...NO_FILTER, wipe: ['credentials'] } });
  await user('rm .pypirc dotfiles/pypirc; chmod 600 .npmrc');
  await (await held([], 'echo //a/:_authToken=jobs-own >>~/.npmrc')).finish();
  await idle(lab);
  expect([await holding('-e jobs- -e admins-'), await user('cat .npmrc')]).toEqual(['', 'fund=false\n']);
});
