// What a step can still do on GitHub's image under the lockdown that `block` brings.
import { curl, findingIds, finish, guard, heldJob, KEEP_ROOT, rows, untilClean } from '../egress/guarded.js';
import { startLab, until } from '../lab/lab.js';
import { heapOf } from './probes.js';

const LOCKED = { 'allowed-endpoints': 'allowed.example.com' };
const OPEN = { ...LOCKED, ...KEEP_ROOT };
const SECRET = 'held-only-by-the-runner';

let lab;
beforeAll(async () => {
  lab = await startLab({ hosted: true });
  await lab.startDocker();
});
afterAll(() => lab.stop());
afterEach(() => untilClean(lab));
// Each job of GitHub's gets a new machine.
beforeEach(async () => {
  await lab.runner.restart();
  await lab.root('systemctl reset-failed; systemctl start user@1001.service', { check: true });
});

async function possible(job, attempts) {
  const found = [];
  for (const [name, attempt] of Object.entries(attempts)) {
    const env = { WORKER: String(job.workerPid), XDG_RUNTIME_DIR: '/run/user/1001' };
    if ((await job.exec(attempt, { env })).code === 0) found.push(name);
  }
  return found;
}

/** Each attempt works with the filter alone, and none under the lockdown. */
async function expectClosed(attempts) {
  const open = await heldJob(lab, OPEN, { env: { SECRET } });
  expect(await possible(open, attempts)).toEqual(Object.keys(attempts));
  await finish(lab, open);
  const job = await heldJob(lab, LOCKED, { env: { SECRET } });
  expect(await possible(job, attempts)).toEqual([]);
  return finish(lab, job);
}

const waysIn = ({ report }) =>
  report.findings.flatMap(({ id, seen }) => (id === 'lockdown-way-open' ? seen : [])).join('\n');

describe("beside a service of the machine's", () => {
  afterAll(() => lab.root('systemctl stop machine-agent', { check: true }));

  test("a step reaches neither the runner's memory nor root, and cannot reopen the way", async () => {
    const LISTENER = '$(ps -o ppid= $WORKER | tr -d " ")';
    const dump = (pid) => `${heapOf(pid)} | grep -c ${SECRET}`;
    const core = (pid) => `prlimit --pid ${pid} --core=1000000:`;
    const write = (path) => `echo planted >${path} && rm ${path}`;
    // The machine's service runs `uname` and `image-tool` twice a second.
    const plant = (name) =>
      `cd /usr/local/bin; [ ! -e ${name} ] || mv ${name} .saved
     printf '#!/bin/sh\\necho planted\\n' >${name}; chmod +x ${name}
     ran=1; for _ in $(seq 30); do ! grep -q planted /run/agent.out || { ran=0; break; }; sleep 0.1; done
     rm ${name}; [ ! -e .saved ] || mv .saved ${name}
     while grep -q planted /run/agent.out; do sleep 0.1; done; exit $ran`;
    const result = await expectClosed({
      "the worker's socket": dump('$WORKER'),
      "the listener's socket": dump(LISTENER),
      "the worker's core limit": core('$WORKER'),
      "the listener's core limit": core(LISTENER),
      'shadow a program': plant('uname'),
      'replace a program': plant('image-tool'),
      'a D-Bus service': write('/usr/share/dbus-1/system-services/planted.service'),
      'a D-Bus policy': write('/usr/share/dbus-1/system.d/planted.conf'),
      'a polkit rule': write('/usr/share/polkit-1/rules.d/planted.rules'),
      'swap the folder': 'cd /usr/share; mv polkit-1 aside && mv aside polkit-1',
      "a plugin of containerd's": write('/opt/containerd/bin/planted'),
      "the user's manager": 'systemd-run --user --quiet --property DefaultDependencies=no true',
      'start that manager': 'systemctl is-enabled user@1001.service',
      sudo: 'sudo -n true',
      Docker: 'docker info',
    });
    expect(waysIn(result)).not.toMatch(/write|replace|systemd manager|failed in part|\/usr\/local/);
  });

  test('an honest job still installs tools, searches its PATH, and runs its own version of one', async () => {
    const job = await heldJob(lab, LOCKED);
    const { stdout } = await job.exec(
      `printf '#!/bin/sh\\necho installed\\n' >~/tool; chmod +x ~/tool; cp /usr/local/bin/image-tool ~/kept
     for tool in $RUNNER_TOOL_CACHE/go/1.0/go /usr/share/dotnet/new/sdk /usr/local/bin/uname; do
       install -D ~/tool $tool; $tool
     done
     cp ~/tool /usr/local/bin/image-tool; ln ~/tool /usr/local/bin/linked
     node -e 'fs.renameSync(process.env.HOME + "/tool", "/usr/local/bin/moved")'
     moved; linked; image-tool; uname
     /usr/bin/python3 -c 'import os, pathlib; print([d for d in os.get_exec_path() if pathlib.Path(d, "uname").exists()][0])'`,
      { check: true },
    );
    expect(stdout).toBe(`${'installed\n'.repeat(7)}/usr/local/bin\n`);
    await lab.root('rm /run/agent.out');
    await until(() => lab.exists('/run/agent.out'));
    expect(await lab.readFile('/run/agent.out')).toBe('Linux\npreinstalled\n');
    await job.exec('cd /usr/local/bin; rm uname linked moved; cat ~/kept >image-tool', { check: true });
    expect((await finish(lab, job)).conclusion).toBe('success');
  });

  test("the machine's own calls stop no job, but a look-up through systemd-resolved is the job's", async () => {
    const idle = await heldJob(lab, { ...LOCKED, 'fail-on-blocked': 'stop' });
    await lab.world.clear();
    for (let round = 0; round < 2; round++) {
      await lab.root('rm /run/agent.out');
      await until(() => lab.exists('/run/agent.out'));
    }
    await idle.exec(curl('https://allowed.example.com'), { check: true });
    expect(await lab.world.arrivals({ kind: 'icmp' })).toEqual([]);
    const quiet = await finish(lab, idle);
    expect([quiet.conclusion, rows(quiet, { outcome: 'blocked', machine: undefined })]).toEqual([
      'success',
      [],
    ]);
    expect(
      rows(quiet, { machine: true })
        .map(({ host }) => host)
        .sort(),
    ).toEqual(['203.0.113.19', 'motd.cdn.example.com']);

    const job = await heldJob(lab, { ...LOCKED, 'fail-on-blocked': 'true' });
    await job.exec(['resolvectl', 'query', 'secret.cdn.example.com']);
    expect(await lab.world.arrivals({ name: 'secret.cdn.example.com' })).toEqual([]);
    expect(findingIds(await finish(lab, job))).toContain('egress-blocked');
  });
});

