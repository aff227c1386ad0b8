import { startLab, until } from '../lab/lab.js';
import { curl, findingIds, finish, heldJob, KEEP_ROOT, rows } from './guarded.js';

const inContainer = (network, script) => [
  'docker',
  'run',
  '--rm',
  '--network',
  network,
  'busybox',
  'sh',
  '-c',
  script,
];
const build = (script) =>
  `cd $(mktemp -d); printf 'FROM busybox\\nRUN ${script}\\n' > Dockerfile; DOCKER_BUILDKIT=0 docker build --no-cache . 2>&1`;
const ALLOWED = 'wget -qO- http://allowed.example.com; echo echoed | nc -w 5 db.example.com 5432';
const DENIED =
  'wget -qO- http://denied.example.com; wget -qO- http://203.0.113.11; echo | nc -w 1 203.0.113.11 7000; ping -c 1 -W 1 203.0.113.11; nslookup denied.example.com 203.0.113.11; true';
const RUNS = [
  ...['bridge', 'own', 'host'].map((network) => [
    `the ${network} network`,
    (script) => inContainer(network, script),
  ]),
  ['docker build', build],
];

let lab;
beforeAll(async () => {
  lab = await startLab({ sudo: true });
  await lab.startDocker();
  await lab.root(
    `docker network create own
    docker run -d --name service --network own -p 127.0.0.1:8000:80 busybox sh -c 'echo served > /index.html; exec httpd -f -h /'`,
    { check: true },
  );
});
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());

const strays = async () =>
  (await lab.world.arrivals()).filter(
    ({ address, name }) => address === '203.0.113.11' || name === 'denied.example.com',
  );

test.each(RUNS)('unguarded, calls from %s arrive', async (_, command) => {
  await lab.user(command(DENIED));
  expect([...new Set((await strays()).map(({ kind }) => kind))].sort()).toEqual([
    'dns',
    'http',
    'icmp',
    'tcp',
  ]);
});

test("unguarded, the daemon's pull arrives", async () => {
  await lab.user(['docker', 'pull', 'denied.example.com/image']);
  expect(await lab.world.arrivals({ kind: 'tls', name: 'denied.example.com' })).not.toEqual([]);
});

async function servicesWork(job) {
  const address = (
    await job.exec(['docker', 'inspect', '-f', '{{.NetworkSettings.Networks.own.IPAddress}}', 'service'])
  ).stdout.trim();
  expect((await job.exec(curl('http://127.0.0.1:8000', `http://${address}`))).stdout).toBe(
    'served\nserved\n',
  );
  expect((await job.exec(inContainer('own', 'wget -qO- http://service'))).stdout).toBe('served\n');
}

describe('in machine scope', () => {
  let job;
  beforeAll(async () => {
    const allowed = 'allowed.example.com:80 db.example.com:5432 registry.example.com';
    job = await heldJob(lab, { 'egress-scope': 'machine', 'allowed-endpoints': allowed, ...KEEP_ROOT });
  });

  test.each(RUNS)('%s reaches allowed hosts and no others', async (_, command) => {
    expect((await job.exec(command(`${ALLOWED}; ${DENIED}`))).stdout).toMatch(
      /^hello from allowed.example.com\nechoed$/m,
    );
    expect(await strays()).toEqual([]);
  });

  test('a network made during the job is covered', async () => {
    await job.exec(['docker', 'network', 'create', 'later'], { check: true });
    expect((await job.exec(inContainer('later', `${ALLOWED}; ${DENIED}`))).stdout).toContain(
      'hello from allowed',
    );
    expect(await strays()).toEqual([]);
  });

  test("the daemon's pulls are filtered", async () => {
    await job.exec('docker pull registry.example.com/image || docker pull denied.example.com/image');
    expect(await lab.world.arrivals({ kind: 'tls', name: 'registry.example.com' })).not.toEqual([]);
    expect(await strays()).toEqual([]);
  });

  test('service containers keep working', () => servicesWork(job));

  test('the report names the container, and says that Docker is root', async () => {
    const result = await finish(lab, job);
    expect(rows(result, { host: '203.0.113.11', port: 80 })).toMatchObject([
      { process: 'wget', container: expect.stringMatching(/^[0-9a-f]{12}$/) },
    ]);
    expect(result.report.findings.find(({ id }) => id === 'egress-root-retained').seen).toContain(
      'docker.sock',
    );
  });
});

test('in audit, containers are heard and not stopped', async () => {
  const job = await heldJob(lab, { 'egress-scope': 'machine', 'egress-policy': 'audit' });
  expect((await job.exec(inContainer('own', ALLOWED))).stdout).toBe(
    'hello from allowed.example.com\nechoed\n',
  );
  expect(rows(await finish(lab, job), { protocol: 'tcp' })).toMatchObject([
    { host: 'allowed.example.com', port: 80 },
    { host: 'db.example.com', port: 5432 },
  ]);
});

test('in job scope with disable-sudo, Docker keeps working, and the report says that it is unfiltered', async () => {
  const job = await heldJob(lab, { 'egress-scope': 'job', 'disable-sudo': 'true' });
  await servicesWork(job);
  const copied = await job.exec('docker cp /etc/hostname service:/copied; docker exec service cat /copied');
  expect(copied.stdout).toBe(await lab.readFile('/etc/hostname'));
  expect(findingIds(await finish(lab, job))).toEqual(
    expect.arrayContaining(['egress-side-door', 'egress-root-retained']),
  );
});

test('disable-sudo-and-containers closes the socket, leaves services up, and is undone', async () => {
  const job = await heldJob(lab, { 'disable-sudo-and-containers': 'true' });
  expect((await job.exec(['docker', 'ps'])).stderr).toContain('permission denied');
  expect((await job.exec(['sudo', '-n', 'true'])).code).toBe(1);
  expect((await job.exec(curl('http://127.0.0.1:8000'))).stdout).toBe('served\n');
  const result = await finish(lab, job);
  expect(result.conclusion).toBe('success');
  expect(findingIds(result)).not.toContain('egress-root-retained');
  await until(async () => (await lab.user('docker ps; sudo -n true')).code === 0);
});
