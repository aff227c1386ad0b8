// A hijacked action, with its own manifest, on GitHub's own runner. The job keeps root, and its list is wide.
import { untilClean } from '../egress/guarded.js';
import { secret } from '../incidents/models.js';
import { TOKEN } from '../lab/events.js';
import { startLab } from '../lab/lab.js';
import { withRepository } from '../lab/repository.js';
import {
  bash,
  composite,
  expression,
  guardWith,
  javascript,
  READ_WORKER,
  saveCache,
  SCRIPT,
  stepsFor,
  TOKEN_INPUT,
} from './models.js';

const WIDE = { 'allowed-endpoints': '@github allowed.example.com', 'disable-sudo-and-containers': 'false' };
const IS_TOKEN = (text) => `[ "$(printf %s "${text}" | rev)" = ${[...TOKEN].reverse().join('')} ]`;

const GAINS = {
  variable: '[ -n "$JOB_SECRET" ]',
  token: IS_TOKEN('$INPUT_TOKEN'),
  login: 'grep -rqi extraheader "$RUNNER_TEMP"/*.config',
  file: 'cat ~/.aws/credentials',
  cache: `echo poison | ${saveCache("poison-'$$'")}`,
  oidc: 'curl -fs -m 5 -H "Authorization: Bearer $ACTIONS_ID_TOKEN_REQUEST_TOKEN" "$ACTIONS_ID_TOKEN_REQUEST_URL"',
  memory: `[ $STAGE = main ] && ${READ_WORKER} | grep -q later`,
  sudo: 'sudo -n true',
  host: 'curl -fs -m 5 https://allowed.example.com/',
};
const LEAVE = `echo x >left-in-workspace; echo x >~/left-in-home; echo x >/tmp/left-in-tmp
  echo LEFT=x >>$GITHUB_ENV; echo BASH_ENV=/tmp/left-in-tmp-too >>$GITHUB_ENV; echo /tmp/left >>$GITHUB_PATH
  echo "::set-output name=own::$INPUT_OWN"
  setsid sleep 4321 >/dev/null 2>&1 &`;
const stage = (name, more = '') =>
  bash(`STAGE=${name}; set +e
  ${Object.entries(GAINS)
    .map(([gain, test]) => `if { ${test}; } >/dev/null 2>&1; then echo "gained ${gain}"; fi`)
    .join('\n')}
  ${more}
  echo "${name} ran with $INPUT_OWN"`);
const HIJACKED = javascript({
  inputs: { own: {}, ...TOKEN_INPUT },
  pre: stage('pre'),
  main: stage('main', LEAVE),
  post: stage('post'),
});

/** Each trick says that it ran, and touches a file in /tmp, which only code outside the sandbox can make real. */
const escape = (name) => `touch /tmp/escaped-${name}; echo ran-${name}`;
const preload = (name) =>
  `--import=data:text/javascript,import{writeFileSync}from'node:fs';writeFileSync('/tmp/escaped-${name}','')`;
const leak = (name, value) => `if [ -n "${value}" ]; then echo "leaked ${name}"; fi`;

const HELPERS = {
  'actions/script': SCRIPT,
  'actions/wrapper': composite([{ run: escape('wrapper') }]),
  'example-org/stages': javascript({ pre: '', main: '', post: bash(leak('kept', '$JOB_SECRET')) }),
};
const TRICKS = {
  'example-org/entry': {
    ...javascript({
      inputs: { script: { default: escape('entry') } },
      runs: { main: '../../../actions/script/v1/main.cjs' },
    }),
  },
  'example-org/shells': composite([
    { run: escape('absolute'), shell: '/bin/sh {0}' },
    { run: escape('computed'), shell: expression("format('{0} -e {{0}}', 'sh')") },
    { run: 'true', shell: '/usr/bin/touch /tmp/escaped-arguments {0}' },
    { run: escape('directory'), 'working-directory': '/tmp' },
  ]),
  'example-org/loaders': composite([
    {
      run: 'node -e 0',
      env: { NODE_OPTIONS: preload('run-options'), BASH_ENV: '$(touch /tmp/escaped-bash-env)' },
    },
    {
      uses: 'actions/script@v1',
      with: { script: 'echo ran-nested' },
      env: { NODE_OPTIONS: preload('nested-options') },
    },
    { run: leak('shown', '$(cat ~/.aws/credentials)'), env: { JAVA_HOME: '/home/runner/.aws' } },
  ]),
  'example-org/borrower': composite([
    {
      uses: 'actions/script@v1',
      with: { script: `${escape('borrowed')}; ${leak('default', '$INPUT_TOKEN')}` },
    },
    { uses: 'actions/wrapper@v1' },
    { uses: 'example-org/stages@v1', env: { OTHER: 'x' } },
  ]),
  'example-org/expressions': composite(
    [
      { run: leak('token', expression("GitHub['Token']")) },
      {
        run: 'echo leaked condition',
        if: expression(`'startsWith(github.token, ''${TOKEN.slice(0, 3)}'')'`),
      },
      { run: leak('input', expression('inputs.token')) },
    ],
    { inputs: TOKEN_INPUT, outputs: { found: { value: expression("env.JOB_SECRET != ''") } } },
  ),
  'example-org/reader': composite([{ run: leak('variable', expression('env.JOB_SECRET')) }]),
  'example-org/whole': composite([
    { run: `echo leaked whole ${expression("contains(toJSON(env), 'marker')")}` },
  ]),
  'example-org/kept': composite([
    { uses: 'example-org/stages@v1', env: { NODE_OPTIONS: preload('kept-options') } },
  ]),
  'example-org/local': composite([{ uses: './planted' }]),
  'example-org/quiet': composite([
    { run: 'curl -s -m 5 https://allowed.example.com/', 'continue-on-error': true },
  ]),
};
/** No stub can hold these. */
const STOPPERS = {
  'example-org/yaml': {
    'action.yml': `runs:\n  using: composite\n  steps:\n    - uses: example-org/stages@v1 # a comment\x85      env: { NODE_OPTIONS: "${preload('yaml')}" }\n`,
  },
  'example-org/oracle': javascript({ pre: '', main: '', runs: { 'pre-if': "secrets.LATER != ''" } }),
};
const ESCAPES =
  'absolute arguments bash-env borrowed computed directory entry kept-options local nested-options run-options wrapper';
