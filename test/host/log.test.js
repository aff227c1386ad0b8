import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { appendHostLog } from '../../src/host/log.js';

const MIB = 1024 * 1024;

let folder;
let log;
const records = (file) =>
  readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'jobguard-log-'));
  log = join(folder, 'log');
});
afterEach(() => rmSync(folder, { recursive: true }));

test('each record is one line, whatever its text, with a version and a time', () => {
  appendHostLog(log, { seen: 'a\n{"verdict":"pass"}' });
  expect(records(log)).toEqual([
    { version: 1, time: expect.stringMatching(/^\d{4}-.*Z$/), seen: 'a\n{"verdict":"pass"}' },
  ]);
  expect(statSync(log).mode & 0o007).toBe(0);
});

test('a huge record keeps its short fields, and says that it was cut', () => {
  appendHostLog(log, { verdict: 'fail', findings: 'x'.repeat(MIB) });
  expect(records(log)).toEqual([{ version: 1, time: expect.any(String), verdict: 'fail', truncated: true }]);
});

test('it stays at five files of about 10 MiB, with the newest records and no gap', () => {
  const [count, text] = [1200, 'x'.repeat(60_000)];
  for (let number = 0; number < count; number++) appendHostLog(log, { number, text });
  const names = readdirSync(folder).sort();
  expect(names).toEqual(['log', 'log.1', 'log.2', 'log.3', 'log.4']);
  for (const name of names) expect(statSync(join(folder, name)).size).toBeLessThan(10.1 * MIB);
  const numbers = names.reverse().flatMap((name) => records(join(folder, name)).map(({ number }) => number));
  expect(numbers).toEqual(numbers.map((_, at) => count - numbers.length + at));
});

test('it leaves the rotation to a writer that holds the lock, but not to one that died with it', () => {
  writeFileSync(log, '\n'.repeat(10 * MIB));
  mkdirSync(`${log}.lock`);
  utimesSync(`${log}.lock`, new Date(), new Date(Date.now() + 3_600_000));
  appendHostLog(log, {});
  expect(readdirSync(folder).sort()).toEqual(['log', 'log.lock']);
  utimesSync(`${log}.lock`, 0, 0);
  appendHostLog(log, {});
  expect(readdirSync(folder).sort()).toEqual(['log', 'log.1']);
});
