// Where the sandbox can be had, and what a step says where it cannot.
import { PROTOCOL } from '../../src/protocol/channel.js';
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

test('a step that passes a limit names it', async () => {
  const STORE = '/run/jobguard-layers-*';
  // Sixteen launchers that have asked for a sandbox, and wait.
  const crowd = `const [folder] = fs.readdirSync('/run/jobguard/egress').filter((name) => /^\\d/.test(name));
    for (const pid of process.argv.slice(1).map(Number)) {
      const launcher = { pid, started: Number(fs.readFileSync('/proc/' + pid + '/stat', 'utf8').split(' ')[21]) };
      const request = { version: ${PROTOCOL}, call: 'sandbox', value: { launcher, step: 'crowd' } };
      net.connect('/run/jobguard/egress/' + folder + '/control.sock').resume().write(JSON.stringify(request) + '\\n');
    }`;
  const after = (id, prepare, flags, undo, env) => [
    plain(`${id}-before`, prepare, { env }),
    boxed(id, flags, 'true', failing),
    plain(`${id}-after`, undo),
  ];
  const written = (steps) =>
    `cd /; sudo sh -c 'cd ${STORE}/layer-shared; mkdir -p -- "$@"' sh -${steps}/key/file`;
  const job = await pass(lab, [
    guard(),
    boxed('output', '', 'truncate -s 17M $GITHUB_OUTPUT', failing),
    boxed(
      'matcher',
      '',
      `printf '{"problemMatcher":[]}%1048576s' '' >/tmp/m.json; echo ::add-matcher::/tmp/m.json`,
    ),
    ...after('copies', 'truncate -s 65M /tmp/big', '--write /tmp/big', 'rm /tmp/big'),
    ...after('paths', 'mkdir /var/tmp/{1..4001}', '--read /var/tmp', 'rmdir /var/tmp/{1..4001}'),
    ...after('name', `git init -q $'\\xff'`, '', `rm -r $'\\xff'`),
    ...after(
      'depth',
      'for n in {1..20}; do mkdir $(printf %0250d 0); cd 0*; done; touch HEAD; mkdir refs objects',
      '',
      'rm -r 0*',
    ),
    ...after(
      'mounts',
      `sudo mkdir /mnt/many; sudo mount -t tmpfs many /mnt/many; mkdir /mnt/many/{1..512}
       printf 'many /mnt/many/%s tmpfs\\n' {1..512} >/tmp/fstab; sudo mount --all --fstab /tmp/fstab`,
      '',
      'sudo umount --lazy /mnt/many',
    ),
    // With the matcher's step, these are 150.
    plain('earlier', written('{1..149}')),
    boxed('last', '', 'touch /tmp/last'),
    boxed('layers', '', 'true', failing),
    ...after(
      'crowd',
      'for n in {1..16}; do sleep 600 >/dev/null 2>&1 & done; node -e "$CROWD" $(jobs -p)',
      '--fresh',
      'true',
      { CROWD: crowd },
    ),
  ]);
  const NAMED = {
    output: 'GITHUB_OUTPUT cannot be read: it is larger than 16 MiB',
    copies: 'have over 64 MiB',
    paths: 'the limits are 4000 and 512',
    name: 'its path is not UTF-8',
    depth: 'has over 4000 bytes',
    mounts: 'the limits are 4000 and 512',
    layers: 'the writes of at most 150 steps',
    crowd: 'at most 16 sandboxed steps',
  };
  for (const [id, text] of Object.entries(NAMED))
    expect([id, job.steps[id].code, job.steps[id].log]).toEqual([id, 1, expect.stringContaining(text)]);
  expect(job.steps.matcher.log).toContain('over 1 MiB');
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
