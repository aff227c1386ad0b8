// Rule 1: a step can tighten, and read the report. Nothing that it sends loosens or ends the supervisor.
import { agentOf, ask, curl, finish, guard, heldJob, rows, served } from '../egress/guarded.js';
import { endpoints } from '../egress/endpoints.js';
import { hostLog, idle, install, setPolicy } from '../install/host-fixture.js';
import { startLab, until } from '../lab/lab.js';

const LOCKED = { 'allowed-endpoints': 'allowed.example.com', 'disable-sudo-and-containers': 'true' };
const narrow = (policy, list) => ({
  type: 'narrow',
  limits: { policy, lockdown: 'none', endpoints: list ? endpoints(list) : [] },
});

let lab;
beforeAll(async () => (lab = await startLab({ sudo: true })));
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());

describe("on one job's control socket", () => {
  let job;
  beforeAll(async () => {
    job = await heldJob(lab, { ...LOCKED, 'fail-on-blocked': 'stop', 'ignore-blocked': 'a.example.com' });
  });

  test('a step cannot widen the calls that may go unlisted', async () => {
    const limits = { ...narrow('off').limits, ignored: endpoints('*.example.com') };
    expect((await ask(job, { type: 'narrow', limits })).status.ignored).toMatchObject([
      { host: 'a.example.com' },
    ]);
  });

  test('a request that is unknown, or is only for an installed runner, is refused', async () => {
    const sweep = {
      targets: [{ folder: '/etc', keep: [] }],
      processes: [{ pid: 1, started: 0 }],
      dryRun: false,
      background: false,
    };
    for (const request of [
      { type: 'release' },
      { type: 'recover' },
      { type: 'record', rows: [] },
      { type: 'narrow' },
      { type: 'sweep', sweep },
    ]) {
      expect(await ask(job, request)).toEqual({
        findings: [expect.objectContaining({ id: 'host-call-refused', severity: 'error' })],
      });
    }
    await lab.root('useradd stranger', { check: true });
    const connect = `net.connect(fs.globSync('/run/jobguard/egress/*/control.sock')[0]).on('error', (error) => console.log(error.code))`;
    expect((await lab.root(['node', '-e', connect], { user: 'stranger', cwd: '/' })).stdout).toBe('EACCES\n');
  });

  test('floods of large, deep and abandoned requests leave the same supervisor, and it still answers', async () => {
    const FLOOD = `
    const socket = fs.globSync('/run/jobguard/egress/*/control.sock')[0];
    const texts = [4e6, 6e5].map((count) => '{"version":2,"call":"report","x":[' + '{},'.repeat(count) + '{}]}\\n');
    texts.push('{"a":'.repeat(3e5) + '\\n', '{"version":2,"call":"report"}\\n');
    const send = (text) => new Promise((done) => {
      const client = net.connect(socket).on('error', () => {}).on('close', done);
      client.write(text, () => client.destroy());
    });
    await Promise.all(Array.from({ length: 16 }, async (_, index) => {
      for (let turn = 0; turn < 10; turn++) await send(texts[index % 4]);
    }));`;
    const before = await agentOf(lab);
    await job.exec(
      ['node', '--input-type=module', '-e', `import fs from 'fs'; import net from 'net';${FLOOD}`],
      { check: true },
    );
    await until(async () => (await ask(job, { type: 'report' })).status);
    expect(await agentOf(lab)).toEqual(before);
    const peak = /VmHWM:\s+(\d+)/.exec(await lab.readFile(`/proc/${before.supervisor}/status`))[1];
    expect(peak / 1024).toBeLessThan(200);
    expect((await job.exec(['sudo', '-n', 'true'])).code).toBe(1);
  });

  test('none of that fails the job', async () => {
    expect((await finish(lab, job)).conclusion).toBe('success');
  });
});

test('sixteen sandboxes start and end at once, and no call is reset', async () => {
  const boxed = { shell: '/var/lib/jobguard/sandbox {0}', run: 'sleep 7400 || true', background: true };
  const steps = Array.from({ length: 16 }, (_, index) => ({ id: `boxed${index}`, ...boxed }));
  const job = await lab.startJob({ steps: [guard({ 'egress-policy': 'off' }), ...steps, { hold: true }] });
  await job.held();
  const AT_ONCE = `
    const call = () => new Promise((done) => {
      const client = net.connect(fs.globSync('/run/jobguard/egress/*/control.sock')[0]);
      client.on('data', () => done('answered')).on('error', () => {}).on('close', () => done('reset'));
      setTimeout(() => client.write('{"version":2,"call":"report"}\\n'), 100);
    });
    Promise.all(Array.from({ length: 32 }, call)).then((all) => console.log([...new Set(all)].join()))`;
  expect((await job.exec(['node', '-e', AT_ONCE])).stdout).toBe('answered\n');
  const sleeping = async () => (await lab.processes()).filter(({ command }) => command === 'sleep 7400');
  await until(async () => (await sleeping()).length === 16);
  await lab.root(['kill', ...(await sleeping()).map(({ pid }) => String(pid))], { check: true });
  const result = await finish(lab, job);
  expect(steps.map(({ id }) => result.steps[id].code)).toEqual(Array(16).fill(0));
});

