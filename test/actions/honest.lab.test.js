// Honest actions of each kind give the same results in the sandbox, with the lines that audit printed.
import { parse } from 'yaml';
import { untilClean } from '../egress/guarded.js';
import { startLab } from '../lab/lab.js';
import { withRepository } from '../lab/repository.js';
import { SANDBOX } from '../sandbox/steps.js';
import {
  bash,
  CACHE,
  composite,
  expectPassed,
  expression,
  guardWith,
  javascript,
  SCRIPT,
  TOKEN_INPUT,
} from './models.js';

const output = (name, value) => `echo "${name}=${value}" >>$GITHUB_OUTPUT`;
const installs = (tool) =>
  javascript({
    main: bash(`mkdir -p $RUNNER_TOOL_CACHE/${tool}; cd $RUNNER_TOOL_CACHE/${tool}
      echo "echo $(curl -fsS https://registry.example.com/)" >${tool}; chmod +x ${tool}
      pwd >>$GITHUB_PATH; echo ${tool.toUpperCase()}_VERSION=2 >>$GITHUB_ENV`),
  });

const ACTIONS = {
  'actions/script': SCRIPT,
  'actions/cache': CACHE,
  'example-org/stages': javascript({
    inputs: { 'fetch-depth': { default: 1.0 }, 'odd name': {} },
    pre: bash('echo from-pre >$RUNNER_TEMP/note; echo first=1 >>$GITHUB_STATE'),
    main: `const { env } = process, fs = require('fs');
      const seen = [env['INPUT_FETCH-DEPTH'], env.INPUT_ODD_NAME, env.STATE_first, env.PLAIN, fs.readFileSync(env.RUNNER_TEMP + '/note')];
      fs.appendFileSync(env.GITHUB_OUTPUT, 'seen<<END\\n' + seen.join('|') + 'END\\n');
      fs.appendFileSync(env.GITHUB_STEP_SUMMARY, 'a summary of its own');
      fs.appendFileSync(env.GITHUB_ENV, 'CLEAN_UP=yes\\n');
      fs.writeFileSync(env.RUNNER_TEMP + '/matcher.json', '{"problemMatcher":[{"owner":"m","severity":"warning","pattern":[{"regexp":"^odd: (.*)","message":1}]}]}');
      console.log('::save-state name=second::2\\n::add-matcher::' + env.RUNNER_TEMP + '/matcher.json\\nodd: matched');`,
    post: bash('echo "post has $STATE_first $STATE_second"'),
    runs: { 'post-if': "env.CLEAN_UP == 'yes'" },
  }),
  'example-org/changed': javascript({
    main: bash(
      `git fetch -q origin v1.0.0; ${output('files', '$(git ls-tree --name-only FETCH_HEAD | xargs)')}`,
    ),
  }),
  'example-org/release': javascript({
    inputs: TOKEN_INPUT,
    main: bash(output('reply', '$(curl -fsS https://allowed.example.com/) ${#INPUT_TOKEN} ${#RELEASE_KEY}')),
  }),
  'example-org/generate': javascript({
    inputs: { from: {} },
    main: bash('mkdir made; cp $INPUT_FROM made/file'),
  }),
  'example-org/setup': installs('inner'),
  'example-org/setup-plain': installs('outer'),
  'example-org/common': composite(
    [{ id: 'in', run: output('host', '$(curl -fsS https://db.example.com/)') }],
    {
      outputs: { host: { value: expression('steps.in.outputs.host') } },
    },
  ),
  'example-org/other': composite([{ uses: 'example-org/common@v1' }]),
  'example-org/steps': {
    'tool.sh': 'echo from-its-folder',
    ...composite(
      [
        { run: 'mkdir -p $RUNNER_TEMP/own; echo KIND=set >>$GITHUB_ENV', env: { UNUSED: 'x' } },
        {
          id: 'a',
          run: output('a', `$(basename $PWD) $KIND ${expression('env.KIND')} $OWN ${expression('env.OWN')}`),
          shell: 'sh',
          env: { OWN: "it's" },
          'working-directory': expression("format('{0}/own', runner.temp)"),
        },
        {
          id: 'b',
          if: "env.KIND == 'set' && !cancelled()",
          run: output(
            'b',
            `$(sh ${expression('github.action_path')}/tool.sh) $0`.replace(' $0', ' ${0##*.}'),
          ),
        },
        { run: 'false | true', 'continue-on-error': expression('true') },
        {
          id: 'c',
          uses: 'actions/script@v1',
          with: { script: output('c', '$OWN $KIND ${#INPUT_TOKEN}') },
          env: { OWN: 'nested' },
        },
        { id: 'd', uses: 'example-org/common@v1' },
        {
          id: 'e',
          run: 'fs.appendFileSync(process.env.GITHUB_OUTPUT, "e=" + process.argv[2])',
          shell: 'node -e "eval(String(fs.readFileSync(process.argv[1])))" {0} "two words"',
        },
      ],
      {
        outputs: {
          all: {
            value: ['a.outputs.a', 'b.outputs.b', 'c.outputs.c', 'd.outputs.host', 'e.outputs.e']
              .map((name) => expression(`steps.${name}`))
              .join('|'),
          },
        },
      },
    ),
  },
  'example-org/late': javascript({ main: bash('echo "late ran"') }),
};

