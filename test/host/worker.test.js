import fc from 'fast-check';
import { listedAncestors, listProcesses, parseCim, parsePs } from '../../src/host/process-table.js';
import { workerAmong } from '../../src/host/worker.js';

// Written to the formats of macOS's ps and of the PowerShell script, not captured on those systems.
const PS = `    1     0 Mon Nov  2 08:00:01 2026     /sbin/launchd
  612     1 Mon Nov  2 08:01:10 2026     /Users/ci/other/bin/Runner.Listener
  640     1 Mon Nov  2 08:01:11 2026     /Users/ci/actions runner/bin/Runner.Listener
 7001   612 Thu Nov 12 14:29:50 2026     /Users/ci/other/bin/Runner.Worker
70110   640 Thu Nov 12 14:30:02 2026     /Users/ci/actions runner/bin.2.336.0/Runner.Worker
70142 70110 Thu Nov 12 14:30:05 2026     /bin/bash
70143 70142 Thu Nov 12 14:30:05 2026     /Users/ci/actions runner/externals/node24/bin/node
70150     1 Thu Nov 12 14:30:06 2026     node
70151 70150 Thu Nov 12 14:30:06 2026     <defunct>
`;

const CIM = [
  '\uFEFF0|0|1794400000000|',
  '4|0|1794400000000|',
  '3300|812|1794400050000|C:\\actions-runner\\bin\\RunnerService.exe',
  '3420|3300|1794400051000|C:\\actions-runner\\bin\\Runner.Listener.exe',
  '5120|3420|1794493802000|C:\\Läufer 1\\bin.2.336.0\\Runner.Worker.exe',
  '6004|5120|1794493805000|C:\\actions-runner\\externals\\node24\\bin\\node.exe',
  '2208|5120|1794400099000|C:\\tools\\node.exe',
  '',
].join('\r\n');

const onMac = (pid) => workerAmong(listedAncestors(pid, parsePs(PS)), 'darwin');
const onWindows = (pid) => workerAmong(listedAncestors(pid, parseCim(CIM)), 'win32');

test("on macOS, the worker is the step's own ancestor", () => {
  const started = Date.UTC(2026, 10, 12, 14, 30, 2);
  expect(parsePs(PS)).toHaveLength(9);
  expect(onMac(70143)).toEqual({ pid: 70110, started, runnerDir: '/Users/ci/actions runner' });
  expect(onMac(70150)).toBeUndefined();
});

test("on Windows, the worker is the step's own ancestor", () => {
  expect(parseCim(CIM)).toHaveLength(7);
  expect(onWindows(6004)).toEqual({ pid: 5120, started: 1794493802000, runnerDir: 'C:\\Läufer 1' });
});

test("on Windows, a worker that only reuses the parent's id is left alone", () => {
  expect(onWindows(2208)).toBeUndefined();
});

test.each(['/opt/Runner.Worker/bin/node', '/opt/bin/Runner.Worker.sh', '/opt/bin/My.Runner.Worker', ''])(
  '"%s" is not a worker',
  (executable) => {
    expect(workerAmong([{ pid: 5, started: 1, executable }], 'linux')).toBeUndefined();
  },
);

test('of two workers among the ancestors, the nearest runs this job', () => {
  const worker = (pid) => ({ pid, started: pid, executable: `/runner${pid}/bin/Runner.Worker` });
  expect(workerAmong([worker(9), worker(3)], 'linux').runnerDir).toBe('/runner9');
});

test("the macOS command line also reads this system's ps", () => {
  const self = listProcesses().find(({ pid }) => pid === process.pid);
  expect(self.parent).toBe(process.ppid);
  expect(self.started).toBeGreaterThan(Date.UTC(2020, 0));
});

test('any text gives whole entries, and any table a chain without repeats', () => {
  const damaged = fc
    .tuple(fc.constantFrom(PS, CIM), fc.nat(600), fc.nat(40), fc.string())
    .map(([text, at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
  fc.assert(
    fc.property(damaged, (text) => {
      for (const { pid, parent, started } of [...parsePs(text), ...parseCim(text)]) {
        expect([pid, parent, started].every(Number.isFinite)).toBe(true);
      }
    }),
    { seed: 1 },
  );
  const entry = fc.record({ pid: fc.nat(5), parent: fc.nat(5), started: fc.nat(1) });
  fc.assert(
    fc.property(fc.array(entry), (table) => {
      const pids = [0, ...listedAncestors(0, table).map(({ pid }) => pid)];
      expect(new Set(pids).size).toBe(pids.length);
    }),
    { seed: 1 },
  );
});
