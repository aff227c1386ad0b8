import fc from 'fast-check';
import { Lexer, stringify } from 'yaml';
import { guardWorkflow } from '../../src/cli/init/repository.js';
import { lexWorkflow } from '../../src/policy/yaml-lexer.js';
import { at, parseTree } from '../../src/cli/lint/workflow.js';
import { GUARD } from '../commands/cli.js';
import { lint } from './marked.js';

const workflow = (value) => `on: push
jobs:
  a:
    steps:
      - env:
          V: ${value}
        run: x
  b:
    steps:
      - run: x
`;

test.each([
  ["'one\n\n          two'", { text: 'one\ntwo' }],
  ['"one\n# two\n  three"', { text: 'one # two three' }],
  [
    "{ a: 'it''\n'' b', c: [\n1] }",
    {
      map: new Map([
        ['a', { line: 6, text: "it' ' b" }],
        ['c', { line: 7, list: [{ line: 8, text: '1', typed: true }] }],
      ]),
    },
  ],
  ["[\n          one,\n  'two'\n]", { list: [{ text: 'one' }, { text: 'two' }] }],
])('%j is read as the runner reads it', (value, expected) => {
  const [step] = at(parseTree(workflow(value), 'ci.yml').root, 'jobs', 'a', 'steps').list;
  expect(at(step, 'env', 'V')).toMatchObject(expected);
  const { text } = guardWorkflow(workflow(value), 'ci.yml', {
    uses: GUARD,
    isGuard: (uses) => uses === GUARD,
  });
  expect(text).toContain(value);
  expect(lint(text, { allowAudit: true }).findings.map(({ id }) => id)).toEqual([
    'lint-guard-audit',
    'lint-guard-audit',
  ]);
});

test.each(["'open", '[open', 'x\n---\nb: 1\n#'])('%j is still unreadable', (value) => {
  expect(lint(workflow(value)).findings.map(({ id }) => id)).toEqual(['lint-unreadable']);
});

test("valid YAML is cut into the library's own lexemes, and no text is lost from any other", () => {
  const style = fc.record({
    collectionStyle: fc.constantFrom('block', 'flow'),
    defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_LITERAL'),
    lineWidth: fc.constant(20),
  });
  const junk = fc.array(
    fc.constantFrom('a: ', '- ', "'", '"', '[', ']', '{', '}', '\n', '  ', '|', '#', 'x', '\\'),
    { maxLength: 25 },
  );
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 3 }), style, junk, (value, options, parts) => {
      const text = stringify({ value }, options);
      expect([...lexWorkflow(text)]).toEqual([...new Lexer().lex(text)]);
      expect([...lexWorkflow(parts.join(''))].join('').replace(/[^\P{Cc}\n]/gu, '')).toBe(parts.join(''));
    }),
    { seed: 1, numRuns: 500 },
  );
});
