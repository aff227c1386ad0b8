import { startLab } from '../lab/lab.js';
import { agentOf, curl, finish, heldJob, program, rows } from './guarded.js';

const ECHO = '203.0.113.41';
const LIMIT_MB = 150;
const LONG = 400_000;

let lab;
let job;
beforeAll(async () => {
  lab = await startLab({ sudo: true });
  // The world's own servers hold port 443 and note every call, so a bare one stands behind it.
  await lab.world.run(
    `ip address add ${ECHO}/32 dev lo
    nft 'add table ip load; add chain ip load in { type nat hook prerouting priority -150; }; add rule ip load in ip daddr ${ECHO} tcp dport 443 dnat to ${ECHO}:4430'`,
    { check: true },
  );
  await (await lab.world.spawn(program('echo-server.js', ECHO, 4430))).waitFor(/ready/);
  await lab.world.setDns('echo.example.com', { A: [ECHO] });
  job = await heldJob(lab, {
    'allowed-endpoints': 'echo.example.com allowed.example.com allowed.example.com:80',
    'egress-scope': 'machine',
  });
});
afterAll(() => lab.stop());

/** Both processes' own pages, and the pages of Node's files once. */
async function agentMegabytes() {
  const sizes = await Promise.all(
    Object.values(await agentOf(lab)).map(async (pid) => {
      const status = await lab.readFile(`/proc/${pid}/status`);
      return ['RssAnon', 'RssFile'].map(
        (field) => Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)[1]) / 1024,
      );
    }),
  );
  const total = Math.round(sizes[0][0] + sizes[1][0] + Math.max(sizes[0][1], sizes[1][1]));
  if (process.env.SHOW_MEMORY) process.stderr.write(`${expect.getState().currentTestName}: ${total} MB\n`);
  return total;
}

const load = async (kind, count) =>
  Number((await lab.user(program('load.js', kind, count, ECHO), { timeoutMs: LONG })).stdout);

async function whileHeld(kind, count, check) {
  const clients = await lab.spawn(program('load.js', kind, count, ECHO), { user: 'runner' });
  await clients.waitFor(/\d+\n/);
  expect(Number(clients.stdout)).toBe(count);
  await check();
  await clients.kill();
}

async function honestCallsPass() {
  const { stdout } = await job.exec(
    `${curl('https://allowed.example.com http://allowed.example.com').join(' ')}; dig +tcp +short allowed.example.com`,
  );
  expect(stdout).toMatch(/hello.*\nhello.*\n203.0.113.10/);
  expect(await agentMegabytes()).toBeLessThan(LIMIT_MB);
}

test('1,000 connections at once lose nothing', () => whileHeld('together', 1000, honestCallsPass));

test(
  '50,000 in a row lose nothing, and the agent does not grow',
  async () => {
    expect(await load('serial', 20_000)).toBe(20_000);
    const warm = await agentMegabytes();
    expect(await load('serial', 30_000)).toBe(30_000);
    expect(await agentMegabytes()).toBeLessThan(Math.min(warm + 15, LIMIT_MB));
  },
  LONG,
);

test('6,000 clients that stall do not starve others', () => whileHeld('stall', 6000, honestCallsPass));

test(
  'malformed DNS, TLS and HTTP do no harm',
  async () => {
    expect(await load('malformed', 500)).toBe(500);
    await honestCallsPass();
  },
  LONG,
);

test(
  '100,000 denied names leave memory bounded',
  async () => {
    expect(await load('names', 100_000)).toBe(100_000);
    await honestCallsPass();
  },
  LONG,
);

test('the relay never ended, every call was counted, and the summary fits', async () => {
  const result = await finish(lab, job);
  const { restarts, unlisted } = result.report.egress;
  expect(restarts).toBe(0);
  expect(rows(result, { host: 'echo.example.com', port: 443 })[0].count).toBeGreaterThanOrEqual(51_000);
  expect(rows(result, { outcome: 'blocked' }).length + unlisted).toBeGreaterThanOrEqual(100_000);
  expect(Buffer.byteLength(result.steps['guard:post'].summary)).toBeLessThan(1024 * 1024);
});

test('audit loses none of 1,000 connections at once, or of 1,000 in a row', async () => {
  job = await heldJob(lab, { 'egress-policy': 'audit', 'egress-scope': 'machine' });
  await whileHeld('together', 1000, honestCallsPass);
  expect(await load('serial', 1000)).toBe(1000);
  expect(rows(await finish(lab, job), { host: 'echo.example.com', port: 443 })[0].count).toBe(2000);
});
