import { startLab } from '../lab/lab.js';
import { soaked } from '../soak.js';
import { expectPassed, finished, hostLog, idle, install, step } from './host-fixture.js';

const JOBS = soaked(50);
const TRACES = `
  nft list ruleset
  find /sys/fs/cgroup -type d | sort
  find /run /tmp /var/tmp /dev/shm /etc/sudoers.d /etc/jobguard /opt/jobguard /home/runner/actions-runner/_work | sort`;
const WORK = `
  test -z "$(ls -A)"
  mkdir -p build && touch build/output "$RUNNER_TEMP/file"
  RUNNER_TRACKING_ID= setsid -f sleep 7001 >/dev/null 2>&1
  if curl -s -m 10 https://denied.example.com; then exit 1; fi`;

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

async function traces() {
  const processes = (await lab.processes()).map(({ command }) => command).sort();
  return { processes, rest: (await lab.root(TRACES, { check: true })).stdout.split('\n') };
}

test(`${JOBS} jobs in a row, some refused and some killed, leave no rule, cgroup, process or file`, async () => {
  await install(lab, { rules: { 'allowed-endpoints': ['allowed.example.com'], 'disable-sudo': true } });
  // The first job starts the Listener and makes the runner's folders.
  expectPassed(await finished(lab, step()));
  const before = await traces();
  expect(before.rest.filter((line) => /^table|jobguard[_-]\d|\/\d+-\d+/.test(line))).toEqual([]);

  // Each starts at once, while the last one's clean-up may still be running.
  for (let number = 1; number <= JOBS; number++) {
    if (number % 5 === 1) {
      const steps = [{ if: 'always()', run: 'true' }];
      const { started, log } = await lab.runJob({ scenario: 'fork-pull-request', steps });
      expect([started, log]).toEqual([['hook:started'], expect.stringContaining('jobguard: refused')]);
    } else if (number % 10 === 3) {
      const job = await lab.startJob({ steps: [{ run: WORK }, { hold: true }] });
      await job.held();
      await job.kill();
    } else expectPassed(await lab.runJob(step(WORK)));
  }

  await idle(lab);
  expect(await traces()).toEqual(before);
  expect((await hostLog(lab)).filter(({ type }) => type === 'verdict')).toHaveLength(JOBS + 1);
  expect(await lab.world.arrivals({ name: 'denied.example.com' })).toEqual([]);
}, 600_000);
