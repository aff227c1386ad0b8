// The guard step inside a `container:` job on an installed runner.
import { KEEP_ROOT } from '../egress/guarded.js';
import { jobNetwork } from '../lab/docker.js';
import { startLab, until } from '../lab/lab.js';
import { expectPassed, finished, idle, install, setPolicy } from './host-fixture.js';

const RULES = { 'allowed-endpoints': ['allowed.example.com', 'other.example.com'] };
const CALLS = {
  run: 'for host in allowed other denied; do curl -s -m 10 https://$host.example.com || true; done',
};

let lab;
const guard = (inputs, more) => ({ id: 'guard', uses: 'jobguard', with: inputs, ...more });
const inContainer = (steps, job) => finished(lab, { container: true, steps, ...job });
const reached = async () =>
  (await lab.world.arrivals({ kind: 'http' })).map(({ name }) => name.split('.')[0]);
const errors = (job) => job.annotations.filter(({ level }) => level === 'error').map(({ title }) => title);

// A probe that meets no filter would otherwise wait out its retries.
const REFUSE_PROBE = ['output', 'forward'].map(
  (hook) => `chain ${hook} { type filter hook ${hook} priority 100; ip daddr 192.0.2.53 reject; }`,
);

beforeAll(async () => {
  lab = await startLab();
  await lab.root('nft -f -', { input: `table ip lab {\n${REFUSE_PROBE.join('\n')}\n}`, check: true });
});
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());

describe('with no hook', () => {
  const NOTES = {
    jobId: '1-1',
    policy: { file: 'x', repositories: [], tiers: {}, findings: [] },
  };
  const STATUS = {
    enforce: true,
    policy: 'block',
    endpoints: [],
    lockdown: 'none',
    actions: [],
    scope: 'job',
  };
  // It passes for the answer to any call.
  const hook = { wipe: { scopes: ['workspace'], keep: [] } };
  const ANSWER = {
    owner: { pid: 1, started: 1 },
    hook,
    limits: STATUS,
    findings: [],
    status: STATUS,
    steps: [],
  };
  const PLANT = `fs.writeFileSync(process.env.RUNNER_TEMP + '/.jobguard-hook.json', '${JSON.stringify(NOTES)}')`;
  const SERVE = `net.createServer((client) => client.end('${JSON.stringify({ version: 2, value: ANSWER })}\\n')).listen(process.argv[1])`;
  const plant = { uses: { pre: `const fs = require('fs'); ${PLANT}`, main: '' } };

  test("neither an earlier step's notes nor `env` pass for one", async () => {
    const env = {
      RUNNER_TEMP: '/tmp',
      ACTIONS_RUNNER_HOOK_JOB_STARTED: '/opt/jobguard/dist/hook-loader/index.js',
    };
    const job = await inContainer([plant, guard({}), CALLS], { env });
    expect(errors(job)).toEqual(['jobguard: egress-unavailable']);
    expect(await reached()).toEqual([]);
  });

  test("nor does a process that answers in the supervisor's place", async () => {
    const wait = `${PLANT}; setInterval(() => fs.existsSync('/__w/_temp/.jobguard.sock') && process.exit(), 20)`;
    const running = lab.runJob({
      container: true,
      steps: [{ uses: { pre: `const fs = require('fs'); ${wait}`, main: '' } }, guard(KEEP_ROOT), CALLS],
    });
    await until(() => lab.exists(`${lab.runner.workFolder}/_temp/.jobguard-hook.json`));
    const server = await lab.spawn([lab.node, '-e', SERVE, `${lab.runner.workFolder}/_temp/.jobguard.sock`], {
      user: 'runner',
    });
    const job = await running;
    await server.kill('SIGKILL');
    expect(errors(job)).toEqual(['jobguard: egress-unverified']);
    expect(job.report.egress).toBeUndefined();
  });
});

