// A whole job on GitHub's own runner, at the strongest setting and with no guard.
import { bash, composite, guardWith, javascript, TOKEN_INPUT } from '../actions/models.js';
import { withRepository } from '../lab/repository.js';
import { jobLab } from './contenders.js';
import { interleave } from './table.js';

const REGISTRY = 'registry.example.com';
const SANDBOX = '/var/lib/jobguard/sandbox';
const env = { NODE_EXTRA_CA_CERTS: '/etc/ssl/certs/ca-certificates.crt' };

const ACTIONS = {
  'example-org/setup': javascript({
    main: bash('mkdir -p "$RUNNER_TEMP/tool"; echo "$RUNNER_TEMP/tool" >>"$GITHUB_PATH"'),
  }),
  'example-org/changed-files': javascript({
    main: bash('echo "count=$(git ls-files | wc -l)" >>"$GITHUB_OUTPUT"'),
  }),
  'example-org/lint': composite([{ run: 'node --check widget.test.js' }]),
  'example-org/label': javascript({ inputs: TOKEN_INPUT, main: bash('test -n "$INPUT_TOKEN"') }),
  'example-org/summary': javascript({ main: bash('echo Done >>"$GITHUB_STEP_SUMMARY"'), post: '' }),
};

async function project(lab, total) {
  const dependencies = Object.fromEntries(
    Array.from({ length: total }, (_, n) => [`lab-package-${n}`, '1.0.0']),
  );
  const files = {
    'package.json': JSON.stringify({ scripts: { test: 'node --test widget.test.js' }, dependencies }),
    '.npmrc': `registry=https://${REGISTRY}\naudit=false\nfund=false\nupdate-notifier=false\n`,
    '.gitignore': 'node_modules\n',
    'widget.test.js': `require('node:test')('installed', () => fs.statSync('node_modules/lab-package-${total - 1}'));
const fs = require('node:fs');`,
  };
  for (const name of ['package.json', '.npmrc']) await lab.writeFile(`/lab/project/${name}`, files[name]);
  await lab.root('npm install --package-lock-only', { cwd: '/lab/project', env, check: true });
  return { ...files, 'package-lock.json': await lab.readFile('/lab/project/package-lock.json') };
}

export async function wholeJob(plan) {
  const { lab, runner, run } = await jobLab({ hosted: true, ownNode: true, onHosted: true, real: true });
  await lab.root('systemctl stop machine-agent', { check: true });
  const total = plan.size(100);
  const scenario = await withRepository(lab, await project(lab, total), 'push', { hosted: true });
  const work = (install, test) => [
    { uses: 'actions/checkout@v7' },
    ...Object.keys(ACTIONS).map((name) => ({ uses: `${name}@v1` })),
    { run: 'npm ci', env, ...install },
    { run: 'npm test', ...test },
  ];
  const strongest = [
    guardWith(['example-org/setup --share', 'example-org/label --token'], {
      'allowed-endpoints': `@github ${REGISTRY}`,
      'fail-on-blocked': 'stop',
    }),
    ...work({ shell: `${SANDBOX} --allow ${REGISTRY} {0}` }, { shell: `${SANDBOX} --allow none {0}` }),
    { uses: 'jobguard/verify' },
  ];
  const sample = (steps) => async () => {
    // Each of GitHub's jobs finds an empty machine, and its user's manager running.
    await lab.root(['rm', '-rf', '/home/runner/.npm', runner.workspace()], { check: true });
    await lab.root('systemctl reset-failed; systemctl start user@1001.service', { check: true });
    return (await run({ scenario, actions: ACTIONS, steps })).ms;
  };
  const { guarded, plain } = await interleave(
    { guarded: sample(strongest), plain: sample(work()) },
    plan.rounds(9),
  );
  return [
    { work: 'A whole job at the strongest setting', ours: guarded, beside: 'Unguarded', theirs: plain },
    {
      work: 'What that adds',
      ours: guarded.map((ms, round) => ms - plain[round]),
      beside: 'The target',
      theirs: plain.map(() => 1500),
      atMost: 1,
    },
  ];
}
