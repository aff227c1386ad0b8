import fc from 'fast-check';
import { CREDENTIAL_LOCATIONS } from '../../src/host/credential-locations.js';
import { withoutNewLogins } from '../../src/host/credential-files.js';

const after = (path, before, now) =>
  withoutNewLogins(
    Buffer.from(now),
    Buffer.from(before),
    CREDENTIAL_LOCATIONS.find((location) => location.path === path),
  )?.toString();
const [ADMINS, JOBS] = ['//a.example.com/:_authToken=admins\n', '//b.example.com/:_authToken=jobs\n'];

test.each([
  ['a new file keeps its settings', '', `fund=false\n${JOBS}`, 'fund=false\n'],
  ['an appended setting stays', ADMINS, `${ADMINS}${JOBS}fund=false\n`, `${ADMINS}fund=false\n`],
  ['a replaced login comes back', ADMINS, ADMINS.replace('admins', 'jobs'), ADMINS],
  ['a file without a last line break', 'fund=false', `fund=false${JOBS}`.replace('//', '\n//'), 'fund=false'],
  ['a new setting is no login', ADMINS, `fund=false\n${ADMINS}`, undefined],
  ['nor is a reference', '', '//a.example.com/:_authToken=${NPM_TOKEN}\n', undefined],
  ['a logout is not undone', `${ADMINS}fund=false\n`, 'fund=false\n', undefined],
])('%s', (_, before, now, wanted) => {
  expect(after('.npmrc', before, now)).toBe(wanted);
});

test("however a job mixes its login into the admin's lines, it goes and they stay", () => {
  const lines = fc.shuffledSubarray([ADMINS, 'fund=false\n', '# note\r\n', '_auth=more\n']);
  fc.assert(
    fc.property(lines, fc.nat(4), fc.nat(2), (admins, at, overwritten) => {
      const now = admins.toSpliced(at, overwritten, JOBS).join('');
      expect(after('.npmrc', admins.join(''), now)).toBe(admins.join(''));
    }),
    { seed: 1, numRuns: 300 },
  );
});
