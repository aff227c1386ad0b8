// Rules 4 and 7: kills, full disks and damaged records.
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
  rows,
  served,
  untilClean,
} from '../egress/guarded.js';
import { startLab, until } from '../lab/lab.js';

const LOCKED = {
  'allowed-endpoints': 'allowed.example.com db.example.com:5432',
  'disable-sudo-and-containers': 'true',
};
const SOCKET = '/run/docker.sock';

let lab;
beforeAll(async () => {
  lab = await startLab({ sudo: true });
  await lab.root(`install -m 660 -g runner /dev/null ${SOCKET}`, { check: true });
});
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());

const signal = (name, ...pids) => lab.root(['kill', `-${name}`, ...pids.map(String)], { check: true });
const hasSudo = async () => (await lab.user(['sudo', '-n', 'true'])).code === 0;
const hasDocker = async () => (await lab.user(['test', '-w', SOCKET])).code === 0;
const recover = (as = lab.user) => as(['node', `${lab.repo}/dist/cli/index.js`, 'recover']);
const TALK = 'echo hello | busybox nc -w 2 203.0.113.14 5432';

async function killSupervisor(job) {
  const { supervisor, standby } = await agentOf(lab);
  await signal('KILL', supervisor);
  await until(async () => (await ask(job, { type: 'report' })).status);
  expect((await agentOf(lab)).supervisor).toBe(standby);
}

test('a killed supervisor comes back, again and again, with its measures, relay, addresses and counts', async () => {
  const job = await heldJob(lab, { ...LOCKED, 'fail-on-blocked': 'true' });
  const { relay } = await agentOf(lab);
  const mounts = async () => (await lab.root('grep -c actions-runner /proc/self/mountinfo')).stdout;
  const before = await mounts();
  await job.exec(
    'getent ahostsv4 db.example.com; curl https://denied.example.com || true; echo >/dev/udp/203.0.113.11/7000',
  );
  for (let turn = 0; turn < 3; turn++) await killSupervisor(job);
  expect([await hasSudo(), await hasDocker(), (await agentOf(lab)).relay, await mounts()]).toEqual([
    false,
    false,
    relay,
    before,
  ]);
  expect((await job.exec(TALK)).stdout).toBe('hello\n');
  await job.exec('curl https://other.example.com || true; curl https://allowed.example.com');
  expect(await served(lab)).toEqual(['allowed.example.com']);
  const result = await finish(lab, job);
  expect(
    rows(result, { outcome: 'blocked' })
      .map(({ host }) => host)
      .sort(),
  ).toEqual(['203.0.113.11', 'denied.example.com', 'other.example.com']);
  expect([result.conclusion, result.report.egress.tampering, findingIds(result)]).toEqual([
    'failure',
    [],
    expect.arrayContaining(['egress-restarted']),
  ]);
  expect([await hasSudo(), await hasDocker()]).toEqual([true, true]);
});

test('so it does after its standby and relay were killed, and from none of the files that a job can change', async () => {
  const job = await heldJob(lab, { 'allowed-endpoints': 'allowed.example.com', ...KEEP_ROOT });
  await job.exec(
    'cd "$RUNNER_TEMP"/../_actions/*/*/*/dist; echo "throw 1" | tee supervisor/index.js relay/index.js',
    { check: true },
  );
  const { standby, relay } = await agentOf(lab);
  await signal('KILL', standby);
  await until(async () => ![standby, undefined].includes((await agentOf(lab)).standby));
  await signal('KILL', relay);
  await killSupervisor(job);
  await until(async () => (await job.exec(curl('https://allowed.example.com'))).code === 0);
  expect((await finish(lab, job)).conclusion).toBe('success');
});

test('an audit stays open while the supervisor is away, and once all of jobguard is gone', async () => {
  const job = await heldJob(lab, { mode: 'audit' });
  await job.exec(`sudo kill -KILL ${(await agentOf(lab)).supervisor}; curl -sS https://denied.example.com`, {
    check: true,
  });
  await until(async () => (await agentOf(lab)).standby);
  await killAgent(lab);
  await until(async () => (await job.exec(curl('https://other.example.com'))).code === 0);
  expect(await job.fetch('https://pipelines.actions.githubusercontent.com/')).toMatchObject({ status: 200 });
  expect((await job.finish()).conclusion).toBe('success');
  expect((await recover()).code).toBe(0);
  await untilClean(lab);
});

