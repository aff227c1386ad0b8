// `lock`: with sudo on GitHub's image, and on an installed runner.
import { finish, guard, KEEP_ROOT, served, untilClean } from '../egress/guarded.js';
import { expectPassed, finished, install } from '../install/host-fixture.js';
import { startLab } from '../lab/lab.js';

const LIST = 'allowed.example.com other.example.com db.example.com:5432';
const GUARD = guard({ 'allowed-endpoints': LIST, ...KEEP_ROOT });
const SHORTER = { 'allowed-endpoints': 'allowed.example.com' };
const lock = (inputs) => ({ id: 'lock', uses: 'jobguard/lock', with: inputs });
const BOTH = 'curl -s https://allowed.example.com; curl -s https://other.example.com || true';
const LATER = { id: 'later', if: 'always()', run: 'true' };

describe('with sudo', () => {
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

  test('it can shorten the list alone, to nothing, and a second lock cannot widen it again', async () => {
    const result = await lab.runJob({
      steps: [
        GUARD,
        { ...lock({ 'allowed-endpoints': 'none', 'disable-sudo-and-containers': 'false' }), id: 'first' },
        { id: 'step', run: 'sudo -n true; ! curl -s https://allowed.example.com' },
        lock(SHORTER),
        LATER,
      ],
    });
    expect([result.steps.step.code, await served(lab)]).toEqual([0, []]);
    expect(result.steps.lock.log).toContain('[lock-wider]');
    expect(result.started).not.toContain('later');
  });

  test.each([
    [
      'a wider list',
      [GUARD],
      { 'allowed-endpoints': 'denied.example.com' },
      /lock-wider.*\n.*denied\.example\.com/,
    ],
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

  test.each([
    [SHORTER, 'would leave the job no sudo and no container sockets'],
    [{ 'allowed-endpoints': 'denied.example.com' }, 'would have refused this job (lock-wider)'],
  ])('in audit mode it only reports: %j', async (inputs, line) => {
    const audit = guard({ mode: 'audit', 'allowed-endpoints': LIST });
    const result = await lab.runJob({
      steps: [audit, lock(inputs), { run: `${BOTH}; sudo -n true; docker ps` }],
    });
    expectPassed(result);
    expect(result.steps.lock.log).toContain(line);
    expect(await served(lab)).toEqual(['allowed.example.com', 'other.example.com']);
  });
});

test('on an installed runner it needs neither the step nor sudo, and the next job has the whole list', async () => {
  const lab = await startLab();
  try {
    await lab.startDocker();
    await install(lab, { rules: { 'allowed-endpoints': LIST.split(' '), ...KEEP_ROOT } });
    const steps = [{ run: 'docker ps' }, lock(SHORTER), { run: `${BOTH}; ! docker ps` }];
    expectPassed(await finished(lab, { steps }));
    expect(await served(lab)).toEqual(['allowed.example.com']);
    expectPassed(await finished(lab, { steps: [{ run: `${BOTH}; docker ps` }] }));
    expect(await served(lab)).toEqual(['allowed.example.com', 'other.example.com']);
  } finally {
    await lab.stop();
  }
});
