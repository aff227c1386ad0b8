// The three workflows that `init --org` writes, called from another repository under act.
// act has no runner pools and cannot reach GitHub, so every job runs on the lab's machine,
// and a stand-in for actions/checkout says what it was asked for.
import { GUARD, filesIn, organisation } from '../commands/cli.js';
import { runAct } from '../lab/act.js';
import { SHA, scenario } from '../lab/events.js';
import { startLab } from '../lab/lab.js';
import { GIT_ENV, PROJECT } from '../verify/fixture.js';

// In two parts, so that this file holds no token.
const TOKEN = ['ghp', 'x7Kq2Vd9RmT4bZ8wLn3Yc6Hs1Fj5Pa0GuE2i'].join('_');
const central = filesIn(organisation());
const [checkout] = /actions\/checkout@\w+/.exec(central['.github/workflows/jobguard-job.yml']);
const policy = central['jobguard.yml'].replaceAll("['@github']", "['@github', allowed.example.com]");

function checkoutStandIn(trees = {}, script = '') {
  return {
    'action.yml': 'name: checkout\nruns: { using: node24, main: index.cjs }\n',
    'index.cjs': `
      const fs = require('node:fs');
      const { dirname, join } = require('node:path');
      const { INPUT_REF, INPUT_PATH, GITHUB_WORKSPACE } = process.env;
      console.log('checkout of ' + INPUT_REF + ' credentials=' + process.env['INPUT_PERSIST-CREDENTIALS']);
      for (const [name, text] of Object.entries(${JSON.stringify(trees)}[INPUT_PATH] ?? {})) {
        const path = join(GITHUB_WORKSPACE, INPUT_PATH, name);
        fs.mkdirSync(dirname(path), { recursive: true });
        fs.writeFileSync(path, text);
      }
      const options = { cwd: GITHUB_WORKSPACE, env: { ...process.env, ...${JSON.stringify(GIT_ENV)} } };
      require('node:child_process').execFileSync('bash', ['-ec', ${JSON.stringify(script)}], options);`,
  };
}

let lab;
beforeAll(async () => (lab = await startLab({ sudo: true })));
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());

function act(name, workflow, { overrides, trees, script, args } = {}) {
  const github = { files: { 'acme/.github/jobguard.yml@main': policy } };
  return runAct(lab, {
    files: { '.github/workflows/caller.yml': workflow },
    scenario: scenario(name, { hosted: true, github, ...overrides }),
    repositories: { 'acme/.github@main': central, [checkout]: checkoutStandIn(trees, script) },
    args,
  });
}

const GATED = `
on: [push, pull_request, pull_request_target]
jobs:
  judge:
    uses: acme/.github/.github/workflows/jobguard-gate.yml@main
  dependent:
    needs: judge
    runs-on: \${{ fromJSON(needs.judge.outputs.runs-on) }}
    steps:
      - run: echo "started $VERDICT $TIER $HEAD_SHA" $RUNS_ON
        env:
          VERDICT: \${{ needs.judge.outputs.verdict }}
          TIER: \${{ needs.judge.outputs.trust-tier }}
          HEAD_SHA: \${{ needs.judge.outputs.head-sha }}
          RUNS_ON: \${{ join(fromJSON(needs.judge.outputs.runs-on), '+') }}
`;

function guardedJob(inputs) {
  return `
on: [push, pull_request_target]
jobs:
  build:
    uses: acme/.github/.github/workflows/jobguard-job.yml@main
    with: ${JSON.stringify(inputs)}
    secrets:
      SECRET_1: \${{ secrets.DEPLOY }}
`;
}

describe('the gate', () => {
  test('sends a trusted push to the trusted pool', async () => {
    const { code, jobs, log } = await act('push', GATED);
    expect(jobs.dependent?.log ?? log).toContain(
      `started pass trusted ${SHA.main} self-hosted+tier-trusted\n`,
    );
    expect(code).toBe(0);
  });

  test("never starts a fork's dependent job", async () => {
    const { code, jobs } = await act('fork-pull-request-target', GATED);
    expect(jobs.gate.result).toBe('failure');
    expect(jobs.gate.log).toContain('fork-refused');
    expect(jobs.dependent).toBeUndefined();
    expect(code).toBe(1);
  });

  test('sends a fork that the policy admits to hosted runners', async () => {
    const { jobs, log } = await act('fork-pull-request', GATED, { overrides: { visibility: 'public' } });
    expect(jobs.dependent?.log ?? log).toContain(`started pass untrusted ${SHA.fork} ubuntu-latest\n`);
  });
});

