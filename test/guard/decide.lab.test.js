import { PEOPLE, scenario, SHA } from '../lab/events.js';
import { startLab } from '../lab/lab.js';
import { EXAMPLE_JOBS, FORK_JOBS } from './webhook-examples.js';

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

function guarded(job, inputs, more) {
  const guard = { id: 'guard', uses: 'jobguard', with: { 'egress-policy': 'off', wipe: 'off', ...inputs } };
  return lab.runJob({
    scenario: job,
    steps: [guard, { id: 'build', run: 'true' }],
    sigterm: { delayMs: 0 },
    ...more,
  });
}

const example = (jobs, name) => jobs.find(({ env }) => env.GITHUB_EVENT_NAME === name);

test('an approved fork runs as untrusted, and is told which commit to check out', async () => {
  const reviews = [{ user: PEOPLE.writer, state: 'APPROVED', commit_id: SHA.fork }];
  const job = scenario('fork-pull-request-target', { reviews, labels: ['tier-untrusted'] });
  const { outputs } = await guarded(job, { forks: 'approved' });
  expect(outputs.guard).toMatchObject({
    verdict: 'pass',
    'trust-tier': 'untrusted',
    origin: 'fork',
    'head-sha': SHA.fork,
  });
});

test.each([
  ['issue_comment', 'fork-refused'],
  ['check_suite', 'origin-unknown'],
])("GitHub's example of %s passes, and its fork is stopped", async (name, finding) => {
  const inputs = { 'trust-tier': 'trusted' };
  expect((await guarded(example(EXAMPLE_JOBS, name), inputs)).started).toContain('build');
  const { started, summary } = await guarded(example(FORK_JOBS, name), inputs);
  expect(started).toEqual(['guard:pre']);
  expect(summary).toContain(finding);
});

test('the API is reached through the proxy that the variables name, unless no_proxy excepts it', async () => {
  const proxy = await lab.spawn([
    lab.node,
    '-e',
    `require('node:http').createServer().on('connect', ({ url }, client) => {
       console.log('CONNECT', url);
       const server = require('node:net').connect(${new URL(lab.github.url).port}, '127.0.0.1');
       client.write('HTTP/1.1 200 OK\\r\\n\\r\\n');
       require('node:stream').pipeline(client, server, client, () => {});
     }).listen(3128, '127.0.0.1', () => console.log('ready'));`,
  ]);
  await proxy.waitFor(/ready/);
  // The lab's resolver does not know this name, so only the proxy leads to it.
  const context = { GITHUB_API_URL: lab.github.url.replace(/\/\/[^/]+/, '//ghes.example.com') };
  const env = { http_proxy: 'http://127.0.0.1:3128' };
  expect((await guarded('push', {}, { context, env })).conclusion).toBe('success');
  expect(proxy.stdout).toContain('CONNECT ghes.example.com');
  const direct = await guarded('push', {}, { context, env: { ...env, no_proxy: 'example.com' } });
  expect(direct.summary).toContain('api-unavailable');
});
