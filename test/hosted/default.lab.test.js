// The lockdown as the default: what a job is told, and the way from an audit to `enforce`.
import { parse } from 'yaml';
import { findingIds, guard, served, untilClean } from '../egress/guarded.js';
import { expectPassed } from '../install/host-fixture.js';
import { IMAGE_PATH } from '../lab/hosted.js';
import { startLab } from '../lab/lab.js';

const OPT_OUT = 'disable-sudo-and-containers: false';
const PACKAGE = `cd /srv; mkdir -p tool/DEBIAN
  printf 'Package: lab-tool\\nVersion: 1\\nArchitecture: all\\nMaintainer: lab\\nDescription: lab\\n' >tool/DEBIAN/control
  dpkg-deb --build tool; echo '/usr/bin/sudo apt-get install --yes /srv/tool.deb' >set-up.sh`;
const BUILD = { id: 'build', run: 'curl -sS https://allowed.example.com' };

let lab, real;
beforeAll(async () => {
  lab = await startLab({ hosted: true });
  await lab.startDocker();
  await lab.root(`systemctl stop machine-agent; ${PACKAGE}`, { check: true });
  real = await lab.addRunner({ real: true, hosted: true, path: IMAGE_PATH });
});
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());

async function run(inputs, steps, job) {
  const result = await lab.runJob({ ...job, steps: [guard(inputs), ...steps] });
  await untilClean(lab);
  return result;
}

const blockIn = ({ summary }) => /```yaml\n([^]*?)```/.exec(summary)[1];
const pasted = (result) =>
  Object.fromEntries(Object.entries(parse(blockIn(result))).map(([name, value]) => [name, String(value)]));

test('with no input, a step has neither sudo nor Docker, and is told so with the line to add', async () => {
  const asRelay =
    'sudo -n setpriv --reuid 60999 curl -s --resolve denied.example.com:443:203.0.113.11 https://denied.example.com';
  await lab.user(asRelay, { check: true });
  await lab.world.clear();
  const { steps, summary, report } = await run({}, [
    { id: 'quiet', run: 'true' },
    { id: 'root', run: asRelay, 'continue-on-error': true },
    { id: 'box', run: 'docker run --rm busybox wget -qO- http://203.0.113.11', 'continue-on-error': true },
    { id: 'last', run: 'true' },
  ]);
  expect(await served(lab)).toEqual([]);
  expect(steps['guard:pre'].log).toContain('lockdown: Steps have no sudo and no container socket.');
  expect(summary).toMatch(/Lockdown.*no sudo and no container socket/);
  expect(steps.root.log).toMatch(new RegExp(`tried to use sudo, .*${OPT_OUT}`));
  expect(steps.box.log).toMatch(new RegExp(`tried to use Docker, .*${OPT_OUT}`));
  expect(steps.quiet.log + steps.last.log).toBe('');
  expect(steps['guard:post'].log).toContain('Tried by root (sudo), box (Docker).');
  expect(report.lockdown).toBe('sudo-and-containers');
});

describe('a job that needs root', () => {
  const PING =
    "require('http').get({ socketPath: '/var/run/docker.sock', path: '/_ping' }, () => process.exit())";
  const USES = [
    ['apt, through a script', { run: 'sh /srv/set-up.sh' }, 'sudo'],
    ['`docker run`', { run: 'docker run --rm --network none busybox true' }, 'Docker'],
    ['an action that calls the socket itself', { uses: { main: PING } }, 'Docker'],
  ];
  const SUGGESTED = {
    'allowed-endpoints': 'allowed.example.com:443\n',
    'disable-sudo-and-containers': 'false',
  };

  test.each(USES)('audit names %s, and suggests the opt-out', async (_, step, way) => {
    const audit = await run({ mode: 'audit' }, [
      { id: 'first', run: 'true' },
      { id: 'set-up', ...step },
      BUILD,
    ]);
    expect(blockIn(audit)).toContain(
      `# Root is needed by:\n#   set-up (${way})\n# To take it from the later steps, put \`lock\` after set-up.\n${OPT_OUT}\n`,
    );
    expect(pasted(audit)).toEqual(SUGGESTED);
    expect(findingIds(audit)).toContain('lockdown-would-deny');
    expect(audit.log).toContain(OPT_OUT);
  });

  test('with that block, all of them pass `enforce`', async () => {
    const enforced = await run(SUGGESTED, [...USES.map(([, step]) => step), BUILD]);
    expectPassed(enforced);
    expect(enforced.log).toContain('A step with root can pass the filter');
  });
});

test('a job that needs neither gets no opt-out, and nothing that it cannot act on', async () => {
  const audit = await run({ mode: 'audit' }, [BUILD]);
  expect(Object.keys(pasted(audit))).toEqual(['allowed-endpoints']);
  const enforced = await run(pasted(audit), [BUILD]);
  expectPassed(enforced);
  // Whether the kernel has Yama is up to the machine that runs the lab.
  expect(enforced.annotations.filter(({ message }) => !message.includes('ptrace_scope'))).toEqual([]);
});

test('audit gives the opt-out to a job whose engine no lockdown can close', async () => {
  const env = { DOCKER_HOST: 'tcp://127.0.0.1:2375' };
  expect((await run({}, [], { env })).log).toMatch(new RegExp(`DOCKER_HOST names[^]*${OPT_OUT}`));
  expectPassed(await run(pasted(await run({ mode: 'audit' }, [], { env })), [], { env }));
});

describe("on GitHub's runner", () => {
  const ACTION = { id: 'boxed', uses: 'docker://busybox', with: { args: 'true' } };

  test('audit names a Docker action, and its block passes `enforce`', async () => {
    const audit = await run({ mode: 'audit' }, [ACTION, BUILD], { runner: real });
    expect(blockIn(audit)).toContain('#   boxed (Docker)\n# To take');
    expectPassed(await run(pasted(audit), [ACTION, BUILD], { runner: real }));
  });

  test('with no input, a service works and goes with the job, and a Docker action is told why it fails', async () => {
    const services = { web: { image: 'web', ports: ['8099:80'] } };
    const steps = [
      { id: 'call', run: 'until curl -s http://127.0.0.1:8099; do sleep 0.05; done' },
      { ...ACTION, 'continue-on-error': true },
    ];
    await lab.root(
      `docker commit --change 'CMD ["httpd", "-f"]' $(docker create busybox) web; docker container prune -f`,
      { check: true },
    );
    const result = await run({}, steps, { runner: real, services });
    expectPassed(result);
    expect(result.steps.boxed.log).toMatch(new RegExp(`tried to use Docker, .*${OPT_OUT}`));
    expect((await lab.root('docker ps --all --quiet')).stdout).toBe('');
  });
});
