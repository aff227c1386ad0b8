// The filter, the sandbox and the lockdown, with the runner's own traffic going through them.
import { guard, untilClean } from '../egress/guarded.js';
import { expectPassed } from '../install/host-fixture.js';
import { scenario } from '../lab/events.js';
import { startLab, until } from '../lab/lab.js';
import { withRepository } from '../lab/repository.js';
import { boxed } from '../sandbox/steps.js';
import { CALLS, composite, examplesServed, LATER_STEPS, laterSteps, notUploaded } from './fixture.js';

let lab;
beforeAll(async () => (lab = await startLab({ sudo: true, real: true })));
afterAll(() => lab.stop());
afterEach(() => untilClean(lab));

const account = (number) => `productionresultssa${number}.blob.core.windows.net`;
const FILTER = {
  'allowed-endpoints': 'allowed.example.com',
  'ignore-blocked': 'other.example.com',
  'fail-on-blocked': 'stop',
};
const titles = ({ annotations }) => annotations.map(({ title }) => title);

test('in job scope only the allowed host is reached, and logs go to an account that only /meta names', async () => {
  const job = await lab.runJob({
    scenario: scenario('push', { github: { domains: { actions: [account(250)] } } }),
    storageAccount: 250,
    steps: [{ uses: { pre: '' } }, guard({ ...FILTER, 'egress-scope': 'job' }), { run: CALLS }],
  });
  expectPassed(job);
  expect([await examplesServed(lab), notUploaded(job)]).toEqual([['allowed.example.com'], []]);
  expect(titles(job)).not.toContain('jobguard: egress-storage-unlisted');
  // Released, the same runner's user reaches both.
  await untilClean(lab);
  await lab.user(CALLS);
  expect(await examplesServed(lab)).toEqual(['allowed.example.com', 'other.example.com']);
});

test('so in machine scope, from a composite action, and to a built-in account when /meta fails', async () => {
  const job = await lab.runJob({
    scenario: scenario('push', { github: { faults: [{ match: '/meta', fault: 503 }] } }),
    storageAccount: 132,
    actions: composite({ ...FILTER, 'egress-scope': 'machine' }, CALLS),
    steps: [{ uses: 'example-org/wrap@v1' }, { run: CALLS }],
  });
  expectPassed(job);
  expect([await examplesServed(lab), notUploaded(job)]).toEqual([['allowed.example.com'], []]);
  expect(titles(job)).toContain('jobguard: egress-storage-unlisted');
});

test('a killed worker leaves nothing', async () => {
  const job = await lab.startJob({ steps: [guard(FILTER), { hold: true }] });
  await job.held();
  expect((await lab.root('nft list tables')).stdout).toContain('jobguard');
  expect((await job.kill()).conclusion).toBe('failure');
  await untilClean(lab);
  expect((await lab.user('sudo -n true')).code).toBe(0);
});

test("a sandboxed step's results arrive and its secrets do not, and a cancel ends what ignores signals", async () => {
  const results = `echo "secret: \${TOKEN:-none}"; echo word=out >>"$GITHUB_OUTPUT"; echo '# Built' >>"$GITHUB_STEP_SUMMARY"
    echo SET_INSIDE=1 >>"$GITHUB_ENV"; echo '::warning::from inside'; exit 7`;
  const running = await lab.startJob({
    secrets: { TOKEN: 'marker-123456' },
    env: { TOKEN: '${{ secrets.TOKEN }}' },
    steps: [
      guard(FILTER),
      boxed('build', '--write none', results, { 'continue-on-error': true }),
      { id: 'plain', run: 'echo "secret: $TOKEN, variable: ${SET_INSIDE:-none}"' },
      boxed('stubborn', '--write none', "trap '' INT TERM; sleep 6001 & echo waiting; wait"),
    ],
  });
  await running.waitFor(/^waiting$/);
  const job = await running.cancel();
  expect(job.steps.build).toMatchObject({
    code: 7,
    log: expect.stringContaining('secret: none'),
    outputs: { word: 'out' },
    summary: expect.stringContaining('# Built'),
    annotations: expect.arrayContaining([
      expect.objectContaining({ level: 'warning', message: 'from inside' }),
    ]),
  });
  expect(job.steps.plain.log).toBe('secret: ***, variable: none\n');
  expect([job.conclusion, job.started.at(-1)]).toEqual(['cancelled', 'guard:post']);
  await until(async () => !(await lab.processes()).some(({ command }) => command === 'sleep 6001'));
});

test("`lock` takes sudo and the runner's diagnostics sockets and shrinks the list, and a wider one stops the job", async () => {
  // A new listener makes a new socket. A killed worker has left its own, on which nothing answers.
  await lab.runner.restart();
  await lab.root('rm -f /tmp/dotnet-diagnostic-*');
  const probe = `${CALLS}; sudo -n echo root || true; find /tmp -name 'dotnet-diagnostic-*' -printf 'socket\\n' 2>/dev/null | uniq`;
  const lock = (list) => ({ uses: 'jobguard/lock', with: { 'allowed-endpoints': list } });
  const both = 'allowed.example.com other.example.com';
  const job = await lab.runJob({
    steps: [
      guard({ 'allowed-endpoints': both, 'disable-sudo-and-containers': false }),
      { id: 'before', run: probe },
      lock('allowed.example.com'),
      { id: 'after', run: probe },
      { id: 'wider', ...lock(both) },
      ...LATER_STEPS.slice(1),
    ],
  });
  const gains = (id) => job.steps[id].log.match(/^(hello from \w+|root$|socket$)/gm);
  expect(gains('before')).toEqual(['hello from allowed', 'hello from other', 'root', 'socket']);
  expect(gains('after')).toEqual(['hello from allowed']);
  expect([job.started.at(-1), await laterSteps(lab)]).toEqual(['wider', []]);
  expect(job.conclusion).not.toBe('success');
});

test('`verify` stops the job at a changed file, a packed secret and a blocked call', async () => {
  const build = `echo changed >source; mkdir dist; echo "$NPM_TOKEN" >dist/out; curl -s https://other.example.com || true`;
  const job = await lab.runJob({
    scenario: await withRepository(lab, { source: 'text\n' }),
    secrets: { NPM_TOKEN: 'marker-Zq8x7Kp3-123456' },
    env: { NPM_TOKEN: '${{ secrets.NPM_TOKEN }}' },
    steps: [
      guard({ 'allowed-endpoints': '@github' }),
      { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } },
      { run: build },
      { id: 'verify', uses: 'jobguard/verify', with: { scan: 'dist' } },
      ...LATER_STEPS.slice(1),
    ],
  });
  const errors = job.annotations.filter(({ level, title }) => level === 'error' && title);
  expect(errors.map(({ message }) => message)).toEqual(
    expect.arrayContaining(
      [/\bsource\b/, /dist\/out/, /other\.example\.com/].map((each) => expect.stringMatching(each)),
    ),
  );
  expect([job.started.at(-1), await laterSteps(lab)]).toEqual(['verify', []]);
  expect(job.conclusion).not.toBe('success');
});
