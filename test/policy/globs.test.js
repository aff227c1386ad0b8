import fc from 'fast-check';
import picomatch from 'picomatch';
import { compileGlob } from '../../src/globs/globs.js';

const joined = (parts, maxLength) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength }).map((chosen) => chosen.join(''));
const GLOB_PARTS =
  `a b . / * ** /**/ ? + [ab] [!a] [^a] [0-9] [[:digit:]] {a,b} {a,b/*} {1..3} !(a) +(a*) *(b) @(a) ?(b)
  ( ) [ ] { } , \\ \\* ^ $ - é`.split(/\s+/);
const PATH_PARTS = ['a', 'a', 'b', 'A', '1', '2', '.', '/', '*', '+', '-', 'é', '\n'];

test.each([{}, { nocase: true }, { nobrace: true, noextglob: true, nonegate: true, posix: true }])(
  'with the options %j, a glob matches what picomatch says',
  (options) => {
    let matched = 0;
    const paths = fc.array(joined(PATH_PARTS, 5), { minLength: 20, maxLength: 20 });
    const agrees = fc.property(joined(GLOB_PARTS, 5), paths, (glob, some) => {
      const theirs = some.filter((path) => picomatch(glob, { dot: true, windows: false, ...options })(path));
      matched += theirs.length;
      expect(some.filter(compileGlob(glob, options))).toEqual(theirs);
    });
    fc.assert(agrees, { seed: 16, numRuns: 2000 });
    expect(matched).toBeGreaterThan(500);
  },
);

// With backtracking, none of these ends within the hour.
test.each([
  ['refs/heads/*-*-*-*-*-*-*-*.x', `refs/heads/${'a-'.repeat(120)}`, '.x'],
  [`${'**/a/'.repeat(12)}x`, 'a/'.repeat(120), 'x'],
  [`${'{a,a}'.repeat(60)}x`, 'a'.repeat(60), 'x'],
  [`${'[a]+'.repeat(12)}x`, 'a'.repeat(240), 'x'],
  [`${'!(b)'.repeat(12)}x`, 'a'.repeat(240), 'x'],
])('%s is matched without backtracking', (glob, path, ending) => {
  expect([path, path + ending].map(compileGlob(glob))).toEqual([false, true]);
});
