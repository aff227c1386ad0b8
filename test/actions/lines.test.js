// The grammar of `sandbox-actions`, and its layers.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'yaml';
import { formatEndpoint } from '../../src/endpoints/endpoint.js';
import { formatLine, lineFor } from '../../src/policy/grants.js';
import { resolve } from '../policy/resolve.js';

const rules = (lines) => lines !== undefined && { tiers: { trusted: { 'sandbox-actions': lines } } };
function layered(input, policy, host) {
  const { settings, errors, findings } = resolve({
    inputs: { 'sandbox-actions': input ?? '' },
    policy: rules(policy) || undefined,
    host: rules(host) || undefined,
  });
  const value = settings['sandbox-actions'];
  return {
    value,
    lines: value && value.map(formatLine),
    errors,
    text: findings.map(({ seen, fix }) => `${seen} ${fix}`).join(),
  };
}

test.each([
  ['', false],
  ['False', false],
  [' TRUE\n', []],
  ['true # for now', []],
  ['# none yet', []],
  ['Org/Tool/', ['org/tool']],
  [
    'org/a --allow=a.example.com, b.example.com --token\r\n\r\n\torg/* --write none # why',
    ['org/a --token --allow a.example.com,b.example.com', 'org/* --write none'],
  ],
  ['org/a/sub --read "~/my files" --env \'A_*\'', ['org/a/sub --env A_* --read "~/my files"']],
  ['docker://ghcr.io/org/image --trusted', ['docker://ghcr.io/org/image --trusted']],
])('%j is read as %j', (input, lines) => {
  expect(layered(input)).toMatchObject({ lines, errors: [] });
  if (lines?.length) expect(layered(lines.join('\n')).lines).toEqual(lines);
});

test.each([
  ['ture', 'is not a boolean'],
  ['org/a@v4 --token', 'Write `org/a`'],
  ['docker://alpine:3 --trusted', 'Write `docker://alpine`'],
  ['./local --trusted', 'A local action is not sandboxed'],
  ['- org/a --token', 'Leave out the dashes'],
  ['org/a\n  --token', 'keep its flags on that line'],
  ['org/a --token org/b --token', '`org/b` belongs to no flag'],
  ['org/../b', 'is not an action'],
  ['*/* --trusted', 'is not an action'],
  ['org/a --tokn', 'Did you mean `--token`?'],
  ['org/a --fresh', 'no flag `--fresh`'],
  ['org/a --allow', 'needs a value'],
  ['org/a --allow @gihtub', '@github'],
  ['org/a --env KEY=value', 'takes names'],
  ['org/a --env ACTIONS_RUNTIME_TOKEN', '--runtime'],
  ['org/a --trusted --allow none', 'limit nothing'],
  ['org/a --token\nORG/A --share', 'has two lines'],
  [Array.from({ length: 201 }, (_, n) => `org/a${n}`).join('\n'), 'over 200 lines'],
])('%j is refused: %s', (input, words) => {
  expect(layered(input)).toMatchObject({ errors: ['input-invalid'], text: expect.stringContaining(words) });
});

test("the manual's example is read as four lines", () => {
  const page = readFileSync(new URL('../../docs/actions.md', import.meta.url), 'utf8');
  const [guard] = parse(/```yaml\n(.*?)```/s.exec(page)[1]);
  expect(resolve({ inputs: guard.with })).toMatchObject({
    errors: [],
    settings: { 'sandbox-actions': { length: 4 } },
  });
});

test('a policy takes a boolean, a block or a list', () => {
  const forms = [true, 'org/a --token\norg/b', ['org/a --token', 'org/b']];
  const lines = ['org/a --token', 'org/b'];
  expect(forms.map((form) => layered(undefined, form).lines)).toEqual([[], lines, lines]);
});

test("the most specific line counts, and only GitHub's own actions are trusted without one", () => {
  const { value } = layered('org/* --trusted\norg/a --token\norg/a/sub --share\nactions/cache');
  const names = [
    'org/ab',
    'org/a',
    'org/a/other',
    'org/a/sub',
    'actions/cache/save',
    'actions/checkout',
    'github/x',
    'actions-rs/x',
  ];
  expect(names.map((name) => formatLine(lineFor(value, name)).slice(name.length))).toEqual([
    ' --trusted',
    ' --token',
    ' --token',
    ' --share',
    '',
    ' --trusted',
    ' --trusted',
    '',
  ]);
});

test.each([
  ['false', 'true', [], 'to false'],
  ['org/a --trusted', 'org/a --token', ['org/a --token'], 'org/a --trusted'],
  ['org/a --token --runtime', 'org/* --token', ['org/a --token', 'org/*'], 'to org/a --runtime'],
  [
    'org/a --write dist/../.. --env A_B',
    'org/a --write dist --env A_*',
    ['org/a --env A_B'],
    '--write dist/../..',
  ],
  [
    'actions/* --trusted',
    'actions/cache',
    ['actions/* --trusted', 'actions/cache'],
    'actions/cache --trusted',
  ],
])('%j is wider than the policy %j', (input, policy, lines, words) => {
  expect(layered(input, policy)).toMatchObject({
    lines,
    errors: ['policy-widened'],
    text: expect.stringContaining(words),
  });
});

test('`true` takes every grant away, and does not bring back trust that a policy took', () => {
  expect(layered('true', 'org/a --token\nactions/cache')).toMatchObject({
    lines: ['org/a', 'actions/cache'],
    errors: [],
  });
});

test('no later layer gives an action what an earlier one did not', () => {
  const FLAGS = [
    '--token',
    '--runtime',
    '--share',
    '--allow a.example.com',
    '--allow b.example.com',
    '--env A',
    '--read x',
    '--write x',
    '--write y',
  ];
  const flags = fc.oneof(fc.constant(['--trusted']), fc.subarray(FLAGS), fc.subarray(FLAGS));
  const name = fc.constantFrom('org/*', 'org/a', 'org/a/sub', 'actions/*', 'actions/cache');
  const layer = fc
    .uniqueArray(fc.tuple(name, flags), { selector: ([each]) => each })
    .map((lines) => lines.map((line) => line.flat().join(' ')).join('\n') || 'true');
  const powers = (lines, action) => {
    const { trusted, endpoints = [], env = [], read = [], write = [], ...rest } = lineFor(lines, action);
    const all = [...endpoints.map(formatEndpoint), ...env, ...read.map((path) => `read ${path}`), ...write];
    return trusted ? 'all' : [...all, ...['token', 'runtime', 'share'].filter((each) => rest[each])];
  };
  const common = (a, b) => (a === 'all' ? b : b === 'all' ? a : a.filter((each) => b.includes(each)));
  const sorted = (each) => (each === 'all' ? each : each.toSorted());
  fc.assert(
    fc.property(layer, layer, layer, (...layers) => {
      const { value } = layered(...layers);
      for (const action of ['org/a', 'org/a/sub', 'org/b', 'actions/cache', 'actions/other', 'other/x']) {
        const each = layers.map((one) => powers(layered(one).value, action));
        expect(sorted(powers(value, action))).toEqual(sorted(each.reduce(common)));
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
