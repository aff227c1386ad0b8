import { KEEP_ROOT, killAgent } from '../egress/guarded.js';
import { startLab, until } from '../lab/lab.js';
import {
  expectPassed,
  finished,
  hostLog,
  idle,
  install,
  NO_FILTER,
  runnerOf,
  setPolicy,
  step,
} from './host-fixture.js';

const SCOPES = ['workspace', 'siblings', 'tool-cache', 'credentials', 'processes', 'containers'];
const SECRETS =
  'echo secret > file; echo secret > "$RUNNER_TEMP/script"; echo https://u:secret@git.example.com > ~/.git-credentials';

let lab;
const running = async (text) => (await lab.processes()).some(({ command }) => command.includes(text));
const secretsOnDisk = async () =>
  (await lab.root(`grep -rlsx -e secret -e 'https://u:secret.*' /home/runner --exclude-dir=bin || true`))
    .stdout;

beforeAll(async () => {
  lab = await startLab();
  await lab.startDocker();
  await install(lab, { rules: { ...NO_FILTER, mode: 'audit' } });
});
afterAll(() => lab.stop());

describe('each scope', () => {
  const LEAVE = `
    mkdir -p ../../other/other "$RUNNER_TOOL_CACHE/node/20"
    touch left ../../other/other/left
    echo '//registry.example.com/:_authToken=secret' > ~/.npmrc
    RUNNER_TRACKING_ID= setsid -f sleep 7001 >/dev/null 2>&1
    docker run -d --network none busybox sleep 7002`;
  const LOOK = `
    test ! -e left || echo found workspace
    test ! -e ../../other || echo found siblings
    test ! -e "$RUNNER_TOOL_CACHE/node" || echo found tool-cache
    ! grep -qs secret ~/.npmrc || echo found credentials
    ! pgrep -fx 'sleep 7001' >/dev/null || echo found processes
    test -z "$(docker ps -q)" || echo found containers`;

  const scopesIn = ({ log }) => [...log.matchAll(/^found (\S+)$/gm)].map(([, scope]) => scope);

  async function found(afterwards = '') {
    const job = await finished(lab, step(LOOK + afterwards));
    expectPassed(job);
    return scopesIn(job);
  }

  test('in audit, job two finds all that job one left', async () => {
    expectPassed(await finished(lab, step(LEAVE)));
    expect(await found()).toEqual(SCOPES);
  });

  test('with every scope on, it finds none of it', async () => {
    // `install` in these tests restarts the runner, and so would change what counts as left over.
    await setPolicy(lab, { ...NO_FILTER, wipe: SCOPES });
    expect(await found(LEAVE)).toEqual([]);
  });

  test('nor does the next; when it is killed, its volume and network go, and its workspace is handed back by root', async () => {
    const run = `
      docker network create --internal left
      docker run --rm --network none -v left:/data -v "$PWD":/w busybox sh -c 'touch /w/file; chown -R 0:0 /w'`;
    const job = await lab.startJob({ steps: [{ run: LOOK }, { run }, { hold: true }] });
    expect(scopesIn(await job.held())).toEqual([]);
    const state = async () =>
      (
        await lab.root(
          `docker volume ls -q; docker network ls -qf name=left | wc -l; stat -c %U ${job.workspace}`,
        )
      ).stdout;
    expect(await state()).toBe('left\n1\nroot\n');
    await job.kill();
    await idle(lab);
    expect(await state()).toBe('0\nrunner\n');
  });
});

