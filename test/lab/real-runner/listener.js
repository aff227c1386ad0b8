// Installs GitHub's real runner in the lab, and keeps its listener running from job to job.
import { join } from 'node:path';
import { BASE_ENV, NODES, REPO } from '../layout.js';
import { startRealJob } from './job.js';
import { brokerOf } from './message.js';

const PACKAGE = join(REPO, '.tools/runner/lib/actions-runner');

/** A worker lives for seconds, so compiling its code a second time, for speed, costs more than it saves. */
const DOTNET = {
  DOTNET_TC_CallCounting: '0',
  DOTNET_TieredPGO: '0',
  DOTNET_EnableWriteXorExecute: '0',
  // The package would otherwise need the system's ICU.
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
};

async function install({ name, user, dir, node, toolCache, ...options }, machine, lab) {
  // With any other first address, the listener would speak the older protocol.
  const broker = brokerOf(name);
  await machine.call('makeRunnerFolder', {
    ...options,
    ...{ name, user, dir, serverUrl: broker, disableUpdate: true },
    settings: { serverUrlV2: broker, ...options.settings },
    env: { ...(options.hosted && { RUNNER_TOOL_CACHE: toolCache }), ...options.env },
  });
  // This scheme needs no key.
  const credentials = { scheme: 'OAuthAccessToken', data: { token: 'lab-listener-token' } };
  await lab.writeFile(`${dir}/.credentials`, JSON.stringify(credentials));
  // A copy, since the runner takes the folder above bin for its own.
  const copy = 'cp -r "$0/bin" .; install -D "$1" externals/node20/bin/node';
  await lab.root(['bash', '-ec', copy, PACKAGE, NODES[node]], { user, cwd: dir, check: true });
}

/** As `svc.sh install` leaves it, but the lab's systemd has no targets and no journal. Gives the command that runs it. */
async function addService({ name, user, dir, unit }, lab) {
  const log = `/lab/${name}.log`;
  const variables = Object.entries({ ...BASE_ENV, ...DOTNET }).map((pair) => pair.join('='));
  const text = (await lab.readFile(`${dir}/bin/actions.runner.service.template`))
    .replaceAll('{{RunnerRoot}}', dir)
    .replace('{{User}}', user)
    .replace(/^After=.*/m, 'DefaultDependencies=no\nStartLimitIntervalSec=0')
    .replace('[Service]', `$&\nStandardOutput=append:${log}\nEnvironment=${variables.join(' ')}`);
  await lab.writeFile(`/etc/systemd/system/${unit}`, text);
  await lab.root(`install bin/runsvc.sh .; echo ${unit} >.service`, { user, cwd: dir, check: true });
  await lab.root(['systemctl', 'daemon-reload'], { check: true });
  return `: >${log}; systemctl restart ${unit}; exec tail -n +1 -f ${log}`;
}

export async function addRealRunner(runner, machine, lab) {
  const { user, dir, unit, without, systemd } = runner;
  await install(runner, machine, lab);
  const launch = systemd
    ? [await addService(runner, lab)]
    : [
        [`${dir}/bin/Runner.Listener`, 'run'],
        { user, cwd: dir, without, env: { ...DOTNET, PATH: runner.path }, cgroup: `/system.slice/${unit}` },
      ];
  let listener;

  async function start() {
    const started = await lab.spawn(...launch);
    started.exited.then(() => (started.ended = true));
    return started;
  }

  return {
    async startJob(job, assignment) {
      if (!listener || listener.ended) listener = await start();
      return startRealJob(lab, runner, listener, job, assignment);
    },
    async stop() {
      if (!listener) return;
      if (systemd) await lab.root(['systemctl', 'stop', unit], { check: true });
      listener.kill('SIGINT');
      await listener.exited;
    },
  };
}
