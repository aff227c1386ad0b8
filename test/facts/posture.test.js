import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { secretNames } from '../../src/decide/facts/posture-secrets.js';
import { allowedCommands, configAcceptsPasswords, postureFacts } from '../../src/decide/facts/posture.js';

test.each([
  ['NPM_TOKEN', 'abcdef', true],
  ['db_password', 'abcdef', true],
  ['AWS_SECRET_ACCESS_KEY', `/${'a'.repeat(39)}`, true],
  ['ANYTHING', `ghp_${'a'.repeat(36)}`, true],
  ['NPM_TOKEN', '', false],
  ['GOOGLE_APPLICATION_CREDENTIALS', '/etc/key.json', false],
  ['PERSIST_CREDENTIALS', 'false', false],
  ['CACHE_KEY', 'abcdef', false],
  ['INPUT_TOKEN', `ghs_${'a'.repeat(36)}`, false],
  ['ACTIONS_RUNTIME_TOKEN', 'abcdef', false],
  ['ACTIONS_ID_TOKEN_REQUEST_TOKEN', 'abcdef', false],
])('%s=%s is a secret: %s', (name, value, secret) => {
  expect(secretNames({ [name]: value })).toEqual(secret ? [name] : []);
});

test.each([
  ['    (root) NOPASSWD: /opt/jobguard/helper \\"\\"', []],
  ['    (ALL : ALL) ALL', ['ALL']],
  ['    (root) NOPASSWD: /bin/a, !/bin/b,\n        SETENV: /bin/c d', ['/bin/a', '/bin/c d']],
  ['    (ALL) NOPASSWD: ALL\n    (ALL : ALL) NOPASSWD: !ALL', []],
])('sudo -l with %j allows %j', (rules, commands) => {
  expect(allowedCommands(`User runner may run the following commands on lab:\n${rules}\n`)).toEqual(commands);
});

describe('sshd_config', () => {
  let folder;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'jobguard-ssh-'));
    mkdirSync(join(folder, 'more'));
    writeFileSync(join(folder, 'more/50-image.conf'), 'PasswordAuthentication yes\n');
    writeFileSync(join(folder, 'more/60-admin.conf'), 'PasswordAuthentication no\n');
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test.each([
    ['#PasswordAuthentication no', true],
    ['  passwordauthentication=No\r\nPasswordAuthentication yes', false],
    ['Include more/*.conf\nPasswordAuthentication no', true],
    ['Include more/60-admin.conf none/*.conf', false],
    ['PasswordAuthentication no\nMatch User admin\n  PasswordAuthentication yes', true],
    ['Match User admin\n  PasswordAuthentication no', true],
    ['Include config\nPasswordAuthentication no', false],
    ['Include more', undefined],
  ])('%j accepts passwords: %s', (text, accepts) => {
    writeFileSync(join(folder, 'config'), text);
    expect(configAcceptsPasswords(join(folder, 'config'))).toBe(accepts);
  });
});

test("inside a job's container, nothing is claimed about the runner", () => {
  expect(postureFacts({ env: { GITHUB_WORKSPACE: '/__w/widgets/widgets' } })).toEqual({
    hosted: false,
    secretNames: [],
  });
});

test.each([
  ['darwin', 'boolean'],
  ['win32', 'undefined'],
])('on %s, what only Linux shows stays unknown', async (value, root) => {
  const platform = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value });
  try {
    jest.resetModules();
    const fresh = await import('../../src/decide/facts/posture.js');
    const facts = fresh.postureFacts({ env: {}, runner: { ephemeral: false, disableUpdate: true } });
    expect(facts).toMatchObject({ persistent: true, updatesOff: true });
    expect([typeof facts.root, facts.workerMemoryReadable]).toEqual([root, undefined]);
  } finally {
    Object.defineProperty(process, 'platform', platform);
  }
});
