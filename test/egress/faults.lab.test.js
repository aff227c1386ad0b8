import { startLab, until } from '../lab/lab.js';
import {
  agentOf,
  ask,
  curl,
  findingIds,
  finish,
  guard,
  heldJob,
  KEEP_ROOT,
  killAgent,
  leftovers,
  untilClean,
} from './guarded.js';

const LOCKED = { 'allowed-endpoints': 'allowed.example.com', 'disable-sudo': 'true' };

let lab;
beforeAll(async () => (lab = await startLab({ sudo: true })));
afterAll(() => lab.stop());

const signal = (name, ...pids) => lab.root(['kill', `-${name}`, ...pids.map(String)], { check: true });
const hasSudo = async () => (await lab.user(['sudo', '-n', 'true'])).code === 0;
const hostReaches = async (host) => (await lab.user(curl(`https://${host}`))).code === 0;
const recover = () => lab.user(['node', `${lab.repo}/dist/cli/index.js`, 'recover']);

async function killEverything(inputs) {
  const job = await heldJob(lab, inputs);
  await killAgent(lab);
  await job.kill();
  expect(await leftovers(lab)).not.toEqual([]);
}

test('a running job cannot use recovery, and while its relay is down the filter is closed', async () => {
  const job = await heldJob(lab, LOCKED);
  const unlock = /NOPASSWD: (\S*flock .*)/
    .exec((await lab.root('cat /run/jobguard/egress/sudoers/*')).stdout)[1]
    .replaceAll(';', '\\;');
  await job.exec(`sudo -n ${unlock} || node ${lab.repo}/dist/cli/index.js recover`);
  expect([await hasSudo(), (await job.exec(curl('https://denied.example.com'))).code]).toEqual([false, 6]);

  const { relay, supervisor } = await agentOf(lab);
  await lab.world.clear();
  await signal('STOP', supervisor);
  await signal('KILL', relay);
  await job.exec(
    'curl -sk https://203.0.113.11 & curl -s http://203.0.113.11 & dig +tries=1 +time=1 secret.example.org; wait',
  );
  expect(await lab.world.arrivals()).toEqual([]);
  // sudo stops when its command does.
  await signal('CONT', supervisor, (await lab.processes()).find(({ pid }) => pid === supervisor).parent);
  await until(async () => (await job.exec(curl('https://allowed.example.com'))).code === 0);
  const result = await finish(lab, job);
  expect([result.conclusion, result.report.egress.restarts]).toEqual(['success', 1]);
});

test.each(['kill', 'cancel'])(
  'after a %s of the worker, rules, cgroup and sudo are restored',
  async (end) => {
    const job = await heldJob(lab, { ...LOCKED, 'egress-scope': 'machine' });
    expect([await hasSudo(), await hostReaches('denied.example.com')]).toEqual([false, false]);
    await job[end]();
    await untilClean(lab);
    expect([await hasSudo(), await hostReaches('denied.example.com')]).toEqual([true, true]);
  },
);

test.each([
  ['block', false],
  ['audit', true],
])(
  'under %s, whether a process that hid from the runner outlives the filter is %s',
  async (policy, survives) => {
    const run = 'RUNNER_TRACKING_ID= setsid sleep 301 > /dev/null 2>&1 &';
    await lab.runJob({ steps: [guard({ 'egress-policy': policy }), { run }] });
    await untilClean(lab);
    const left = (await lab.processes()).find(({ command }) => command === 'sleep 301');
    expect(left !== undefined).toBe(survives);
    if (left) await signal('KILL', left.pid);
  },
);

test('with everything killed at once, the next job recovers', async () => {
  await killEverything(LOCKED);
  expect(await hasSudo()).toBe(false);
  // The first runner cannot start a job while its `_actions` is read-only.
  const runner = await lab.addRunner({ name: 'second' });
  const next = await lab.runJob({
    runner,
    steps: [guard({ 'egress-policy': 'off' }), { run: 'sudo -n true' }],
  });
  expect(next.conclusion).toBe('success');
  await runner.stop();
  await untilClean(lab);
});

test('so does `jobguard recover`; machine-wide rules lapse, and a reboot gives sudo back', async () => {
  await killEverything({ ...LOCKED, 'egress-scope': 'machine' });
  expect(await hostReaches('denied.example.com')).toBe(false);
  const table = /jobguard\w+/.exec((await lab.root(['nft', 'list', 'tables'])).stdout)[0];
  expect((await lab.root(['nft', 'list', 'set', 'inet', table, 'lease'])).stdout).toContain('timeout 1m');
  // As if the minute had passed.
  await lab.root(['nft', 'flush', 'set', 'inet', table, 'lease']);
  expect(await hostReaches('denied.example.com')).toBe(true);
  // A reboot clears /run.
  await lab.root(['mv', '/run/jobguard', '/run/before-reboot']);
  expect(await lab.user(['sudo', '-n', 'true'])).toMatchObject({ code: 0, stderr: '' });
  await lab.root(['mv', '/run/before-reboot', '/run/jobguard']);
  expect(await recover()).toMatchObject({ code: 0, stdout: expect.stringContaining('Removed') });
  await untilClean(lab);
  expect(await hasSudo()).toBe(true);
});

