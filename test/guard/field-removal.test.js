import fc from 'fast-check';
import { PEOPLE, scenario, SHA } from '../lab/events.js';
import { judge } from './decide-fixture.js';

const pushed = { action: 'synchronize', before: SHA.older, after: SHA.branch };
const approval = { reviews: [{ user: PEOPLE.writer, state: 'APPROVED', commit_id: SHA.fork }] };

const EVENTS = [
  ['push'],
  ['push', { env: { GITHUB_REF: 'refs/heads/feature' } }],
  ['schedule'],
  ['watch', { sender: 'outsider' }],
  ['issues'],
  ['issues', { sender: 'dependabot' }],
  ['issues', { author: 'outsider' }],
  ['issue-comment'],
  ['issue-comment', { on: 'issues' }],
  ['fork-issue-comment', { sender: 'maintainer', author: 'writer' }],
  ['fork-issue-comment', approval],
  ['pull-request'],
  ['pull-request', { author: 'outsider' }],
  ['pull-request', { sender: 'app', author: 'writer', event: pushed }],
  [
    'pull-request',
    { sender: 'app', author: 'writer', event: { action: 'closed', pull_request: { merged: true } } },
  ],
  ['pull-request-review', { sender: 'triager', author: 'writer' }],
  ['fork-pull-request'],
  ['fork-pull-request-target', { sender: 'writer', author: 'writer' }],
  [
    'fork-pull-request-target',
    { sender: 'triager', event: { action: 'labeled', label: { name: 'ok-to-test' } } },
  ],
  ['workflow-run'],
  ['workflow-run', { upstream: 'issues', sender: 'outsider' }],
  ['workflow-run', { upstream: 'workflow_run' }],
  [
    'workflow-run',
    { upstream: 'pull_request_review', event: { workflow_run: { head_sha: SHA.branchOlder } } },
  ],
  ['fork-workflow-run', { sender: 'writer' }],
  ['check-run', { event: { check_run: { head_sha: SHA.branchOlder } } }],
  ['status', { event: { sha: SHA.branchOlder } }],
  ['fork-deployment'],
];

// Admitting a job moves it to the untrusted pool, so a field that is lost must not make an insider look like an outsider.
const INPUTS = [
  {},
  { forks: 'allow', 'allowed-actors': '* 49699333' },
  { forks: 'approved', 'approval-label': 'ok-to-test' },
  { forks: 'no-secrets' },
  { 'trust-tier': 'privileged' },
  { 'policy-file': 'p.yml' },
  { 'policy-file': 'acme/widgets/p.yml@feature' },
];
const PLACES = [{ hosted: true }, { labels: ['tier-untrusted'] }, { labels: ['tier-trusted'] }];

function jobOf([name, overrides], place, visibility, act) {
  const policy = 'version: 1\ntier-property: tier';
  const properties = { tier: 'privileged' };
  const files = { 'acme/widgets/p.yml': policy, 'acme/widgets/p.yml@feature': 'version: 1' };
  const job = scenario(name, { ...overrides, ...place, visibility, github: { files, properties } });
  job.event.repository.custom_properties = properties;
  if (act) delete job.env.GITHUB_REPOSITORY_ID;
  return job;
}

/** Only a field that the decision reads can change it, so those are the ones worth removing. */
async function judgeWatching(job, inputs) {
  const read = new Set();
  const watched = (value, path) =>
    typeof value === 'object' && value !== null
      ? new Proxy(value, {
          get(target, key) {
            if (typeof key === 'symbol' || !Object.hasOwn(target, key)) return target[key];
            if (!Array.isArray(target)) read.add([...path, key].join('.'));
            return watched(target[key], [...path, key]);
          },
        })
      : value;
  const { verdict } = await judge({ ...job, event: watched(job.event, []) }, inputs);
  return { verdict, read: [...read] };
}

function without(job, field) {
  const event = JSON.parse(JSON.stringify(job.event));
  const keys = field.split('.');
  delete keys.slice(0, -1).reduce((value, key) => value[key], event)[keys.at(-1)];
  return { ...job, event };
}

test.each(EVENTS.map((event) => [event]))('no one field of %j turns a refusal into a pass', async (event) => {
  const passed = [];
  let refusals = 0;
  for (const [place, inputs] of [
    [PLACES[0], INPUTS[0]],
    [PLACES[1], INPUTS[1]],
    [PLACES[2], INPUTS[1]],
  ]) {
    const job = jobOf(event, place, 'private', true);
    const { verdict, read } = await judgeWatching(job, inputs);
    if (verdict === 'pass') continue;
    refusals++;
    for (const field of read)
      if ((await judge(without(job, field), inputs)).verdict === 'pass') passed.push(field);
  }
  expect(refusals).toBeGreaterThan(0);
  expect(passed).toEqual([]);
});

test('nor do several, whatever the inputs', async () => {
  const from = (choices) => fc.constantFrom(...choices);
  const picks = fc.array(fc.nat(), { minLength: 2, maxLength: 5 });
  const jobs = fc.tuple(from(EVENTS), from(PLACES), from(['public', 'private']), fc.boolean());
  const property = fc.asyncProperty(jobs, from(INPUTS), picks, async (parts, inputs, indexes) => {
    let job = jobOf(...parts);
    let { verdict, read } = await judgeWatching(job, inputs);
    fc.pre(verdict === 'fail');
    for (const index of indexes) {
      if (read.length) job = without(job, read[index % read.length]);
      ({ verdict, read } = await judgeWatching(job, inputs));
      expect(verdict).toBe('fail');
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
