import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { dispatch } from '../../src/cli/commands/dispatch.js';
import { suggest } from '../../src/cli/commands/suggest.js';
import { writeStored } from '../../src/host/stored.js';
import { parseReport, readText } from '../../src/report/read.js';
import { trafficAsText } from '../../src/report/traffic.js';
import { call, finding, report, withTraffic } from '../report/sample.js';

const folder = mkdtempSync(join(tmpdir(), 'jobguard-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  if (content.version === 1) writeStored(path, content);
  else writeFileSync(path, content);
  return path;
}

const run = (...args) => dispatch([suggest], ['suggest', ...args]);
const linux = withTraffic([call('a.example.com'), call('b.example.com')]);
const arm = withTraffic([call('b.example.com'), call('c.example.com', { port: 80 })]);
const MERGED = {
  exitCode: 0,
  stdout: 'allowed-endpoints: |\n  a.example.com:443\n  b.example.com:443\n  c.example.com:80\n',
  stderr: '',
};
const logOf = (each) =>
  trafficAsText(each)
    .map((line) => `build\tPost jobguard\t2026-01-01T00:00:00Z ${line}\r\n`)
    .join('');

test('merges the reports of matrix jobs, named or in a folder', async () => {
  const files = [save('all/linux/report.json', linux), save('all/arm/report.json', arm)];
  save('all/arm/system.txt', 'no traffic here');
  expect(await run(...files)).toEqual(MERGED);
  expect(await run(join(folder, 'all'))).toEqual(MERGED);
  expect(JSON.parse((await run('--json', ...files)).stdout).endpoints).toHaveLength(3);
});

test("reads a run's log, also as PowerShell saves it", async () => {
  const log = logOf(linux) + logOf(arm);
  expect(await run(save('run.log', log))).toEqual(MERGED);
  expect(await run(save('wide.log', Buffer.from(`\ufeff${log}`, 'utf16le')))).toEqual(MERGED);
});

test('a masked secret in a log is not taken for a wildcard', async () => {
  const { exitCode, stdout } = await run(
    save('masked.log', logOf(linux).replaceAll('a.example', '***.example')),
  );
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^# .*lacks 1 entry.*\nallowed-endpoints: \|\n {2}b\.example\.com:443\n$/);
});

test.each([
  [report(), 'raised no filter'],
  [withTraffic([]), "the job's log"],
  [withTraffic([call('a.example.com')], { policy: 'block' }), 'had calls blocked'],
])('says when the list may be incomplete, %#', async (each, cause) => {
  expect(await run(save('gap.json', each))).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining(cause),
  });
});

test.each([
  ['cut.json', JSON.stringify(linux).slice(0, 50), 'is not JSON'],
  ['later.json', JSON.stringify({ ...linux, version: 2 }), '`version`'],
  ['wrong.json', JSON.stringify(withTraffic([call(7)])), '`egress.traffic.0.host`'],
  ['notes.txt', 'hello', 'neither'],
])('%s is bad input', async (name, content, cause) => {
  const { exitCode, stderr } = await run(save('good.json', linux), save(name, content));
  expect(exitCode).toBe(2);
  expect(stderr).toContain(name);
  expect(stderr).toContain(cause);
});

test('a missing file or no file is bad usage', async () => {
  expect(await run(join(folder, 'none.json'))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('ENOENT'),
  });
  expect((await run()).exitCode).toBe(2);
});

test('a report is read back whole, and writing it follows no link', () => {
  const full = { ...linux, findings: [finding({ location: { file: 'a.yml', line: 1 } })] };
  const other = save('linked/other', 'untouched');
  symlinkSync(other, join(folder, 'linked/report.json'));
  expect(parseReport(readText(save('linked/report.json', full)), 'report.json')).toEqual(full);
  expect(readFileSync(other, 'utf8')).toBe('untouched');
  expect(readdirSync(dirname(other)).sort()).toEqual(['other', 'report.json']);
});
