// Shared by the egress tests: a job held behind the guard, and the programs that run inside it.
import { join } from 'node:path';
import { until } from '../lab/lab.js';

export const guard = (inputs) => ({ id: 'guard', uses: 'jobguard', with: inputs });

export async function heldJob(lab, inputs, job = {}) {
  const held = await lab.startJob({ ...job, steps: [guard(inputs), { hold: true }] });
  await held.held();
  return held;
}

export const program = (name, ...args) => [
  'node',
  join(import.meta.dirname, 'programs', name),
  ...args.map(String),
];

export const curl = (...args) => ['curl', '-sS', '--max-time', '20', ...args];

export async function agentOf(lab) {
  const processes = await lab.processes();
  const relay = processes.find(({ command }) => command.startsWith('jobguard-relay'));
  const supervisor = processes.find(({ command }) => /^\S*node .*agent\/index\.js$/.test(command));
  return { relay: relay?.pid, supervisor: supervisor?.pid };
}

/** All that the agent makes on the machine. */
export async function leftovers(lab) {
  const { stdout } = await lab.root(
    `set +e; nft list tables | grep jobguard; find /sys/fs/cgroup /run /etc/sudoers.d -name '*jobguard*'; grep jobguard /etc/sudoers`,
  );
  const processes = (await lab.processes()).filter(({ command }) =>
    /jobguard-(relay|nft)|agent\/index/.test(command),
  );
  return [...stdout.split('\n').filter(Boolean), ...processes.map(({ command }) => command)];
}

export const untilClean = (lab) => until(async () => (await leftovers(lab)).length === 0);

/** Ends the job, and waits for the agent to clean up, so that the next test starts on an open machine. */
export async function finish(lab, job) {
  const result = await job.finish();
  await untilClean(lab);
  return result;
}

export const rows = ({ report }, filter) =>
  report.egress.traffic.filter((row) => Object.entries(filter).every(([key, value]) => row[key] === value));

export const findingIds = ({ report }) => report.findings.map(({ id }) => id);
