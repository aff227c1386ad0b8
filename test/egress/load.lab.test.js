import { startLab } from '../lab/lab.js';
import { soaked } from '../soak.js';
import { curl, finish, rows } from './guarded.js';
import { jobToLoad, load, LONG, megabytes, startEcho } from './loads.js';

const LIMIT_MB = 150;
const IN_A_ROW = soaked(50_000);
const NAMES = soaked(100_000);

let lab;
let job;
beforeAll(async () => {
  lab = await startLab({ sudo: true });
  await startEcho(lab);
  job = await jobToLoad(lab, 'block');
});
afterAll(() => lab.stop());

async function honestCallsPass() {
  const { stdout } = await job.exec(
    `${curl('https://allowed.example.com http://allowed.example.com').join(' ')}; dig +tcp +short allowed.example.com`,
  );
  expect(stdout).toMatch(/hello.*\nhello.*\n203.0.113.10/);
  expect(await megabytes(lab)).toBeLessThan(LIMIT_MB);
}

test('1,000 connections at once lose nothing', () => load(lab, 'together', 1000, honestCallsPass));

test(
  `${IN_A_ROW} in a row lose nothing, and the agent does not grow`,
  async () => {
    await load(lab, 'serial', IN_A_ROW * 0.4);
    const warm = await megabytes(lab);
    await load(lab, 'serial', IN_A_ROW * 0.6);
    expect(await megabytes(lab)).toBeLessThan(Math.min(warm + 15, LIMIT_MB));
  },
  LONG,
);

test('6,000 clients that stall do not starve others', () => load(lab, 'stall', 6000, honestCallsPass));

test(
  'malformed DNS, TLS and HTTP do no harm',
  async () => {
    await load(lab, 'malformed', 500);
    await honestCallsPass();
  },
  LONG,
);

test(
  `${NAMES} denied names leave memory bounded`,
  async () => {
    await load(lab, 'names', NAMES);
    await honestCallsPass();
  },
  LONG,
);

test('the relay never ended, every call was counted, and the summary fits', async () => {
  const result = await finish(lab, job);
  const { restarts, unlisted } = result.report.egress;
  expect(restarts).toBe(0);
  expect(rows(result, { host: 'echo.example.com', port: 443 })[0].count).toBeGreaterThanOrEqual(
    IN_A_ROW + 1000,
  );
  expect(rows(result, { outcome: 'blocked' }).length + unlisted).toBeGreaterThanOrEqual(NAMES);
  expect(Buffer.byteLength(result.steps['guard:post'].summary)).toBeLessThan(1024 * 1024);
});

test('audit loses none of 1,000 connections at once, or of 1,000 in a row', async () => {
  job = await jobToLoad(lab, 'audit');
  await load(lab, 'together', 1000, honestCallsPass);
  await load(lab, 'serial', 1000);
  expect(rows(await finish(lab, job), { host: 'echo.example.com', port: 443 })[0].count).toBe(2000);
});