test('with all of jobguard killed, sudo stays away until the worker and every process of the job have ended', async () => {
  const job = await heldJob(lab, LOCKED);
  await job.exec('env -i setsid -f sleep 7200 >/dev/null 2>&1');
  const rule = /NOPASSWD: (\S*flock .*)/.exec(
    (await lab.root('cat /run/jobguard/egress/sudoers/*')).stdout,
  )[1];
  const unlock = () => lab.user(['sudo', '-n', ...rule.split(' ')], { check: true });
  await killAgent(lab);
  await unlock();
  await recover();
  expect(await hasSudo()).toBe(false);
  await job.kill();
  await unlock();
  expect(await hasSudo()).toBe(false);
  expect((await recover()).code).toBe(0);
  expect([await hasSudo(), await hasDocker(), await leftovers(lab)]).toEqual([true, true, []]);
  expect((await lab.processes()).filter(({ command }) => command === 'sleep 7200')).toEqual([]);
});

const mounted = (pattern) => `cut -d' ' -f5 /proc/self/mountinfo | grep -q '${pattern}'`;
/** One call makes the last mounts, so this makes all but the last few of them. */
const withoutLast = (count) =>
  `grep -qs rbind "\${@: -1}" && head -n -${count} "\${@: -1}" >/run/part && /usr/lib/real/mount "\${@:1:$#-1}" /run/part`;

// Each has a program that root runs on the way up or down. Once the condition holds, it kills all of jobguard instead.
test.each([
  ['before its rules are loaded', 'nft', 'true'],
  ['before sudo is tried', 'sudo', 'true'],
  ['before its first mount', 'mount', 'true'],
  ['with an empty stage', 'mount', mounted('/stage-')],
  ['with mounts on its stage', 'mount', mounted('/stage-.*/')],
  ["with the runner's Node half covered", 'mount', withoutLast(3)],
  ['with its own folder half covered', 'mount', withoutLast(1)],
  ['before its stage is gone', 'umount', 'true'],
  ['while it releases', 'umount', '! pgrep -x Runner.Worker >/dev/null'],
])('killed %s, it leaves nothing that `recover` does not remove', async (_, name, condition) => {
  const real = (await lab.root(`PATH=/usr/bin:/usr/sbin command -v ${name}`)).stdout.trim();
  const wrapper = `#!/bin/bash -p
      if [ "$(cat /proc/$PPID/comm)" = jobguard-superv ] && ${condition} && mkdir /run/killed; then
        all=$(cat /sys/fs/cgroup/jobguard-*-supervisor/cgroup.procs | grep -vx $$); kill -STOP $all; kill -KILL $all; exit 1
      fi 2>/dev/null
      exec /usr/lib/real/${name === 'nft' ? 'jobguard-nft' : name} "$@"`;
  const moved = `/usr/lib/real/${name === 'nft' ? 'jobguard-nft' : name}`;
  await lab.root(`rm -rf /run/killed; mkdir -p /usr/lib/real; mv ${real} ${moved}`, { check: true });
  await lab.writeFile(real, wrapper, { mode: 0o755 });
  await lab.runJob({ steps: [guard(LOCKED)] });
  await until(async () => !(await agentOf(lab)).supervisor);
  await lab.root(['mv', moved, real], { check: true });
  expect(await lab.exists('/run/killed')).toBe(true);
  expect(await leftovers(lab)).not.toEqual([]);
  expect(await recover()).toMatchObject({ code: 0 });
  await untilClean(lab);
  expect([await hasSudo(), await hasDocker(), await lab.exists(`${lab.runner.dir}/.runner`)]).toEqual([
    true,
    true,
    true,
  ]);
});

test('a record that is cut off is named, and all that can be released without it is', async () => {
  const job = await heldJob(lab, LOCKED);
  await lab.root('truncate -s 20 /run/jobguard/egress/*/state.json', { check: true });
  await signal('KILL', (await agentOf(lab)).supervisor);
  await job.exec('curl https://denied.example.com || true; curl https://allowed.example.com');
  expect([await hasSudo(), await served(lab)]).toEqual([false, ['allowed.example.com']]);
  const result = await job.finish();
  expect([result.conclusion, result.log]).toEqual([
    'failure',
    expect.stringContaining('state.json cannot be read'),
  ]);
  await until(hasSudo);
  expect(await recover()).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/state\.json cannot be read.*docker\.sock/),
  });
  await untilClean(lab);
  await lab.root(`chgrp runner ${SOCKET}; chmod 660 ${SOCKET}`);
});

