import { scopesLeft } from '../../src/steps/guard/wipe.js';
import { strictest } from '../../src/protocol/limits.js';

const plan = (scopes, keep = [], dryRun = false) => ({ scopes, keep, dryRun });
const [WORK, KEYS] = ['workspace', 'credentials'];

test.each([
  ['the same', plan([WORK]), plan([WORK]), [], plan([WORK])],
  ['nothing', plan([WORK]), plan([]), [], plan([WORK])],
  ['another scope', plan([WORK], ['a']), plan([KEYS]), [KEYS], plan([WORK, KEYS], ['a'])],
  ['to keep more', plan([WORK], ['a']), plan([WORK], ['a', 'b']), [], plan([WORK], ['a'])],
  ['to keep less', plan([WORK], ['a', 'b']), plan([WORK], ['a']), [WORK], plan([WORK], ['a'])],
  ['the first wipe', plan([]), plan([WORK], ['a']), [WORK], plan([WORK], ['a'])],
  ['an audit', plan([WORK]), plan([WORK, KEYS], [], true), [KEYS], plan([WORK])],
  ['a real wipe after an audit', plan([WORK, KEYS], [], true), plan([WORK]), [WORK], plan([WORK])],
])('the action asks for %s', (_name, hook, action, now, atTheEnd) => {
  expect(scopesLeft(hook, action)).toEqual(now);
  expect(strictest(hook, action)).toEqual(atTheEnd);
});
