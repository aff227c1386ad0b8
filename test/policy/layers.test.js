import { resolve } from './resolve.js';

const trusted = (rules) => ({ tiers: { trusted: rules } });
const under = (rules, inputs) => resolve({ policy: trusted(rules), inputs });
const WIDENED = ['policy-widened'];

test.each([
  [
    'untrusted',
    {
      forks: 'no-secrets',
      'allowed-events': 'known',
      'allowed-refs': 'any',
      'allowed-actors': ['49699333', '@default'],
    },
  ],
  [
    'trusted',
    {
      forks: 'deny',
      'allowed-events': 'known',
      'allowed-refs': 'any',
      'allowed-actors': ['49699333', '@default'],
    },
  ],
  [
    'privileged',
    {
      forks: 'deny',
      'allowed-events': ['push', 'release', 'workflow_dispatch', 'schedule'],
      'allowed-refs': 'protected',
      'allowed-actors': [],
    },
  ],
])('the defaults of %s', (tier, admission) => {
  expect(resolve({ inputs: { 'trust-tier': tier } }).settings).toMatchObject({
    ...admission,
    mode: 'enforce',
    'runner-labels': [`tier-${tier}`],
    'egress-policy': 'block',
    wipe: ['workspace'],
    'on-failure': 'stop-job',
  });
});

test('each rule names the layer that set it', () => {
  const { settings, sources, errors } = resolve({
    host: trusted({ forks: 'allow', 'disable-sudo': true }),
    policy: trusted({ forks: 'approved' }),
    inputs: { wipe: 'off' },
  });
  expect(errors).toEqual([]);
  expect(settings).toMatchObject({ forks: 'approved', 'disable-sudo': true, wipe: [] });
  expect(sources).toMatchObject({
    forks: 'policy-file',
    'disable-sudo': 'host-policy',
    wipe: 'input',
    mode: 'default',
  });
});

describe.each([
  ['mode', 'enforce', 'audit'],
  ['on-failure', 'stop-job', 'fail-step'],
  ['egress-policy', 'block', 'audit'],
  ['egress-policy', 'audit', 'off'],
  ['forks', 'deny', 'no-secrets'],
  ['forks', 'approved', 'allow'],
  ['allowed-events', 'push', 'push release'],
  ['allowed-refs', 'refs/tags/v1.*', 'refs/tags/v*'],
  ['allowed-refs', 'refs/heads/{main,dev}', 'refs/heads/*'],
  ['allowed-refs', 'refs/heads/*', 'refs/heads/**'],
  ['allowed-actors', '[]', 'octocat'],
  ['allowed-actors', 'octocat', '*'],
  ['runner-labels', 'linux', '*'],
  ['runner-groups', 'a', 'a b'],
  ['allowed-endpoints', '*.eu.example.com', '*.example.com'],
  ['allowed-endpoints', '10.1.0.0/16:80', '10.0.0.0/8:80'],
  ['allowed-endpoints', 'example.com:80', 'example.com:*'],
  ['ignore-blocked', '[]', 'example.com'],
  ['fail-on-blocked', 'true', 'false'],
  ['disable-sudo', 'true', 'false'],
  ['disable-sudo-and-containers', 'true', 'false'],
  ['wipe', 'workspace siblings', 'workspace'],
  ['wipe', 'workspace', 'off'],
  ['wipe-keep', 'target/debug', 'target'],
])('%s: %s is narrower than %s', (key, narrow, wide) => {
  const { [key]: value } = resolve({ inputs: { [key]: narrow } }).settings;

  test('so an input may narrow', () => {
    expect(under({ [key]: wide }, { [key]: narrow })).toMatchObject({
      errors: [],
      settings: { [key]: value },
    });
  });

  test('so neither an input nor a policy file may widen', () => {
    const refused = { errors: WIDENED, settings: { [key]: value } };
    expect(under({ [key]: narrow }, { [key]: wide })).toMatchObject(refused);
    expect(resolve({ host: trusted({ [key]: narrow }), policy: trusted({ [key]: wide }) })).toMatchObject(
      refused,
    );
  });
});

test.each([
  ['forks', 'approved', 'no-secrets'],
  ['forks', 'no-secrets', 'approved'],
  ['approval-label', 'reviewed', 'bug'],
  ['egress-scope', 'machine', 'job'],
  ['egress-scope', 'job', 'machine'],
  ['egress-scope', 'auto', 'job'],
])('%s: %s cannot be swapped for %s', (key, set, wanted) => {
  expect(under({ [key]: set }, { [key]: wanted }).errors).toEqual(WIDENED);
});

test('the refusal names the setting, the excess and the policy', () => {
  const { findings } = under(
    { 'allowed-endpoints': 'a.example.com' },
    { 'allowed-endpoints': 'a.example.com b.example.com' },
  );
  expect(findings[0].seen).toBe(
    'The step sets `allowed-endpoints` to b.example.com:443, but policy.yml (tier trusted) has a.example.com:443.',
  );
});

test.each([
  [{ 'allowed-endpoints': 'example.com' }, 'egress-policy', 'off'],
  [{ 'fail-on-blocked': true }, 'egress-policy', 'audit'],
  [{ 'fail-on-blocked': true }, 'ignore-blocked', '*:*'],
  [{ wipe: 'workspace' }, 'wipe-keep', '**'],
  [{ forks: 'approved' }, 'approval-label', 'bug'],
])('%j is not undone through %s, unless the policy says so', (rules, key, value) => {
  const { errors, findings } = under(rules, { [key]: value });
  expect(errors).toEqual(WIDENED);
  expect(findings[0].fix).toContain(`also holds \`${key}\``);
  expect(under({ ...rules, [key]: value }, { [key]: value }).errors).toEqual([]);
});