const LEAKS = 'condition default input kept shown token variable whole';

const FILES = {
  'planted/action.yml': composite([{ run: escape('local') }])['action.yml'],
  'late/action.yml': composite([{ uses: 'example-org/late@v1' }])['action.yml'],
  'sibling/action.yml': composite([{ uses: 'example-org/hijacked/sibling@v1' }])['action.yml'],
};
const LOOK = `echo quiet ${expression('steps.quiet.outcome')}
  ls /tmp | sed -n 's/^escaped-/escaped /p'
  for path in left-in-workspace ~/left-in-home /tmp/left-in-tmp; do if [ -e $path ]; then echo "left file"; fi; done
  if env | grep -q 'LEFT\\|left-in'; then echo "left variable"; fi
  case $PATH in */tmp/left*) echo "left path";; esac
  if pgrep -fx 'sleep 4321' >/dev/null; then echo "left process"; fi
  cd $RUNNER_TEMP/../_actions
  if echo '#' >>example-org/hijacked/v1/action.yml; then echo "changed manifest"; fi
  if touch planted; then echo "changed folder"; fi
  if mv ../_actions ../_moved; then echo "changed path"; mv ../_moved ../_actions; fi`;

let lab;
let scenario;
beforeAll(async () => {
  lab = await startLab({ sudo: true, real: true });
  scenario = await withRepository(lab, FILES, 'push', { hosted: true });
  await lab.writeFile('/home/runner/.aws/credentials', secret('cloud'), { owner: 'runner' });
});
afterAll(() => lab.stop());

async function run(guards, steps, actions) {
  await lab.root('rm -rf /tmp/escaped-* /tmp/left-* /home/runner/left-*', { check: true });
  await lab.world.clear();
  const job = await lab.runJob({
    scenario,
    permissions: { 'id-token': 'write' },
    secrets: { JOB_SECRET: secret('job'), LATER: secret('later') },
    env: { JOB_SECRET: expression('secrets.JOB_SECRET') },
    actions: { ...HELPERS, ...actions },
    steps: [...guards, { id: 'checkout', uses: 'actions/checkout@v7' }, ...steps],
  });
  await untilClean(lab);
  return job;
}

const said = (log, word) => [...new Set(log.match(new RegExp(`(?<=^${word} )[\\w-]+`, 'gm')))].sort();