const STEPS = [
  { id: 'checkout', uses: 'actions/checkout@v7' },
  { id: 'named', uses: 'example-org/late@v1', if: false },
  { id: 'stages', uses: 'example-org/stages@v1', with: { 'odd name': 'a\nb' } },
  { id: 'changed', uses: 'example-org/changed@v1' },
  { id: 'release', uses: 'example-org/release@v1', env: { RELEASE_KEY: expression('secrets.KEY') } },
  { id: 'source', run: 'echo given >$RUNNER_TEMP/source' },
  { id: 'generate', uses: 'example-org/generate@v1', with: { from: `${expression('runner.temp')}/source` } },
  { id: 'cache', uses: 'actions/cache@v1', with: { key: 'one', path: 'cached' } },
  { id: 'steps', uses: 'example-org/steps@v1' },
  { id: 'other', uses: 'example-org/other@v1' },
  { id: 'local', uses: './local' },
  { id: 'setup', uses: 'example-org/setup@v1' },
  { id: 'plain-setup', uses: 'example-org/setup-plain@v1' },
  {
    id: 'build',
    run: output('tool', '$(inner) $INNER_VERSION'),
    shell: `${SANDBOX} --env INNER_VERSION --share {0}`,
  },
  {
    id: 'use',
    run: `${output('found', '$(outer) $(cat made/file) $(cat cached || true)')}; echo kept >cached`,
  },
];

let lab;
let plain;
let audited;
let pasted;
let enforced;
beforeAll(async () => {
  lab = await startLab({ sudo: true, real: true });
  const files = { 'local/action.yml': composite([{ uses: 'example-org/late@v1' }])['action.yml'] };
  const scenario = await withRepository(lab, files, 'push', { hosted: true, visibility: 'private' });
  await lab.writeFile('/srv/git/acme/widgets.git/private', '');
  async function run(guard) {
    await lab.root(['rm', '-rf', lab.runner.toolCache, lab.runner.workspace()], { check: true });
    const job = await lab.runJob({
      scenario,
      actions: ACTIONS,
      secrets: { KEY: 'marker-key' },
      env: { PLAIN: 'constant' },
      steps: [guard, ...STEPS],
    });
    await untilClean(lab);
    expectPassed(job);
    return job;
  }
  audited = await run(guardWith('actions/cache', { mode: 'audit' }));
  pasted = Object.assign(
    {},
    ...[...audited.summary.matchAll(/```yaml\n(.*?)```/gs)].map(([, block]) => parse(block)),
  );
  enforced = await run(guardWith([], pasted));
  plain = await run(guardWith('false', { mode: 'audit' }));
}, 300_000);
afterAll(() => lab.stop());

test('audit prints the line that each action needs', () => {
  expect(pasted['sandbox-actions'].trim().split('\n')).toEqual([
    'actions/cache --runtime --write cached',
    'example-org/changed --token --allow github.com:443',
    'example-org/generate --read $RUNNER_TEMP/source --write made',
    'example-org/other --allow db.example.com:443',
    'example-org/release --token --allow allowed.example.com:443 --env RELEASE_KEY',
    'example-org/setup --share --allow registry.example.com:443',
    'example-org/setup-plain --trusted',
    'example-org/steps --token --allow db.example.com:443',
  ]);
  expect(audited.log).toContain('sandbox-actions: |\n  actions/cache --runtime --write cached\n');
});

test('with those lines, each gives the outputs that it gives outside', () => {
  const results = ({ outputs }) => ({ ...outputs, guard: undefined });
  expect(results(enforced)).toEqual(results(plain));
  expect(results(enforced)).toMatchObject({
    stages: { seen: '1|a\nb|1|constant|from-pre' },
    changed: { files: 'local' },
    cache: { hit: 'true' },
    steps: {
      all: "own set set it's it's|from-its-folder sh|nested set 9|hello from db.example.com|two words",
    },
    build: { tool: 'hello from registry.example.com 2' },
    use: { found: 'hello from registry.example.com given kept' },
  });
});

test('audit changes no result', () => {
  const results = ({ outputs }) => ({ ...outputs, guard: undefined, cache: undefined, use: undefined });
  expect(results(audited)).toEqual(results(plain));
});

test('state, summaries, problem matchers and what a local composite uses work inside', () => {
  expect(enforced.steps['stages:post'].log).toContain('post has 1 2');
  expect(enforced.steps.stages.summary).toBe('a summary of its own\n');
  expect(enforced.steps.stages.annotations).toContainEqual(expect.objectContaining({ message: 'matched' }));
  expect(enforced.steps.local.log).toContain('late ran');
});

test('a setup action with `--share` warns that plain steps keep their own tools', () => {
  expect(enforced.steps.setup.log).toMatch(/Warning: .*\n.*A later plain step keeps the system's programs/);
});

test('the summary shows what each action was granted and what it called', () => {
  expect(enforced.summary).toMatch(
    /example-org\/changed<.*>--token --allow github\.com:443<.*>github\.com:443</,
  );
  expect(enforced.summary).toMatch(/example-org\/late<.*>nothing<.*>nothing</);
  expect(enforced.summary).not.toContain('Sandboxed step changed');
});
