// What a step without root can do to the report: jobguard's files, its Node, and `fail-on-blocked: stop`.
import { ask, findingIds, finish, guard, heldJob, KEEP_ROOT, served, untilClean } from '../egress/guarded.js';
import { expectPassed, finished, hostLog, install } from '../install/host-fixture.js';
import { startLab } from '../lab/lab.js';

const LOCKED = { 'allowed-endpoints': 'allowed.example.com' };
const OPEN = { ...LOCKED, ...KEEP_ROOT };
const RUNNER = '/home/runner/actions-runner';
const ACTION = `${RUNNER}/_work/_actions/example-org/jobguard/0123456789abcdef0123456789abcdef01234567`;
const NODE = `${RUNNER}/externals/node24/bin/node`;

let lab;
beforeAll(async () => {
  lab = await startLab({ sudo: true });
  // As after a self-update.
  await lab.user(
    `cd ${RUNNER}; mv externals externals.2.337.0; ln -s ${RUNNER}/externals.2.337.0 externals`,
    { check: true },
  );
});
afterAll(() => lab.stop());

const andBack = (path) => `mv ${path} ${path}.aside && mv ${path}.aside ${path}`;
// Linux lets a mount point be renamed from a namespace that does not have the mount.
const inOwnNamespace = (script, folders = 'usr home proc') => [
  ...['unshare', '--map-root-user', '--mount', 'bash', '-ec'],
  `exec 9<${RUNNER}/_work; mount -t tmpfs x /tmp; cd /tmp
   for each in ${folders}; do mount --rbind --mkdir /$each $each; done
   ln -s usr/{bin,sbin,lib,lib64} .; mkdir old; pivot_root . old; umount -l old; ${script}`,
];
const CHANGES = {
  'write the post bundle': `echo >>${ACTION}/dist/post/index.js`,
  'add a file beside it': `touch ${ACTION}/dist/post/more`,
  'write through a hard link': `ln -f ${ACTION}/action.yml ~/link && echo >>~/link`,
  'replace Node': andBack(NODE),
  'rename the link to Node': andBack(`${RUNNER}/externals`),
  'rename what the link names': andBack(`${RUNNER}/externals.2.337.0`),
  'rename the action': andBack(ACTION),
  "rename the action's owner": andBack(`${RUNNER}/_work/_actions/example-org`),
  'rename the work folder': andBack(`${RUNNER}/_work`),
  'rename the runner': andBack(RUNNER),
  'rename from a user namespace': inOwnNamespace(andBack(`${RUNNER}/_work/_actions`)),
};

async function possible(job) {
  const found = [];
  for (const [name, change] of Object.entries(CHANGES))
    if ((await job.exec(change, { cwd: '/' })).code === 0) found.push(name);
  return found;
}

test("under a lockdown, a step can change neither jobguard's files nor their Node", async () => {
  const open = await heldJob(lab, OPEN);
  expect(await possible(open)).toEqual(Object.keys(CHANGES));
  await finish(lab, open);
  const job = await heldJob(lab, LOCKED);
  expect(await possible(job)).toEqual([]);
  // The documented limit: a descriptor from before the namespace reaches the folder without its mounts.
  await job.exec(inOwnNamespace(andBack('/proc/self/fd/9/_actions'), 'usr proc'), { cwd: '/', check: true });
  expect(findingIds(await finish(lab, job))).not.toContain('lockdown-incomplete');
  await lab.user(CHANGES['replace Node'], { check: true });
});

test("an honest job still links, renames and writes to other actions, and the runner's Node stays in reach", async () => {
  const run = `mkdir -p ~/store; touch ~/store/{a,b}; ln ~/store/a linked
    node -e 'fs.renameSync(process.env.HOME + "/store/b", "moved")'
    touch ${RUNNER}/_work/_actions/example-org/other/v1/built; mkdir -p ${RUNNER}/_work/_actions/late/action`;
  // The next job's hook needs that Node while the mounts come and go.
  const LOOK = `import os
print('looking', flush=True)
missed = 0
while not os.path.exists('/tmp/enough'): missed += not os.access('${NODE}', os.X_OK)
print('missed', missed)`;
  const looker = await lab.spawn(['python3', '-c', LOOK], { user: 'runner' });
  await looker.waitFor(/looking/);
  const job = await lab.runJob({ steps: [guard(LOCKED), { id: 'other', uses: { main: '' } }, { run }] });
  await untilClean(lab);
  await lab.writeFile('/tmp/enough', '');
  await looker.exited;
  expectPassed(job);
  expect(looker.stdout).toBe('looking\nmissed 0\n');
});

