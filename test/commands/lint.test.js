import { lint as command } from '../../src/cli/commands/lint.js';
import { GUARD, folderWith } from './cli.js';
import { inProcess } from './in-process.js';

const jobguard = inProcess(command);

const WORKFLOW = `on: push
jobs:
  bare:
    runs-on: ubuntu-latest
    steps: [run: make]
  # jobguard: ignore[lint-guard-audit] Until the hosts are known
  trial:
    runs-on: ubuntu-latest
    steps: [{ uses: ${GUARD}, with: { mode: audit } }]
`;
const folder = folderWith({ '.github/workflows/a, b.yml': WORKFLOW });
const lint = (...args) => jobguard(['lint', ...args], folder);

test('text', async () => {
  expect(await lint()).toEqual({
    status: 1,
    stderr: '',
    stdout: `.github/workflows/a, b.yml:3: error[lint-guard-missing]: Job "bare" has no jobguard step.
  Why: It runs for any event, on whatever an earlier job left, with an open network.
  Fix: Add the guard as the first step. \`jobguard init\` does that for every job.

.github/workflows/a, b.yml:9: excused[lint-guard-audit]: Until the hosts are known
Checked 2 jobs in 1 workflow: 1 error, 0 warnings, 0 notices, 1 excused.
`,
  });
});

test('the repository, its workflows folder and the file give the same paths', async () => {
  for (const path of [folder, '.github/workflows/', '.github/workflows/a, b.yml'])
    expect(await lint(path)).toEqual(await lint());
});

test('annotations', async () => {
  expect((await lint('--format', 'annotations')).stdout).toMatch(
    /^::error title=jobguard%3A lint-guard-missing,file=\.github\/workflows\/a%2C b\.yml,line=3::.*no jobguard step/,
  );
});

test('JSON', async () => {
  expect(await lint('--json')).toEqual(await lint('--format', 'json'));
  expect(JSON.parse((await lint('--json')).stdout)).toMatchObject({
    verdict: 'fail',
    jobs: 2,
    findings: [{ id: 'lint-guard-missing', location: { file: '.github/workflows/a, b.yml', line: 3 } }],
    excused: [{ id: 'lint-guard-audit', reason: 'Until the hosts are known' }],
  });
});

test('SARIF', async () => {
  const { version, runs } = JSON.parse((await lint('--format', 'sarif')).stdout);
  const [{ tool, results }] = runs;
  const physicalLocation = {
    artifactLocation: { uri: '.github/workflows/a%2C%20b.yml' },
    region: { startLine: 3 },
  };
  expect(version).toBe('2.1.0');
  expect(results).toMatchObject([
    { ruleId: 'lint-guard-missing', level: 'error', locations: [{ physicalLocation }] },
  ]);
  expect(results[0].partialFingerprints.primaryLocationLineHash).toMatch(/^[\da-f]{16}:1$/);
  expect(tool.driver.rules[results[0].ruleIndex].properties['security-severity']).toBe('7.0');
  for (const { ruleId, ruleIndex } of results) expect(tool.driver.rules[ruleIndex].id).toBe(ruleId);
});

test.each(['text', 'annotations'])('names from a pull request stay text in %s', async (format) => {
  const name = 'x\\n::stop-commands::y ##[error]z \\e[2J';
  const hostile = folderWith({
    '.github/workflows/\n::add-mask::.yml': `on: push\njobs:\n  "${name}": { steps: [run: x] }\n`,
  });
  const { stdout } = await jobguard(['lint', '--format', format], hostile);
  expect(stdout).toContain('stop-commands');
  expect(stdout).not.toMatch(/^\s*::(?!error title)|##\[/m);
  expect(stdout).not.toContain('\x1b');
});

test('a folder without workflows is an error, unless that is expected', async () => {
  expect(await jobguard(['lint'], folderWith())).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no workflows'),
  });
  expect((await jobguard(['lint', '--allow-empty'], folderWith())).status).toBe(0);
});

test.each([
  [['gone', '--allow-empty'], 'gone does not exist'],
  [['--format', 'xml'], 'text, annotations, json, sarif'],
  [['--format', 'sarif', '--uses', 'example-org/jobguard@v1'], 'full commit'],
  [['--trust-workflow', 'acme'], 'OWNER/REPO/PATH@REF'],
  [['--policy', 'gone.yml'], 'Cannot read gone.yml'],
  [['--policy', '.github/workflows/a, b.yml'], 'line 1'],
])('%j is bad usage', async (args, cause) => {
  expect(await lint(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
