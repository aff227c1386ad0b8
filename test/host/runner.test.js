import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readRunner } from '../../src/host/runner.js';

let dir;
beforeEach(() => (dir = mkdtempSync(join(tmpdir(), 'runner-'))));
afterEach(() => rmSync(dir, { recursive: true }));
const write = (name, text) => writeFileSync(join(dir, name), text);

test('reads what config.sh writes', () => {
  const settings = { agentId: 2, agentName: 'one', serverUrl: 'https://a.example.com/x/', workFolder: 'w' };
  write('.runner', `\uFEFF${JSON.stringify(settings, null, 2)}`);
  expect(readRunner(dir)).toEqual({
    name: 'one',
    ephemeral: false,
    disableUpdate: false,
    workFolder: join(dir, 'w'),
    serverUrls: ['https://a.example.com/x/'],
  });
});

test('reads a just-in-time registration', () => {
  const settings = { AgentName: 'jit', Ephemeral: 'True', DisableUpdate: 'False', PoolName: null };
  write('.runner', JSON.stringify({ ...settings, ServerUrlV2: '', WorkFolder: '/mnt/work' }));
  expect(readRunner(dir)).toEqual({
    name: 'jit',
    ephemeral: true,
    disableUpdate: false,
    workFolder: '/mnt/work',
    serverUrls: [],
  });
});

test('a migrated runner keeps the services of both files', () => {
  write('.runner', '{"serverUrl":"https://a.example.com"}');
  write('.runner_migrated', '{"serverUrl":"https://a.example.com","serverUrlV2":"https://b.example.com"}');
  expect(readRunner(dir).serverUrls).toEqual(['https://a.example.com', 'https://b.example.com']);
});

test.each(['', '{', 'null', '[]', '"text"'])('%j is no registration', (text) => {
  write('.runner', text);
  expect(readRunner(dir)).toBeUndefined();
});

test('a missing file or a FIFO is no registration', () => {
  expect(readRunner(dir)).toBeUndefined();
  execFileSync('mkfifo', [join(dir, '.runner')]);
  expect(readRunner(dir)).toBeUndefined();
});
