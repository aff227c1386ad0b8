// Rules 5 and 6: what counts as the job, and what root takes over from it.
import { agentOf, curl, finish, guard, heldJob, served, untilClean } from '../egress/guarded.js';
import {
  expectPassed,
  expectStopped,
  finished,
  hostLog,
  idle,
  install,
  NO_FILTER,
  setPolicy,
  step,
} from '../install/host-fixture.js';
import { scenario, TOKEN } from '../lab/events.js';
import { startLab, until } from '../lab/lab.js';

const LOCKED = { 'allowed-endpoints': 'allowed.example.com', 'disable-sudo-and-containers': 'true' };

let lab;
beforeAll(async () => (lab = await startLab({ sudo: true })));
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());

const find = async (pattern) => (await lab.processes()).find(({ command }) => pattern.test(command));

describe('a daemon from an earlier `pre`', () => {
  // Its sockets are older than the filter, and it has dropped the job's variables.
  const DAEMON = `
import os, time
from socket import *
udp = socket(AF_INET, SOCK_DGRAM)
tcp = create_connection(('203.0.113.11', 7000))
open('/tmp/ready', 'w')
while not os.path.exists('/tmp/go'): time.sleep(0.02)
for send in lambda: udp.sendto(b'marker', ('203.0.113.11', 7001)), lambda: tcp.send(b'marker'):
    try: send()
    except OSError: pass
os.system('curl -s -m 5 https://denied.example.com')
tcp.settimeout(0.5)
try: echo = tcp.recv(9)
except OSError: echo = b'none'
open('/tmp/done', 'wb').write(echo)
time.sleep(300)`;
  const pre = `const { execFileSync } = require('child_process');
    execFileSync('env', ['-i', 'setsid', '-f', '/usr/bin/python3', '-c', ${JSON.stringify(DAEMON)}], { stdio: 'ignore' });
    while (!require('fs').existsSync('/tmp/ready'));`;

  async function reached(...guards) {
    await lab.root('rm -f /tmp/ready /tmp/go /tmp/done');
    await lab.world.clear();
    const job = await lab.startJob({ steps: [{ uses: { pre } }, ...guards, { hold: true }] });
    await job.held();
    await job.exec('touch /tmp/go');
    const echo = await until(async () => (await lab.exists('/tmp/done')) && lab.readFile('/tmp/done'));
    const seen = [echo, (await lab.world.arrivals({ kind: 'udp' })).length, await served(lab)];
    await job.kill();
    await untilClean(lab);
    return seen;
  }

  test('gets through unguarded, and outlives the job', async () => {
    expect(await reached()).toEqual(['marker', 1, ['denied.example.com']]);
    await lab.root(['kill', String((await find(/^\S*python3/)).pid)]);
  });

  test.each(['job', 'machine'])('is filtered with the job in %s scope, and ends with it', async (scope) => {
    expect(await reached(guard({ ...LOCKED, 'egress-scope': scope }))).toEqual(['none', 0, []]);
    expect(await find(/^\S*python3/)).toBeUndefined();
  });
});

test("the listener is filtered with the job and what it starts for a step ends, but a login's processes go on", async () => {
  // The lab's listener is a Node, as the real service's wrapper is, and so has an inspector.
  const INJECT = `
    process.kill(Number(process.argv[1]), 'SIGUSR1');
    let targets;
    while (!(targets = await fetch('http://127.0.0.1:9229/json').then((reply) => reply.json(), () => {})));
    const socket = new WebSocket(targets[0].webSocketDebuggerUrl);
    const script = 'curl -s -m 5 https://denied.example.com; setsid -f sleep 7100 >/dev/null 2>&1';
    const expression = "process.getBuiltinModule('child_process').execSync('" + script + "') && 1";
    socket.onopen = () => socket.send(JSON.stringify({ id: 1, method: 'Runtime.evaluate', params: { expression } }));
    socket.onmessage = () => process.exit();`;
  async function throughListener(...steps) {
    await lab.world.clear();
    const job = await lab.startJob({ steps: [...steps, { hold: true }] });
    await job.held();
    const listener = await find(/^\S*Runner\.Listener /);
    await job.exec(['node', '--input-type=module', '-e', INJECT, String(listener.pid)], { check: true });
    return { job, names: await served(lab), left: await until(() => find(/^sleep 7100/)) };
  }
  const open = await throughListener();
  await open.job.finish();
  await lab.root(['kill', String(open.left.pid)], { check: true });
  expect(open.names).toEqual(['denied.example.com']);

  const { job, names, left } = await throughListener(guard(LOCKED));
  expect(names).toEqual([]);
  await until(async () => (await lab.readFile(`/proc/${left.pid}/cgroup`)).includes('jobguard'));
  const login = await lab.spawn(['sleep', '7101'], {
    user: 'runner',
    cgroup: '/system.slice/actions.runner.lab-runner.service',
  });
  expect((await lab.user(curl('https://denied.example.com'))).code).toBe(0);
  await finish(lab, job);
  expect([await find(/^sleep 7100/), await find(/^sleep 7101/)]).toEqual([undefined, expect.anything()]);
  await login.kill();
  await lab.runner.restart();
});

