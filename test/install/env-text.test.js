import fc from 'fast-check';
import {
  addHook,
  COMPLETED,
  hasHook,
  parseEnv,
  removeHook,
  STARTED,
} from '../../src/host/installed/env-text.js';

const { name: HOOK_VARIABLE, path: HOOK, next: NEXT_HOOK_VARIABLE } = STARTED;
const END_HOOK_VARIABLE = COMPLETED.name;
const addEndHook = (text) => addHook(text, COMPLETED);
const SEEDED = { seed: 5, numRuns: 300 };
const line = fc.oneof(
  fc.string(),
  fc.constantFrom(
    `${HOOK_VARIABLE}=/own/hook.sh`,
    `${HOOK_VARIABLE}=`,
    `${END_HOOK_VARIABLE}=/own/end.sh`,
    `# ${HOOK_VARIABLE}=x`,
    'LANG=C.UTF-8',
  ),
);
const envText = fc
  .tuple(
    fc.constantFrom('', '\uFEFF'),
    fc.array(fc.tuple(line, fc.constantFrom('\n', '\r\n', '\r')), { minLength: 1 }),
  )
  .map(([mark, lines]) => mark + lines.flat().join(''));

test('it reads as the runner does: the last line wins, and nothing is trimmed or unquoted', () => {
  expect([...parseEnv('\uFEFFA=1\r\nA="2" \rB=x=y\n=z\nnothing\n')]).toEqual([
    ['A', '"2" '],
    ['B', 'x=y'],
  ]);
});

test('adding sets the hook, keeps the earlier one and every other value, and can be repeated', () => {
  fc.assert(
    fc.property(envText, (text) => {
      const expected = parseEnv(text);
      if (expected.has(HOOK_VARIABLE)) expected.set(NEXT_HOOK_VARIABLE, expected.get(HOOK_VARIABLE));
      expect(parseEnv(addHook(text))).toEqual(expected.set(HOOK_VARIABLE, HOOK));
      expect(addHook(addHook(text))).toBe(addHook(text));
    }),
    SEEDED,
  );
});

test('removing gives the very same bytes back', () => {
  fc.assert(
    fc.property(envText, (text) =>
      [addHook(text), addEndHook(addHook(text))].every((added) => removeHook(added) === text),
    ),
    SEEDED,
  );
});

test('a last line with no ending keeps its value', () => {
  expect(addHook('A=1')).toBe(`A=1\n${HOOK_VARIABLE}=${HOOK}\n`);
});

test.each(['/other.sh', ''])('a later line that sets the hook to "%s" switches ours off', (value) => {
  const text = `${addHook('')}${HOOK_VARIABLE}=${value}\n`;
  expect([hasHook(text), hasHook(addHook(text))]).toEqual([false, true]);
  expect(removeHook(text)).toBe(`${HOOK_VARIABLE}=${value}\n`);
});

test("a hook from the service's environment is kept, unless it is ours", () => {
  expect(parseEnv(addHook('', STARTED, '/service.sh')).get(NEXT_HOOK_VARIABLE)).toBe('/service.sh');
  expect(addHook('', STARTED, HOOK)).toBe(addHook(''));
});
