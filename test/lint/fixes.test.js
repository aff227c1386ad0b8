// Follows each fix as a user would, taking the lines to paste from the finding, until lint has no more to say.
import { parse, stringify } from 'yaml';
import { parseUses } from '../../src/cli/lint/steps.js';
import { parsePolicy } from '../../src/policy/file.js';
import { lintFinding } from '../../src/report/findings/lint.js';
import { GUARD } from '../commands/cli.js';
import { lint } from './marked.js';

const SANDBOX = '/var/lib/jobguard/sandbox';
const CHECKOUT = { uses: 'actions/checkout@v7' };
const guard = (inputs, more) => ({ uses: GUARD, with: inputs, ...more });
const companion = (name, more) => ({ uses: GUARD.replace('@', `/${name}@`), ...more });
const SYSTEMS = {
  'runs-on': '${{ matrix.os }}',
  strategy: { matrix: { os: ['ubuntu-latest', 'windows-latest'] } },
};
const OIDC = { permissions: { 'id-token': 'write' } };

/** The `name: value` lines that the first sentence of a fix quotes, up to an alternative. */
function linesOf({ fix }) {
  const [first] = fix.split(/(?<=[`a-z])\. (?=[A-Z`])|, or (?!set `allowed-(?:refs|events))| if /);
  return Object.assign({}, ...[...first.matchAll(/`([\w-]+: .*?)`/g)].map(([, line]) => parse(line)));
}

function setInputs({ job, own, state }, finding) {
  const [, label] = /`(ubuntu-latest)`/.exec(finding.fix) ?? [];
  const [, comment] = /`(# jobguard: .*?)`/.exec(finding.fix) ?? [];
  if (label) job['runs-on'] = label;
  if (label || comment) state.comment = comment ?? '';
  const inputs = linesOf(finding);
  // `no-code` is named there as the reason, and not as a line to paste.
  if (label) delete inputs.forks;
  own.with = { ...own.with, ...inputs };
}

const paste = ({ job }, finding) =>
  Object.assign(
    job.steps.find(({ run }) => run),
    linesOf(finding),
  );
const moveEnv = ({ job }) => ([job.steps.at(-1).env, job.env] = [job.env, undefined]);
const repin = ({ own }) => (own.uses = GUARD);

const FOLLOW = {
  'lint-unreadable': ({ job }) => (job.steps = [guard()]),
  'lint-guard-missing': ({ job, state }, { fix }) => {
    state.comment = /`(# .*?)`/.exec(fix)?.[1] ?? '';
    if (!state.comment) job.steps.unshift(guard());
  },
  'lint-guard-not-first': ({ job, own }) => (job.steps = [own, ...job.steps.filter((step) => step !== own)]),
  'lint-guard-unpinned': repin,
  'lint-guard-unapproved': repin,
  'lint-guard-conditional': ({ own }) => delete own.if,
  'lint-guard-continue-on-error': ({ own }) => delete own['continue-on-error'],
  'lint-guard-audit': setInputs,
  'lint-egress-open': setInputs,
  'lint-egress-unsupported': setInputs,
  'lint-inputs': ({ own }, { fix }) => (own.with = { [/`(.*)`/.exec(fix)[1]]: Object.values(own.with)[0] }),
  'lint-policy-missing': setInputs,
  'lint-actions-read': ({ job }, finding) => (job.permissions = linesOf(finding)),
  'lint-runner-tier': ({ job }) => (job['runs-on'] = ['self-hosted', 'tier-trusted']),
  'lint-trigger-refused': setInputs,
  'lint-checkout-blocked': setInputs,
  'lint-no-code-checkout': ({ job }) => (job.steps = job.steps.filter(({ uses }) => uses !== CHECKOUT.uses)),
  'lint-root-after-lockdown': (parts, finding) => {
    if (finding.fix.startsWith('Move')) return parts.job.steps.push(...parts.job.steps.splice(1, 1));
    delete parts.own.with?.['disable-sudo'];
    return setInputs(parts, finding);
  },
  'lint-guard-repeated': ({ job }, finding) =>
    Object.assign(job.steps.at(-1), parse(/`(uses: .*?)`/.exec(finding.fix)[1])),
  'lint-env-subverts': moveEnv,
  'lint-env-secrets': moveEnv,
  'lint-sandbox-missing': paste,
  'lint-sandbox-env': paste,
  'lint-sandbox-flags': ({ job }) => (job.steps[1].shell = job.steps[1].shell.replace('${HOME}', '$HOME')),
  'lint-sandbox-actions': ({ own }, { fix }) => (own.with['sandbox-actions'] = /`(.*?)`/.exec(fix)[1]),
  'lint-step-background': ({ job }) => delete job.steps[1].background,
  'lint-mixed-authority': ({ job, state }) => {
    state.workflow.jobs.deploy = { 'runs-on': 'ubuntu-latest', steps: [guard(), job.steps.pop()] };
  },
  'lint-cache-mode': ({ job }, finding) => Object.assign(job, linesOf(finding)),
  'lint-workflow-unseen': ({ job, state }) => (state.options = { trustedWorkflows: [job.uses] }),
  'lint-exception-invalid': ({ state }) => (state.comment += ' It only echoes'),
  'lint-exception-unused': ({ state }) => (state.comment = ''),
};

const CASES = [
  ['unreadable', { steps: [] }],
  ['guard-missing', { steps: [CHECKOUT, { run: 'sudo make install' }] }],
  ['guard-missing', { steps: [{ uses: 'ossf/scorecard-action@v2', with: { publish_results: true } }] }],
  ['guard-not-first', { steps: [{ run: 'x' }, guard()] }],
  ['guard-unpinned', { steps: [{ uses: 'example-org/jobguard@v1' }] }],
  [
    'guard-unapproved',
    { steps: [{ uses: GUARD.replace('example', 'other') }] },
    { options: { approved: [parseUses(GUARD)] } },
  ],
  ['guard-conditional', { steps: [guard({}, { if: 'false' })] }],
  ['guard-continue-on-error', { steps: [guard({}, { 'continue-on-error': true })] }],
  ['guard-audit', { steps: [guard({ mode: 'audit' })] }],
  ['egress-open', { steps: [guard({ 'egress-policy': 'off' }), CHECKOUT, { run: 'docker ps' }] }],
  ['egress-open', { 'runs-on': 'macos-15', steps: [guard({ 'egress-policy': 'off' })] }],
  ['egress-open', { ...SYSTEMS, steps: [guard({ 'egress-policy': 'audit' })] }],
  ['egress-unsupported', { container: 'node', steps: [guard()] }],
  ['egress-unsupported', { ...SYSTEMS, steps: [guard(), CHECKOUT] }],
  [
    'egress-unsupported',
    { 'runs-on': 'ubuntu-slim', steps: [guard({ forks: 'no-code' })] },
    { on: 'pull_request_target' },
  ],
  ['inputs', { steps: [guard({ fork: 'deny' })] }],
  ['policy-missing', { steps: [guard()] }, { options: { requiredPolicy: 'acme/ci/p.yml@main' } }],
  ['actions-read', { 'runs-on': 'tier-trusted', steps: [guard()] }],
  ['runner-tier', { 'runs-on': 'self-hosted', steps: [guard()] }],
  ['trigger-refused', { steps: [guard()] }, { on: ['pull_request_target', 'issues'] }],
  ['trigger-refused', { 'runs-on': 'ubuntu-slim', steps: [guard()] }, { on: 'pull_request_target' }],
  ['trigger-refused', { steps: [guard(), CHECKOUT] }, { on: 'pull_request_target' }],
  ['trigger-refused', { steps: [guard({ 'trust-tier': 'privileged' })] }, { on: 'pull_request' }],
  ['checkout-blocked', { steps: [guard({ 'allowed-endpoints': '@pypi' }), CHECKOUT] }],
  ['no-code-checkout', { steps: [guard({ forks: 'no-code' }), CHECKOUT] }],
  ['root-after-lockdown', { steps: [guard({ 'disable-sudo': true }), { run: 'sudo x; docker ps' }] }],
  ['root-after-lockdown', { steps: [guard(), companion('lock'), { run: 'sudo x' }] }],
  ['guard-repeated', { steps: [guard(), { run: 'x' }, guard()] }],
  ['env-subverts', { env: { NODE_OPTIONS: '-r x' }, steps: [guard(), { run: 'x' }] }],
  ['env-secrets', { env: { KEY: '${{ secrets.KEY }}' }, steps: [guard(), { run: 'npm ci' }] }],
  [
    'sandbox-missing',
    { ...OIDC, env: { TAG: '${{ needs.a.outputs.tag }}' }, steps: [guard(), { run: 'make', shell: 'bash' }] },
  ],
  [
    'sandbox-env',
    { steps: [guard(), { run: 'x', shell: `${SANDBOX} {0}`, env: { TAG: '${{ steps.a.outputs.tag }}' } }] },
  ],
  ['sandbox-flags', { steps: [guard(), { run: 'x', shell: `${SANDBOX} --read \${HOME}/x {0}` }] }],
  ['step-background', { steps: [guard(), companion('verify', { background: true })] }],
  [
    'mixed-authority',
    {
      permissions: { contents: 'write', attestations: 'write' },
      steps: [guard(), { uses: 'azure/login@v2' }],
    },
  ],
  ['sandbox-actions', { steps: [guard({ 'sandbox-actions': true }), { uses: 'ossf/scorecard-action@v2' }] }],
  ['cache-mode', { steps: [guard({ 'trust-tier': 'privileged' })] }],
  ['workflow-unseen', { 'runs-on': undefined, uses: 'acme/ci/.github/workflows/a.yml@main' }],
  ['exception-invalid', { steps: [{ run: 'x' }] }, { comment: '# jobguard: ignore[lint-guard-missing]' }],
  ['exception-unused', { steps: [guard()] }, { comment: '# jobguard: ignore[lint-guard-missing] Old' }],
];

test('every rule has a case', () => {
  expect([...new Set(CASES.map(([rule]) => `lint-${rule}`))].sort()).toEqual(
    Object.keys(lintFinding.types).sort(),
  );
});

test.each(CASES)(
  'the fixes for %s lead to a clean job, and never back (%#)',
  (rule, keys, { on = 'push', ...more } = {}) => {
    const job = structuredClone({ 'runs-on': 'ubuntu-latest', ...keys });
    const state = { workflow: { on, jobs: { a: job } }, comment: '', ...more };
    const findings = () => lint(`${state.comment}\n${stringify(state.workflow)}`, state.options).findings;
    const followed = [];
    let finding = findings().find(({ id }) => id === `lint-${rule}`);
    expect(finding).toBeDefined();
    for (; finding; [finding] = findings()) {
      expect(followed).not.toContain(finding.seen + finding.fix);
      followed.push(finding.seen + finding.fix);
      const own = job.steps?.find(({ uses }) => uses?.includes('/jobguard@'));
      FOLLOW[finding.id]({ job, own, state }, finding);
    }
  },
);

test.each([
  ['allowed-events: [push]', 'schedule', { steps: [guard()] }, 'The policy sets `allowed-events`'],
  ['disable-sudo-and-containers: true', 'push', { steps: [guard(), { run: 'sudo x' }] }, "policy's owner"],
  [
    "allowed-endpoints: ['@github']",
    'push',
    { 'runs-on': 'macos-15', steps: [guard()] },
    'The policy requires the filter',
  ],
])('under a policy with %s, the fix is not an input that it would refuse', (rule, on, keys, advice) => {
  const policy = parsePolicy(
    Buffer.from(`version: 1\ntiers: { trusted: { ${rule} } }`),
    'p.yml',
    'repository',
  );
  keys.steps[0].with = { 'policy-file': 'p.yml' };
  const text = stringify({ on, jobs: { a: { 'runs-on': 'ubuntu-latest', ...keys } } });
  expect(lint(text, { policy, visibility: 'private' }).findings).toMatchObject([
    { fix: expect.stringContaining(advice) },
  ]);
});
