// Where the sandbox can be had, and what a step says where it cannot.
import { expectPassed, idle, install } from '../install/host-fixture.js';
import { startLab, until } from '../lab/lab.js';
import { boxed, failing, guard, pass, plain, printed } from './steps.js';

let lab;
beforeAll(async () => (lab = await startLab({ sudo: true })));
afterAll(() => lab.stop());

const ran = (job) => lab.exists(`${job.workspace}/ran`);

test('a wrong flag fails the step and says why, in `mode: audit` too', async () => {
  const wrong = {
    '--alow none': 'Did you mean `--allow`?',
    '--allow exa_mple..com/x': '--allow',
    '--allow @nothing': '@nothing',
    '--read ~/missing': '/home/runner/missing does not exist',
    '--write .git/hooks': 'only commits, branches and tags',
    '--write .github': 'always go to the layer',
    '--write $RUNNER_TEMP/../_actions': 'actions cannot be written',
    '--write dist/*': 'takes no globs',
    '--write $NOWHERE/x': '$NOWHERE is not set',
    '--env ACTIONS_ID_TOKEN_REQUEST_TOKEN': 'never enter',
  };
  const steps = Object.keys(wrong).map((flags, index) =>
    boxed(`s${index}`, `--write ran ${flags}`, 'touch ran', failing),
  );
  const job = await pass(lab, [guard({ mode: 'audit' }), ...steps]);
  expect(steps.map(({ id }) => [job.steps[id].code, job.steps[id].annotations[0]])).toEqual(
    Object.values(wrong).map((text) => [
      1,
      expect.objectContaining({ level: 'error', message: expect.stringContaining(text) }),
    ]),
  );
  expect(await ran(job)).toBe(false);
});

test('a step that fails is told what was kept from it, and that flag gives it', async () => {
  const script = 'cat ~/.config/tool.conf; test -n "$MODE"; echo changed >~/.config/tool.conf';
  const more = { ...failing, env: { MODE: 'fast' } };
  const job = await pass(
    lab,
    [
      guard(),
      plain('config', 'mkdir -p ~/.config; echo mirror >~/.config/tool.conf'),
      boxed('without', '', script, more),
      boxed('read', '--read ~/.config/tool.conf --env MODE', script, more),
      plain('between', 'cat ~/.config/tool.conf'),
      boxed('write', '--write ~/.config/tool.conf --env MODE', script, more),
      boxed('compile', '', 'echo "int main() { x; }" >/tmp/a.c; cc /tmp/a.c', more),
      boxed('oidc', '', 'test -n "$ACTIONS_ID_TOKEN_REQUEST_URL"', more),
      boxed('sudo', '', 'sudo true', more),
    ],
    { context: { ACTIONS_ID_TOKEN_REQUEST_URL: 'https://token.example.com/' } },
  );
  const hints = (id) => job.steps[id].log.match(/^jobguard sandbox: (?!withheld).*/gm) ?? [];
  expect([job.steps.compile.code, hints('compile')]).toEqual([1, []]);
  expect([hints('oidc'), hints('sudo')]).toEqual([
    [expect.stringContaining('no OIDC token')],
    [expect.stringContaining('no sudo')],
  ]);
  expect(job.steps.without.log).toMatch(/`--env MODE`.*\n.*`--read \/home\/runner\/\.config\/tool\.conf`/);
  expect([job.steps.read.code, printed(job, 'read'), printed(job, 'between')]).toEqual([
    0,
    'mirror',
    'mirror',
  ]);
  expect([job.steps.write.code, await lab.readFile('/home/runner/.config/tool.conf')]).toEqual([
    0,
    'changed\n',
  ]);
});

test('without a supervisor the step fails, and does not run', async () => {
  const job = await lab.runJob({ steps: [boxed('step', '--write ran', 'touch ran')] });
  expect([job.conclusion, await ran(job)]).toEqual(['failure', false]);
  expect(job.annotations[0].message).toContain("Make jobguard the job's first step");
});

test("the job's actions can be read, and stay as they are whatever --write names", async () => {
  const action = 'cd $RUNNER_TEMP/../_actions/*/*/*/';
  const job = await pass(lab, [
    guard(),
    boxed(
      'step',
      '--read $RUNNER_TEMP/../_actions --write $RUNNER_TEMP/..',
      `${action}; ls action.yml; touch x`,
      failing,
    ),
    plain('after', `${action}; test ! -e x`),
  ]);
  expect([job.steps.step.code, printed(job, 'step')]).toEqual([0, 'action.yml']);
});

test('a runner whose work folder is a symlink to another disk', async () => {
  const runner = await lab.addRunner({ name: 'linked', dir: '/home/runner/linked' });
  await lab.root(
    `mkdir /mnt/disk; mount -t tmpfs disk /mnt/disk; mv ${runner.dir}/_work /mnt/disk; ln -s /mnt/disk/_work ${runner.dir}`,
    { check: true },
  );
  const script =
    'touch $GITHUB_WORKSPACE/ran $RUNNER_TEMP/a $RUNNER_TOOL_CACHE/a; test -f $GITHUB_EVENT_PATH; echo a=1 >>$GITHUB_OUTPUT; ls /mnt/disk/_work';
  const job = await pass(lab, [guard(), boxed('step', '--write .', script)], { runner });
  expect([await ran(job), job.outputs.step, printed(job, 'step')]).toEqual([
    true,
    { a: '1' },
    '_temp\n_tool\nwidgets',
  ]);
  // The default lockdown refuses a job beside another runner of its user.
  await runner.stop();
});

test('on an installed runner, with no sudo and no guard step', async () => {
  await lab.setSudo(false);
  const text = JSON.stringify({
    version: 1,
    host: { tier: 'trusted' },
    tiers: { trusted: { 'allowed-endpoints': ['allowed.example.com', 'other.example.com'] } },
  });
  await install(lab, { text });
  const script =
    'curl -sS https://allowed.example.com; curl -s https://other.example.com || echo closed; touch ran';
  const job = await lab.runJob({
    steps: [boxed('step', '--allow allowed.example.com --write ran', script), plain('after', 'test -e ran')],
  });
  await idle(lab);
  await until(async () => (await lab.root('find /run -name "jobguard-layers-*"')).stdout === '');
  expectPassed(job);
  expect(printed(job, 'step')).toBe('hello from allowed.example.com\nclosed');
});