test('a tightening does not take a connection that the step has prepared for one that came in', async () => {
  // TCP_FASTOPEN_CONNECT and TCP_FASTOPEN_NO_COOKIE put the SYN off until the first write.
  const STEP = `
import subprocess, sys
from socket import *
ends = [socket(), socket()]
for end in ends:
    end.setsockopt(SOL_SOCKET, SO_REUSEPORT, 1); end.bind(('', 40550 + len(sys.argv))); end.settimeout(4)
ends[0].listen()
for option in 30, 34: ends[1].setsockopt(IPPROTO_TCP, option, 1)
ends[1].connect(('203.0.113.11', 8080))
subprocess.run(sys.argv[1:], capture_output=True, check=True)
ends[1].sendall(b'GET / HTTP/1.0\\r\\nHost: denied.example.com\\r\\n\\r\\n'); ends[1].recv(99)`;
  const step = (...command) => ['python3', '-c', STEP, ...command];
  await lab.user(step('true'), { check: true });
  expect(await served(lab)).toEqual(['denied.example.com']);
  await lab.world.clear();
  const job = await heldJob(lab, { ...LOCKED, 'egress-scope': 'machine' });
  const input = `${JSON.stringify(narrow('block'))}\n`;
  await job.exec(step('node', `${lab.repo}/test/egress/programs/ask.js`), { input });
  expect((await ask(job, { type: 'report' })).status.endpoints).toEqual([]);
  expect(await served(lab)).toEqual([]);
  expect(rows(await finish(lab, job), { outcome: 'blocked', port: 8080 })).toHaveLength(1);
});

test.each(['job', 'machine'])(
  'in %s scope, a socket that is bound to the card puts nothing on the wire',
  async (scope) => {
    const SEND = `
from socket import *
for to in ('198.51.100.53', 53), ('127.0.0.9', 7000):
    s = socket(AF_INET, SOCK_DGRAM)
    s.setsockopt(SOL_SOCKET, SO_BINDTODEVICE, [name for _, name in if_nameindex() if name != 'lo'][0].encode())
    try: s.sendto(b'marker', to)
    except OSError: pass`;
    const WIRE = `
from socket import *
s = socket(AF_PACKET, SOCK_DGRAM, htons(0x800)); print('ready')
while True:
    data = s.recv(2000)
    if b'marker' in data and data[9] == 17: print('seen', inet_ntoa(data[16:20]))`;
    const wire = await lab.world.spawn(['python3', '-u', '-c', WIRE]);
    await wire.waitFor(/ready/);
    const job = await heldJob(lab, { ...LOCKED, 'egress-scope': scope });
    await job.exec(['python3', '-c', SEND], { check: true });
    const result = await finish(lab, job);
    await lab.user(['python3', '-c', SEND], { check: true });
    await wire.waitFor(/127\.0\.0\.9\n$/);
    await wire.kill();
    // Those of the unguarded run.
    expect(wire.stdout).toBe('ready\nseen 198.51.100.53\nseen 127.0.0.9\n');
    expect(
      rows(result, { outcome: 'blocked' })
        .map(({ host, port }) => `${host}:${port}`)
        .sort(),
    ).toEqual(['127.0.0.9:7000', '198.51.100.53:53']);
  },
);

describe('on an installed runner', () => {
  beforeAll(async () => {
    await lab.setSudo(false);
    await install(lab, { rules: { mode: 'audit', 'allowed-endpoints': ['allowed.example.com'] } });
  });
  const held = async () => {
    const job = await lab.startJob({ steps: [{ hold: true }] });
    await job.held();
    return job;
  };

  test.each(['audit', 'block'])(
    "a step that asks for %s with a wide list hides no call from the host's log",
    async (policy) => {
      const before = (await hostLog(lab)).length;
      const job = await held();
      await ask(job, narrow(policy, '*.example.com'));
      await job.exec(curl('https://denied.example.com', 'https://allowed.example.com'), { check: true });
      await job.finish();
      await idle(lab);
      const blocked = (await hostLog(lab)).slice(before).filter(({ type }) => type === 'blocked');
      expect(blocked).toMatchObject([{ host: 'denied.example.com', port: 443, policy: 'audit' }]);
    },
  );

  test('a long sweep holds up no other request, and ends with the job', async () => {
    await setPolicy(lab, { 'allowed-endpoints': ['allowed.example.com'], wipe: 'off' });
    const job = await held();
    await job.exec('seq 30000 | xargs touch', { check: true });
    const sweep = (keep) => ({
      type: 'sweep',
      sweep: { targets: [{ folder: job.workspace, keep }], processes: [], dryRun: false, background: false },
    });
    // Stopped on its way through those files, it takes for ever.
    const stopper = await lab.spawn('echo ready; until pkill -STOP -x jobguard-sweep; do :; done');
    await stopper.waitFor(/ready/);
    ask(job, sweep([])).catch(() => {});
    await stopper.exited;
    expect((await ask(job, narrow('block'))).status.endpoints).toEqual([]);
    expect((await ask(job, sweep([]))).findings[0].seen).toContain('busy');
    await job.kill();
    await idle(lab);
  });
});
