// Shared by the egress tests: a job held behind the guard, and the programs that run inside it.
import { until } from '../lab/lab.js';
import { inLab } from '../lab/layout.js';

/** For a job under `block` whose steps need sudo or Docker, or whose user has another runner. */
export const KEEP_ROOT = { 'disable-sudo-and-containers': 'false' };

export const guard = (inputs) => ({ id: 'guard', uses: 'jobguard', with: inputs });

export async function heldJob(lab, inputs, job = {}) {
  const held = await lab.startJob({ ...job, steps: [guard(inputs), { hold: true }] });
  await held.held();
  return held;
}

export const program = (name, ...args) => [
  'node',
  inLab(import.meta.dirname, 'programs', name),
  ...args.map(String),
];

export const curl = (...args) => ['curl', '-sS', '--max-time', '20', ...args];

export const reaches = async (exec, host) => (await exec(curl(`https://${host}`))).stdout.includes('hello');

/** The process ids of the one running job's supervisor, its standby and its relay. */
export async function agentOf(lab) {
  const processes = await lab.processes();
  const find = (pattern) => processes.find(({ command }) => pattern.test(command))?.pid;
  return {
    relay: find(/^jobguard-relay/),
    supervisor: find(/^jobguard-supervisor/),
    standby: find(/^\S*flock .* resume /),
  };
}

/** Ends every process of jobguard's, so that none can start another. */
export async function killAgent(lab) {
  const pids = Object.values(await agentOf(lab))
    .filter(Boolean)
    .join(' ');
  await lab.root(`kill -STOP ${pids}; kill -KILL ${pids}`, { check: true });
  // A killed process holds its lock until it has gone.
  await lab.root('find /run/jobguard/egress -name supervisor.lock -exec flock --wait 5 {} true \\;');
}

/** All that a supervisor makes on the machine. */
export async function leftovers(lab) {
  const { stdout } = await lab.root(
    `set +e; nft list tables | grep jobguard; find /sys/fs/cgroup /run /etc/sudoers.d -name '*jobguard*'
     grep jobguard /etc/sudoers; grep ' jobguard-' /proc/self/mountinfo; ls /etc/sudoers.*.new`,
  );
  return [...stdout.split('\n').filter(Boolean), ...(await ownProcesses(lab))];
}

async function ownProcesses(lab) {
  const commands = (await lab.processes()).map(({ command }) => command);
  return commands.filter((command) => /^jobguard-|jobguard-nft| resume \d/.test(command));
}

/** The processes come first, since a look at the rest starts six programs. */
export const untilClean = (lab) =>
  until(async () => (await ownProcesses(lab)).length === 0 && (await leftovers(lab)).length === 0);

/** Ends the job, and waits for the supervisor to clean up, so that the next test starts on an open machine. */
export async function finish(lab, job) {
  const result = await job.finish();
  await untilClean(lab);
  return result;
}

export const rows = ({ report }, filter) =>
  report.egress.traffic.filter((row) => Object.entries(filter).every(([key, value]) => row[key] === value));

export const findingIds = ({ report }) => report.findings.map(({ id }) => id);

/** Sends a request, or raw text, to the job's control socket as a step. Gives the answer, or `{ findings }` for a refusal. */
export async function ask(job, request) {
  const input = typeof request === 'string' ? request : `${JSON.stringify(request)}\n`;
  const { stdout } = await job.exec(program('ask.js'), { input });
  const { value, facts } = JSON.parse(stdout || '{}');
  return facts ? { findings: facts } : (value ?? {});
}

/** The names that the world host has served since it last forgot them. */
export async function served(lab) {
  return [...new Set((await lab.world.arrivals({ kind: 'http' })).map(({ name }) => name))];
}