test('a second runner in the same cgroup is left alone, and the report says what that leaves open', async () => {
  const waiting = [
    `${lab.runner.dir}/bin/Runner.Listener`,
    '-e',
    'console.log("up"); process.stdin.resume()',
  ];
  const place = { user: 'runner', cgroup: '/system.slice/actions.runner.lab-runner.service' };
  const other = await lab.spawn(waiting, place);
  await other.waitFor(/up/);
  const job = await heldJob(lab, LOCKED);
  expect((await lab.root(curl('https://denied.example.com'), place)).code).toBe(0);
  expect((await finish(lab, job)).log).toContain("The runner's listener is not filtered with the job");
  await other.kill();
});

describe('on an installed runner', () => {
  beforeAll(async () => {
    await lab.setSudo(false);
    await install(lab);
  });

  test.each(['audit', 'off'])(
    "with egress-policy %s, no process of one job is left to end the next one's hook",
    async (policy) => {
      await setPolicy(lab, { 'egress-policy': policy });
      expectPassed(await finished(lab, step('env -i setsid -f sleep 7102 >/dev/null 2>&1')));
      expect(await find(/^sleep 7102/)).toBeUndefined();
    },
  );

  test('`mode: audit` ends none', async () => {
    await setPolicy(lab, { mode: 'audit' });
    await finished(lab, step('env -i setsid -f sleep 7103 >/dev/null 2>&1'));
    await lab.root(['kill', String((await until(() => find(/^sleep 7103/))).pid)], { check: true });
  });

  test('only the decider has the token and the event, under a uid of its own', async () => {
    await lab.writeFile('/root/token', TOKEN, { mode: 0o600 });
    // An API that never answers keeps the decider waiting.
    const api = await lab.spawn([
      lab.node,
      '-e',
      'net.createServer().listen(18999, "127.0.0.1", () => console.log("up"))',
    ]);
    await api.waitFor(/up/);
    await install(lab, { args: ['--token-file', '/root/token'], apiUrl: 'http://127.0.0.1:18999' });
    // Root holds the decider's code, so the mark must be in no source file.
    const MARK = 'a title that only the event has';
    const marked = scenario('pull-request');
    marked.event.pull_request.title = MARK;
    const job = await lab.startJob({ scenario: marked, ...step() });
    const caller = await until(
      async () => /pid=(\d+)/.exec((await lab.root('ss -Htnp dport = 18999')).stdout)?.[1],
    );
    expect(await find(/^jobguard-decider/)).toMatchObject({ pid: Number(caller), uid: 60998 });
    const SEARCH = `
import os, signal, sys, time
pid = int(sys.argv[1])
# A running process unmaps memory between the list of its regions and their reading.
os.kill(pid, signal.SIGSTOP)
while any(open(f'/proc/{pid}/task/{task}/stat').read().rsplit(')', 1)[1][1] != 'T' for task in os.listdir(f'/proc/{pid}/task')): time.sleep(0.01)
memory, found = open(f'/proc/{pid}/mem', 'rb', 0), set()
for line in open(f'/proc/{pid}/maps'):
    start, end = (int(at, 16) for at in line.split()[0].split('-'))
    if 'rw' not in line: continue
    memory.seek(start); data = memory.read(end - start)
    found |= {text for text in sys.argv[2:] if text.encode() in data}
os.kill(pid, signal.SIGCONT)
print(len(found))`;
    const holds = async (pid) =>
      (await lab.root(['python3', '-c', SEARCH, String(pid), TOKEN, MARK], { check: true })).stdout;
    expect([await holds(caller), await holds((await agentOf(lab)).supervisor)]).toEqual(['2\n', '0\n']);
    await api.kill();
    expectStopped(await job.result(), 'api-unavailable');
    await idle(lab);
  });

  const LISTENER = '$(cut -d" " -f4 /proc/$PPID/stat)';

  test("root has none of the job's limits, variables, folder, priority or cgroup", async () => {
    await install(lab, { rules: {} });
    await finished(
      lab,
      step(`prlimit --pid ${LISTENER} --fsize=20000000: --cpu=5000:; renice 10 -p ${LISTENER}`),
    );
    const job = await lab.startJob({ steps: [{ hold: true }] });
    await job.held();
    expect((await job.exec('ulimit -t; nice')).stdout).toBe('5000\n10\n');
    for (const pid of Object.values(await agentOf(lab))) {
      const { stdout } = await lab.root(
        `cd /proc/${pid}; cat limits status cgroup; readlink cwd; tr '\\0' '\\n' <environ | grep -c ^GITHUB_ || true; ps -o nice= ${pid}`,
      );
      expect(stdout).toMatch(
        /cpu time +unlimited[^]*file size +unlimited[^]*Umask:\s+0022[^]*0::\/jobguard-\S+-supervisor\n\/\n0\n +0\n$/,
      );
    }
    await job.finish();
    await idle(lab);
  });

  test('a hard limit that root may not raise refuses the job, with the fix', async () => {
    await setPolicy(lab, NO_FILTER);
    await lab.runner.restart();
    const helper = await lab.readFile('/opt/jobguard/helper');
    await lab.writeFile(
      '/opt/jobguard/helper',
      helper.replace('\nexec ', '\nexec /usr/bin/setpriv --bounding-set=-sys_resource '),
      { mode: 0o755 },
    );
    await finished(lab, step(`prlimit --pid ${LISTENER} --fsize=20000000`));
    const before = (await hostLog(lab)).length;
    expectStopped(await finished(lab, step()), "Restart the runner's service");
    expect(await hostLog(lab)).toHaveLength(before);
    await lab.runner.restart();
    expectPassed(await finished(lab, step()));
  });
});
