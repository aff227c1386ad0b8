import { parseUses } from '../../src/cli/lint/steps.js';
import { parsePolicy } from '../../src/policy/file.js';
import { GUARD } from '../commands/cli.js';
import { expectMarked, job } from './marked.js';

const OTHER_COMMIT = 'f'.repeat(40);

describe('the guard step', () => {
  test.each([
    ['pinned and first', {}],
    ['in other letter case', { uses: GUARD.replace('jobguard', 'JobGuard').replace('abc', 'ABC') }],
    ['missing', { name: 'build: #=> guard-missing', uses: 'actions/checkout@v7' }],
    [
      'a look-alike name',
      { name: 'build: #=> guard-missing', uses: `example-org/not-jobguard@${OTHER_COMMIT}` },
    ],
    ['only the lint action', { name: 'build: #=> guard-missing', uses: GUARD.replace('@', '/lint@') }],
    ['second', { uses: 'actions/setup-node@v6', after: '- uses: GUARD #=> guard-not-first' }],
    ['on a tag', { uses: 'example-org/jobguard@v1 #=> guard-unpinned' }],
    ['on a short commit', { uses: 'example-org/jobguard@0123456 #=> guard-unpinned' }],
    ['a local copy', { uses: './.github/actions/jobguard/ #=> guard-unpinned' }],
    ['conditional', { step: "if: github.ref == 'refs/heads/main' #=> guard-conditional" }],
    ['switched off', { step: 'if: false #=> guard-conditional' }],
    ['with a condition that never skips', { step: 'if: ${{ always() }}' }],
    ['with a condition under a disguised key', { step: `"\${{ 'if' }}": false #=> guard-conditional` }],
    ['with a condition from a merge key', { step: '<<: { if: false } #=> guard-conditional' }],
    ['continue-on-error', { step: 'continue-on-error: True #=> guard-continue-on-error' }],
    [
      'continue-on-error by expression',
      { step: 'continue-on-error: ${{ vars.X }} #=> guard-continue-on-error' },
    ],
    ['continue-on-error: false', { step: 'continue-on-error: false' }],
    ['in audit', { step: 'with:\n  MODE: Audit #=> guard-audit' }],
    ['in a mode that a variable sets', { step: 'with:\n  mode: ${{ vars.MODE }} #=> guard-audit' }],
    ['with egress in audit', { step: 'with:\n  egress-policy: audit #=> egress-open' }],
    ['with egress off', { step: 'with:\n  egress-policy: off #=> egress-open' }],
    ['with egress by expression', { step: 'with:\n  egress-policy: ${{ vars.E }} #=> egress-open' }],
    ['blocking on Windows', { keys: 'runs-on: windows-2025', uses: 'GUARD #=> egress-unsupported:warning' }],
    [
      'blocking in a container',
      {
        keys: 'runs-on: ubuntu-latest\ncontainer: { image: node }',
        uses: 'GUARD #=> egress-unsupported:warning',
      },
    ],
    ...['{ image: "node:${{ vars.NODE }}" }', '${{ needs.image.outputs.name }}'].map((container) => [
      `blocking in the container ${container}`,
      {
        keys: `runs-on: ubuntu-latest\ncontainer: ${container}`,
        uses: 'GUARD #=> egress-unsupported:warning',
      },
    ]),
    [
      'blocking where the container is empty',
      {
        keys: "runs-on: ubuntu-latest\ncontainer: ${{ matrix.image }}\nstrategy: { matrix: { image: [''] } }",
      },
    ],
  ])('%s', (_, parts) => {
    expectMarked(job(parts));
  });

  test('a job that may fail matters only when another needs it', () => {
    const tolerant = (mark) => job({ keys: `runs-on: ubuntu-latest\ncontinue-on-error: true ${mark}` });
    expectMarked(tolerant(''));
    const dependent = '  next: { needs: [build], runs-on: ubuntu-latest, steps: [uses: GUARD] }\n';
    expectMarked(tolerant('#=> guard-continue-on-error:warning') + dependent);
  });

  test('--allow-audit lets audit through, and not a filter that is off', () => {
    const step = 'with:\n  mode: audit #=> guard-audit:notice\n  egress-policy: audit #=> egress-open:notice';
    expectMarked(job({ step }), { allowAudit: true });
    expectMarked(job({ step: 'with:\n  egress-policy: off #=> egress-open' }), { allowAudit: true });
  });

  test.each([
    [GUARD, 'GUARD'],
    [GUARD, `example-org/jobguard@${OTHER_COMMIT} #=> guard-unapproved`],
    ['example-org/jobguard', `example-org/jobguard@${OTHER_COMMIT}`],
    ['example-org/jobguard', `outsider/jobguard@${OTHER_COMMIT} #=> guard-unapproved`],
    ['acme/renamed', `Acme/Renamed@${OTHER_COMMIT}`],
  ])('--uses %s against %s', (approved, uses) => {
    expectMarked(job({ uses }), { approved: [parseUses(approved)] });
  });
});

