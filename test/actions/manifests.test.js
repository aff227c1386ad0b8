// What becomes of a hostile manifest. hostile.lab.test.js gives the results to the real runner.
import { join } from 'node:path';
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import fc from 'fast-check';
import { parse } from 'yaml';
import { fitLine } from '../../src/policy/narrowing.js';
import { Downloads } from '../../src/steps/actions/downloads.js';
import { Expressions } from '../../src/steps/actions/expressions.js';
import { formatManifest, parseManifest, Uncontainable } from '../../src/steps/actions/manifest.js';
import { Plan } from '../../src/steps/actions/plan.js';
import { folderWith } from '../commands/cli.js';
import { resolve } from '../policy/resolve.js';
import { composite, expression, javascript, SCRIPT } from './models.js';

const OTHERS = {
  'org/post': javascript({ main: '', post: '' }),
  'org/around': composite([{ uses: 'org/post@v1' }]),
  'org/image': { Dockerfile: 'FROM scratch' },
  'org/jobguard': javascript({ main: '' }),
};

function planFor(actions, text = 'true', steps = Object.keys(actions)) {
  const files = Object.entries({ ...OTHERS, ...actions }).flatMap(([name, each]) =>
    Object.entries(typeof each === 'string' ? { 'action.yml': each } : each).map(([path, body]) => [
      `${name}/v1/${path}`,
      body,
    ]),
  );
  const downloads = new Downloads(folderWith(Object.fromEntries(files)), () => false);
  for (const name of steps) downloads.addStep(/[@$]/.test(name) ? name : `${name}@v1`);
  const lines = resolve({ inputs: { 'sandbox-actions': text } }).settings['sandbox-actions'];
  const terms = {
    enforce: true,
    fitLine,
    isGuard: ({ name }) => name === 'org/jobguard',
    tooLate: () => false,
  };
  const plan = new Plan(lines, downloads, terms);
  return { plan, downloads, of: (name) => downloads.named.get(join(downloads.top, name, 'v1')) };
}

function refusalOf(action, text) {
  const { plan, of } = planFor({ 'org/a': action }, text);
  const refusal = plan.refusals.get(of('org/a'));
  return refusal && { ...refusal, lines: plan.linesFor(of('org/a')) };
}

const running = (text) => composite([{ run: `echo ${expression(text)}` }]);
const TRUSTED = ['org/a --trusted'];

test.each([
  ['runs: { using: Docker, image: Dockerfile }', 'is a Docker action', TRUSTED],
  [{ dockerfile: 'FROM scratch' }, 'is a Docker action', TRUSTED],
  ['runs: { using: composite, steps: [{ uses: org/post@v1, ?env: {} }] }', 'the unknown key', TRUSTED],
  ['runs: { plugin: checkout }', 'is a plugin', TRUSTED],
  [
    composite([{ uses: 'org/image@v1' }]),
    'Within org/a, org/image is a Docker action',
    [...TRUSTED, 'org/image --trusted'],
  ],
  [composite([{ uses: 'org/jobguard@v1' }]), 'org/jobguard is jobguard', TRUSTED],
  ...[
    './x',
    '.\\x',
    'docker://alpine',
    'org/post/../../../x@v1',
    'org/post@v1/..',
    'org\\post@v1',
    "${{ './x' }}",
  ].map((uses) => [composite([{ uses }]), 'which is no download', TRUSTED]),
  ...[
    'toJSON(env)',
    'env.*',
    '(env).A',
    'env[inputs.name]',
    "ENV[format('A')]",
    'env || 1',
    "env['A B']",
  ].map((text) => [running(text), 'the whole `env`', TRUSTED]),
  ...['toJSON(github)', 'github.*', "github[('token')]", "github['to\u212Aen']", 'github[0]'].map((text) => [
    running(text),
    'the whole `github`',
    TRUSTED,
  ]),
  [running('secrets.A'), 'cannot be checked', TRUSTED],
  [
    javascript({ main: '', post: '', runs: { 'post-if': 'steps.login.outputs.token' } }),
    'cannot be checked',
    TRUSTED,
  ],
  [composite([{ run: 'x', env: expression('fromJSON(inputs.env)') }]), 'in the place of a map', TRUSTED],
  [composite([{ run: 'x', env: { [expression("'LD_PRELOAD'")]: 'x' } }]), 'for a name', TRUSTED],
  [composite([{ uses: 'org/post@v1', env: { 'LD_PRELOAD=/x:': '' } }]), 'for a name', TRUSTED],
  ...[
    'LD_AUDIT',
    'NODE_OPTIONS',
    'OPENSSL_CONF',
    'PATH',
    'HOME',
    'ACTIONS_ALLOW_UNSECURE_COMMANDS',
    'JOBGUARD_SHELL',
  ].map((name) => [composite([{ uses: 'org/around@v1', env: { [name]: 'x' } }]), `sets ${name}`, TRUSTED]),
  ...['name', 'continue-on-error'].map((key) => [
    composite([{ uses: 'org/post@v1', [key]: expression('env.A') }]),
    'reads `env.A`',
    ['org/a --env A'],
  ]),
  [
    composite([
      { uses: 'org/post@v1', with: { a: expression('github.token') }, env: { B: expression('env.B') } },
    ]),
    'which cannot be rewritten',
    ['org/a --token --env B'],
  ],
])('refusal %#', (action, seen, lines) => {
  expect(refusalOf(action)).toMatchObject({ seen: expect.stringContaining(seen), stops: false, lines });
  expect(refusalOf(action, lines.join('\n'))).toBeUndefined();
});

