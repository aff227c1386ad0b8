import fc from 'fast-check';
import { matchesGlob } from '../../src/globs/globs.js';
import { keeping } from '../../src/steps/wipe/clear.js';

const prefixesOf = (path) => path.map((_, index) => path.slice(0, index + 1));

/** Asks about each folder on the way, as the wipe does. */
function survives(globs, path) {
  return (
    prefixesOf(path)
      .map(keeping(globs))
      .find((choice) => choice !== 'look') === 'keep'
  );
}

test.each([
  ['node_modules', 'node_modules/a/b', true],
  ['node_modules', 'packages/node_modules', false],
  ['node_modules', 'node_modules2', false],
  ['**/node_modules', 'packages/a/node_modules/b', true],
  ['*.log', '.hidden.log', true],
  ['*.log', 'logs/a.log', false],
  ['{a,b/c}', 'b/c/d', true],
  ['{a,b/c}', 'b/d', false],
  ['app/\\[id\\]', 'app/[id]/page', true],
])('%s keeps %s: %s', (glob, path, kept) => {
  expect(survives([glob], path.split('/'))).toBe(kept);
});

test('a folder that can hold no match is not searched', () => {
  expect(keeping(['cache/**/*.bin', '*.log'])(['node_modules'])).toBe('remove');
});

test('a file survives exactly when it or a folder above it matches', () => {
  const names = ['a', 'b', '.c', 'a.log'];
  const step = fc.constantFrom(...names, '*', '**', '?', '*.log', '{a,b}', '{a,b/a}', '[ab]');
  const glob = fc.array(step, { minLength: 1, maxLength: 4 }).map((steps) => steps.join('/'));
  const path = fc.array(fc.constantFrom(...names), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(glob, { maxLength: 3 }), path, (globs, file) => {
      const matched = prefixesOf(file).some((prefix) =>
        globs.some((each) => matchesGlob(each, prefix.join('/'))),
      );
      expect(survives(globs, file)).toBe(matched);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
