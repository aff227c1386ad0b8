import { chmodSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Ajv from 'ajv';
import { init as initCommand } from '../../src/cli/commands/init.js';
import { lint } from '../../src/cli/commands/lint.js';
import { GUARD, filesIn, folderWith, organisation, run } from './cli.js';
import { inProcess } from './in-process.js';

const jobguard = inProcess(initCommand, lint);

const FILE = '.github/workflows/ci.yml';
const BEFORE = '# café\non: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: make';
const AFTER = BEFORE.replace(
  'steps:\n',
  `steps:\n      - uses: ${GUARD}\n        with:\n          mode: audit\n          sandbox-actions: true\n`,
);
const init = (folder, ...options) => jobguard(['init', '--uses', GUARD, ...options], folder);

describe('init', () => {
  test('prints a diff that git applies, and writes nothing', async () => {
    const folder = folderWith({ [FILE]: BEFORE });
    const { status, stdout } = await init(folder);
    expect(status).toBe(0);
    expect(filesIn(folder)).toEqual({ [FILE]: BEFORE });
    expect(run('git', ['apply'], { cwd: folder, input: stdout }).status).toBe(0);
    expect(filesIn(folder)).toEqual({ [FILE]: AFTER });
  });

  test('--write keeps the mode, satisfies lint, and finds nothing to do a second time', async () => {
    const folder = folderWith({ [FILE]: BEFORE });
    chmodSync(join(folder, FILE), 0o640);
    expect((await init(folder, '--write')).stdout).toContain('Wrote 1 file.');
    expect(filesIn(folder)).toEqual({ [FILE]: AFTER });
    expect(statSync(join(folder, FILE)).mode & 0o777).toBe(0o640);
    expect((await jobguard(['lint', '--allow-audit'], folder)).status).toBe(0);
    expect(await init(folder, '--write')).toMatchObject({ status: 0, stdout: 'Nothing to change.\n' });
  });

  test.each([
    ['a byte-order mark', (text) => Buffer.from(`\uFEFF${text}`)],
    ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ])('keeps %s', async (_, save) => {
    const folder = folderWith({ [FILE]: save(BEFORE) });
    await init(folder, '--write');
    expect(readFileSync(join(folder, FILE))).toEqual(save(AFTER));
  });

  test('names and leaves alone the files that it cannot write back unharmed', async () => {
    const files = {
      '.github/workflows/utf-16.yml': Buffer.from(`\uFEFF${BEFORE}`, 'utf16le'),
      '.github/workflows/latin-1.yml': Buffer.from(BEFORE, 'latin1'),
      '.github/workflows/cr.yml': Buffer.from(BEFORE.replaceAll('\n', '\r')),
    };
    const folder = folderWith(files);
    const { status, stdout } = await init(folder, '--write');
    expect(status).toBe(1);
    for (const [file, bytes] of Object.entries(files)) {
      expect(stdout).toContain(
        `${file}: left as it is. Writing it back would change other bytes. Save it as UTF-8`,
      );
      expect(readFileSync(join(folder, file))).toEqual(bytes);
    }
  });

  test('lint gives the audits of all jobs one line', async () => {
    const folder = folderWith({ [FILE]: BEFORE, '.github/workflows/other.yml': BEFORE });
    await init(folder, '--write');
    for (const format of ['text', 'annotations'])
      expect((await jobguard(['lint', '--allow-audit', '--format', format], folder)).stdout).toMatch(
        /^2 settings still in audit\. .*\nChecked 2 jobs .*\n$/,
      );
  });

  test('names a broken file, leaves it alone and edits the rest', async () => {
    const broken = { '.github/workflows/broken.yml': 'on: push\njobs:\n\ta: 1\n' };
    const folder = folderWith({ [FILE]: BEFORE, ...broken });
    const { status, stdout } = await init(folder, '--write');
    expect(stdout).toContain('.github/workflows/broken.yml:3: left as it is.');
    expect(filesIn(folder)).toEqual({ [FILE]: AFTER, ...broken });
    expect(status).toBe(1);
  });

  test.each([
    [['--uses', 'example-org/jobguard@v1'], 'full commit'],
    [[], '--uses is required'],
    [['--uses', GUARD, '--policy-file', 'a: b'], '--policy-file is "a: b"'],
    [['--uses', GUARD, '--branch', 'trunk'], '--branch needs --org'],
    [['--uses', GUARD, '--org', 'acme'], '--repository ORG/REPO'],
    [['--uses', GUARD, '--org', '--repository', 'acme'], 'not OWNER/NAME'],
  ])('%j is bad usage', async (options, cause) => {
    const folder = folderWith({ [FILE]: BEFORE });
    const { status, stderr } = await jobguard(['init', '--write', ...options], folder);
    expect(stderr).toContain(cause);
    expect(status).toBe(2);
    expect(filesIn(folder)).toEqual({ [FILE]: BEFORE });
  });
});

describe('init --org', () => {
  test('writes only with --write, and never replaces a file', async () => {
    const folder = folderWith();
    expect((await init(folder, '--org')).stdout).toContain('+++ b/.github/workflows/jobguard-gate.yml');
    expect(filesIn(folder)).toEqual({});
    await init(folder, '--org', '--write');
    expect((await init(folder, '--org', '--write')).stdout).toBe('Nothing to change.\n');
    writeFileSync(join(folder, 'jobguard.yml'), 'version: 1\n');
    expect((await init(folder, '--org', '--write')).stdout).toContain('jobguard.yml is there already');
    expect(filesIn(folder)['jobguard.yml']).toBe('version: 1\n');
  });

  test('fills in every example value', async () => {
    const commit = 'f'.repeat(40);
    const folder = folderWith();
    const options = ['--repository', 'acme/ci', '--branch', 'trunk', '--write'];
    await jobguard(['init', '--org', '--uses', `acme/guard@${commit}`, ...options], folder);
    const all = Object.values(filesIn(folder)).join('');
    expect(all).not.toMatch(/example-org|0123456789|\bmain\b|uses: \.\//);
    expect(all).toContain(`uses: acme/guard/lint@${commit}`);
    expect(all).toContain('policy-file: acme/ci/jobguard.yml@trunk');
  });

  test.each([
    [[], 'acme/.github'],
    [['--repository', 'acme/ci'], 'acme/ci'],
  ])('with %j, the repository passes its own required lint', async (options, name) => {
    const strict = [
      '--uses',
      GUARD,
      '--require-policy',
      `${name}/jobguard.yml@main`,
      '--policy',
      'jobguard.yml',
    ];
    const { stdout } = await jobguard(['lint', ...strict, '--repository', name], organisation(...options));
    expect(stdout).toContain('Checked 3 jobs in 3 workflows: 0 errors, 0 warnings, 0 notices, 1 excused.');
  });

  test("the ruleset is a valid request to GitHub's API", () => {
    const api = createRequire(import.meta.url)('@octokit/openapi/generated/api.github.com.json');
    const { schema } = api.paths['/orgs/{org}/rulesets'].post.requestBody.content['application/json'];
    const schemas = Object.entries(api.components.schemas).filter(([name]) => /rule/.test(name));
    const components = { schemas: Object.fromEntries(schemas) };
    const validate = new Ajv({ strict: false }).compile({ ...schema, components });
    const files = filesIn(organisation('--repository-id', '4711'));
    const ruleset = JSON.parse(files['jobguard-ruleset.json']);
    validate(ruleset);
    expect(validate.errors).toBeNull();
    const [workflow] = ruleset.rules[0].parameters.workflows;
    expect(workflow.repository_id).toBe(4711);
    expect(files[workflow.path]).toContain('merge_group');
    expect(validate({ ...ruleset, rules: [{ type: 'workflows', parameters: {} }] })).toBe(false);
  });
});
