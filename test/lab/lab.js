// The lab's API. README.md describes it.
import { startDocker } from './docker.js';
import { bootHosted } from './hosted.js';
import { CA_FILE, NODES, OWN_NODE, REPO, toolsFor } from './layout.js';
import { startMachine } from './machine.js';
import { addRunner } from './runner.js';
import { startWorld } from './world.js';

export { until } from './until.js';

const FIRST_API_PORT = 18_100;

export async function startLab({
  hosted = false,
  sudo = hosted,
  node = 24,
  disk = false,
  ownNode = false,
  real = false,
  timed = false,
} = {}) {
  const prefixes = { 20: toolsFor(20), 24: ownNode ? OWN_NODE : toolsFor(24) };
  const machine = startMachine({ disk, ownNode, hosted, timed });
  let nextApiPort = FIRST_API_PORT;
  const lab = {
    repo: REPO,
    node: NODES[node],
    nodes: NODES,
    caFile: CA_FILE,
    root: machine.run,
    user: (command, options) => machine.run(command, { user: 'runner', ...options }),
    spawn: machine.start,
    writeFile: (path, data, options = {}) =>
      machine.call('writeFile', path, Buffer.from(data).toString('base64'), options),
    readFile: (path) => machine.call('readFile', path),
    exists: (path) => machine.call('exists', path),
    processes: () => machine.call('listProcesses'),
    setSudo: (allowed) =>
      allowed
        ? lab.writeFile('/etc/sudoers.d/runner', 'runner ALL=(ALL) NOPASSWD:ALL\n', { mode: 0o440 })
        : lab.root(['rm', '-f', '/etc/sudoers.d/runner']),
    startDocker: (options) => startDocker(lab, options),
    github: {
      url: `http://127.0.0.1:${FIRST_API_PORT}`,
      set: (state) => machine.call('setGitHub', null, state),
      requests: () => machine.call('gitHubRequests'),
      clear: () => machine.call('clearGitHubRequests'),
    },
    addRunner: (options) => addRunner(lab, machine, { node, apiPort: nextApiPort++, ...options }),
    startJob: ({ runner = lab.runner, ...job }) => runner.startJob(job),
    runJob: async (job) => (await lab.startJob(job)).result(),
    stop: machine.stop,
  };
  try {
    await machine.call('prepareSystem', node, prefixes);
    if (sudo) await lab.setSudo(true);
    lab.world = await startWorld(machine);
    lab.runner = hosted
      ? await bootHosted(lab, real)
      : await lab.addRunner({ name: 'lab-runner', dir: '/home/runner/actions-runner', real });
  } catch (error) {
    await machine.stop();
    throw error;
  }
  return lab;
}