describe("at the job's end, no secret rests on disk", () => {
  beforeAll(() => setPolicy(lab, { ...NO_FILTER, wipe: ['workspace', 'credentials'] }));

  const LOGINS = {
    '.gnupg/private-keys-v1.d/A1.key': 's3cret',
    '.m2/settings.xml': '<servers><server><password>s3cret</password></server></servers>',
    '.gradle/gradle.properties': 'signing.password=s3cret',
    '.config/pip/pip.conf': 'index-url = https://me:s3cret@registry.example.com/',
    '.config/pypoetry/auth.toml': 'password = "s3cret"',
    '.config/composer/auth.json': '{"github-oauth":{"example.com":"s3cret"}}',
    '.nuget/NuGet/NuGet.Config': '<packageSourceCredentials><a value="s3cret"/></packageSourceCredentials>',
  };
  const holding = async () =>
    (await lab.user(['grep', '-ls', 's3cret', ...Object.keys(LOGINS)], { cwd: '/home/runner' })).stdout;

  test.each([
    ['finished', (job) => job.finish()],
    ['cancelled', (job) => job.cancel()],
    ['aborted', (job) => job.kill('SIGTERM')],
    ['killed', (job) => job.kill('SIGKILL')],
  ])('%s, nor a login of GPG, Maven, Gradle, pip, Poetry, Composer or NuGet', async (_name, end) => {
    const job = await lab.startJob({ steps: [{ run: SECRETS }, { hold: true }] });
    await job.held();
    expect((await secretsOnDisk()).trim().split('\n')).toHaveLength(3);
    for (const [path, text] of Object.entries(LOGINS))
      await lab.writeFile(`/home/runner/${path}`, text, { owner: 'runner' });
    expect((await holding()).trim().split('\n')).toEqual(Object.keys(LOGINS));
    await end(job);
    await idle(lab);
    expect([await secretsOnDisk(), await holding()]).toEqual(['', '']);
  });

  test('a scope that the action added is wiped too', async () => {
    await setPolicy(lab, NO_FILTER);
    const guard = { uses: 'jobguard', with: { wipe: 'workspace credentials' } };
    expectPassed(await finished(lab, { steps: [guard, { run: SECRETS }] }));
    expect(await secretsOnDisk()).toBe('');
  });

  test("if the supervisor and its standby were killed, the next job's hook catches up, in another repository too", async () => {
    const job = await lab.startJob({ steps: [{ run: 'echo secret > file' }, { hold: true }] });
    await job.held();
    await killAgent(lab);
    await job.finish();
    await idle(lab);
    expect(await secretsOnDisk()).toContain('widgets/file');
    const context = { GITHUB_WORKSPACE: lab.runner.workspace('acme/other') };
    expectPassed(await finished(lab, { context, ...step('test ! -e ../../widgets/widgets/file') }));
    expect((await hostLog(lab)).some(({ late }) => late)).toBe(true);
  });

  test("catching up does not take the new job's workspace for a sibling", async () => {
    await setPolicy(lab, { ...NO_FILTER, wipe: ['workspace', 'siblings'] });
    const job = await lab.startJob({ steps: [{ hold: true }] });
    await job.held();
    await killAgent(lab);
    await job.finish();
    await idle(lab);
    const context = { GITHUB_WORKSPACE: lab.runner.workspace('acme/other') };
    expectPassed(await finished(lab, { context, ...step('test -d "$GITHUB_WORKSPACE"') }));
  });
});

test("under the lockdown, the hook says nothing of a step's own containers", async () => {
  await setPolicy(lab, {});
  expect((await finished(lab, step())).log).not.toContain('containers of its own');
});

test.each(['runner', 'neighbour'])("a second runner's live job, as %s, is unharmed", async (user) => {
  const second = await runnerOf(lab, user);
  const rules = { wipe: SCOPES, ...KEEP_ROOT };
  await install(lab, { runner: second, rules: { ...rules, 'allowed-endpoints': ['git.example.com'] } });
  await setPolicy(lab, { ...rules, 'allowed-endpoints': ['allowed.example.com'] });
  const work = 'touch work "$RUNNER_TOOL_CACHE/tool" ~/.netrc; setsid -f sleep 7003 >/dev/null 2>&1';
  const check = `
    test -e work -a -e "$RUNNER_TOOL_CACHE/tool" -a -e ~/.netrc
    pgrep -fx 'sleep 7003'
    curl -sSf -m 10 https://git.example.com
    if curl -m 10 https://allowed.example.com; then exit 1; fi`;
  const live = await lab.startJob({ runner: second, steps: [{ run: work }, { hold: true }, { run: check }] });
  await live.held();
  const before = (await hostLog(lab)).length;
  const own = await lab.runJob(step('curl -sSf -m 10 https://allowed.example.com'));
  expectPassed(own);
  // They would be outside a filter in job scope.
  expect(own.log).toContain('A step can start containers of its own');
  await until(async () => (await hostLog(lab)).slice(before).some(({ type }) => type === 'clean-up'));
  expectPassed(await live.finish());
  await idle(lab);
  expect(await running('sleep 7003')).toBe(false);
});
