import { parsePolicy } from '../../src/policy/file.js';

const host = (line) =>
  parsePolicy(
    Buffer.from(`version: 1\nhost:\n  tier: trusted\n  throwaway: true\n  ${line}\n`),
    'host.yml',
    'host',
  ).host;

function causeOf(line) {
  try {
    return host(line);
  } catch (error) {
    return error.findings.map(({ seen }) => seen).join('\n');
  }
}

test.each([
  '[~/.npm, ~/.m2]',
  '["~/.npm, ~/.m2"]',
  '["~/.npm,~/.m2,"]',
  '[~/.npm ~/.m2]',
  '["~/{.npm,.m2}"]',
  '"${HOME}/.{npm,m2}/"',
  '["$HOME/.npm $HOME/.m2/**"]',
  '~/.npm ~/.m2',
  '\n    - ~/.npm,\n    - ~/.m2',
  '\n    - ~/.npm\n      ~/.m2',
  '\n    - "~/.npm # the cache"\n    - ~/.m2',
  '|\n    ~/.npm\n    ~/.m2',
])('keep: %j is both folders', (text) => {
  expect(host(`keep: ${text}`).keep).toEqual(['~/.npm', '~/.m2']);
});

test('a folder may have a space in its name, and in quotes a comma', () => {
  expect(host(`keep: [~/My Cache, '"/srv/a, b"']`).keep).toEqual(['~/My Cache', '/srv/a, b']);
});

test.each([
  ['[~/.npm .m2]', '".m2" is not the full path'],
  ['[~/.npm and ~/.m2]', '"and" is not the full path'],
  ['\n    - ~/.npm\n      - ~/.m2', '"-" is not the full path'],
  ['["~/.npm:~/.m2"]', 'has several folders'],
  ['["~/.npm;~/.m2"]', 'has several folders'],
  ['["~/.npm; ~/.m2"]', 'has a separator'],
  ['["~/{a,b}/{c,d}"]', 'is not the full path'],
  ['["~/.cache/[ab]"]', 'is not the full path'],
  ['[~/My\\ Cache]', 'is not the full path'],
  [`["~/{${[...Array(33).keys()]}}"]`, 'the limit is 32'],
])('keep: %j is refused', (text, cause) => {
  expect(causeOf(`keep: ${text}`)).toContain(cause);
});

test.each([
  ['20GB', 20e9],
  ['1.5 g', 1.5e9],
  ['512MiB', 512 << 20],
])('keep-limit: %s', (text, bytes) => {
  expect(host(`keep-limit: ${text}`)['keep-limit']).toBe(bytes);
});

test.each(['20', '0GB', '-1GB', '1,5GB', '10%'])('keep-limit: %s is refused', (text) => {
  expect(causeOf(`keep-limit: ${text}`)).toContain('is not a size');
});