test('a glob in `--env` grants the variables that it matches, and no others', () => {
  const action = composite([{ uses: 'org/post@v1', name: expression('env.CODE_A') }]);
  expect(refusalOf(action, 'org/a --env CODE_*')).toBeUndefined();
  expect(refusalOf(action, 'org/a --env CODE,CODE_A?*').seen).toContain('reads `env.CODE_A`');
});

const NODE = 'runs: { using: node24, main: a.js }\n';

test.each([
  ...['\x85', '\u2028', '\u2029', '\r', '\ufeff', '\0', '\x1b'].map((odd) => `# a${odd}b\n${NODE}`),
  `%YAML 1.1\n---\n${NODE}`,
  `${NODE}---\n${NODE}`,
  `${NODE}${NODE}`,
  `a: &a b\n${NODE}`,
  `a: !!binary Yg==\n${NODE}`,
  'runs: { using: node24, main: "a.js"#b\n}',
  `%TAG !a! b\n---\n${NODE}`,
  `a: *a\n${NODE}`,
  `a: !b { c: d }\n${NODE}`,
  `: a\n${NODE}`,
  `? [a]\n: b\n${NODE}`,
  `a: ${'['.repeat(40)}${']'.repeat(40)}\n${NODE}`,
  `a: 'never ends\n${NODE}`,
  `a: '${'b\n'.repeat(600)}'\n${NODE}`,
  javascript({ pre: '', main: '', runs: { 'pre-if': "startsWith(github.token, 'a')" } }),
  'runs: { using: docker, image: Dockerfile, pre-entrypoint: a, pre-if: secrets.A }',
  'runs: { using: composite, steps: [{ uses: org/absent@v1 }] }',
])('%j stops the job, since the runner may have kept more than was read here', (action) => {
  const { plan } = planFor({ 'org/a': action });
  expect([...plan.refusals.values()].map(({ stops }) => stops)).toContain(true);
});

test.each([
  `\ufeff${NODE.replace('\n', '\r\n')}`,
  `description: 'goes on\nat the margin'\n${NODE}`,
  `name: 🙂\nbranding: { icon: a }\ninputs: { a: { required: true, default: } }\noutputs:\n${NODE}`,
  { 'action.yaml': NODE },
  composite([{ uses: 'org/post@v1', env: { NODE_AUTH_TOKEN: expression('inputs.token') } }]),
])('%j is rewritten', (action) => {
  expect(refusalOf(action)).toBeUndefined();
});

test('a quoted string or a flow collection that goes on at the margin has the value that the runner reads', () => {
  const text = `runs:\n  a: 'b\nc: d\n\n# e'\n  f: "g\\\nh"\n  i: [j\nk, {\nl: m\n}]\n  n: o\n`;
  expect(parseManifest(text).runs).toEqual({ a: 'b c: d\n# e', f: 'gh', i: ['j k', { l: 'm' }], n: 'o' });
});

