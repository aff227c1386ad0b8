import { expectMarked, job, lint } from './marked.js';

const CHECKOUT = '- uses: actions/checkout@v5';
const HEAD = `${CHECKOUT} #MARK\n  with: { ref: '\${{ github.event.pull_request.head.sha }}' }`;
const on = (events, { condition, inputs = '', after = '- run: x' } = {}) =>
  job({
    keys: `runs-on: ubuntu-latest${condition ? `\nif: ${condition}` : ''}`,
    step: `with: { ${inputs} }`,
    after,
  }).replace('on: push', `on: ${events}`);
const fixes = (workflows, options) =>
  lint(workflows, options)
    .findings.filter(({ id }) => id === 'lint-trigger-refused')
    .map(({ fix }) => fix);

test.each([
  ['pull_request_target', {}, 'forks: no-code'],
  ['pull_request_target', { after: HEAD }, 'forks: approved'],
  ['pull_request_target', { after: CHECKOUT }, 'forks: allow'],
  ['pull_request_target', { inputs: "forks: no-code, allowed-endpoints: '@github'" }, "'@github-api"],
  ['pull_request', { inputs: 'trust-tier: trusted' }, 'forks: no-secrets'],
  ['issues', {}, "'@default *'"],
  ['issue_comment', { condition: "startsWith(github.event.comment.body, '/test')" }, 'forks: approved'],
  [
    '[push, merge_group]',
    { inputs: 'trust-tier: privileged' },
    "'push release workflow_dispatch schedule merge_group'",
  ],
])('%s with %j is told %s', (events, shape, fix) => {
  expect(fixes(on(events, shape))).toEqual([expect.stringContaining(fix)]);
});

test.each([
  ['[push, pull_request, schedule]', {}],
  ['pull_request_target', { inputs: "forks: no-code, allowed-endpoints: '@github-api'" }],
  ['pull_request_target', { inputs: 'forks: deny' }],
  [
    'pull_request_target',
    { condition: 'github.event.pull_request.head.repo.full_name == github.repository' },
  ],
  ['pull_request_target', { condition: "github.actor == 'dependabot[bot]'" }],
  ['[push, issues]', { condition: "github.event_name == 'push'" }],
  ['issues', { inputs: "allowed-actors: '@default'" }],
])('%s with %j passes', (events, shape) => {
  expect(fixes(on(events, shape))).toEqual([]);
});

test('strangers are followed through calls and workflow_run, and do not count in a private repository', () => {
  const caller = 'on: issues\njobs: { a: { uses: ./.github/workflows/b.yml } }';
  expect(fixes({ 'a.yml': caller, 'b.yml': on('workflow_call') })).toHaveLength(1);
  const after = (events) => ({
    'a.yml': `name: CI\n${on(events)}`,
    'b.yml': on('{ workflow_run: { workflows: [CI] } }'),
  });
  expect([fixes(after('pull_request')).length, fixes(after('push')).length]).toEqual([1, 0]);
  expect(fixes(on('issues'), { visibility: 'private' })).toEqual([]);
});

test('a checkout needs GitHub, and the fix keeps the list', () => {
  const { findings } = expectMarked(
    on('push', {
      inputs: "allowed-endpoints: '@npm a.example.com'",
      after: `${CHECKOUT} #=> checkout-blocked:warning`,
    }),
  );
  expect(findings[0].fix).toContain("'@github @npm a.example.com:443'");
  expectMarked(on('push', { inputs: "allowed-endpoints: '@github'", after: CHECKOUT }));
});

test('no-code and a checkout of the head', () => {
  expectMarked(
    on('pull_request_target', {
      inputs: 'forks: no-code',
      after: HEAD.replace('#MARK', '#=> no-code-checkout'),
    }),
  );
});

test('sudo and Docker after a lockdown, in parallel steps too', () => {
  const mark = '#=> root-after-lockdown:warning';
  const after = `- run: echo no sudo here\n- run: docker ps\n- parallel:\n    - run: make && sudo make install ${mark}`;
  expectMarked(on('push', { inputs: 'disable-sudo: true', after }));
  expectMarked(
    on('push', {
      inputs: 'disable-sudo-and-containers: false',
      after: `- run: sudo true\n- uses: example-org/jobguard/lock@${'0'.repeat(40)}\n- uses: docker://alpine ${mark}`,
    }),
  );
});

test('under block, root is gone unless the step chooses', () => {
  const after = (mark = '') => `- run: docker ps ${mark}`;
  expectMarked(on('push', { after: after('#=> root-after-lockdown:warning') }));
  for (const inputs of [
    'disable-sudo-and-containers: false',
    "disable-sudo-and-containers: '${{ vars.X }}'",
    'policy-file: a/b/p.yml@main',
  ])
    expectMarked(on('push', { inputs, after: after() }));
});

test.each(['verify', 'lock'])('%s beside other steps', (action) => {
  const [uses, mark] = [`uses: example-org/jobguard/${action}@${'0'.repeat(40)}`, '#=> step-background'];
  const after = `- { ${uses}, background: true } ${mark}\n- { ${uses}, background: false }\n- parallel:\n    - ${uses} ${mark}\n    - run: x`;
  expectMarked(on('push', { after }));
});

test('a second guard that was meant as lock', () => {
  const { findings } = expectMarked(
    on('push', { after: '- run: x\n- uses: GUARD #=> guard-repeated:warning' }),
  );
  expect(findings[0].fix).toContain('example-org/jobguard/lock@0123');
});

test('a step that its matrix row skips needs nothing', () => {
  const keys = 'runs-on: ubuntu-latest\nstrategy: { matrix: { locked: [true, false] } }';
  const after =
    '- { if: matrix.locked == false, run: sudo x }\n- { if: matrix.locked, run: sudo x } #=> root-after-lockdown:warning';
  expectMarked(job({ keys, step: 'with:\n  disable-sudo-and-containers: ${{ matrix.locked }}', after }));
});