test('audit mode under a policy that is silent on mode is allowed, with a warning', () => {
  expect(under({ forks: 'deny' }, { mode: 'audit' })).toMatchObject({
    settings: { mode: 'audit' },
    findings: [{ id: 'policy-not-enforced', severity: 'warning' }],
  });
  expect(under({ mode: 'audit' }, { mode: 'audit' }).findings).toEqual([]);
});

test("groups replace the default label, but not a policy's", () => {
  expect(resolve({ inputs: { 'runner-groups': 'a' } }).settings['runner-labels']).toEqual([]);
  expect(under({ 'runner-labels': 'gpu' }, { 'runner-groups': 'a' }).settings['runner-labels']).toEqual([
    'gpu',
  ]);
});

test('a refused list of runner groups does not become "any group"', () => {
  expect(under({ 'runner-groups': 'a' }, { 'runner-groups': 'b' }).settings['runner-groups']).toEqual(['a']);
});

test('refuse-posture adds up', () => {
  const layers = {
    host: trusted({ 'refuse-posture': 'posture-root' }),
    policy: trusted({ 'refuse-posture': 'posture-sudo' }),
  };
  expect(resolve(layers).settings['refuse-posture']).toEqual(['posture-root', 'posture-sudo']);
});

describe('endpoints', () => {
  const fit = (ceiling, wanted) => under({ 'allowed-endpoints': ceiling }, { 'allowed-endpoints': wanted });

  test('a name that only a wildcard covers stays away from private addresses', () => {
    expect(fit('*.example.com', 'db.example.com').endpoints).toEqual(['db.example.com:443 public']);
    expect(fit('*.example.com db.example.com', 'db.example.com').endpoints).toEqual(['db.example.com:443']);
    const exact = { 'allowed-endpoints': 'db.example.com' };
    const host = trusted({ 'allowed-endpoints': '*.example.com' });
    expect(resolve({ host, policy: trusted(exact), inputs: exact }).endpoints).toEqual([
      'db.example.com:443 public',
    ]);
  });

  test.each([
    ['0.0.0.0/0:*', '169.254.169.254:80'],
    ['168.63.0.0/16:80', '168.63.129.16:80'],
    ['100.64.0.0/10:80', '100.100.100.200:80'],
    ['[fd00::/8]:80', '[fd00:ec2::254]:80'],
    ['10.0.0.2:*', '10.0.0.2:53'],
    ['udp://10.0.0.0/8:1-1024', 'udp://10.0.0.2:53'],
  ])('%s does not cover %s, which only its literal does', (range, literal) => {
    expect(fit(range, literal)).toMatchObject({ errors: WIDENED, endpoints: [] });
    expect(fit(literal, literal)).toMatchObject({ errors: [], endpoints: [literal] });
  });

  test('port ranges that meet cover together, and a gap does not', () => {
    expect(fit('example.com:80-90 example.com:91-99', 'example.com:85-95').errors).toEqual([]);
    expect(fit('example.com:80-90 example.com:92-99', 'example.com:85-95').errors).toEqual(WIDENED);
  });

  test("redefining a group does not widen the host's list", () => {
    const host = {
      'endpoint-groups': { build: 'a.example.com' },
      ...trusted({ 'allowed-endpoints': '@build' }),
    };
    const policy = { 'endpoint-groups': { build: 'a.example.com b.example.com' } };
    const inputs = { 'allowed-endpoints': '@build' };
    expect(resolve({ host, inputs })).toMatchObject({ errors: [], endpoints: ['a.example.com:443'] });
    expect(resolve({ host, policy, inputs })).toMatchObject({
      errors: WIDENED,
      endpoints: ['a.example.com:443'],
    });
  });

  test('an unknown group in an input is an error', () => {
    expect(resolve({ inputs: { 'allowed-endpoints': '@build' } }).errors).toEqual(['input-invalid']);
  });

  test('lists at the limit fit under each other', () => {
    const list = (entry) =>
      Array.from({ length: 5000 }, (_, n) => entry(n, `10.${n >> 8}.${n & 255}`)).join(' ');
    const ceiling = list((n, net) => `*.s${n}.example.com ${net}.0/24`);
    const { errors, endpoints } = fit(
      ceiling,
      list((n, net) => `a.s${n}.example.com ${net}.7`),
    );
    expect([errors, endpoints.length]).toEqual([[], 10_000]);
  });
});

test.each([
  [{}, {}, true],
  [{}, { mode: 'audit' }, true],
  [{}, { 'disable-sudo': 'false' }, true],
  [{ 'egress-policy': 'off' }, { 'egress-policy': 'block' }, true],
  [{}, { 'egress-policy': 'audit' }, false],
  [{ 'egress-policy': 'off' }, {}, false],
  [{}, { 'disable-sudo': 'true' }, false],
  [{ 'disable-sudo': true }, {}, false],
  [{ 'egress-policy': 'block' }, { 'disable-sudo-and-containers': 'false' }, false],
  [{ 'disable-sudo-and-containers': false }, {}, false],
])('under the policy %j and the inputs %j, the lockdown is %s', (rules, inputs, lockdown) => {
  expect(under(rules, inputs)).toMatchObject({
    errors: [],
    settings: { 'disable-sudo-and-containers': lockdown },
  });
});
