// Every workflow that a user can get from this project: its own, the generated ones, and those in the manual.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { GUARD, ROOT, filesIn, folderWith, jobguard, organisation, run } from '../commands/cli.js';

const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith('.md') && existsSync(join(ROOT, page)),
);

function workflowsOf(page) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return [...text.matchAll(/^( *)```ya?ml\b.*\n([^]*?)^\1```/gm)].flatMap(
    ({ 1: indent, 2: block, index }) => {
      const workflow = block.replace(new RegExp(`^${indent}`, 'gm'), '');
      const name = `${page.replace(/\W/g, '-')}-line-${text.slice(0, index).split('\n').length}.yml`;
      return /^jobs:/m.test(workflow) ? [[`.github/workflows/${name}`, workflow]] : [];
    },
  );
}

function afterInit() {
  const before =
    'on: push\npermissions: {}\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: make\n';
  const folder = folderWith({ '.github/workflows/ci.yml': before });
  jobguard(['init', '--uses', GUARD, '--write'], folder);
  return folder;
}

function tool(name, args, folder) {
  const workflows = readdirSync(join(folder, '.github/workflows')).map((file) => `.github/workflows/${file}`);
  return run(join(ROOT, '.tools/node24/bin', name), [...args, ...workflows], { cwd: folder });
}

const LINTERS = {
  // Without the optional helpers, so that the result does not depend on what a machine has installed.
  actionlint: (folder) =>
    tool('actionlint', ['-shellcheck=', '-pyflakes=', '-config-file', CONFIG, ...NEWER_KEYS], folder),
  zizmor: (folder) =>
    tool('zizmor', ['--offline', '--strict-collection', '--quiet', '--format=plain'], folder),
  'jobguard lint': (folder, options = []) => jobguard(['lint', ...options], folder),
};
// actionlint 1.7 is older than this key.
const NEWER_KEYS = ['-ignore', 'unexpected key "cache-mode"'];
const CONFIG = join(ROOT, '.github/actionlint.yaml');

// The walk-through's workflow is unguarded on purpose. Its own test lints it after `init`.
const inTheManual = PAGES.filter((page) => page !== 'docs/walkthrough.md').flatMap(workflowsOf);

const FOLDERS = [
  { title: "the project's own", folder: ROOT },
  { title: 'the templates', folder: join(ROOT, 'templates/org') },
  { title: 'init --org', folder: organisation() },
  { title: 'init --org --repository', folder: organisation('--repository', 'acme/ci') },
  { title: 'init', folder: afterInit(), options: ['--allow-audit'] },
  { title: 'the manual', folder: folderWith(Object.fromEntries(inTheManual)) },
];

describe.each(Object.entries(LINTERS))('%s', (name, check) => {
  test.each(FOLDERS)('passes $title', ({ folder, options }) => {
    const { status, stdout, stderr } = check(folder, options);
    expect(status === 0 ? '' : stdout + stderr || `${name} failed`).toBe('');
    expect(stdout).not.toMatch(/(warning|notice)\[(?!lint-guard-audit)/);
  });

  test('fails a bad workflow', () => {
    const bad =
      'on: issues\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - run: echo ${{ github.event.issue.title }}\n';
    const { status, stdout } = check(folderWith({ '.github/workflows/bad.yml': bad }));
    expect(stdout).toContain('bad.yml');
    expect(status).not.toBe(0);
  });
});

test('zizmor passes the lint action', () => {
  expect(tool('zizmor', ['--offline', '--strict-collection', 'lint/action.yml'], ROOT).status).toBe(0);
});

test('the manual passes only inputs and secrets that the reusable workflows declare', () => {
  const templates = filesIn(join(ROOT, 'templates/org'));
  const jobs = inTheManual.flatMap(([, text]) => Object.values(parse(text).jobs));
  const calls = jobs.filter(({ uses }) => uses?.includes('/jobguard-'));
  expect(calls.length).toBeGreaterThan(1);
  for (const call of calls) {
    const [path] = /\.github\/workflows\/[^@]+/.exec(call.uses);
    const { inputs = {}, secrets = {} } = parse(templates[path]).on.workflow_call;
    expect(Object.keys(inputs)).toEqual(expect.arrayContaining(Object.keys(call.with ?? {})));
    expect(Object.keys(secrets)).toEqual(expect.arrayContaining(Object.keys(call.secrets ?? {})));
  }
});

test("the guarded job's caller reaches the guard only through inputs that narrow, and no script through an expression", () => {
  const { jobs } = parse(
    readFileSync(join(ROOT, 'templates/org/.github/workflows/jobguard-job.yml'), 'utf8'),
  );
  const [guard, ...later] = jobs.guarded.steps;
  expect(Object.entries(guard.with).filter(([, value]) => value.includes('${{'))).toEqual([
    ['trust-tier', "${{ inputs.untrusted && 'untrusted' || '' }}"],
    ['allowed-endpoints', '${{ inputs.allowed-endpoints }}'],
  ]);
  expect([jobs.guarded.env, guard.env]).toEqual([undefined, undefined]);
  expect(later.map((step) => step.run).join()).not.toContain('${{');
});