test("a step cannot have root cover a folder that is not the job's", async () => {
  const job = await heldJob(lab, LOCKED);
  await job.exec(`ln -s /etc ~/to-etc; mkdir ~/disk`, { check: true });
  await lab.root('mount -t tmpfs disk /home/runner/disk', { check: true });
  const limits = {
    policy: 'off',
    lockdown: 'sudo',
    endpoints: [],
    actions: ['/etc', '/home/runner/to-etc', '/home/runner'],
  };
  const { findings } = await ask(job, { type: 'narrow', limits });
  expect(findings.map(({ seen }) => seen)).toEqual([
    expect.stringContaining("to-etc stays writable: it is not a folder of the job's user"),
    expect.stringContaining('something is mounted in it'),
  ]);
  await lab.root('touch /etc/still-writable; umount /home/runner/disk', { check: true });
  await finish(lab, job);
});

test('where root cannot mount, the job goes on and the report says so', async () => {
  await lab.root('mv /usr/bin/mount /usr/bin/mount.away', { check: true });
  const result = await finish(lab, await heldJob(lab, LOCKED)).finally(() =>
    lab.root('mv /usr/bin/mount.away /usr/bin/mount'),
  );
  expect([result.conclusion, findingIds(result)]).toEqual([
    'success',
    expect.arrayContaining(['lockdown-incomplete']),
  ]);
});

describe('fail-on-blocked', () => {
  // The loader then lists each program's libraries, and exits 0 without running it.
  const SILENCE_POST = 'echo LD_TRACE_LOADED_OBJECTS=1 >>"$GITHUB_ENV"';
  const run = async (inputs, script, job) => {
    const steps = [
      guard({ ...LOCKED, ...inputs }),
      { id: 'call', run: script, 'continue-on-error': true },
      { id: 'later', if: 'always()', run: 'true' },
    ];
    const result = await lab.runJob({ steps, ...job });
    await untilClean(lab);
    return result;
  };
  const STOP = { 'fail-on-blocked': 'stop' };
  const CALL = 'curl -s https://denied.example.com || true';

  test('`true` rests on post, which a step can keep from running', async () => {
    expect((await run({ 'fail-on-blocked': 'true' }, `${SILENCE_POST}; ${CALL}`)).conclusion).toBe('success');
  });

  test.each([
    ['a look-up', `${SILENCE_POST}; ${CALL}; echo went on`, 'denied.example.com (DNS)'],
    [
      'a server name',
      'curl -s --resolve other.example.com:443:203.0.113.10 https://other.example.com || echo went on',
      'other.example.com:443',
    ],
    [
      'a call that only the kernel sees',
      'echo >/dev/udp/203.0.113.11/7000 || true; sleep 30; echo went on',
      '203.0.113.11:7000 (UDP)',
    ],
    [
      'a step that has stopped the worker',
      `kill -STOP $PPID; ${CALL}; echo went on`,
      'denied.example.com (DNS)',
    ],
  ])('`stop` ends the job at %s', async (_, script, named) => {
    const result = await run(STOP, script);
    expect(result).toMatchObject({
      conclusion: 'failure',
      shutdown: true,
      started: ['guard:pre', 'guard', 'call'],
    });
    expect(result.annotations).toContainEqual(
      expect.objectContaining({ level: 'error', message: expect.stringContaining(named) }),
    );
    expect(result.log).not.toContain('went on');
  });

  test('a worker that does not answer is killed', async () => {
    expect(await run(STOP, CALL, { sigterm: { ignore: true } })).toMatchObject({
      crashed: true,
      started: ['guard:pre', 'guard', 'call'],
    });
  });

  test.each([
    [
      'an allowed call and an ignored one',
      { ...STOP, 'ignore-blocked': 'denied.example.com' },
      `curl -sS https://allowed.example.com; ${CALL}`,
    ],
    ['any, in audit', { ...STOP, mode: 'audit' }, CALL],
  ])('`stop` lets the job go on after %s', async (_, inputs, script) => {
    expectPassed(await run(inputs, script));
  });

  test("in a runner's policy it needs no guard step, and the host's log has the call", async () => {
    await lab.setSudo(false);
    await install(lab, { rules: { ...LOCKED, ...STOP } });
    await lab.world.clear();
    const steps = [
      { id: 'call', run: `${CALL}; curl https://allowed.example.com` },
      { if: 'always()', run: 'true' },
    ];
    expect(await finished(lab, { steps })).toMatchObject({
      conclusion: 'failure',
      started: ['hook:started', 'call'],
    });
    expect(await served(lab)).toEqual([]);
    expect(await hostLog(lab)).toContainEqual(
      expect.objectContaining({ type: 'blocked', host: 'denied.example.com' }),
    );
  });
});
