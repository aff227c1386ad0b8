import fc from 'fast-check';
import { parseInputs, rawInputs } from '../../src/policy/inputs.js';
import { INPUTS } from '../../src/policy/schema.js';

test('rawInputs takes every INPUT_ variable, declared or not', () => {
  const env = { 'INPUT_EGRESS-POLICY': 'audit', INPUT_MDOE: 'x', HOME: '/home/a' };
  expect(rawInputs(env)).toEqual({ 'egress-policy': 'audit', mdoe: 'x' });
});

test('inputs that the runner passes empty are unset', () => {
  const raw = Object.fromEntries([...Object.keys(INPUTS), 'policy', 'api-key'].map((name) => [name, ' ']));
  expect(parseInputs(raw)).toEqual({ inputs: {}, findings: [] });
});

test.each([
  ['mode', ' Audit\n', 'audit'],
  ['trust-tier', 'PRIVILEGED', 'privileged'],
  ['allowed-events', 'Push, pull_request\nfuture_event', ['push', 'pull_request', 'future_event']],
  ['allowed-refs', 'refs/heads/{Main,dev}, refs/tags/v*', ['refs/heads/{Main,dev}', 'refs/tags/v*']],
  ['allowed-actors', '@Octocat 29139614 * # renovate', ['octocat', '29139614', '*']],
  ['allowed-actors', '[]', []],
  ['approval-label', 'Safe to test', 'Safe to test'],
  ['runner-labels', 'Linux,GPU', ['linux', 'gpu']],
  ['runner-groups', '"Release Runners", default', ['release runners', 'default']],
  ['fail-on-blocked', 'True', true],
  ['disable-sudo', 'no', false],
  ['wipe', 'Workspace credentials workspace', ['workspace', 'credentials']],
  ['wipe', 'OFF', []],
  ['wipe-keep', "./node_modules/ '**/my cache'", ['node_modules', '**/my cache']],
  ['policy-file', './.github/jobguard.yml', '.github/jobguard.yml'],
  ['policy-file', 'acme/ci/policy.yml@release/v1', 'acme/ci/policy.yml@release/v1'],
  ['job-id', '9001', '9001'],
])('%s: %j', (name, text, value) => {
  expect(parseInputs({ [name]: text })).toEqual({ inputs: { [name]: value }, findings: [] });
});

test.each([
  ['mode', 'enforced', 'Did you mean `enforce`?'],
  ['egress-policy', 'false', 'block, audit, off'],
  ['trust-tier', 'admin', 'untrusted, trusted, privileged'],
  ['disable-sudo', 'ture', '`true` or `false`'],
  ['allowed-events', 'pull-request', '`pull_request`'],
  ['allowed-refs', 'main', '`refs/heads/`'],
  ['allowed-refs', '!refs/heads/wip', 'what is allowed'],
  ['allowed-refs', 'refs/tags/v*|**', '`{a,b}`'],
  ['allowed-actors', 'dependabot[bot]', '49699333'],
  ['allowed-actors', 'acme/team', 'Teams cannot'],
  ['runner-labels', 'linux-*', 'in full'],
  ['runner-groups', '*', 'Leave `runner-groups` out'],
  ['wipe', 'workspaces', 'Did you mean `workspace`?'],
  ['wipe-keep', '../other', 'relative path'],
  ['wipe-keep', 'dist\\cache', 'forward slashes'],
  ['wipe-keep', 'dist\\**', 'forward slashes'],
  ['wipe-keep', '/opt/cache', 'relative path'],
  ['policy-file', '../policy.yml', 'owner/repo/path@ref'],
  ['policy-file', 'acme/policy.yml@main', 'owner/repo/path@ref'],
  ['policy-file', 'https://example.com/policy.yml', 'owner/repo/path@ref'],
  ['job-id', 'build', 'default'],
])('%s: %j names the input, the value and the fix', (name, text, fix) => {
  const { inputs, findings } = parseInputs({ [name]: text, forks: 'deny' });
  expect(inputs).toEqual({ forks: 'deny' });
  expect(findings).toMatchObject([{ id: 'input-invalid', severity: 'error' }]);
  expect(findings[0].seen).toContain(`Input \`${name}\`: "${text}"`);
  expect(findings[0].fix).toContain(fix);
});

test.each([
  ['wipe', 'off workspace', 'input-invalid'],
  ['wipe', '# nothing', 'input-invalid'],
  ['runner-labels', '[]', 'input-invalid'],
  ['wipe', 'workspace # and secrets credentials', 'list-comment'],
])('%s: %j cannot quietly turn a check off', (name, text, id) => {
  expect(parseInputs({ [name]: text })).toMatchObject({ inputs: {}, findings: [{ id, severity: 'error' }] });
});

test('a comment in a folded list of free words draws a warning', () => {
  expect(parseInputs({ 'wipe-keep': 'target # cache node_modules' }).findings).toMatchObject([
    { id: 'list-comment', severity: 'warning', seen: expect.stringContaining('node_modules') },
  ]);
});

test.each([
  ['allowed_endpoints', '`allowed-endpoints`'],
  ['egres-policy', '`egress-policy`'],
  ['allowed-domains', '`allowed-endpoints`'],
  ['refuse-posture', 'policy file'],
  ['constructor', 'remove the input'],
])('the unknown input %s is an error', (name, fix) => {
  expect(parseInputs({ [name]: 'x' }).findings).toMatchObject([
    {
      id: 'input-unknown',
      severity: 'error',
      seen: `There is no input "${name}" (set to "x").`,
      fix: expect.stringContaining(fix),
    },
  ]);
});

test.each(['token', 'tokn', 'github-token', 'api-key', 'apikey'])(
  'the value of %s is never shown',
  (name) => {
    const { findings } = parseInputs({ [name]: 'hunter2 hunter2' });
    expect(findings).toHaveLength(1);
    expect(JSON.stringify(findings)).not.toContain('hunter2');
  },
);

test("harden-runner's telemetry inputs draw a notice, and its policy store an error", () => {
  const outcome = (raw) => parseInputs(raw).findings.map(({ id, severity }) => `${severity} ${id}`);
  for (const name of [
    'disable-telemetry',
    'disable-file-monitoring',
    'deploy-on-self-hosted-vm',
    'api-key',
  ]) {
    expect(outcome({ [name]: 'true' })).toEqual(['notice input-ignored']);
  }
  expect(outcome({ 'use-policy-store': 'False' })).toEqual(['notice input-ignored']);
  expect(outcome({ 'use-policy-store': 'true' })).toEqual(['error input-policy-store']);
  expect(outcome({ policy: 'release' })).toEqual(['error input-policy-store']);
});

test('many warnings do not hide an error', () => {
  const wide = Array.from({ length: 50 }, (_, index) => `a${index}*.com`).join(' ');
  const { findings } = parseInputs({ 'allowed-endpoints': `${wide} example.com:0` });
  expect(findings.filter(({ severity }) => severity === 'error')).toHaveLength(1);
  expect(findings[19].seen).toContain('30 more like this');
});

test('any input is either read or refused with an error', () => {
  const value = fc.oneof(fc.string(), fc.string({ unit: 'binary' })).filter((text) => text.trim());
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(INPUTS)), value, (name, text) => {
      const { inputs, findings } = parseInputs({ [name]: text });
      expect(name in inputs).toBe(!findings.some(({ severity }) => severity === 'error'));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
