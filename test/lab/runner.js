// What the stand-in runner and the real one share: a registered folder, and a fake API of its own.
import { join } from 'node:path';
import { scenario as namedScenario } from './events.js';
import { BASE_ENV } from './layout.js';
import { addStandIn } from './stand-in.js';

export async function addRunner(lab, machine, { apiPort, real, path = BASE_ENV.PATH, ...options }) {
  const { name = `runner-${apiPort}`, user = 'runner', hosted = false } = options;
  const dir = options.dir ?? `/home/${user}/${name}`;
  const workFolder = join(dir, '_work');
  const runner = {
    name,
    dir,
    unit: options.service ?? `actions.runner.${name}.service`,
    workFolder,
    toolCache: options.toolCache ?? join(workFolder, '_tool'),
    workspace(repository = 'acme/widgets') {
      const folder = repository.split('/').at(-1);
      return join(workFolder, folder, folder);
    },
  };
  await machine.call('serveGitHub', apiPort);
  // Most test files need no real runner, and are spared its YAML parser.
  const add = real ? (await import('./real-runner/listener.js')).addRealRunner : addStandIn;
  const { startJob, stop } = await add({ ...options, ...runner, user, path }, machine, lab);

  async function assign(scenario) {
    const { env, event, github } =
      typeof scenario === 'string' ? namedScenario(scenario, { hosted }) : scenario;
    const jobs = github?.jobs?.map((each) =>
      each.runner_name === env.RUNNER_NAME ? { ...each, runner_name: name } : each,
    );
    await machine.call('setGitHub', apiPort, { ...github, jobs });
    const variables = {
      GITHUB_API_URL: `http://127.0.0.1:${apiPort}`,
      ...env,
      RUNNER_NAME: name,
      ...(hosted && { RUNNER_ENVIRONMENT: 'github-hosted' }),
    };
    return { variables, event, jobId: jobs?.[0]?.id };
  }

  return {
    ...runner,
    startJob: async ({ scenario = 'push', ...job }) => startJob(job, await assign(scenario)),
    stop,
    // A stopped listener starts again with the next job.
    restart: stop,
  };
}
