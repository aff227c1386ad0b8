// `lock` on GitHub's image. egress/shared-machine.lab.test.js has it on an installed runner.
import { finish, guard, KEEP_ROOT, served, untilClean } from '../egress/guarded.js';
import { expectPassed } from '../install/host-fixture.js';
import { startLab } from '../lab/lab.js';

const LIST = 'allowed.example.com other.example.com db.example.com:5432';
const GUARD = guard({ 'allowed-endpoints': LIST, ...KEEP_ROOT });
const SHORTER = { 'allowed-endpoints': 'allowed.example.com' };
const lock = (inputs) => ({ id: 'lock', uses: 'jobguard/lock', with: inputs });
const BOTH = 'curl -s https://allowed.example.com; curl -s https://other.example.com || true';
const LATER = { id: 'later', if: 'always()', run: 'true' };

let lab;
beforeAll(async () => {
  lab = await startLab({ hosted: true });
  await lab.startDocker();
  await lab.root('systemctl stop machine-agent', { check: true });
});
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());
afterEach(() => untilClean(lab));

const INSTALL = `mkdir -p tool/DEBIAN tool/usr/bin; cp /bin/true tool/usr/bin/lab-tool
    printf 'Package: lab-tool\\nVersion: 1\\nArchitecture: all\\nMaintainer: lab\\nDescription: lab\\n' >tool/DEBIAN/control
    dpkg-deb --build tool; sudo apt-get install --yes "$PWD/tool.deb"`;
const works = async (job, script) => (await job.exec(script)).code === 0;

test('a job installs a package, starts a container, locks, and goes on with no root and a shorter list', async () => {
  const job = await lab.startJob({
    steps: [
      GUARD,
      { run: INSTALL },
      {
        run: "docker run --detach --name web --network host busybox sh -c 'echo up >/tmp/index.html; exec httpd -f -p 8099 -h /tmp'",
      },
      { run: `${BOTH}; sudo setsid --fork sleep 99 >/dev/null 2>&1` },
      lock(SHORTER),
      { hold: true },
    ],
  });
  const { steps } = await job.held();
  expect(await served(lab)).toEqual(['allowed.example.com', 'other.example.com']);
  await lab.world.clear();
  await job.exec(`lab-tool; curl -s http://127.0.0.1:8099 | grep up; ${BOTH}`, { check: true });
  expect(await served(lab)).toEqual(['allowed.example.com']);
  for (const undo of ['sudo -n true', 'docker ps', 'touch /usr/share/dbus-1/planted'])
    expect([undo, await works(job, undo)]).toEqual([undo, false]);
  expect(steps.lock.log).toMatch(/\[lock-root-left\]\nhttpd \(\d+, container \w{12}\), sleep \(\d+\)\.\n/);
  expect(steps.lock.summary).toContain('lock-root-left');
  expectPassed(await finish(lab, job));
  await lab.user('sudo -n docker rm --force web', { check: true });
});

test('it cuts open connections to the rest, and keeps the others', async () => {
  const talk = `import os, socket, time
lines = {name: socket.create_connection(to) for name, to in [('kept', ('db.example.com', 5432)), ('cut', ('denied.example.com', 7000))]}
def say(line):
    try: line.settimeout(2); line.send(b'x'); return line.recv(1) == b'x'
    except OSError: return False
for stage in ['before', 'after']:
    print(stage, [name for name in lines if say(lines[name])], flush=True)
    while not os.path.exists('locked'): time.sleep(0.05)`;
  const result = await lab.runJob({
    steps: [
      guard({ 'allowed-endpoints': 'db.example.com:5432 denied.example.com:7000' }),
      {
        run: 'python3 -c "$TALK" >said 2>&1 & until [ -s said ]; do sleep 0.05; done',
        env: { TALK: talk },
      },
      lock({ 'allowed-endpoints': 'db.example.com:5432' }),
      { id: 'read', run: 'touch locked; until grep -qv before said; do sleep 0.05; done; cat said' },
    ],
  });
  expect(result.steps.read.log).toBe("before ['kept', 'cut']\nafter ['kept']\n");
});

test('it can shorten the list alone, to nothing, and a wider list stops the job', async () => {
  const result = await lab.runJob({
    steps: [
      GUARD,
      { ...lock({ 'allowed-endpoints': 'none', 'disable-sudo-and-containers': 'false' }), id: 'first' },
      { id: 'step', run: 'sudo -n true; ! curl -s https://allowed.example.com' },
      lock({ 'allowed-endpoints': 'allowed.example.com denied.example.com' }),
      LATER,
    ],
  });
  expect([result.steps.step.code, await served(lab)]).toEqual([0, []]);
  // The guard had the first, and never the second.
  expect(result.steps.lock.log).toMatch(/\[lock-wider\]\n.*allowed\.example\.com.*denied\.example\.com/);
  expect([result.conclusion, result.started.includes('later')]).toEqual(['failure', false]);
});

test.each([
  ['no guard', [], {}, /lock-unavailable.*\nNo jobguard step or hook/],
  ["an input of the guard's", [GUARD], { mode: 'audit' }, /input-unknown.*\nA lock has no input .mode/],
  ['a value that is no flag', [GUARD], { 'disable-sudo-and-containers': 'maybe' }, /input-invalid/],
])('%s stops the job', async (_, before, inputs, message) => {
  const result = await lab.runJob({ steps: [...before, lock(inputs), LATER] });
  expect(result.steps.lock.log).toMatch(message);
  expect([result.conclusion, result.started.includes('later')]).toEqual(['failure', false]);
});

test('after a guard with no filter, its list starts one', async () => {
  const steps = [guard({ 'egress-policy': 'off' }), lock(SHORTER), { run: `${BOTH}; ! sudo -n true` }];
  expectPassed(await lab.runJob({ steps }));
  expect(await served(lab)).toEqual(['allowed.example.com']);
});

test('in audit mode it only reports', async () => {
  const result = await lab.runJob({
    steps: [
      guard({ mode: 'audit', 'allowed-endpoints': LIST }),
      { ...lock(SHORTER), id: 'shorter' },
      { ...lock({ 'allowed-endpoints': 'denied.example.com' }), id: 'wider' },
      { run: `${BOTH}; sudo -n true; docker ps` },
    ],
  });
  expectPassed(result);
  expect(result.steps.shorter.log).toContain('would leave the job no sudo and no container sockets');
  expect(result.steps.wider.log).toContain('would have refused this job (lock-wider)');
  expect(await served(lab)).toEqual(['allowed.example.com', 'other.example.com']);
});
