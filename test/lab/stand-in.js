// The test process's end of the stand-in runner: GitHub's part, which hands jobs to the Listener.
import { join } from 'node:path';
import { asLine } from './channel.js';
import { TOKEN } from './events.js';
import { followJob } from './job.js';
import { LAB_SOURCE } from './layout.js';
import { addService } from './service.js';

const SERVICE = 'https://pipelines.actions.githubusercontent.com/lab/';

export async function addStandIn(runner, machine) {
  const { name, user, dir, unit, node, hookNode = 20, without } = runner;
  await machine.call('makeRunnerFolder', { ...runner, serverUrl: SERVICE });
  await machine.call('addStandInPrograms', dir, user);
  // The real programs are not Node, and have no inspector.
  const flags = runner.dotnet
    ? ['--disable-sigusr1', `--import=${join(LAB_SOURCE, 'runner/diagnostics.js')}`]
    : [];
  const program = [join(dir, 'bin/Runner.Listener'), ...flags, join(LAB_SOURCE, 'runner/listener.js')];
  if (runner.readEnvOnce) program.push('--read-env-once');
  const launch = runner.systemd
    ? [await addService(machine, { unit, user, dir, program }), {}]
    : [program, { user, cwd: dir, without, cgroup: `/system.slice/${unit}` }];

  let listener;
  let current;
  const ended = (how) => {
    const job = current;
    current = undefined;
    job?.ended(how);
  };

  async function startListener() {
    const started = await machine.start(launch[0], {
      ...launch[1],
      onMessage: ({ worker, exit }) => (exit ? ended(exit) : current?.receive(worker)),
    });
    started.exited.then(({ signal, stderr }) => {
      if (listener !== started) return;
      listener = undefined;
      ended({ signal, stderr });
    });
    return started;
  }

  async function stop() {
    const stopping = listener;
    stopping?.end();
    await stopping?.exited;
  }

  async function startJob({ context, ...job }, { variables, event, jobId }) {
    if (current) throw new Error(`${name} is busy: finish its job, or add another runner`);
    listener ??= await startListener();
    const { write } = listener;
    const following = followJob(machine, (worker) => write(asLine({ worker })));
    current = following;
    write(asLine({ start: true }));
    return following.start({
      token: TOKEN,
      jobId,
      node,
      hookNode,
      ...job,
      event,
      context: {
        GITHUB_WORKSPACE: runner.workspace(variables.GITHUB_REPOSITORY),
        RUNNER_TOOL_CACHE: runner.toolCache,
        ACTIONS_RUNTIME_URL: SERVICE,
        ...variables,
        ...context,
      },
    });
  }

  return { startJob, stop };
}
