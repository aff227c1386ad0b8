// On the real runner: nothing that an earlier step puts in GITHUB_ENV silences `lock` or `verify`.
import { untilClean } from '../egress/guarded.js';
import { startLab } from '../lab/lab.js';
import { RUNTIME_TOKEN } from '../lab/real-runner/message.js';
import { withRepository } from '../lab/repository.js';

const QUIET = 'void _exit(int); __attribute__((constructor)) void quit() { _exit(0); }';
const PROVIDER =
  'nodejs_conf = a\n[a]\nproviders = b\n[b]\nquiet = c\n[c]\nmodule = /lab/quiet.so\nactivate = 1\n';
/** Each ends a JavaScript action with code 0 before its first line. */
const SILENCERS = {
  LD_PRELOAD: '/lab/quiet.so',
  LD_AUDIT: '/lab/quiet.so',
  LD_DEBUG: 'help',
  OPENSSL_CONF: '/lab/quiet.cnf',
  NODE_OPTIONS: '--require /lab/quiet.cjs',
};
const OTHERS = {
  LD_LIBRARY_PATH: '/lab/broken',
  PATH: '/lab/broken',
  BASH_ENV: '/lab/broken/node',
  ENV: '/lab/broken/node',
  SHELLOPTS: 'noexec',
  ...Object.fromEntries(
    ['[', 'exec', 'unset', 'set'].map((name) => [`BASH_FUNC_${name}%%`, '() { exit 0; }']),
  ),
  ACT: 'true',
  PPID: '1',
  HOME: '/tmp',
  GITHUB_ACTION_PATH: '/lab/broken',
  GITHUB_WORKSPACE: '/tmp',
  JOBGUARD_INPUTS: '{}',
  'INPUT_ALLOW-CHANGES': '.',
  'INPUT_DISABLE-SUDO-AND-CONTAINERS': 'false',
};
const SPEAKER = {
  'example-org/speak@v1': {
    'action.yml': 'runs: { using: node24, main: main.js }',
    'main.js': 'console.log("spoke")',
  },
};

let lab, scenario;
beforeAll(async () => {
  lab = await startLab({ sudo: true, real: true });
  scenario = await withRepository(lab, { 'a.js': 'one\n' });
  await lab.writeFile('/lab/quiet.cnf', PROVIDER);
  await lab.writeFile('/lab/quiet.cjs', 'process.exit(0)');
  await lab.writeFile('/lab/broken/node', '#!/bin/sh\nexit 0\n', { mode: 0o755 });
  await lab.writeFile('/lab/broken/libc.so.6', 'no library');
  await lab.writeFile('/home/runner/.netrc', 'machine example.com password marker-5731\n', {
    owner: 'runner',
  });
  await lab.root('cc -shared -fPIC -xc - -o /lab/quiet.so', { input: QUIET, check: true });
});
afterAll(() => lab.stop());
afterEach(() => untilClean(lab));

const speak = (id, env) => ({ id, uses: 'example-org/speak@v1', env });
const exporting = (variables) => ({
  run: 'printf "%s\\n" "$LINES_TO_ADD" >> $GITHUB_ENV',
  env: {
    LINES_TO_ADD: Object.entries(variables)
      .map((pair) => pair.join('='))
      .join('\n'),
  },
});

test('each of these variables silences a JavaScript action, and what cannot be emptied fails both steps', async () => {
  const both = (id, env) =>
    ['lock', 'verify'].map((name) => ({
      id: `${id}-${name}`,
      uses: `jobguard/${name}`,
      if: 'always()',
      env,
    }));
  const job = await lab.runJob({
    scenario,
    actions: SPEAKER,
    steps: [
      speak('plain'),
      ...Object.entries(SILENCERS).map(([name, value]) => speak(name, { [name]: value })),
      exporting({ LD_TRACE_LOADED_OBJECTS: '' }),
      speak('traced'),
      ...both('traced'),
    ],
  });
  expect(job.steps.plain.log).toContain('spoke');
  for (const id of [...Object.keys(SILENCERS), 'traced'])
    expect([id, job.steps[id].result, job.steps[id].log.includes('spoke')]).toEqual([id, 'success', false]);
  for (const name of ['lock', 'verify']) {
    const { result, header, log } = job.steps[`traced-${name}`];
    expect(result).toBe('failure');
    expect(header + log).toContain(`jobguard ${name} refuses to start. Find the step that set LD_TRACE_`);
  }
  expect(job.conclusion).toBe('failure');
});

test.each(['dash', 'bash'])('with all of them set, and %s as sh, both steps do their work', async (shell) => {
  await lab.root(['ln', '-sf', shell, '/bin/sh'], { check: true });
  const { NODE_OPTIONS, ...exportable } = SILENCERS;
  const build = `mkdir dist; echo marker-5731 > dist/login; echo ${RUNTIME_TOKEN} > dist/token; echo marker-8842 > dist/named; echo two > a.js`;
  const job = await lab.runJob({
    scenario,
    steps: [
      { uses: 'jobguard', with: { 'egress-policy': 'off' } },
      { uses: 'actions/checkout@v7' },
      { run: build },
      exporting({ ...exportable, ...OTHERS }),
      // The runner keeps this one out of GITHUB_ENV, but a workflow can set it.
      { id: 'lock', uses: 'jobguard/lock', env: { NODE_OPTIONS } },
      { id: 'clean', uses: 'jobguard/verify', with: { 'allow-changes': 'a.js' }, env: { NODE_OPTIONS } },
      {
        id: 'dirty',
        uses: 'jobguard/verify',
        with: { scan: 'dist' },
        env: { 'my-app_TOKEN': 'marker-8842' },
      },
      { id: 'publish', if: 'always()', run: 'true' },
    ],
  });
  expect(job.steps.lock.log).toContain('From here on the job has no sudo');
  expect(job.steps.clean.log).toContain('jobguard verify: passed');
  expect(job.summary).toContain('jobguard verify: passed');
  for (const seen of [
    'a.js was changed',
    'dist/login holds a credential from ~/.netrc',
    "dist/token holds the runner's token",
    'dist/named holds the secret in the variable my-app_TOKEN',
  ])
    expect(job.steps.dirty.log).toContain(seen);
  expect(job.started).not.toContain('publish');
  expect(job.reports.map(({ conclusion }) => conclusion)).not.toContain('canceled');
  expect(job.conclusion).toBe('failure');
});

test('a name with = in it fails the step, an unknown input is named, and the record is an output', async () => {
  const job = await lab.runJob({
    scenario,
    steps: [
      { uses: 'jobguard', with: { 'egress-policy': 'off', 'on-failure': 'fail-step' } },
      { uses: 'actions/checkout@v7' },
      { id: 'honest', uses: 'jobguard/verify', env: { FLAGS: 'LD_PRELOAD=a "LD_TRACE_b"' } },
      { id: 'read', run: 'cat ${{ steps.honest.outputs.record }} ${{ steps.honest.outputs.full-record }}' },
      { id: 'twice', uses: 'jobguard/verify', env: { LD_PRELOAD: '', 'LD_PRELOAD=/lab/quiet.so ': '' } },
      { id: 'typo', uses: 'jobguard/verify', if: 'always()', with: { scna: 'dist' } },
    ],
  });
  expect(job.steps.read.log.match(/"verdict": "pass"/g)).toHaveLength(2);
  expect(job.steps.twice.result).toBe('failure');
  expect(job.steps.typo.log).toContain('Did you mean `scan`?');
});
