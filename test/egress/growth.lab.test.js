// Long lists, and floods that must cost no other name its place.
import { startLab, until } from '../lab/lab.js';
import { curl, findingIds, finish, guard, heldJob, program, rows, untilClean } from './guarded.js';

let lab;
beforeAll(async () => {
  lab = await startLab({ sudo: true });
  await lab.world.setDns('*.many.example.com', { A: ['203.0.113.10'] });
  await lab.world.setDns('*.slow.example.com', { silent: true });
  await lab.root('echo search corp.example.net >>/etc/resolv.conf', { check: true });
});
afterAll(() => lab.stop());

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const flood = (job, ...args) => job.exec(program('flood.js', ...args), { check: true });
const echoes = async (job, host, port) =>
  (await job.exec(`echo ping | timeout 20 busybox nc ${host} ${port}`)).stdout === 'ping\n';
const blockedFinding = ({ report }) => report.findings.find(({ id }) => id === 'egress-blocked');

test('thousands of ports and ranges make few rules, and open just what they name', async () => {
  const list = [
    ...times(1000, (n) => `db.example.com:${6001 + n}`),
    ...times(1000, (n) => `git.example.com:${7001 + 3 * n}-${7002 + 3 * n}`),
    ...times(1000, (n) => `203.0.113.18/31:${4003 + 3 * n}-${4003 + 3 * n + (n < 999)}`),
    ...times(100, (n) => `[2001:db8:1::18/127]:${6902 + n}`),
    'registry.example.com:*',
  ];
  const job = await heldJob(lab, { 'allowed-endpoints': list.join('\n') });
  const { stdout } = await lab.root('nft --terse list ruleset');
  expect(stdout.match(/^\s*set /gm).length).toBeLessThan(30);
  expect(stdout.match(/goto pass/g).length).toBeLessThan(90);
  const open = async (host) => [await echoes(job, host, 7000), await echoes(job, host, 7001)];
  expect(await open('db.example.com')).toEqual([true, false]);
  expect(await open('git.example.com')).toEqual([false, true]);
  expect(await open('registry.example.com')).toEqual([true, true]);
  expect(await open('203.0.113.19')).toEqual([true, false]);
  expect(await open('203.0.113.17')).toEqual([false, false]);
  expect(await open('2001:db8:1::19')).toEqual([true, true]);
  expect(await open('2001:db8:1::17')).toEqual([false, false]);
  await finish(lab, job);
});

test('a narrowing closes the addresses of a name whose port another name keeps', async () => {
  const call = (host) => `echo ${host} | busybox nc ${host} 7000 || true`;
  const { steps } = await lab.runJob({
    steps: [
      guard({ 'allowed-endpoints': 'db.example.com:7000 git.example.com:7000' }),
      { id: 'before', run: call('git.example.com') },
      {
        uses: 'jobguard/lock',
        with: { 'allowed-endpoints': 'db.example.com:7000', 'disable-sudo-and-containers': 'false' },
      },
      { id: 'after', run: `${call('203.0.113.12')}; ${call('db.example.com')}` },
    ],
  });
  expect(steps.before.log).toMatch(/^git\.example\.com$/m);
  expect(steps.after.log.match(/^[\w.]+$/gm)).toEqual(['db.example.com']);
  await untilClean(lab);
});

test("a zone that never answers starves neither other names nor the runner's", async () => {
  const job = await heldJob(lab, { 'allowed-endpoints': '*.slow.example.com allowed.example.com' });
  await lab.world.clear();
  await job.exec(`${program('flood.js', 'unanswered', 'slow.example.com').join(' ')} &>/dev/null &`);
  await until(async () => (await lab.world.arrivals({ kind: 'dns' })).length > 2500);
  expect((await job.exec(curl('https://allowed.example.com'))).stdout).toContain('hello from');
  expect(await job.fetch('https://pipelines.actions.githubusercontent.com/')).toMatchObject({ status: 200 });
  await finish(lab, job);
});

test("a question from a port that another has just used is judged by its own sender's list", async () => {
  const ask = (name) => `dig +short +tries=1 -b 0.0.0.0#40053 ${name}`;
  await lab.user(ask('allowed.example.com'), { check: true });
  await lab.world.clear();
  const { steps } = await lab.runJob({
    steps: [
      guard({ 'egress-policy': 'audit' }),
      { id: 'plain', run: ask('db.example.com') },
      { id: 'closed', run: ask('denied.example.com'), shell: '/var/lib/jobguard/sandbox --allow none {0}' },
    ],
  });
  expect(steps.plain.log).toContain('203.0.113.14');
  expect(steps['guard:post'].log).toContain('db.example.com (DNS)');
  expect(steps.closed.log).toContain('blocked denied.example.com');
  expect(await lab.world.arrivals({ name: 'denied.example.com' })).toEqual([]);
  await until(async () => !(await lab.root('nft list tables')).stdout.includes('jobguard'));
});

test('2,000 destinations are all in the report, with their look-ups', async () => {
  const job = await heldJob(lab, { 'allowed-endpoints': '*.many.example.com:80' });
  await flood(job, 'get', 'many.example.com', 2000);
  await flood(job, 'look-up', 'denied.example.org', 2000);
  const result = await finish(lab, job);
  expect(rows(result, { outcome: 'allowed', port: 80 })).toHaveLength(2000);
  expect(rows(result, { outcome: 'blocked' })).toHaveLength(2000);
  expect(result.report.egress.unlisted).toBe(0);
  expect(result.report.egress).not.toHaveProperty('incomplete');
});

test('past that, the list says that it is incomplete, and still has the other zones', async () => {
  const job = await heldJob(lab, {
    'egress-policy': 'audit',
    'allowed-endpoints': '*.many.example.com:80 allowed.example.com',
  });
  await flood(job, 'get', 'many.example.com', 2100);
  await job.exec(curl('https://allowed.example.com'), { check: true });
  const result = await finish(lab, job);
  expect(result.log).toContain(
    'jobguard endpoints (2, incomplete): *.many.example.com:80 allowed.example.com:443',
  );
  expect(result.log).toContain('This report is incomplete');
  expect(findingIds(result)).not.toContain('egress-blocked');
});

describe('more ignored calls than the report holds', () => {
  const NAMES = ['look-up', 'telemetry.example.org', 2100];
  const PORTS = ['ports', '203.0.113.18', 2100];

  async function flooded(failOnBlocked, ...floods) {
    const job = await heldJob(lab, {
      'fail-on-blocked': failOnBlocked,
      'ignore-blocked': '*.telemetry.example.org 203.0.113.18:10000-20000',
    });
    for (const args of floods) await flood(job, ...args);
    return job;
  }

  test.each(['true', 'stop'])('fail no job under %s', async (failOnBlocked) => {
    const result = await finish(lab, await flooded(failOnBlocked, NAMES, PORTS));
    expect(result.conclusion).toBe('success');
    expect(result.report.egress).toMatchObject({ unlisted: 0, incomplete: true });
  });

  test.each([
    ['a look-up', NAMES, 'dig denied.example.com', 'denied.example.com'],
    ['a call to an address', PORTS, 'busybox nc 203.0.113.19 7000', 'and more'],
  ])('do not hide %s that counts', async (_, ignored, command, seen) => {
    const job = await flooded('true', ignored);
    await job.exec(command);
    const result = await finish(lab, job);
    expect(result.conclusion).toBe('failure');
    expect(blockedFinding(result).seen).toContain(seen);
  });
});
