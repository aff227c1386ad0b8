import fc from 'fast-check';
import { findingsAsLog, findingsAsText } from '../../src/report/log.js';
import { plain } from '../../src/report/text.js';
import { finding, HOSTILE } from './sample.js';

/** The commands that the runner would find in this output. */
function commands(lines) {
  const text = lines.join('\n');
  expect(text).not.toContain('##[');
  return text.split(/[\r\n]/).flatMap((line) => {
    const [, name, properties, data] = /^\s*::([\w-]+) ?(.*?)::(.*)$/s.exec(line) ?? [];
    const message = data?.replaceAll('%0A', '\n').replaceAll('%25', '%');
    return name ? { name, properties, message } : [];
  });
}

test('a finding is one annotation with its id, what was seen, why and the fix', () => {
  const location = { file: 'a,b.yml', line: 3 };
  expect(commands(findingsAsLog([finding({ location })], 'enforce'))).toEqual([
    {
      name: 'error',
      properties: 'title=jobguard%3A fork-refused,file=a%2Cb.yml,line=3',
      message: [
        'The code comes from a fork [fork-refused]',
        'a,b.yml:3: The pull request is from someone/app.',
        'Why: It would run with secrets.',
        'Fix: Set `forks: approved`.',
      ].join('\n'),
    },
  ]);
});

test('in audit mode an error is a warning that says what enforce would do', () => {
  expect(commands(findingsAsLog([finding()], 'audit'))).toMatchObject([
    { name: 'warning', message: expect.stringMatching(/^Enforce would refuse the job: The code/) },
  ]);
});

test('past ten of a type, the rest are counted and printed in full', () => {
  const many = Array.from({ length: 25 }, (_, index) => finding({ seen: `number ${index}.` }));
  const lines = findingsAsLog([finding({ severity: 'notice' }), ...many], 'enforce');
  expect(commands(lines).map(({ name }) => name)).toEqual([...Array(10).fill('error'), 'notice']);
  expect(commands(lines)[9].message).toBe('16 more errors follow in the log.');
  for (const { seen } of many) expect(lines.join('\n')).toContain(seen);
});

test("the machine's posture takes one annotation, and leaves the last word to the job's own findings", () => {
  const posture = (id, severity = 'warning') => finding({ id, severity, seen: `Seen ${id}.` });
  const lines = findingsAsLog(
    [
      posture('posture-root', 'error'),
      ...['posture-sudo', 'posture-ssh-password', 'posture-env-secrets'].map((id) => posture(id)),
    ],
    'audit',
  );
  expect(commands(lines).map(({ name, properties }) => `${name} ${properties}`.trim())).toEqual([
    'warning title=jobguard%3A posture',
    'group',
    'endgroup',
    'warning title=jobguard%3A posture-root',
    'warning title=jobguard%3A posture-env-secrets',
  ]);
  expect(commands(lines)[0].message).toMatch(/\[posture-sudo\].*\[posture-ssh-password\]/);
  expect(lines.join('\n')).toMatch(/::group::.*Seen posture-sudo.*Seen posture-ssh-password.*::endgroup::/s);

  const crowded = findingsAsLog([posture('posture-sudo'), ...Array(10).fill(finding())], 'audit');
  expect(commands(crowded).filter(({ name }) => name === 'warning')).toHaveLength(10);
});

test('a long finding is cut to 4096 characters and keeps its fix', () => {
  const [{ message }] = commands(findingsAsLog([finding({ seen: '\0😀'.repeat(9000) })], 'enforce'));
  expect(message.length).toBeLessThanOrEqual(4096);
  expect(message).toMatch(/Fix: Set `forks: approved`\.$/);
});

test('hostile text adds no command and no line', () => {
  const hostile = finding({ seen: HOSTILE, fix: HOSTILE, location: { file: HOSTILE } });
  const found = commands(findingsAsLog(Array(12).fill(hostile), 'enforce'));
  expect(found.map(({ name }) => name)).toEqual(Array(10).fill('error'));
  expect(found[0].message.split('\n')).toHaveLength(4);
  expect(findingsAsText([hostile]).split('\n')).toHaveLength(4);
  expect(commands([findingsAsText([finding({ seen: '::error::x' })])])).toEqual([]);
});

test('plain keeps ordinary text, and leaves nothing that the runner or a terminal acts on', () => {
  expect(plain('Grüße, [2001:db8::1]:22 C:\\a 日本')).toBe('Grüße, [2001:db8::1]:22 C:\\a 日本');
  const piece = fc.constantFrom('#', '[', ':', ' ', '\n', '\r', '\u0085', '\u001b', '\u00a0', 'error');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      expect(plain(pieces.join(''))).not.toMatch(/\p{Cc}|##\[|^\s*::/u);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
