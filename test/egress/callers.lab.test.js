// Whose call it was, and how much was sent.
import { startLab, until } from '../lab/lab.js';
import { curl, finish, guard, heldJob, KEEP_ROOT, rows, served, untilClean } from './guarded.js';

const INPUTS = { 'allowed-endpoints': 'allowed.example.com db.example.com:5432', 'egress-scope': 'machine' };

let lab;
beforeAll(async () => {
  lab = await startLab({ sudo: true });
  await lab.startDocker({ args: ['--cgroup-parent', '/system.slice/docker-containers.slice'] });
});
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());

const asService = (script) => lab.root(`set +e; ${script}`, { cgroup: '/system.slice/timer.service' });
const NOISE =
  'curl -s https://denied.example.com; curl -sk https://203.0.113.18; ping -c1 -W1 203.0.113.19; echo >/dev/udp/203.0.113.19/123';
const ASK =
  'import socket, sys; s = socket.socket(socket.AF_UNIX); s.connect(sys.argv[1]); s.send(sys.stdin.buffer.read()); print(s.makefile().read())';
const hostsOf = (found) => found.map(({ host }) => host).sort();

test.each(['true', 'stop'])(
  "with fail-on-blocked %s, the machine's own calls are blocked, listed apart, and fail nothing",
  async (fail) => {
    const job = await heldJob(lab, { ...INPUTS, 'fail-on-blocked': fail });
    await asService(`${NOISE}; curl -s https://allowed.example.com`);
    expect([await served(lab), await lab.world.arrivals({ address: '203.0.113.19' })]).toEqual([
      ['allowed.example.com'],
      [],
    ]);
    const result = await finish(lab, job);
    expect(result.conclusion).toBe('success');
    expect(hostsOf(rows(result, { machine: true, outcome: 'blocked' }))).toEqual([
      '203.0.113.18',
      '203.0.113.19',
      '203.0.113.19',
      'denied.example.com',
    ]);
    expect(rows(result, { machine: undefined })).toEqual([]);
    expect(result.log).toMatch(/no calls of its own[^]*The machine's own services/);
  },
);

test('an audit suggests none of them, though the job calls one of those hosts too', async () => {
  const job = await heldJob(lab, { 'egress-scope': 'machine', mode: 'audit' });
  await asService(`${NOISE}; curl -s https://other.example.com`);
  await job.exec(curl('https://other.example.com'), { check: true });
  expect(await served(lab)).toEqual(['denied.example.com', '203.0.113.18', 'other.example.com']);
  expect((await finish(lab, job)).log).toMatch(/allowed-endpoints: \|\n {2}other\.example\.com:443\n\n/);
});

test("the Docker daemon, containers on any network, sudo and the job's user elsewhere count as the job", async () => {
  const job = await heldJob(lab, { ...INPUTS, ...KEEP_ROOT });
  await job.exec(`set +e; docker pull daemon.example.com/image; sudo curl -s https://sudo.example.com
    docker run --rm busybox nc -w1 203.0.113.18 7000`);
  // That made the containers' cgroup, by which the rules know one on the host's network.
  await until(async () => (await lab.root('nft list ruleset')).stdout.includes('docker-containers.slice'));
  await job.exec('docker run --rm --network host busybox nc -w1 203.0.113.19 7000');
  await lab.user(curl('https://user.example.com'));
  const result = await finish(lab, job);
  expect(hostsOf(rows(result, { outcome: 'blocked', machine: undefined }))).toEqual([
    ...['203.0.113.18', '203.0.113.19', 'daemon.example.com', 'sudo.example.com', 'user.example.com'],
  ]);
});

test("a connection that a root program of the runner's service already had stays open", async () => {
  await lab.runJob({ steps: [] });
  const line = await lab.spawn(['busybox', 'nc', '203.0.113.11', '7000'], {
    cgroup: '/system.slice/actions.runner.lab-runner.service',
  });
  line.write('first\n');
  await line.waitFor(/first/);
  const job = await heldJob(lab, INPUTS);
  line.write('second\n');
  await line.waitFor(/second/);
  expect(rows(await finish(lab, job), { outcome: 'blocked' })).toEqual([]);
  await line.kill();
});

test('a blocked call names its step, and the package or folder behind it', async () => {
  const pack = (name) => {
    const scripts = { postinstall: `node -e "fetch('https://${name}.example.com').catch(() => {})"` };
    return `mkdir ${name}; echo "$${name}" >${name}/package.json; tar -czf ${name}.tgz ${name}`.replace(
      `"$${name}"`,
      JSON.stringify(JSON.stringify({ name, version: '1.2.3', scripts })),
    );
  };
  const steps = [
    guard(INPUTS),
    {
      id: 'install',
      run: `${pack('honest')}; ${pack('evil')}; echo {} >package.json; npm install --offline --no-audit --no-update-notifier --dangerously-allow-all-scripts ./*.tgz`,
    },
    {
      id: 'build',
      run: 'mkdir -p vendor/tool; cd vendor/tool; GITHUB_ACTION=other curl -s https://tool.example.com || true',
    },
    {
      id: 'raw',
      run: 'touch /tmp/raw; until [ -e /tmp/seen ]; do sleep 0.05; done; echo >/dev/tcp/203.0.113.11/7000 || true',
    },
    { hold: true },
  ];
  const job = await lab.startJob({ steps });
  // The kernel does not say who made a call that it blocks, so root must have seen the step. It then holds its pipe.
  const isHeld = `step=$(pgrep -nf '_temp/.*[.]sh'); grep -q GITHUB_ACTION=raw /proc/$step/environ
    ls -l /proc/$(pgrep -x jobguard-superv)/fd | grep -F "$(readlink /proc/$step/fd/2)"; touch /tmp/seen`;
  await until(async () => (await lab.exists('/tmp/raw')) && (await lab.root(isHeld)).code === 0, 90_000);
  await job.held();
  // Root looks between two steps, which the real worker leaves time for. Asking as a step would end that.
  const report = `echo '{"version":2,"call":"report"}' | python3 -c "$ASK" /run/jobguard/egress/*/control.sock`;
  await until(async () => (await lab.root(report, { env: { ASK } })).stdout.includes('"step":"raw"'));
  const result = await finish(lab, job);
  const from = rows(result, { outcome: 'blocked' }).map((row) => [
    row.host,
    row.step,
    row.process,
    row.package,
    row.folder,
  ]);
  expect(from.sort()).toEqual([
    ['203.0.113.11', 'raw', undefined, undefined, undefined],
    ['evil.example.com', 'install', 'node', 'evil@1.2.3', 'node_modules/evil'],
    ['honest.example.com', 'install', 'node', 'honest@1.2.3', 'node_modules/honest'],
    ['tool.example.com', 'build', 'curl', undefined, 'vendor/tool'],
  ]);
  expect(result.log).toMatch(/evil\.example\.com \(DNS\) +\d+ +install +node \(evil@1\.2\.3\)/);
});

test.each(['block', 'audit'])(
  'in %s, the report has the bytes sent to each host, and puts an upload first',
  async (policy) => {
    const run = `for _ in 1 2 3; do curl -s https://git.example.com/bytes/3000000 -o /dev/null; done
    head -c 5000000 /dev/zero | curl -s --data-binary @- https://allowed.example.com/upload
    head -c 200000 /dev/zero | busybox nc -w1 db.example.com 5432 >/dev/null`;
    const inputs = {
      'allowed-endpoints': `${INPUTS['allowed-endpoints']} git.example.com`,
      'egress-policy': policy,
    };
    const result = await lab.runJob({ steps: [guard(inputs), { run }] });
    await untilClean(lab);
    const sent = (host) => rows(result, { host, protocol: 'tcp' })[0].sent;
    expect(sent('allowed.example.com') / 5e6).toBeCloseTo(1, 1);
    expect(sent('db.example.com') / 2e5).toBeCloseTo(1, 0);
    expect(sent('git.example.com')).toBeLessThan(20_000);
    expect(result.log).toMatch(/Calls +Sent\n +allowed\.example\.com:443 +1 +5\.0 MB/);
  },
);
