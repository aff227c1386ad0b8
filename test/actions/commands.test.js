// What `init` and `lint` make of a job's actions.
import { parse } from 'yaml';
import { filesIn, folderWith, GUARD, jobguard } from '../commands/cli.js';
import { expectMarked, job } from '../lint/marked.js';
import { SANDBOX } from '../sandbox/steps.js';
import { composite } from './models.js';

const CI = '.github/workflows/ci.yml';
const withLines = (...lines) =>
  `with:\n  allowed-endpoints: '@github'\n  sandbox-actions: |\n    ${lines.join('\n    ')}`;

test('init grants what well-known actions need, and names what a local composite would download', () => {
  const folder = folderWith({
    [CI]: `on: push
jobs:
  plain:
    runs-on: ubuntu-latest
    steps:
      - uses: TJ-Actions/changed-files@v47
      - uses: oven-sh/setup-bun@v2
      - uses: example-org/unknown@v1
      - uses: actions/cache@v5
      - uses: ./.github/outer
      - run: bun test
  boxed:
    runs-on: ubuntu-latest
    steps: [{ uses: oven-sh/setup-bun@v2 }, { run: bun test, shell: '${SANDBOX} {0}' }, { uses: ./.github/inner }]
`,
    '.github/outer/action.yml': composite([{ uses: './.github/inner' }, { uses: 'actions/cache/save@v5' }])[
      'action.yml'
    ],
    '.github/inner/action.yaml': composite([
      { uses: 'example-org/late/sub@v1' },
      { uses: './.github/outer/../inner' },
    ])['action.yml'],
  });
  const before = filesIn(folder)[CI];
  expect(jobguard(['init', '--uses', GUARD, '--write'], folder).status).toBe(0);
  const { plain, boxed } = parse(filesIn(folder)[CI]).jobs;
  expect([plain, boxed].map(({ steps }) => steps[0].with['sandbox-actions'].trim())).toEqual([
    'oven-sh/setup-bun --trusted\ntj-actions/changed-files --token --allow @github',
    'oven-sh/setup-bun --share --token --allow @github',
  ]);
  for (const [id, { steps }] of Object.entries({ plain, boxed }))
    expect(steps.slice(1)).toEqual([
      { uses: 'example-org/late/sub@v1', if: false },
      ...parse(before).jobs[id].steps,
    ]);
  expect(jobguard(['lint', '--allow-audit'], folder).stdout).toContain('0 errors, 0 warnings');

  const without = filesIn(folder)[CI].replace(/.*A local composite uses it\n/, '');
  expect(
    jobguard(['lint', '--allow-audit'], folderWith({ ...filesIn(folder), [CI]: without })).stdout,
  ).toContain('Add `- { uses: example-org/late/sub@v1, if: false }`');
});

test('lint names what cannot be contained, with its line', () => {
  const { findings } = expectMarked(
    job({
      step: withLines('docker/setup-qemu-action --trusted'),
      after: `- uses: docker/login-action@v4 #=> sandbox-actions
- uses: ossf/scorecard-action@v2 #=> sandbox-actions
- uses: docker/setup-qemu-action@v4`,
    }).replace('with:', 'with:\n          disable-sudo-and-containers: false'),
  );
  expect(findings[0].fix).toContain('`docker/login-action --trusted`');
});

test.each([
  ['a line that cannot be read', withLines('org/a --tokn').replace('|', '| #=> inputs')],
  ['a line for no step', withLines('org/b --token').replace('|', '| #=> sandbox-actions:warning')],
])('lint reports %s', (_, step) => {
  expectMarked(job({ step, after: '- uses: org/a@v1' }));
});

test('lint reports the input in a job that can have no sandbox', () => {
  const step =
    "with: { sandbox-actions: true, egress-policy: 'off' } # jobguard: ignore[lint-egress-open] Windows";
  expectMarked(job({ keys: 'runs-on: windows-latest', uses: 'GUARD #=> sandbox-actions', step }));
});