describe('the guarded job', () => {
  test('checks out the judged commit, and runs the command with its secret, inside the policy', async () => {
    const run = `
      curl -sS https://allowed.example.com
      curl -sS https://other.example.com || echo "other site: refused"
      sudo -n true || echo "sudo: refused"
      echo "secret of \${#SECRET_1} characters, 'quotes' \\"intact\\""`;
    const caller = guardedJob({ run, 'runs-on': '["self-hosted", "tier-trusted"]' });
    const { code, log } = await act('push', caller, {
      overrides: { hosted: false },
      args: ['--secret', 'DEPLOY=seven-7'],
    });
    expect(log).toContain(`checkout of ${SHA.main} credentials=false\n`);
    expect(log).toContain('hello from allowed.example.com');
    expect(log).toMatch(/^other site: refused$/m);
    expect(log).toMatch(/^sudo: refused$/m);
    expect(log).toContain(`secret of 7 characters, 'quotes' "intact"`);
    expect(code).toBe(0);
    expect(await lab.world.arrivals({ name: 'other.example.com' })).toEqual([]);
  });

  test("takes the gate's runs-on, and can lower itself", async () => {
    const caller = `
on: push
jobs:
  judge:
    uses: acme/.github/.github/workflows/jobguard-gate.yml@main
    with: { untrusted: true }
  build:
    needs: judge
    uses: acme/.github/.github/workflows/jobguard-job.yml@main
    with:
      run: exit 7
      untrusted: true
      runs-on: \${{ needs.judge.outputs.runs-on }}
`;
    const { code, jobs } = await act('push', caller);
    expect(jobs.guarded.log).toContain('trust-tier=untrusted');
    expect(jobs.guarded.log).toContain('exit status 7');
    expect(code).toBe(1);
  });

  test.each([
    [
      "publishes the build's output, and runs nothing else that it left",
      "echo 'echo planted' > hook.sh",
      0,
      'published: 0 characters, "verdict": "pass"',
    ],
    ['publishes no output that holds a secret', `echo ${TOKEN} > dist/env`, 1, 'refused (verify-secret'],
    [
      'publishes nothing after a build that changed the source',
      'echo evil >> src/a.js',
      1,
      'src/a.js was changed',
    ],
  ])('%s', async (_, misdeed, status, text) => {
    const made = await lab.user(`cd $(mktemp -d); ${PROJECT}; git rev-parse HEAD`, { env: GIT_ENV });
    const caller = guardedJob({
      build: `mkdir dist; echo "\${#SECRET_1} characters" > dist/out; ${misdeed}`,
      run: 'if [ -e hook.sh ]; then sh hook.sh; fi; echo published: $(cat dist/out), $(grep verdict "$JOBGUARD_RECORD")',
    });
    const { code, log } = await act('push', caller, {
      overrides: { env: { GITHUB_SHA: made.stdout.trim() } },
      script: PROJECT,
      args: ['--secret', 'DEPLOY=seven-7'],
    });
    expect(log).toContain(text);
    expect(log).not.toMatch(/^planted/m);
    expect(/^published/m.test(log)).toBe(status === 0);
    expect(code).toBe(status);
  });

  const PROBE = 'curl -sS https://other.example.com';

  test('the probe arrives from a job without the guard', async () => {
    await act('push', `{ on: push, jobs: { a: { runs-on: ubuntu-latest, steps: [{ run: "${PROBE}" }] } } }`);
    expect(await lab.world.arrivals({ kind: 'http', name: 'other.example.com' })).toHaveLength(1);
  });

  test.each([
    ['a fork', 'fork-pull-request-target', {}, {}, 'fork-refused'],
    [
      'an endpoint beyond the policy',
      'push',
      { 'allowed-endpoints': 'other.example.com' },
      {},
      'policy-widened',
    ],
    [
      "another tier's runner",
      'push',
      { 'runs-on': '["self-hosted", "tier-privileged"]' },
      { hosted: false, labels: ['self-hosted', 'tier-privileged'] },
      'runner-wrong-tier',
    ],
  ])('refuses %s before the checkout', async (_, event, inputs, overrides, finding) => {
    const { code, log } = await act(event, guardedJob({ run: PROBE, ...inputs }), { overrides });
    expect(log).toContain(finding);
    expect(log).not.toContain('checkout of');
    expect(code).toBe(1);
    expect(await lab.world.arrivals({ name: 'other.example.com' })).toEqual([]);
  });
});

describe('the required lint', () => {
  const lintOf = (steps) =>
    act('fork-pull-request', central['.github/workflows/jobguard-lint.yml'], {
      args: ['--no-skip-checkout'],
      trees: {
        policy: { 'jobguard.yml': policy },
        'pull-request': {
          '.github/workflows/ci.yml': `on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps: ${steps}\n`,
        },
      },
    });

  test("passes a fork's pull request whose jobs are guarded", async () => {
    const { code, log } = await lintOf(
      `[{ uses: ${GUARD}, with: { policy-file: acme/.github/jobguard.yml@main } }]`,
    );
    expect(log).toContain('Checked 1 job in 1 workflow: 0 errors');
    expect(code).toBe(0);
  });

  test('fails one that takes the guard out, and runs none of its code', async () => {
    const { code, log } = await lintOf('[{ run: curl https://github.com/from-the-pull-request }]');
    expect(log).toMatch(/\.github\/workflows\/ci\.yml:3: Job "test" has no jobguard step/);
    expect(code).toBe(1);
    expect(await lab.world.arrivals({ path: '/from-the-pull-request' })).toEqual([]);
  });
});