describe('under the hook', () => {
  beforeAll(() =>
    install(lab, { rules: { ...RULES, wipe: ['workspace', 'processes'], 'disable-sudo': true } }),
  );

  describe('with no inputs', () => {
    let running;
    beforeAll(async () => {
      running = await lab.startJob({ container: true, steps: [guard({}), { hold: true }, CALLS] });
      await running.held();
    });

    test("the socket is the job's user's, and neither deletes nor mounts", async () => {
      const sweep = { targets: [], processes: [], dryRun: false, background: false };
      const ask = `net.connect('/__w/_temp/.jobguard.sock').on('data', (data) => console.log('' + data)).write(process.argv[1] + '\\n')`;
      const { stdout } = await running.exec([
        lab.node,
        '-e',
        ask,
        JSON.stringify({ version: 2, call: 'sweep', value: sweep }),
      ]);
      const mode = await lab.root(['stat', '-c', '%U %a', `${lab.runner.workFolder}/_temp/.jobguard.sock`]);
      expect(stdout).toContain('no such request from the container');
      expect(mode.stdout).toBe('runner 600\n');
    });

    test("it passes, and reports the runner's list and the job's traffic", async () => {
      const job = await running.finish();
      await idle(lab);
      expectPassed(job);
      expect(await reached()).toEqual(['allowed', 'other']);
      expect(job.report.wiped.map(({ scope }) => scope)).toEqual(['processes', 'workspace']);
      expect(job.report.egress.allowedEndpoints).toHaveLength(2);
      expect(job.steps['guard:post'].log).toContain('denied.example.com');
    });
  });

  test('it shortens the list, and `fail-on-blocked` holds', async () => {
    const job = await inContainer([
      guard({ 'allowed-endpoints': 'allowed.example.com', 'fail-on-blocked': 'true' }),
      CALLS,
    ]);
    expect(await reached()).toEqual(['allowed']);
    expect(errors(job)).toEqual(['jobguard: egress-blocked']);
  });

  test.each([
    [{ 'allowed-endpoints': 'denied.example.com' }, 'policy-widened'],
    [{ 'disable-sudo-and-containers': 'true' }, 'lockdown-failed'],
    [{ wipe: 'workspace processes containers' }, 'wipe-unsupported'],
  ])('%j is refused, not ignored', async (inputs, id) => {
    const job = await inContainer([guard(inputs), CALLS]);
    expect(errors(job)).toEqual([`jobguard: ${id}`]);
    expect(await reached()).toEqual([]);
  });
});

describe('on real Docker', () => {
  // The action's `pre`, started as the runner starts it: in the job's container, with only the work folder.
  const PRE = `
    mounts=$(for path in /usr /lib /lib64 /lab; do [ ! -e $path ] || echo "-v $path:$path:ro"; done)
    cp -r "$REPO/dist" "$RUNNER_TEMP/dist"
    work=$(dirname "$RUNNER_TEMP")
    env | grep -E '^(GITHUB|RUNNER)_' | sed "s|$work|/__w|" > "$RUNNER_TEMP/env"
    docker run --rm --network "$NETWORK" $mounts -v "$work:/__w" --env-file "$RUNNER_TEMP/env" busybox \\
      sh -c "env INPUT_ALLOWED-ENDPOINTS=allowed.example.com:80 $NODE /__w/_temp/dist/pre/index.js && for host in allowed other; do wget -qO- http://\\$host.example.com || true; done"`;
  const realJob = (network = 'own') => {
    const env = {
      REPO: lab.repo,
      NODE: lab.node,
      NETWORK: network,
    };
    return finished(lab, { steps: [{ id: 'pre', run: PRE, env }] });
  };
  const rules = { 'allowed-endpoints': ['allowed.example.com:80', 'other.example.com:80'], ...KEEP_ROOT };

  beforeAll(async () => {
    await lab.startDocker();
    await lab.root('docker network create own', { check: true });
  });

  test('it narrows a filter that covers its container', async () => {
    await install(lab, { rules: { ...rules, 'egress-scope': 'machine' } });
    expectPassed(await realJob());
    expect(await reached()).toEqual(['allowed']);
  });

  test("it narrows the filter in job scope, on the runner's network", async () => {
    await setPolicy(lab, { ...rules, 'egress-scope': 'job' });
    await lab.root(await jobNetwork(lab, lab.runner, 'labelled'), { check: true });
    expectPassed(await realJob('labelled'));
    expect(await reached()).toEqual(['allowed']);
  });

  test('it claims nothing in a container that the filter does not cover', async () => {
    await setPolicy(lab, { ...rules, 'egress-scope': 'job' });
    expect(errors(await realJob())).toEqual(['jobguard: egress-unverified']);
  });
});
