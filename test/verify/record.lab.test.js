import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { startLab } from '../lab/lab.js';
import { parseRecord, verify } from './fixture.js';

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

test('thousands of changes print a screenful, and the record fits actions/attest with nothing lost', async () => {
  // Long paths, so that few files are enough.
  const deep = Array(12).fill('d'.repeat(250)).join('/');
  const { record, log, top } = await verify(lab, {
    checkout: `git init -q; mkdir -p ${deep}; (cd ${deep}; seq 2000 | xargs touch); git add -A; git commit -qm all`,
    build: `cd ${deep}; chmod +x *`,
    inputs: { scan: 'd*' },
  });
  expect(log.trim().split('\n').length).toBeLessThan(15);
  expect(log).toContain('1,992 more findings of this kind, which the record lists.');
  expect(log).toContain('[verify-record-shortened]');

  const [path, fullPath] = (await lab.readFile(`${top}/output`)).match(/^\/.*/gm);
  const whole = await lab.readFile(fullPath);
  expect((await lab.readFile(path)).length).toBeLessThan(16 << 20);
  expect(whole.length).toBeGreaterThan(16 << 20);
  const full = parseRecord(whole);
  expect([full.source.changes.length, full.scan.files.length]).toEqual([2000, 2000]);
  expect(record.verdict).toBe('fail');
  expect(record.fullRecord).toEqual({
    sha256: createHash('sha256').update(whole).digest('hex'),
    omitted: {
      changes: 2000 - record.source.changes.length,
      files: 2000 - record.scan.files.length,
      findings: full.findings.length - record.findings.length,
    },
  });
});

test('a record that a release wrote still fits the schema', () => {
  const text = readFileSync(new URL('released-record.json', import.meta.url), 'utf8');
  expect(parseRecord(text).scan.unopened).toHaveLength(1);
});
