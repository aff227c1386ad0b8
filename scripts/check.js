// Everything that CI checks. It goes on after a failure, so that one run shows them all.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import * as needs from './requirements.js';

const { ROOT, TOOLS_PATH } = needs;

/** With `print`, the program's output goes there and not to the terminal. */
async function succeeds([program, ...args], print) {
  const output = print ? 'pipe' : 1;
  const options = { cwd: ROOT, env: { ...process.env, PATH: TOOLS_PATH }, stdio: ['ignore', output, output] };
  const child = spawn(program, args, options);
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', print);
  const [code] = await once(child, 'close');
  return code === 0;
}

/** They run beside the tests, on the time that those leave, and their output is printed afterwards. */
async function checkSource(scratch) {
  let output = '';
  const print = (text) => (output += text);
  const passes = (...command) => succeeds(['nice', ...command], print);
  async function distIsCurrent() {
    const built = join(scratch, 'dist');
    if (!(await passes('node', 'scripts/build.js', '--out', built))) return false;
    if (await passes('diff', '--recursive', '--brief', 'dist', built)) return true;
    print('dist/ is stale: run `npm run bundle`, and commit it.\n');
    return false;
  }
  const checks = {
    lint: () => passes('npm', 'run', '--silent', 'lint'),
    types: () => passes('npm', 'run', '--silent', 'types'),
    dist: distIsCurrent,
    docs: () => passes('node', 'scripts/docs.js', '--check'),
  };
  const results = [];
  for (const [name, check] of Object.entries(checks)) {
    print(`== ${name}\n`);
    results.push([name, await check()]);
  }
  return { results, output };
}

/** A suite that did not load, and a test that was skipped, both count as failures. */
async function runTests(scratch, root) {
  const output = join(scratch, 'tests.json');
  // Without its set-up, jest leaves a stale dist/ as it is, for the check beside it to find.
  const jest = [
    'npm',
    'test',
    '--silent',
    '--',
    '--ci',
    '--globalSetup=',
    '--json',
    `--outputFile=${output}`,
  ];
  const passed = await succeeds([...root, 'env', `PATH=${TOOLS_PATH}`, ...jest]);
  const suites = existsSync(output) ? JSON.parse(readFileSync(output, 'utf8')).testResults : [];
  const results = suites.flatMap(({ name, status, assertionResults }) => {
    const file = relative(ROOT, name);
    const tests = assertionResults.map((test) => [`${file}: ${test.fullName}`, test.status === 'passed']);
    return status === 'failed' && tests.every(([, ok]) => ok) ? [...tests, [file, false]] : tests;
  });
  return passed || results.some(([, ok]) => !ok) ? results : [...results, ['jest', false]];
}

async function runChecks(scratch, root) {
  console.log('== tests');
  const [source, tests] = await Promise.all([checkSource(scratch), runTests(scratch, root)]);
  process.stdout.write(source.output);
  return [...source.results, ...tests];
}

await needs.withRequirements(async () => {
  const root = needs.requireRoot('check');
  needs.installModules({ development: true });
  needs.installTools();
  needs.installPackages(needs.TEST_PACKAGES);
  needs.unpackSystemd();
  needs.addNodeSnapshots();

  const scratch = mkdtempSync(join(tmpdir(), 'jobguard-check-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const results = await runChecks(scratch, root);
  const failures = results.filter(([, ok]) => !ok);
  for (const [name] of failures) console.log(`FAILED ${name}`);
  console.log(`${results.length - failures.length} passed, ${failures.length} failed`);
  process.exitCode = failures.length ? 1 : 0;
});