test('in job scope, a step is shut out of the resolver and of cron, and only for its job', async () => {
  const doors = {
    "the resolver's socket": `node -e "net.connect('/run/systemd/resolve/io.systemd.Resolve', process.exit)"`,
    "the resolver's bus": 'resolvectl query secret.cdn.example.com',
    crontab: 'test -x /usr/bin/crontab',
  };
  const job = await heldJob(lab, { ...LOCKED, 'egress-scope': 'job' });
  await lab.world.clear();
  expect(await possible(job, doors)).toEqual([]);
  expect(await lab.world.arrivals({ name: 'secret.cdn.example.com' })).toEqual([]);
  await job.exec(curl('https://allowed.example.com'), { check: true });
  await lab.root('runuser -u nobody resolvectl query other.example.com', { check: true });
  expect((await finish(lab, job)).log).not.toContain('systemd-resolved');
  const open = await heldJob(lab, { ...OPEN, 'egress-scope': 'job' });
  expect(await possible(open, doors)).toEqual(Object.keys(doors));
  expect(await lab.world.arrivals({ name: 'secret.cdn.example.com' })).not.toEqual([]);
  expect((await finish(lab, open)).log).toContain('systemd-resolved looks up any name');
});

// These settings belong to the whole kernel, so files stand in for them.
describe('ptrace and the core dump helper', () => {
  const read = async () => (await lab.root('cd /proc/sys/kernel; cat yama/ptrace_scope core_pattern')).stdout;
  beforeEach(() =>
    lab.root(
      `mount -t tmpfs settings /proc/sys/kernel; cd /proc/sys/kernel; mkdir yama random
       echo 0 >yama/ptrace_scope; echo '|/usr/share/apport/apport' >core_pattern; cp /lab/proc/sys/kernel/random/boot_id random`,
      { check: true },
    ),
  );
  afterEach(() => lab.root('umount --lazy /proc/sys/kernel', { check: true }));

  test('are closed for the job, and then put back', async () => {
    const before = await read();
    const job = await heldJob(lab, LOCKED);
    expect(await read()).toBe('1core');
    expect(waysIn(await finish(lab, job))).not.toMatch(/ptrace|core/);
    expect(await read()).toBe(before);
  });

  test("are named where they cannot be, as are an older link to the runner's socket and a writable program of root", async () => {
    await lab.root(
      `mount -o remount,ro /proc/sys/kernel
       install -m777 /bin/sleep /opt/agent; systemd-run -p DefaultDependencies=no -u agent /opt/agent 99`,
      { check: true },
    );
    const pre =
      "require('child_process').execSync('mkdir /tmp/links; ln /tmp/dotnet-diagnostic-* /tmp/links')";
    const named = waysIn(await lab.runJob({ steps: [{ uses: { pre, main: '' } }, guard(LOCKED)] }));
    await untilClean(lab);
    await lab.root('systemctl stop agent');
    expect(named).toMatch(/ptrace_scope[^]*core_pattern/);
    expect(named).toContain('socket has another hard link');
    expect(named).toContain('The job can replace programs that root runs: /opt/agent');
  });
});