describe('inputs', () => {
  test.each([
    ['fork: deny #=> inputs', 'Did you mean `forks`?'],
    ['forks: sometimes #=> inputs', 'no-secrets'],
    ['allowed-endpoints: example.com:99999 #=> inputs', '99999'],
    ['allowed-endpoints: [example.com] #=> inputs', 'one string'],
    ["allowed-endpoints: '@build' #=> inputs", '@build'],
    ['egres-policy: ${{ vars.X }} #=> inputs', 'egress-policy'],
    ['denied-endpoints: a.example.com #=> inputs', 'do not copy its hosts'],
    ['secret-source: None #=> inputs', 'Remove it'],
    ['disable-telemetry: true #=> inputs:notice', 'ignored'],
  ])('%s', (input, advice) => {
    const [{ seen, fix }] = expectMarked(job({ step: `with:\n  ${input}` })).findings;
    expect(`${seen} ${fix}`).toContain(advice);
  });

  test('what only the run or an unseen policy can settle is left alone', () => {
    expectMarked(job({ step: 'with:\n  forks: ${{ vars.FORKS }}\n  token: ${{ secrets.READER }}' }));
    expectMarked(job({ step: "with:\n  policy-file: acme/ci/p.yml@main\n  allowed-endpoints: '@build'" }));
  });
});

describe("under an organisation's policy", () => {
  const text = `
version: 1
repositories:
  - { match: acme/release, tier: privileged }
  - { match: acme/*, tier: trusted }
endpoint-groups: { build: [packages.example.com] }
tiers:
  trusted: { allowed-endpoints: ['@build'], runner-labels: [internal] }
  privileged: { mode: audit, runner-labels: [vault] }`;
  const options = {
    policy: parsePolicy(Buffer.from(text), 'p.yml', 'repository'),
    requiredPolicy: 'acme/ci/p.yml@main',
    repository: 'acme/widgets',
  };
  const named = (more = '') => `with:\n  policy-file: Acme/CI/p.yml@main\n  ${more}`;
  const on = (label, mark = '') => `permissions: read-all\nruns-on: [self-hosted, ${label}] ${mark}`;

  test.each([
    ['within it', { keys: on('internal'), step: named("allowed-endpoints: '@build'") }],
    ['not named', { uses: 'GUARD #=> policy-missing' }],
    ['named at another ref', { step: 'with:\n  policy-file: acme/ci/p.yml@lax #=> policy-missing' }],
    [
      'another policy is not judged by this one',
      { step: 'with:\n  policy-file: lax.yml #=> policy-missing\n  allowed-endpoints: other.example.com' },
    ],
    ['a wider list', { step: named('allowed-endpoints: other.example.com #=> inputs') }],
    ['a higher tier', { step: named('trust-tier: privileged #=> inputs') }],
    ["another tier's pool", { keys: on('vault', '#=> runner-tier'), step: named() }],
  ])('%s', (_, parts) => {
    expectMarked(job(parts), options);
  });

  test('during a rollout, an audit that asks for more is a warning', () => {
    const step = named(
      'mode: audit #=> guard-audit:notice\n  allowed-endpoints: other.example.com #=> inputs:warning',
    );
    expectMarked(job({ step }), { ...options, allowAudit: true });
  });

  test('a policy that audits is reported like an input that does', () => {
    expectMarked(job({ top: 'cache-mode: none', uses: 'GUARD #=> guard-audit', step: named() }), {
      ...options,
      repository: 'acme/release',
    });
  });
});
