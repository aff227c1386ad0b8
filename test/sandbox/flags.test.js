import fc from 'fast-check';
import { FindingError } from '../../src/protocol/finding.js';
import { CommandFilter, parseVariables } from '../../src/steps/sandbox/commands.js';
import { matcherOf } from '../../src/steps/sandbox/explain.js';
import { parseFlags } from '../../src/steps/sandbox/flags.js';
import { parseJobMessage } from '../../src/steps/sandbox/job-message.js';
import { divide } from '../../src/steps/sandbox/variables.js';

const parse = (line) => parseFlags(line.split(' '));
const SEEDED = { seed: 12, numRuns: 300 };

test.each([
  '--env A,B',
  '--env=A,B',
  '--env A --env B',
  '--env A, B',
  '--env A , B',
  "--env 'A,B'",
  '--env A,,B,',
])('%s', (flags) =>
  expect(parse(`${flags} /script`)).toEqual({
    env: ['A', 'B'],
    fresh: false,
    command: ['bash', '-e', '/script'],
  }),
);

test('what follows `--` is the command', () => {
  expect(parse('--fresh --allow none -- python3 -u /script --verbose')).toEqual({
    fresh: true,
    allow: [],
    command: ['python3', '-u', '/script', '--verbose'],
  });
});

test.each([
  ['--env /script', '`--env` needs a value'],
  ['--env --fresh /script', '`--env` needs a value'],
  ['--env A B /script', '`B` belongs to no flag'],
  ['python3 /script', 'after `--`'],
  ['/script --fresh', 'must end in `{0}`'],
  ['/script --env A', 'belongs to no flag'],
  ['--allow none,a.example.com /script', 'cannot go with'],
  ['-- bash -e /script --allow none', 'comes after `{0}`'],
  ['-- bash {0} --wirte=dist', 'comes after `{0}`'],
  ['{0} --write dist', 'must end in `{0}`'],
  ['--env APP_*,!APP_TOKEN /script', 'no negation'],
  ['--write dist;out /script', 'with commas'],
  ['--write [dist,out] /script', 'no brackets'],
  ['--read [dist] /script', 'no brackets'],
  ['--write {a,b} /script', 'no brackets'],
  ['--write “dist” /script', 'straight double quotes'],
  ['–write dist /script', 'Did you mean `--write`?'],
  ['--fresh --share /script', 'cannot go with'],
  ['--env A=hunter2 /script', '`A` came with more'],
])('%s is refused', (line, text) => expect(() => parse(line)).toThrow(text));

test('`none` may be capitalised, and a path may hold brackets and variables', () => {
  expect(parse('--write None --read app/[id],${HOME}/a /script')).toMatchObject({
    write: [],
    read: ['app/[id]', '${HOME}/a'],
  });
});

test('no line of output keeps a command that could change a later step', () => {
  const piece = fc.constantFrom(
    '::',
    '##[',
    ']',
    ' ',
    '\u00a0',
    '\t',
    'set-env',
    'Add-Path',
    'error',
    'stop-commands',
    'x',
    ':',
  );
  const passed = ['error'];
  const check = (lines) => {
    const commands = new CommandFilter({ root: '/nowhere', workspace: '/', prefix: '/nowhere' });
    for (const line of lines.flatMap((pieces) => commands.filter(pieces.join('')) ?? [])) {
      const names = [
        /^::(.*?)(?: .*?)?::/.exec(line.trimStart())?.[1],
        /##\[(.*?)(?: .*?)?\]/.exec(line)?.[1],
      ];
      expect(names.filter((name) => /^[\w-]+$/.test(name ?? '') && !passed.includes(name))).toEqual([]);
    }
  };
  fc.assert(fc.property(fc.array(fc.array(piece, { maxLength: 7 })), check), { ...SEEDED, numRuns: 500 });
});

test('a log that is cut, changed or not there gives no job message', () => {
  const log = '[2026-01-01 00:00:00Z INFO Worker] Job message:\n {\n  "steps": [\n    "a"\n  ]\n}\n';
  expect(parseJobMessage(log + log.replace('"a"', '"b"'))).toEqual({ steps: ['a'] });
  for (const text of ['', log.slice(0, -8), log.replace('"steps"', '***')])
    expect(parseJobMessage(text)).toBeUndefined();
});

test('any words give flags or a finding', () => {
  const word = fc.oneof(
    fc.constantFrom('--', '--env', '--allow', '--write=', '--fresh', ',', 'none'),
    fc.string(),
  );
  const check = (words) => {
    try {
      return parseFlags(words).command.length > 0;
    } catch (error) {
      return error instanceof FindingError;
    }
  };
  fc.assert(fc.property(fc.array(word), check), SEEDED);
});

test('a value between delimiters comes back as it was', () => {
  const check = (lines) => {
    const value = lines.join('\n');
    expect(parseVariables(`A<<the end of it\n${value}\nthe end of it\nB=c<<d\n`)).toEqual([
      ['A', value],
      ['B', 'c<<d'],
    ]);
  };
  fc.assert(fc.property(fc.array(fc.string({ maxLength: 8 })), check), SEEDED);
  expect(() => parseVariables('A<<END\nx')).toThrow('no closing delimiter');
});

test('a name that only looks like context is withheld, and so is a login in a mirror', () => {
  const env = {
    GITHUB_SHA: 'a',
    GITHUB_TOKEN: 'b',
    GOPROXY: 'https://me:c@example.com',
    JAVA_HOME_17_X64: '/d',
    CARGO_REGISTRY_TOKEN: 'e',
  };
  expect(divide(env, matcherOf([])).withheld).toEqual(['CARGO_REGISTRY_TOKEN', 'GITHUB_TOKEN', 'GOPROXY']);
  expect(divide(env, matcherOf(['G*'])).withheld).toEqual(['CARGO_REGISTRY_TOKEN']);
});