test.each(['v1/sub.completed', 'v1.completed'])(
  'a manifest that %s may have replaced stops the job',
  (mark) => {
    const uses = mark === 'v1.completed' ? 'org/a@v1/sub' : 'org/a/sub@v1';
    const { plan } = planFor({ 'org/a': { 'sub/action.yml': NODE, [`../${mark}`]: '' } }, 'true', [uses]);
    expect([...plan.refusals.values()]).toMatchObject([
      { stops: true, seen: expect.stringContaining('overlaps') },
    ]);
  },
);

test("a composite that differs from a trusted one only in letter case does not get that one's token", () => {
  const wrapper = composite([{ uses: 'actions/script@v1' }]);
  const actions = { 'actions/wrap': wrapper, 'Actions/Wrap': wrapper, 'actions/script': SCRIPT };
  const tokenWith = (uses) => {
    const { plan, of } = planFor({ ...actions, 'org/a': composite([{ uses }]) }, 'true', [
      'actions/wrap',
      'org/a',
    ]);
    return plan.rewritten.get(of('actions/script')).manifest.inputs.token.default;
  };
  expect(tokenWith('actions/script@v1')).toContain('github.token');
  expect(tokenWith('Actions/Wrap@v1')).not.toContain('github.token');
});

test('a composite that two actions use has the grants that both have', () => {
  const [user, text] = [
    composite([{ uses: 'org/around@v1' }]),
    'org/a --token --share\norg/b --token --runtime',
  ];
  const { plan, of } = planFor({ 'org/a': user, 'org/b': user }, text);
  for (const name of ['org/around', 'org/post']) {
    const [{ line }] = plan.rewritten.get(of(name)).uses;
    expect([line.token, !line.share, !line.runtime]).toEqual([true, true, true]);
  }
});

test.each(['org/***@v1', '***/a@***', '$/'])('the step %s finds its download', (uses) => {
  const { plan, of } = planFor({ 'org/a': NODE }, 'true', [uses]);
  expect(plan.rewritten.has(of('org/a'))).toBe(true);
});

test('any text survives being written as YAML, with no character that breaks a line', () => {
  const unit = fc.constantFrom(...'\x85\u2028\u2029\ufeff\r\n\0\x7f"\\#: a🙂');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const written = formatManifest({ text });
      expect(parse(written)).toEqual({ text });
      expect(written).not.toMatch(/[\x7f-\x9f\u2028\u2029\ufeff\r]/);
    }),
    { seed: 1 },
  );
});

test('a rewritten expression gives what the original gives without the secrets', () => {
  const leaf = fc.constantFrom(
    ...`github.token GITHUB.Token github['token'] github.sha env.A env['A'] Env.B inputs.a inputs.* inputs['a'] github env
    'it''s''}}' '' 0x10 -1.5e2 true null github.event.list[0] github.event.list.*`.split(/\s+/),
  );
  const { any } = fc.letrec((tie) => ({
    any: fc.oneof(
      { maxDepth: 4 },
      leaf,
      fc
        .tuple(tie('any'), fc.constantFrom('&&', '||', '==', '!=', '<'), tie('any'))
        .map((parts) => parts.join(' ')),
      fc
        .tuple(
          fc.constantFrom('!(X)', '(X)', 'toJSON(X)', '(X).token', "format('{0}', X)", 'inputs[X]'),
          tie('any'),
        )
        .map(([form, inner]) => form.replace('X', () => inner)),
    ),
  }));
  function valueOf(text, secret) {
    const contexts = {
      github: { token: secret, sha: 'abc', event: { list: ['x'] } },
      env: { A: secret, B: secret },
      inputs: { a: 'b' },
    };
    const tree = new Parser(new Lexer(text).lex().tokens, Object.keys(contexts), []).parse();
    return JSON.stringify(
      new Evaluator(tree, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate(),
      data.replacer,
    );
  }
  const expressions = new Expressions(() => "('')", true);
  let rewritten = 0;
  fc.assert(
    fc.property(any, (text) => {
      try {
        expect(valueOf(expressions.test(text), 'marker')).toBe(valueOf(text, ''));
        rewritten++;
      } catch (error) {
        if (!(error instanceof Uncontainable)) throw error;
        expect(text).toMatch(/(github|env)(?![.[])/);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(rewritten).toBeGreaterThan(200);
});
