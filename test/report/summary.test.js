import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { renderSummary, writeSummary } from '../../src/report/summary.js';
import { call, finding, HOSTILE, report, withTraffic } from './sample.js';

const heading = (summary) => summary.split('\n')[0];

test.each([
  [{}, '### ✅ jobguard passed this job'],
  [{ verdict: 'fail', findings: [finding()] }, '### ❌ jobguard refused this job'],
  [
    { verdict: 'fail', findings: [finding({ kind: 'unverified' })] },
    '### ❌ jobguard could not verify this job, and refused it',
  ],
  [
    { verdict: 'fail', mode: 'audit', findings: [finding()] },
    '### ⚠️ jobguard would refuse this job (audit mode)',
  ],
])('the first line is the verdict, %#', (fields, expected) => {
  expect(heading(renderSummary(report(fields), 'start'))).toBe(expected);
});

test('errors are in view and advice is folded', () => {
  const findings = [finding({ severity: 'warning', id: 'posture-sudo' }), finding()];
  const [shown, folded] = renderSummary(report({ verdict: 'fail', findings }), 'start').split('<details>');
  for (const text of [
    'refs/heads/main',
    'workspace (1,200 leftovers)',
    'fork-refused',
    'someone/app',
    '<code>forks: approved</code>',
  ]) {
    expect(shown).toContain(text);
  }
  expect(folded).toMatch(/1 warning.*posture-sudo/s);
});

test('the end shows blocked calls first, and in audit the list to paste', () => {
  const traffic = [
    call('ok.example.com', { outcome: 'allowed' }),
    call('new.example.com', { count: 3, process: 'curl' }),
    call('new.example.com', { protocol: 'dns', port: 0 }),
    call('runner.example.com', { platform: true }),
  ];
  const summary = renderSummary(withTraffic(traffic), 'end');
  expect(heading(summary)).toBe('### ⚠️ jobguard egress (audit): 1 destination would be blocked, 1 allowed');
  expect(summary).toMatch(/new\.example\.com:443.*>3<.*curl.*ok\.example.*<details>.*runner\.example/s);
  expect(summary).toContain(
    '```yaml\nallowed-endpoints: |\n  new.example.com:443\n  ok.example.com:443\n```',
  );
});

test('blocked calls get a finding beside their table only where they fail the job', () => {
  const summary = (severity) =>
    renderSummary(
      { ...withTraffic([call('new.example.com')]), findings: [finding({ id: 'egress-blocked', severity })] },
      'end',
    );
  expect(summary('warning')).not.toContain('egress-blocked');
  expect(summary('error')).toContain('egress-blocked');
});

test('hostile text stays text', () => {
  const traffic = [
    call(HOSTILE, { protocol: HOSTILE, reason: HOSTILE, process: HOSTILE, container: HOSTILE }),
  ];
  const hostile = {
    ...withTraffic(traffic),
    headSha: HOSTILE,
    job: { event: HOSTILE, ref: HOSTILE, actor: HOSTILE, runner: HOSTILE },
    findings: [finding({ seen: HOSTILE, fix: HOSTILE })],
  };
  for (const phase of ['start', 'end']) {
    const [, ...blocks] = renderSummary(hostile, phase).trim().split('\n\n');
    const html = blocks.filter((block) => block !== "```yaml\nallowed-endpoints: ''\n```");
    // Markdown is not read in a block that starts with one of these tags.
    expect(html.filter((block) => !/^<\/?(p|table|details)>/.test(block))).toEqual([]);
    const tags = /<\/?(p|b|br|code|table|tr|blockquote|details|summary|t[dh]( align="\w+")?)>/g;
    expect(html.join('').replace(tags, '')).not.toMatch(/[<>]/);
    expect(html.join('').match(/<\/table>/g)).toHaveLength(1);
  }
});

test('the summary stays under 1 MiB whatever the job did, and says what it left out', () => {
  const long = `${'a'.repeat(60)}.`.repeat(3);
  const noisy = { reason: '"'.repeat(999), process: '\u{e0001}'.repeat(999) };
  const traffic = Array.from({ length: 100_000 }, (_, index) =>
    call(`${long}h${index}.example.com`, {
      ...noisy,
      outcome: index % 3 ? 'blocked' : 'allowed',
      platform: index % 10 ? true : undefined,
    }),
  );
  const findings = Array(500).fill(finding({ seen: '<'.repeat(9999), fix: '<'.repeat(9999) }));
  const flooded = { ...withTraffic(traffic, { unlisted: 7 }), findings };
  const [start, end] = ['start', 'end'].map((phase) => renderSummary(flooded, phase));
  expect(Buffer.byteLength(start + end)).toBeLessThan(1024 * 1024);
  for (const text of ['more findings', 'more destinations', '7 more calls', 'cut short'])
    expect(end).toContain(text);
});

test('writeSummary appends, and a missing or unwritable file does not throw', () => {
  const folder = mkdtempSync(join(tmpdir(), 'jobguard-'));
  const log = jest.spyOn(console, 'log').mockImplementation(() => {});
  try {
    const path = join(folder, 'summary.md');
    for (const target of [path, path, '', folder]) {
      process.env.GITHUB_STEP_SUMMARY = target;
      writeSummary(report(), 'start');
    }
    expect(readFileSync(path, 'utf8')).toBe(renderSummary(report(), 'start').repeat(2));
    expect(log.mock.calls).toEqual([[expect.stringContaining('EISDIR')]]);
  } finally {
    delete process.env.GITHUB_STEP_SUMMARY;
    log.mockRestore();
    rmSync(folder, { recursive: true });
  }
});