test.each(['USR1', 'QUIT', 'ALRM'])(
  'SIG%s to the waiting sudo does not reach the supervisor',
  async (name) => {
    const job = await heldJob(lab, LOCKED);
    const sudo = (await lab.processes()).find(({ command }) => /^\S*sudo .*supervisor\/index/.test(command));
    await job.exec(['kill', `-${name}`, String(sudo.pid)], { check: true });
    await until(async () => !(await lab.processes()).some(({ pid }) => pid === sudo.pid));
    expect((await lab.root('ss -Hltn sport = 9229', { check: true })).stdout).toBe('');
    await recover();
    expect(await hasSudo()).toBe(false);
    expect((await finish(lab, job)).conclusion).toBe('success');
  },
);

test('with the supervisor and its standby killed, the filter holds and post fails the job', async () => {
  const job = await heldJob(lab, LOCKED);
  const { supervisor, standby } = await agentOf(lab);
  await signal('STOP', supervisor);
  await signal('KILL', standby, supervisor);
  expect((await job.exec(curl('https://allowed.example.com'))).code).toBe(0);
  expect((await job.exec(curl('https://denied.example.com'))).code).toBe(6);
  const result = await job.finish();
  expect([result.conclusion, findingIds(result)]).toEqual([
    'failure',
    expect.arrayContaining(['egress-agent-lost']),
  ]);
  await recover();
  await untilClean(lab);
});

const TABLE = '$(sudo nft list tables | grep -o "jobguard.*")';
const TAMPERING = [
  [`sudo nft add element inet ${TABLE} named1_v4 '{ 203.0.113.11 . tcp . 5432 }'`, /\(add element\)/],
  [`sudo nft insert rule inet ${TABLE} output accept`, /\((add|insert) rule\)/],
  [
    `sudo nft add table inet ${TABLE} '{ flags dormant; }'; sudo nft add table inet ${TABLE}`,
    /\(add table\)/,
  ],
  ['sudo nft flush ruleset', /\(delete \w+\)/],
];

test('rules that are widened, changed, switched off or removed are put back, and post fails the job', async () => {
  const job = await heldJob(lab, { 'allowed-endpoints': 'db.example.com:5432', ...KEEP_ROOT });
  await job.exec(['getent', 'hosts', 'db.example.com']);
  const reported = async () => (await ask(job, { type: 'report' })).observed.tampering.join();
  for (const [script, seen] of TAMPERING) {
    expect(await reported()).not.toMatch(seen);
    await job.exec(script, { check: true });
    await until(async () => (await job.exec('echo | busybox nc -w 2 203.0.113.11 5432')).code !== 0);
    await until(async () => seen.test(await reported()));
  }
  const result = await finish(lab, job);
  expect([result.conclusion, findingIds(result)]).toEqual([
    'failure',
    expect.arrayContaining(['egress-tampered']),
  ]);
});

test("a job's own firewall rules are no tampering", async () => {
  const run = 'sudo nft add table inet mine; sudo nft delete table inet mine';
  expect((await lab.runJob({ steps: [guard(KEEP_ROOT), { run }] })).conclusion).toBe('success');
  await untilClean(lab);
});

test('disable-sudo holds where sudoers has a later rule, and leaves the file as it was', async () => {
  const original = await lab.readFile('/etc/sudoers');
  const edited = `${original}runner ALL=(ALL) NOPASSWD: ALL\n`;
  await lab.writeFile('/etc/sudoers', edited, { mode: 0o440 });
  const job = await heldJob(lab, { 'disable-sudo': 'true', 'egress-policy': 'off' });
  expect(await hasSudo()).toBe(false);
  await finish(lab, job);
  expect(await lab.readFile('/etc/sudoers')).toBe(edited);
  await lab.writeFile('/etc/sudoers', original, { mode: 0o440 });
});

describe.each([
  ['no sudo', () => lab.setSudo(false), () => lab.setSudo(true), 'password is required'],
  [
    'no nft',
    () => lab.root('mv /usr/sbin/nft /usr/sbin/nft.away'),
    () => lab.root('mv /usr/sbin/nft.away /usr/sbin/nft'),
    'nft is not installed',
  ],
])('with %s', (_, remove, restore, cause) => {
  beforeAll(remove);
  afterAll(restore);

  test('block refuses the job and names the ways out; audit warns', async () => {
    const refused = await lab.runJob({ steps: [guard({}), { id: 'later', if: 'always()', run: 'true' }] });
    expect(refused.started).toEqual(['guard:pre']);
    for (const words of [cause, 'jobguard install', 'egress-policy: off'])
      expect(refused.log).toContain(words);
    const audited = await lab.runJob({ steps: [guard({ 'egress-policy': 'audit' })] });
    expect([audited.conclusion, findingIds(audited)]).toEqual([
      'success',
      expect.arrayContaining(['egress-unavailable']),
    ]);
  });
});
