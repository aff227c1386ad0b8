import { parse, stringify } from 'yaml';
import { guardWorkflow } from '../../src/cli/init/repository.js';
import { rowsOf } from '../../src/cli/lint/runs-on.js';
import { at, parseTree } from '../../src/cli/lint/workflow.js';
import { GUARD } from '../commands/cli.js';
import { lint } from '../lint/marked.js';

const CHECKOUT = { uses: 'actions/checkout@v7' };
const matrix = (values) => ({ strategy: { matrix: values } });
const AUDITING = { uses: 'step-security/harden-runner@v2', with: { 'egress-policy': 'audit' } };

/** The workflow after `init`, once in block style and once in flow style. lint must find only the audit. */
function guarded(keys, on = 'push') {
  const workflow = {
    on,
    jobs: { a: { 'runs-on': 'ubuntu-latest', permissions: 'read-all', steps: [CHECKOUT], ...keys } },
  };
  return [stringify(workflow), stringify(workflow, { collectionStyle: 'flow' })].map((before) => {
    const { text } = guardWorkflow(before, 'ci.yml', { uses: GUARD, isGuard: (uses) => uses === GUARD });
    const found = lint(text, { allowAudit: true }).findings;
    const rows = rowsOf(at(parseTree(text, '').root, 'jobs', 'a'));
    return {
      inputs: parse(text).jobs.a.steps[0].with,
      filters: rows.map(({ value }) => at(at(value, 'steps').list[0], 'with', 'egress-policy')?.text),
      findings: found.filter(({ id }) => id !== 'lint-guard-audit'),
    };
  });
}

test.each([
  ['Windows', { 'runs-on': 'windows-latest' }, ['off']],
  ['ubuntu-slim', { 'runs-on': 'ubuntu-slim' }, ['off']],
  ['a container', { container: 'node:${{ vars.NODE }}' }, ['off']],
  [
    'a matrix of systems',
    {
      'runs-on': '${{ matrix.os }}',
      ...matrix({ os: ['ubuntu-latest', 'macos-15', 'ubuntu-slim', 'windows-2025'] }),
    },
    ['block', 'off', 'off', 'off'],
  ],
  [
    'a matrix of images',
    { container: '${{ matrix.image }}', ...matrix({ image: ['', 'alpine'] }) },
    ['block', 'off'],
  ],
  [
    'an image that only the run knows',
    { container: { image: '${{ vars.A || vars.B }}' } },
    ["${{ (vars.A || vars.B) && 'off' || 'block' }}"],
  ],
  [
    'a runner that only the run knows',
    { 'runs-on': '${{ vars.OS }}' },
    ["${{ runner.os != 'Linux' && 'off' || 'block' }}"],
  ],
  ['harden-runner on macOS', { 'runs-on': 'macos-15', steps: [AUDITING, CHECKOUT] }, ['off']],
  ['Linux', {}, [undefined]],
])('the filter for %s', (_, keys, filters) => {
  for (const result of guarded(keys)) expect(result).toMatchObject({ filters, findings: [] });
});

test.each([
  ['a checkout', {}, { 'allowed-endpoints': '@github' }],
  ['no checkout', { steps: [{ run: 'make' }] }, {}],
  ['sudo', { steps: [{ run: 'sudo apt-get install -y x' }] }, { 'disable-sudo-and-containers': false }],
  [
    'a Docker action',
    { steps: [{ uses: 'docker://alpine' }] },
    { 'disable-sudo-and-containers': false, 'sandbox-actions': 'docker://alpine --trusted' },
  ],
  [
    'sudo on macOS alone',
    {
      'runs-on': '${{ matrix.os }}',
      ...matrix({ os: ['ubuntu-latest', 'macos-15'] }),
      steps: [{ run: 'sudo x', if: "runner.os == 'macOS'" }],
    },
    { 'egress-policy': "${{ runner.os != 'Linux' && 'off' || 'block' }}", 'sandbox-actions': undefined },
  ],
  [
    "harden-runner's list",
    {
      steps: [
        { ...AUDITING, with: { ...AUDITING.with, 'allowed-endpoints': 'a.example.com:443' } },
        CHECKOUT,
      ],
    },
    {
      'egress-policy': 'audit',
      'allowed-endpoints': expect.stringMatching(/^a.example.com:443\n@github\n?$/),
    },
  ],
])('the inputs for %s', (_, keys, inputs) => {
  for (const result of guarded(keys)) {
    expect(result.inputs).toEqual({ mode: 'audit', 'sandbox-actions': true, ...inputs });
    expect(result.findings.filter(({ severity }) => severity !== 'notice')).toEqual([]);
  }
});

test('a labeler without a filter is not promised `no-code`, and its owner is given the choice', () => {
  const keys = { 'runs-on': 'ubuntu-slim', steps: [{ uses: 'actions/labeler@v6' }] };
  for (const { inputs, findings } of guarded(keys, ['pull_request_target', 'issues'])) {
    expect(inputs).toEqual({ mode: 'audit', 'egress-policy': 'off', 'allowed-actors': '@default *' });
    expect(findings).toMatchObject([
      { id: 'lint-trigger-refused', fix: expect.stringContaining('ubuntu-latest') },
    ]);
  }
});
