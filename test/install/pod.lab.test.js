// examples/arc: its Dockerfile builds the image, and its values give the pod's capabilities and mounts.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { served } from '../egress/guarded.js';
import { scenario, TOKEN } from '../lab/events.js';
import { startLab } from '../lab/lab.js';
import { CONTEXT, startPod, volumeAt } from '../lab/pod.js';
import { boxed, failing, printed } from '../sandbox/steps.js';
import { expectPassed, expectStopped, finished } from './host-fixture.js';

const example = (name) => readFileSync(new URL(`../../examples/arc/${name}`, import.meta.url), 'utf8');
const { containers, volumes } = parse(example('values.yml')).template.spec;
const [RUNNER] = containers;
const { capabilities } = RUNNER.securityContext;

const CALLS = { id: 'calls', run: 'curl -s https://denied.example.com || curl -sS https://github.com' };

let lab, pod;
beforeAll(async () => {
  lab = await startLab();
  pod = await startPod(lab);
  await lab.root(
    `cp -r ${lab.repo}/{package.json,dist,examples} ${CONTEXT}; cp ${lab.caFile} ${CONTEXT}/examples/arc/lab.crt`,
    { check: true },
  );
  for (const { name, secret } of volumes)
    await lab.writeFile(`${volumeAt(name)}/token`, `${TOKEN}\n`, { mode: secret.defaultMode });
});
afterAll(() => lab.stop());

const build = (API_URL = lab.github.url) => pod.build(example('Dockerfile'), { API_URL });

/** One job in a new pod. `security` changes the example's securityContext. */
async function run(steps, { event = 'push', security, container, initContainers } = {}) {
  const securityContext = { ...RUNNER.securityContext, ...security };
  await pod.apply({ initContainers, containers: [{ ...RUNNER, securityContext, ...container }] });
  await lab.world.clear();
  const described = scenario(event, { visibility: 'public', labels: ['tier-untrusted'] });
  await lab.github.set(described.github);
  return finished(lab, {
    runner: pod.runner,
    scenario: described,
    steps,
  });
}

describe('the example as it is', () => {
  beforeAll(() => build());

  const UNDO = {
    run: `! sudo -n true && ! nft flush ruleset && ! cat ${RUNNER.volumeMounts[0].mountPath}`,
  };
  const BUILD = boxed(
    'build',
    '--allow none',
    'echo "[$SECRET]"; curl -s https://github.com || echo closed',
    {
      env: { SECRET: 'marker' },
    },
  );

  test("with the hook alone, the mounted token admits a maintainer's pull request, which is filtered, and has no way to root", async () => {
    expectPassed(await run([UNDO, CALLS], { event: 'pull-request' }));
    expect(await served(lab)).toEqual(['github.com']);
  });

  test("a fork's `pull_request_target` is stopped", async () => {
    expectStopped(await run([CALLS], { event: 'fork-pull-request-target' }), 'fork-refused');
  });

  test('with the step too, a job is filtered and has no way to root, and a sandboxed step asks for `privileged: true`', async () => {
    const job = await run([{ uses: 'jobguard' }, UNDO, CALLS, { ...BUILD, ...failing }]);
    expectPassed(job);
    expect(await served(lab)).toEqual(['github.com']);
    expect([job.steps.build.code, job.steps.build.log.includes('closed')]).toEqual([1, false]);
    expect(job.steps.build.log).toContain('privileged: true');
  });

  test('the sandbox works with that', async () => {
    const job = await run([BUILD, CALLS], { security: { privileged: true } });
    expectPassed(job);
    expect([printed(job, 'build'), await served(lab)]).toEqual(['[]\nclosed', ['github.com']]);
  });

  const without = (name) => ({
    capabilities: { ...capabilities, add: capabilities.add.filter((each) => each !== name) },
  });
  test.each([
    ...capabilities.add.map((name) => [name, without(name)]),
    ['allowPrivilegeEscalation', { allowPrivilegeEscalation: false }],
  ])('without %s the job is stopped, and told to add it', async (setting, security) => {
    expectStopped(await run([CALLS], { security }), setting);
  });
});

describe('with dind.yml', () => {
  const { initContainers } = parse(example('dind.yml')).template.spec;
  // What version 0.14.2 of the chart adds to the runner's container. An emptyDir has the mode 777.
  const container = {
    env: { DOCKER_HOST: 'unix:///var/run/docker.sock' },
    volumeMounts: [
      ...RUNNER.volumeMounts,
      { name: 'work', mountPath: '/home/runner/_work' },
      { name: 'dind-sock', mountPath: '/var/run' },
    ],
  };
  const CONTAINER = {
    id: 'container',
    run: 'docker run --rm busybox sh -c "wget -qO- http://203.0.113.11 || echo closed"',
  };

  beforeAll(async () => {
    await lab.root(`mkdir ${volumeAt('work')} ${volumeAt('dind-sock')}`, { check: true });
    const sockets = ['/var/run', volumeAt('dind-sock')].map(
      (folder) => `--host=unix://${folder}/docker.sock`,
    );
    await lab.startDocker({ group: false, args: [...sockets, '--group=123'] });
    await lab.root(`sed -i '/line for dind.yml/d; s/# For dind.yml: //' ${CONTEXT}/examples/arc/host.yml`, {
      check: true,
    });
    await build();
  });
  beforeEach(() => lab.root(`chmod 777 ${volumeAt('work')} ${volumeAt('dind-sock')}`, { check: true }));

  test("a job's containers are filtered, and `lock` takes Docker away", async () => {
    await lab.world.clear();
    await lab.root(CONTAINER.run, { check: true });
    expect(await served(lab)).toContain('203.0.113.11');
    const after = { run: '! docker ps && ! mv /run/jobguard /run/moved' };
    const job = await run([CONTAINER, CALLS, { uses: 'jobguard/lock' }, after], {
      container,
      initContainers,
    });
    expectPassed(job);
    expect([job.steps.container.log, await served(lab)]).toEqual([
      expect.stringContaining('closed'),
      ['github.com'],
    ]);
  });

  test("the chart's own /run, where a step could replace the supervisor's state, is refused", async () => {
    const job = await run([CALLS], { container });
    expectStopped(job, 'posture-writable-system');
    expect(job.log).toMatch(/writable-system.*\n.*\/run/);
  });
});

test('on GitHub Enterprise Server, the hook and the steps trust its authority, and `@github` is that server', async () => {
  for (const name of ['github.example.com', '*.github.example.com'])
    await lab.world.setDns(name, { A: ['203.0.113.12'] });
  await build('https://github.example.com/api/v3');
  expectPassed(
    await run([
      { run: 'curl -sS https://uploads.github.example.com' },
      { run: `node -e "fetch('https://github.example.com')"` },
    ]),
  );
  expect(await served(lab)).toEqual(['uploads.github.example.com', 'github.example.com']);

  // The world is no API, so all that can be shown is that the decider's request got past TLS.
  await run([], { event: 'pull-request' });
  expect(await lab.world.arrivals({ kind: 'http' })).toContainEqual(
    expect.objectContaining({
      name: 'github.example.com',
      path: expect.stringMatching(/^\/api\/v3\/repos\//),
    }),
  );
});
