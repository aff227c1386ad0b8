// `container:` and `services:`, with the step alone and under the hook.
import { guard, untilClean } from '../egress/guarded.js';
import { expectPassed, finished, install } from '../install/host-fixture.js';
import { LAB_CONTAINER } from '../lab/docker.js';
import { scenario } from '../lab/events.js';
import { startLab } from '../lab/lab.js';
import { CALLS, examplesServed } from './fixture.js';

let lab;
beforeAll(async () => {
  lab = await startLab({ sudo: true, real: true });
  await lab.startDocker();
});
afterAll(() => lab.stop());
afterEach(async () => expect((await lab.root('docker ps --all --quiet')).stdout).toBe(''));

// It calls both hosts when it is asked for its page.
const SERVICE = {
  ...LAB_CONTAINER,
  ports: ['7080:80'],
  env: { BASH_ENV: '/lab/service.sh' },
  options: '--entrypoint bash',
};
const ask = (address) =>
  `curl -sS --retry 20 --retry-all-errors --retry-delay 1 http://${address}/cgi-bin/calls`;
beforeAll(async () => {
  await lab.writeFile('/lab/site/cgi-bin/calls', `#!/bin/sh\necho\n${CALLS}`, { mode: 0o755 });
  await lab.writeFile('/lab/service.sh', 'exec busybox httpd -f -h /lab/site');
});

test('a service answers the job, and its own calls are filtered', async () => {
  const job = await lab.runJob({
    services: { site: SERVICE },
    steps: [
      guard({ 'allowed-endpoints': 'allowed.example.com', 'disable-sudo-and-containers': false }),
      { id: 'ask', run: ask('localhost:7080') },
    ],
  });
  expectPassed(job);
  expect(await examplesServed(lab)).toEqual(['allowed.example.com']);
  await untilClean(lab);
});

test('without the hook, a `container:` job under `block` fails, and cannot be stopped', async () => {
  const job = await lab.runJob({
    // A hosted push needs nothing of the fake API, whose loopback address no container has.
    scenario: scenario('push', { hosted: true }),
    container: true,
    steps: [guard(), { id: 'plain', run: 'true' }, { id: 'always', if: 'always()', run: CALLS }],
  });
  expect(job.log).toContain('[egress-unavailable]');
  expect([job.conclusion, job.steps.plain]).toEqual(['failure', undefined]);
  expect(await examplesServed(lab)).toEqual(['allowed.example.com', 'other.example.com']);
});

test("under the hook, the job's container and its service are filtered", async () => {
  await install(lab, {
    rules: { 'allowed-endpoints': ['allowed.example.com'], 'disable-sudo-and-containers': false },
  });
  const job = await finished(lab, {
    container: true,
    services: { site: SERVICE },
    steps: [
      { id: 'own', run: CALLS },
      { id: 'ask', run: ask('site') },
    ],
  });
  expectPassed(job);
  expect([job.steps.own.log, job.steps.ask.log]).toEqual(
    Array(2).fill(expect.stringContaining('hello from allowed')),
  );
  expect(await examplesServed(lab)).toEqual(['allowed.example.com']);
});