test('a lockdown is named to a job beside it and where it cannot be removed, and a later job removes it', async () => {
  const runner = await lab.addRunner({ name: 'second' });
  const job = await heldJob(lab, LOCKED);
  const { log } = await lab.runJob({ runner, steps: [guard(KEEP_ROOT)] });
  expect(log).toMatch(new RegExp(`process ${job.workerPid}\\) has .disable-sudo.[^]*a user of its own`));
  await runner.stop();

  await lab.root('chattr +i /etc/sudoers.d/zzzz-jobguard', { check: true });
  await job.finish();
  await until(async () => !(await agentOf(lab)).supervisor);
  expect(await recover()).toMatchObject({ code: 1, stdout: expect.stringContaining('zzzz-jobguard') });
  await lab.root('chattr -i /etc/sudoers.d/zzzz-jobguard', { check: true });
  await lab.runJob({ steps: [guard({ 'egress-policy': 'off' })] });
  await untilClean(lab);
});

test('with /run full, addresses open, the lease is renewed, a restart works, and a tightening says why not', async () => {
  await lab.root('mkdir /run/jobguard; mount -t tmpfs -o size=64k,mode=755 small /run/jobguard', {
    check: true,
  });
  const job = await heldJob(lab, { ...LOCKED, 'egress-scope': 'machine' });
  expect((await lab.root('find /run/jobguard -name sandbox')).stdout).toBe('');
  await lab.root('cat /dev/zero >/run/jobguard/fill');
  await killSupervisor(job);
  expect((await job.exec(`getent ahostsv4 db.example.com >/dev/null; ${TALK}`)).stdout).toBe('hello\n');
  const lease = 'nft list set inet $(nft list tables | grep -o "jobguard.*") lease';
  const left = async () =>
    (await lab.root(lease)).stdout
      .match(/expires (\d+)s(\d+)ms/)
      ?.slice(1)
      .join('.') ?? 60;
  let least = 60;
  await until(async () => {
    const now = Number(await left());
    const renewed = now > least;
    least = now;
    return renewed;
  });
  const tighter = await ask(job, {
    type: 'narrow',
    limits: { policy: 'block', lockdown: 'none', endpoints: [] },
  });
  expect(tighter).toEqual({
    findings: [expect.objectContaining({ seen: expect.stringContaining('ENOSPC') })],
  });
  const result = await job.finish();
  expect([result.conclusion, result.report.egress.tampering]).toEqual(['success', []]);
  await until(async () => !(await agentOf(lab)).supervisor);
  expect((await lab.root('ls /run/jobguard; umount /run/jobguard; rmdir /run/jobguard')).stdout).toBe(
    'fill\n',
  );
  await untilClean(lab);
});

test('a disk that only the old workspace fills refuses no job', async () => {
  const { workspace } = await lab.runJob({ steps: [] });
  await lab.root('mount -o remount,size=$(( $(df --output=used -k /home | tail -1) + 16000 ))k /home', {
    check: true,
  });
  // From an earlier `pre`, since the worker needs room for the action.
  const pre = `const fs = require('fs'); fs.mkdirSync('${workspace}/old');
    try { for (let i = 0; ; i++) fs.writeFileSync('${workspace}/old/' + i, 'x'); } catch (error) { console.log(error.code); }`;
  const job = await lab.runJob({ steps: [{ uses: { pre } }, guard({ 'egress-policy': 'off' })] });
  await lab.root('mount -o remount,size=50% /home', { check: true });
  expect([job.conclusion, job.log]).toEqual(['success', expect.stringMatching(/^ENOSPC/)]);
});

test('rules that have to do without the cgroup match say so', async () => {
  await lab.root('mv /usr/sbin/nft /usr/lib/real/jobguard-nft', { check: true });
  const old = `#!/bin/sh\ncase "$*" in *cgroupv2*) echo 'Error: Could not process rule' >&2; exit 1 ;; esac\nexec /usr/lib/real/jobguard-nft "$@"\n`;
  await lab.writeFile('/usr/sbin/nft', old, { mode: 0o755 });
  const job = await heldJob(lab, { ...LOCKED, 'egress-scope': 'machine' });
  await job.exec('curl https://denied.example.com || true; curl https://allowed.example.com');
  expect(await served(lab)).toEqual(['allowed.example.com']);
  expect((await finish(lab, job)).log).toContain(
    "The rules cannot tell the job's processes from the machine's (nft: Error",
  );
  expect((await lab.runJob({ steps: [guard({ 'egress-scope': 'job' })] })).conclusion).toBe('failure');
  await untilClean(lab);
});
