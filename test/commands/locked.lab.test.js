// Each way in which the hook refuses every job for the machine's sake, and what `doctor` says of it.
import { expectStopped, finished, install, jobguard, runnerOf, step } from '../install/host-fixture.js';
import { startLab } from '../lab/lab.js';

const HOME = '/home/runner';
const WORK = `${HOME}/actions-runner/_work`;
const NETWORK = '/etc/jobguard/runners/home+runner+actions-runner/network.json';
const WIPE = ['workspace', 'tool-cache', 'credentials', 'processes', 'containers'];

let lab;
const root = (script) => lab.root(script, { check: true });

async function doctor({ dir } = lab.runner) {
  const { stdout } = await jobguard(lab, ['doctor', '--json', '--runner-dir', dir]);
  const [{ state, findings }] = JSON.parse(stdout).runners;
  const errors = findings.flatMap(({ id, severity, seen }) => (severity === 'error' ? `${id}: ${seen}` : []));
  return { state, errors, findings };
}
const lockedBy = (...causes) => ({
  state: 'locked',
  errors: causes.map((cause) => expect.stringMatching(cause)),
});

const made = (path, text = '') =>
  `runuser -u runner -- sh -c 'mkdir -p "$(dirname ${path})"; echo "${text}" >${path}'`;
const immutable = (path, text) => [`${made(path, text)}; chattr +i ${path}`, `chattr -i ${path}; rm ${path}`];

beforeAll(async () => {
  lab = await startLab();
  await install(lab, { rules: { wipe: WIPE } });
});
afterAll(() => lab.stop());

test('what the wipe can remove locks nothing', async () => {
  const files = [`${WORK}/_tool/node/file`, `${WORK}/a/a/file`, `${HOME}/.docker/config.json`];
  await root(files.map((path) => made(path)).join('\n'));
  expect(await doctor()).toMatchObject({ state: 'advice', errors: [] });
  await root(`ls ${files.join(' ')}`);
});

test.each(
  [
    ['no nft', /^egress-unavailable.*nft/, 'mv /usr/sbin/nft /root', 'mv /root/nft /usr/sbin'],
    [
      'a full /run',
      /^host-unverified: \/run is full/,
      'mount -t tmpfs -o size=4k,mode=755 small /run; head -c 4k /dev/zero >/run/filler',
      'umount /run',
    ],
    [
      'a read-only cgroup v2',
      /^egress-scope-unavailable/,
      'mount -o remount,bind,ro /sys/fs/cgroup',
      'mount -o remount,bind,rw /sys/fs/cgroup',
    ],
    [
      'a damaged decider',
      /^host-unverified.*is damaged/,
      'cd /opt/jobguard/dist/decider; mv index.js /root; echo "throw 1" >index.js',
      'mv /root/index.js /opt/jobguard/dist/decider',
    ],
    [
      'a proxy that `block` cannot close',
      /^egress-proxy-unlisted/,
      `cp ${NETWORK} /root; echo '{"version":1,"proxies":{"https_proxy":"socks5://db.example.com:1080"}}' >${NETWORK}`,
      `cp /root/network.json ${NETWORK}`,
    ],
    [
      "root's folder in the tool cache",
      /^wipe-incomplete: Left in the tool-cache/,
      `mkdir -p ${WORK}/_tool/go/1`,
      `rm -r ${WORK}/_tool/go`,
    ],
    [
      "a login in root's folder",
      /^wipe-incomplete: Left in the credentials/,
      `mkdir ${HOME}/.aws; echo secret >${HOME}/.aws/credentials`,
      `rm -r ${HOME}/.aws`,
    ],
    [
      'a login in immutable settings',
      /^wipe-incomplete: Left in the credentials.*npmrc/,
      ...immutable(`${HOME}/.npmrc`, 'fund=false\n//registry.example.com/:_authToken=secret'),
    ],
    [
      'an immutable tool',
      /^wipe-incomplete.*immutable/,
      ...immutable(`${WORK}/_tool/node/file`),
      'with a job',
    ],
    [
      'no cgroup v2',
      /^egress-scope-unavailable/,
      'mount -t tmpfs none /sys/fs/cgroup',
      'umount /sys/fs/cgroup',
      'with a job',
    ],
  ].map(([name, cause, make, undo, control]) => ({ name, cause, make, undo, control })),
)('$name', async ({ cause, make, undo, control }) => {
  await root(make);
  const [seen, job] = [await doctor(), control && (await finished(lab, step()))];
  await root(undo);
  expect(seen).toMatchObject(lockedBy(cause));
  if (job) expectStopped(job, seen.errors[0].split(':')[0]);
});

test("an immutable file in a workspace refuses that repository's jobs, which are all jobs on its own runner", async () => {
  const [make, undo] = immutable(`${WORK}/a/a/file`);
  const register = (from, to) => `sed -i 's|${from}"|${to}"|' ${lab.runner.dir}/.runner`;
  await root(make);
  const shared = await doctor();
  await root(`${register('/acme', '/acme/a')}; /usr/local/bin/jobguard accept`);
  const own = await doctor();
  await root(`${undo}; ${register('/acme/a', '/acme')}; /usr/local/bin/jobguard accept`);
  expect(shared.state).toBe('advice');
  expect(JSON.stringify(shared.findings)).toMatch(/The jobs of a are refused.*a\/a\/file/);
  expect(own).toMatchObject(lockedBy(/^wipe-incomplete.*a\/a\/file/));
});

test.each([
  [['--reuid=runner', '--no-new-privs'], /no new privileges/],
  [['--reuid=runner', '--bounding-set=-sys_ptrace'], /cannot see the runner's worker/],
  [['--reuid=runner', '--bounding-set=-net_admin'], /NET_ADMIN/],
  [['--reuid=0'], /installed for runner, but runs as uid 0/],
])('a listener that was started with %j', async (flags, cause) => {
  await lab.runner.stop();
  const waiting = [
    `${lab.runner.dir}/bin/Runner.Listener`,
    '-e',
    'console.log("up"); process.stdin.resume()',
  ];
  const listener = await lab.spawn(['setpriv', ...flags, ...waiting]);
  await listener.waitFor(/up/);
  const seen = await doctor();
  listener.end();
  await listener.exited;
  expect(seen).toMatchObject(lockedBy(cause));
});

test('a lockdown of a runner that is root', async () => {
  const runner = await runnerOf(lab, 'root', { dir: '/home/roots' });
  await install(lab, { runner, rules: {} });
  expect(await doctor(runner)).toMatchObject(lockedBy(/^lockdown-failed/));
});
