import { startLab, until } from './lab.js';

const other = { id: 'other', uses: { pre: '', main: '', post: '' } };
const always = { id: 'always', if: 'always()', run: 'true' };
const STOP_WORKER = "process.kill(process.ppid, 'SIGTERM');";

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

async function runnerWithHooks(name, options) {
  const script = "console.log(process.version, process.env.SECRET, 'ACTIONS_RUNTIME_TOKEN' in process.env)";
  await lab.writeFile('/opt/hook.js', script);
  await lab.writeFile('/opt/hook.sh', 'echo done');
  const env = {
    ACTIONS_RUNNER_HOOK_JOB_STARTED: '/opt/hook.js',
    ACTIONS_RUNNER_HOOK_JOB_COMPLETED: '/opt/hook.sh',
  };
  return lab.addRunner({ name, env, ...options });
}

test("a step's ancestors are the runner's programs, in the runner's cgroup", async () => {
  const job = await lab.runJob({
    steps: [{ run: 'readlink /proc/{$PPID,$(($(ps -o ppid= $PPID)))}/exe; grep ^0:: /proc/self/cgroup' }],
  });
  expect(job.log.split('\n')).toEqual([
    `${lab.runner.dir}/bin/Runner.Worker`,
    `${lab.runner.dir}/bin/Runner.Listener`,
    '0::/system.slice/actions.runner.lab-runner.service',
    '',
  ]);
  expect(await lab.readFile(`${lab.runner.dir}/.runner`)).toMatch(/^\uFEFF\{/);
});

test('a failed pre still leaves hooks, other pres, always() steps and posts to run', async () => {
  const job = await lab.runJob({
    runner: await runnerWithHooks('failing'),
    env: { SECRET: 'for steps' },
    steps: [{ id: 'first', uses: { pre: 'process.exit(1)', post: '' } }, other, { run: 'true' }, always],
  });
  expect(job.started).toEqual([
    ...['hook:started', 'first:pre', 'other:pre', 'always'],
    ...['other:post', 'first:post', 'hook:completed'],
  ]);
  expect(job.steps['hook:started'].log).toMatch(/^v20\.\S+ undefined false\n$/);
  expect(job.conclusion).toBe('failure');
});

test('SIGTERM interrupts the step and skips everything after it', async () => {
  const job = await lab.runJob({
    runner: await runnerWithHooks('stopped', { hookNode: 24 }),
    steps: [{ id: 'first', uses: { pre: `${STOP_WORKER} setInterval(() => {}, 1000)` } }, other, always],
  });
  expect(job).toMatchObject({
    started: ['hook:started', 'first:pre'],
    shutdown: true,
    conclusion: 'failure',
  });
  expect(job.steps['first:pre'].signal).toBe('SIGINT');
  expect(job.log).toMatch(/^v24\./);
});

test('SIGTERM arrives late, so a step that exits at once lets the next one start', async () => {
  const job = await lab.runJob({
    sigterm: { delayMs: 60_000 },
    steps: [{ id: 'first', uses: { pre: `${STOP_WORKER} process.exit(1)` } }, other],
  });
  expect(job.started).toContain('other:pre');
});

test('a cancel runs always() steps and posts, and a kill runs nothing', async () => {
  const steps = [other, { hold: true }, { id: 'plain', run: 'true' }, always];
  const cancelled = await lab.startJob({ steps });
  await cancelled.held();
  expect(await cancelled.cancel()).toMatchObject({
    conclusion: 'cancelled',
    started: ['other:pre', 'other', 'always', 'other:post'],
  });
  const killed = await lab.startJob({ steps });
  await killed.held();
  expect(await killed.kill()).toMatchObject({ crashed: true, started: ['other:pre', 'other'] });
});

test('after a cancel, SIGTERM skips later steps but does not interrupt the running one', async () => {
  const stopping = { id: 'stopping', if: 'always()', run: 'kill $PPID; sleep 1' };
  const job = await lab.startJob({ sigterm: { delayMs: 0 }, steps: [{ hold: true }, stopping, always] });
  await job.held();
  expect(await job.cancel()).toMatchObject({ started: ['stopping'], steps: { stopping: { code: 0 } } });
});

test('inputs, state, outputs, variables and commands pass between steps', async () => {
  const folder = `${lab.runner.workspace()}/local`;
  const write = (name, text) => lab.writeFile(`${folder}/${name}`, text, { owner: 'runner' });
  await write(
    'action.yml',
    `inputs: { job-id: { default: '\${{ job.check_run_id }}' }, word: { default: unused }, empty: {} }
runs: { using: node24, pre: main.cjs, main: main.cjs, post: post.cjs }`,
  );
  await write(
    'main.cjs',
    `const { env } = process, { appendFileSync: add } = require('fs');
    add(env.GITHUB_OUTPUT, \`seen<<END\n\${env['INPUT_JOB-ID']}\n\${env.INPUT_WORD}\${env.INPUT_EMPTY}\nEND\n\`);
    add(env.GITHUB_STATE, 'kept=yes\\n');
    add(env.GITHUB_ENV, 'ADDED=1\\n');
    add(env.GITHUB_STEP_SUMMARY, '# Title');
    console.log('::warning title=a%2Cb::one%0Atwo\\ntext ##[error]inline');`,
  );
  await write('post.cjs', 'console.log(process.env.STATE_kept)');
  const job = await lab.runJob({
    env: { GITHUB_EVENT_NAME: 'forged' },
    steps: [
      { id: 'local', uses: './local', with: { word: 'given' } },
      { id: 'show', run: 'echo $ADDED $GITHUB_EVENT_NAME ${{ github.token }} ${{ steps.local.outcome }}' },
    ],
  });
  expect(job.started).toEqual(['local', 'show', 'local:post']);
  expect(job.outputs.local).toEqual({ seen: '9001\ngiven' });
  expect(job.steps.show.log).toBe('1 push *** success\n');
  expect(job.steps['local:post'].log).toBe('yes\n');
  expect(job.summary).toBe('# Title');
  expect(job.annotations).toEqual([
    { step: 'local', level: 'warning', title: 'a,b', message: 'one\ntwo' },
    { step: 'local', level: 'error', message: 'inline' },
  ]);
});

test('the end of a job kills only the orphans that kept the tracking id', async () => {
  const job = await lab.startJob({ steps: [{ hold: true }] });
  await job.held();
  await job.exec('sleep 601 &>/dev/null & RUNNER_TRACKING_ID= sleep 602 &>/dev/null &');
  const sleepers = async () =>
    (await lab.processes()).flatMap(({ command }) => command.match(/^sleep .*/) ?? []);
  await until(async () => (await sleepers()).length === 2);
  await job.finish();
  await until(async () => (await sleepers()).length < 2);
  expect(await sleepers()).toEqual(['sleep 602']);
});

test('a held job runs commands as steps, and makes requests of its own', async () => {
  const job = await lab.startJob({ steps: [{ hold: true }] });
  await job.held();
  expect((await job.exec('echo $PPID $PWD')).stdout).toBe(`${job.workerPid} ${job.workspace}\n`);
  const url = 'https://pipelines.actions.githubusercontent.com/';
  expect(await job.fetch(url)).toMatchObject({ status: 200, reused: false });
  expect(await job.fetch(url)).toMatchObject({ status: 200, reused: true });
  const api = 'curl -s -H "Authorization: token lab-token" $GITHUB_API_URL/repos/$GITHUB_REPOSITORY';
  expect(JSON.parse((await job.exec(api)).stdout).full_name).toBe('acme/widgets');
  expect((await job.finish()).conclusion).toBe('success');
});

test('a container job sees neither the Worker nor the firewall', async () => {
  const run = 'pwd; id -u; pgrep -c Runner.Worker || true; nft add table inet x 2>/dev/null || echo refused';
  const job = await lab.runJob({ container: true, steps: [{ run }] });
  expect(job.log).toBe('/__w/widgets/widgets\n0\n0\nrefused\n');
});

test('what the stand-in cannot do is an error', async () => {
  await expect(lab.runJob({ steps: [{ if: 'a == b', run: 'true' }] })).rejects.toThrow('cannot evaluate');
  await expect(lab.runJob({ steps: [{ uses: 'actions/checkout@v7' }] })).rejects.toThrow('has no action');
  expect((await lab.runJob({ steps: [always] })).conclusion).toBe('success');
});
