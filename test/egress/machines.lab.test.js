// Machines that differ from the lab's own: a pod, other versions of nft, a scheduler.
import { startLab, until } from '../lab/lab.js';
import { curl, finish, heldJob, KEEP_ROOT } from './guarded.js';

const ALLOWED = { 'allowed-endpoints': 'allowed.example.com db.example.com:5432' };

let lab;
beforeAll(async () => (lab = await startLab({ sudo: true })));
afterAll(() => lab.stop());

const root = (command) => lab.root(command, { check: true });
const sideDoors = ({ report }) =>
  report.findings.flatMap(({ id, seen }) => (id === 'egress-side-door' ? seen : []));

async function expectFiltered(job) {
  await lab.world.clear();
  expect((await job.exec(curl('https://allowed.example.com'))).code).toBe(0);
  expect((await job.exec('echo >/dev/tcp/db.example.com/5432')).code).toBe(0);
  await job.exec(curl('-k', 'https://203.0.113.11'));
  expect(await lab.world.arrivals({ address: '203.0.113.11' })).toEqual([]);
}

describe('in machine scope', () => {
  let job;
  beforeAll(async () => (job = await heldJob(lab, { ...ALLOWED, 'egress-scope': 'machine' })));
  afterAll(() => finish(lab, job));

  test('no set holds a wildcard interface name, which nft 1.0.2 of Ubuntu 22.04 cannot load', async () => {
    const { stdout } = await root('nft list ruleset');
    expect(stdout).toContain('"docker*"');
    expect(stdout).not.toMatch(/\{[^{}\n]*\*"/);
  });

  test('an exact name also opens its service records, but for the web, where clients do without', async () => {
    const SRV = [{ priority: 0, weight: 0, port: 5432, target: 'db.example.com' }];
    for (const host of ['allowed', 'denied']) await lab.world.setDns(`*._tcp.${host}.example.com`, { SRV });
    await lab.world.clear();
    const answers = [];
    for (const name of ['_mongodb._tcp.allowed', '_http._tcp.allowed', '_mongodb._tcp.denied'])
      answers.push((await job.exec(['dig', '+short', 'SRV', `${name}.example.com`])).stdout);
    const asked = await lab.world.arrivals({ type: 'SRV' });
    expect(answers).toEqual(['0 0 5432 db.example.com.\n', '', '']);
    expect(asked.map(({ name }) => name)).toEqual(['_mongodb._tcp.allowed.example.com']);
  });
});

test("an nft that refuses Node's kind of standard input still gets the rules", async () => {
  await root(
    'mv /usr/sbin/nft /usr/sbin/nft.real; mkdir /opt/nft; ln -s /usr/sbin/nft.real /opt/nft/jobguard-nft',
  );
  const strict = `#!/bin/sh
case " $* " in *' - '* | *' /dev/stdin '*) [ -S /dev/stdin ] && echo 'Not a regular file' >&2 && exit 1 ;; esac
exec /opt/nft/jobguard-nft "$@"
`;
  await lab.writeFile('/usr/sbin/nft', strict, { mode: 0o755 });
  try {
    const job = await heldJob(lab, ALLOWED);
    await expectFiltered(job);
    expect((await finish(lab, job)).conclusion).toBe('success');
  } finally {
    await root('mv /usr/sbin/nft.real /usr/sbin/nft');
  }
});

test('in job scope, a scheduler that the user may use is closed, or with root kept is reported as a way round', async () => {
  const doors = async () => sideDoors(await finish(lab, await heldJob(lab, { ...ALLOWED, ...KEEP_ROOT })));
  expect(await doors()).toEqual([]);
  // The machine's own schedules are not to run.
  await root('rm -rf /etc/crontab /etc/cron.d/* /var/spool/cron/crontabs/*');
  const cron = await lab.spawn(['cron', '-f']);
  await until(() => lab.exists('/run/crond.pid'));
  expect(await doors()).toEqual([expect.stringContaining('/etc/cron.deny')]);
  const locked = await heldJob(lab, ALLOWED);
  expect((await locked.exec('crontab -', { input: '' })).stderr).toContain('Permission denied');
  expect(sideDoors(await finish(lab, locked))).toEqual([]);
  await lab.writeFile('/etc/cron.deny', 'runner\n');
  expect((await lab.user('crontab -', { input: '' })).stderr).toContain('not allowed');
  expect(await doors()).toEqual([]);
  await cron.kill('SIGKILL');
});

test('with read-only cgroups, as in a pod, machine scope filters and the job passes', async () => {
  // The listener starts with the first job, in a cgroup that the lab makes for it.
  await lab.runJob({ steps: [] });
  await root('mount -o remount,bind,ro /sys/fs/cgroup');
  try {
    const job = await heldJob(lab, { ...ALLOWED, 'egress-scope': 'machine' });
    await expectFiltered(job);
    const result = await finish(lab, job);
    expect([result.conclusion, result.report.egress.tampering]).toEqual(['success', []]);
    expect(sideDoors(result)).toEqual([expect.stringContaining('outlive the filter')]);
    expect(result.log).toContain('Fix: Give the runner a writable cgroup v2 hierarchy.');
  } finally {
    await root('mount -o remount,bind,rw /sys/fs/cgroup');
  }
});