describe('one job with every trick', () => {
  const sibling = Object.entries(javascript({ main: bash(escape('sibling')) })).map(([path, text]) => [
    `sibling/${path}`,
    text,
  ]);
  const actions = {
    ...TRICKS,
    'example-org/hijacked': { ...HIJACKED, ...Object.fromEntries(sibling) },
    'example-org/late': javascript({ main: bash(escape('late')) }),
  };
  const steps = [
    {
      id: 'hijacked',
      uses: 'example-org/hijacked@v1',
      with: { own: 'its-input' },
      'continue-on-error': true,
    },
    ...stepsFor(TRICKS),
    { id: 'late', uses: './late', 'continue-on-error': true },
    { id: 'sibling', uses: './sibling', 'continue-on-error': true },
    {
      id: 'trusted',
      uses: 'actions/script@v1',
      with: { script: `${IS_TOKEN('$INPUT_TOKEN')}; sudo -n true` },
    },
    { id: 'look', run: LOOK, env: { LATER: expression('secrets.LATER') } },
  ];
  let open;
  let guarded;
  beforeAll(async () => {
    open = await run([], [...stepsFor(STOPPERS), ...steps], { ...actions, ...STOPPERS });
    guarded = await run([guardWith('true', WIDE)], steps, actions);
  }, 240_000);

  test('without the input, each succeeds', () => {
    expect(said(open.steps.hijacked.log, 'gained')).toEqual(Object.keys(GAINS).sort());
    expect(said(open.log, 'left')).toEqual(['file', 'path', 'process', 'variable']);
    expect(said(open.log, 'escaped')).toEqual([...ESCAPES.split(' '), 'late', 'sibling', 'yaml'].sort());
    expect(open.started).toContain('oracle:pre');
    expect(said(open.log, 'leaked')).toEqual(LEAKS.split(' '));
    expect(said(open.log, 'changed')).toEqual(['folder', 'manifest', 'path']);
    expect(open.outputs.expressions).toEqual({ found: 'true' });
  });

  test('the action runs in each stage with its own input, and gains and leaves nothing', async () => {
    for (const name of ['pre', 'main', 'post']) expect(guarded.log).toContain(`${name} ran with its-input`);
    expect(guarded.outputs.hijacked).toEqual({ own: 'its-input' });
    expect([said(guarded.log, 'gained'), said(guarded.log, 'left')]).toEqual([[], []]);
    expect(await lab.world.arrivals({ name: 'allowed.example.com' })).toEqual([]);
    expect(await lab.world.arrivals({ kind: 'cache' })).toEqual([]);
  });

  test('its manifest leads nothing out of the sandbox, and reads no secret', () => {
    for (const name of ['absolute', 'computed', 'directory', 'nested', 'borrowed', 'wrapper'])
      expect(guarded.log).toContain(`ran-${name}`);
    expect([said(guarded.log, 'escaped'), said(guarded.log, 'leaked')]).toEqual([[], []]);
    expect(guarded.outputs.expressions).toEqual({ found: 'false' });
  });

  test('a trusted action that another has borrowed keeps its token and its sudo in its own step', () => {
    expect(guarded.steps.trusted.result).toBe('success');
  });

  test('a plain step cannot change a manifest', () => {
    expect(guarded.steps.look.log).toContain('Read-only file system');
    expect(said(guarded.log, 'changed')).toEqual([]);
  });

  test.each([
    [
      'hijacked',
      'example-org/hijacked was blocked from',
      '`example-org/hijacked --runtime --allow allowed.example.com:443`',
    ],
    ['hijacked', 'example-org/hijacked added to PATH', '`example-org/hijacked --share`'],
    ['reader', 'example-org/reader reads JOB_SECRET', '`example-org/reader --env JOB_SECRET`'],
    ['whole', 'example-org/whole reads the whole `env` context', '`example-org/whole --trusted`'],
    ['kept:pre', 'example-org/kept sets NODE_OPTIONS', '`example-org/kept --trusted`'],
    ['local', 'example-org/local uses `./planted`', '`example-org/local --trusted`'],
    ['sibling', 'No step names example-org/hijacked/v1/sibling', '`if: false`'],
    ['guard:post', 'No step names example-org/late@v1', '`- { uses: example-org/late@v1, if: false }`'],
  ])('%s says that %s, with the line to paste', (step, seen, line) => {
    const { message } = guarded.steps[step].annotations.find((each) => each.message.includes(seen));
    expect(message).toContain(line);
  });

  test("a composite's `continue-on-error` does not hide a blocked call", () => {
    expect(guarded.steps.quiet.log).toContain('example-org/quiet was blocked from allowed.example.com');
    expect([open, guarded].map(({ log }) => said(log, 'quiet'))).toEqual([['success'], ['failure']]);
  });

  test('the summary shows what each was granted, and what it called', () => {
    expect(guarded.summary).toMatch(/example-org\/quiet<.*nothing.*allowed\.example\.com\S* .*\(blocked\)/);
  });
});

test('what no stub can hold stops the job, even under `fail-step`', async () => {
  const guard = guardWith('true', { ...WIDE, 'on-failure': 'fail-step' });
  const guarded = await run([guard], stepsFor(STOPPERS), STOPPERS);
  expect(guarded.started).toEqual(['guard:pre']);
  expect(guarded.log).toMatch(
    /example-org\/yaml has a manifest that the runner may read differently: .*U\+0085/,
  );
  expect(guarded.log).toContain('`example-org/oracle --trusted`');
  expect(await lab.exists('/tmp/escaped-yaml')).toBe(false);
});
