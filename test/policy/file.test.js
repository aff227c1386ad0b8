import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { parse } from 'yaml';
import { FindingError } from '../../src/protocol/finding.js';
import { formatEndpoint } from '../../src/endpoints/endpoint.js';
import { MAX_POLICY_BYTES, parsePolicy } from '../../src/policy/file.js';

const clean = readFileSync(new URL('fixtures/policy.yml', import.meta.url), 'utf8');
const read = (text, kind = 'repository') => parsePolicy(Buffer.from(text), 'policy.yml', kind);
const trusted = (rules) => `version: 1\ntiers:\n  trusted:\n    ${rules.replaceAll('\n', '\n    ')}\n`;

function faults(text) {
  try {
    read(text);
  } catch (error) {
    if (error instanceof FindingError) return error.findings;
    throw error;
  }
  return [];
}

test('a policy is read into plain JSON', () => {
  const policy = read(clean);
  expect(JSON.parse(JSON.stringify(policy))).toEqual(policy);
  expect(policy).toMatchObject({
    repositories: [
      { match: 'acme/release-*', tier: 'privileged' },
      { match: 'acme/*', tier: 'trusted' },
    ],
    'tier-property': 'trust_tier',
    tiers: {
      trusted: {
        'allowed-actors': ['49699333', 'octocat'],
        'disable-sudo': true,
        wipe: ['workspace', 'credentials'],
      },
      untrusted: { 'egress-policy': 'off', 'refuse-posture': ['posture-persistent-runner'] },
    },
    findings: [],
  });
  expect(policy.tiers.trusted['allowed-endpoints'].map(formatEndpoint)).toEqual([
    'packages.example.com:443',
    'mirror.example.com:80',
    '*.cdn.example.com:443',
  ]);
});

test.each([
  ['a byte-order mark', `\ufeff${clean}`],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['CR', clean.replaceAll('\n', '\r')],
  ['UTF-16LE', Buffer.from(`\ufeff${clean.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
  ['a Latin-1 comment', Buffer.from(`# Gr\xfc\xdfe\n${clean}`, 'latin1')],
  ['no-break spaces', clean.replaceAll(' ', '\u00a0')],
  ['upper case', clean.toUpperCase()],
  ['strings for lists', clean.replace(/\[(.*)\]/g, (_, items) => `"${items.replaceAll("'", '')}"`)],
  ['document markers', `---\n${clean}...\n`],
  ['an empty last document', `${clean}---\n`],
  ['JSON', JSON.stringify(parse(clean), undefined, '\t')],
])('saved with %s, it means the same', (_, saved) => {
  expect(read(saved)).toEqual(read(clean));
});

test('UTF-16 without a byte-order mark is refused, with the way to save it', () => {
  const little = Buffer.from(clean, 'utf16le');
  for (const saved of [little, Buffer.from(little).swap16()])
    expect(() => read(saved)).toThrow(
      expect.objectContaining({ findings: [expect.objectContaining({ fix: 'Save it as UTF-8.' })] }),
    );
});

test('anchors and merge keys share rules between tiers', () => {
  const { tiers } = read(`version: 1
tiers:
  trusted: &base { mode: enforce, forks: deny }
  untrusted: { <<: *base, Forks: approved }
  privileged: *base`);
  expect(tiers.untrusted).toEqual({ mode: 'enforce', forks: 'approved' });
  expect(tiers.privileged).toEqual({ mode: 'enforce', forks: 'deny' });
});

test('an item of a YAML list may have spaces, and a number keeps its spelling', () => {
  expect(read(trusted('runner-groups: [Release Runners]\napproval-label: 1.10')).tiers.trusted).toEqual({
    'runner-groups': ['release runners'],
    'approval-label': '1.10',
  });
});

test('an endpoint list with every item commented out allows none', () => {
  expect(read(trusted('allowed-endpoints:\n  # - example.com')).tiers.trusted).toEqual({
    'allowed-endpoints': [],
  });
});

test('groups may name groups, even in a circle', () => {
  const groups = "endpoint-groups: { a: ['@b', a.example.com], b: ['@a', b.example.com] }";
  const { tiers } = read(`${trusted("allowed-endpoints: '@a'")}${groups}`);
  expect(tiers.trusted['allowed-endpoints'].map(formatEndpoint)).toEqual([
    'b.example.com:443',
    'a.example.com:443',
  ]);
});

test('warnings come back with their line', () => {
  expect(read(trusted("allowed-endpoints:\n  - example.com\n  - '*.com'")).findings).toMatchObject([
    { id: 'endpoint-wide', location: { file: 'policy.yml', line: 6 } },
  ]);
});

test("only a runner's own policy has a host", () => {
  const text = 'version: 1\nhost: { tier: Trusted }';
  expect(read(text, 'host').host).toEqual({ tier: 'trusted' });
  expect(faults(text)).toMatchObject([{ location: { line: 2 }, fix: expect.stringContaining('install') }]);
});

test.each([
  ['', 1, 'empty', 'version: 1'],
  ['tiers: {}', 1, '"version" is missing', 'version: 1'],
  ['```yaml\nversion: 1\n```', 1, 'Markdown fence', 'backticks'],
  ['version: 2', 1, '"2" is not a version', 'version: 1'],
  ['- version: 1', 1, 'found a list', 'indentation'],
  ['version: 1\nteirs: {}', 2, '"teirs" is not a known key', '`tiers`'],
  ['version: 1\nmode: audit', 2, '"mode"', 'tiers.trusted.mode'],
  ['version: 1\n__proto__: {}', 2, 'not a known key', 'one of'],
  ['version: 1\ntiers:\n  trustd: {}', 3, '"trustd"', '`trusted`'],
  ['version: 1\nrepositories:\n  - match: acme/a', 3, '"tier" is missing', 'tier:'],
  ['version: 1\nrepositories:\n  - { match: app, tier: trusted }', 3, 'no repository', 'owner/name'],
  ['version: 1\nendpoint-groups:\n  github: [example.com]', 3, 'built in', 'another name'],
  ["version: 1\nendpoint-groups:\n  a: ['@b']", 3, '"@b" is not a known group', '@github'],
  ['version: 1\ntiers:\n\ttrusted: {}', 3, 'not valid YAML', 'spaces'],
  ['version: 1\n---\ntiers: {}', 2, 'second YAML document', 'merge'],
  [trusted('allowed_endpoints: []'), 4, '`tiers.trusted`', '`allowed-endpoints`'],
  [trusted('token: abc'), 4, '"token"', 'input'],
  [trusted('mode: audit\nMode: enforce'), 5, 'set twice', 'Merge'],
  [trusted('mode:'), 4, 'found nothing', 'enforce, audit'],
  [trusted('forks: [deny]'), 4, 'found a list', 'one of'],
  [trusted('wipe:'), 4, 'empty', '`off`'],
  [trusted('runner-groups: []'), 4, 'empty', 'leave the setting out'],
  [trusted('refuse-posture: [posture-sduo]'), 4, '"posture-sduo"', '`posture-sudo`'],
  [trusted('allowed-endpoints:\n  - a.example.com\n  - b.example.com:0'), 6, 'bad port', '65535'],
  [trusted('allowed-endpoints: |\n  a.example.com\n\n  b.example.com:0'), 7, 'bad port', '65535'],
  [trusted('allowed-endpoints: >\n  # old\n  b.example.com'), 4, 'b.example.com', 'literal block'],
  [trusted('allowed-endpoints:\n  - example.com: 443'), 5, 'found a map', 'plain entry'],
  [trusted('allowed-endpoints: [@github]'), 4, 'not valid YAML', 'quotes'],
  [trusted('allowed-endpoints: [*.example.com]'), 4, 'alias', 'quotes'],
  [trusted('allowed-actors: [*]'), 4, 'not valid YAML', 'quotes'],
  [trusted("allowed-endpoints: ['@biuld']"), 4, '"@biuld"', 'endpoint-groups'],
  [trusted('allowed-refs:\n  - refs/heads/*\n  - !refs/heads/wip'), 6, 'tag', 'negation'],
  [Buffer.from(trusted('approval-label: gepr\xfcft'), 'latin1'), 4, 'not UTF-8', 'UTF-8'],
])('broken policy %# gets its file, line and cause', (text, line, cause, fix) => {
  const found = faults(text);
  expect(found).toMatchObject([{ severity: 'error', location: { file: 'policy.yml', line } }]);
  expect(found[0].seen).toContain(`policy.yml, line ${line}`);
  expect(found[0].seen).toContain(cause);
  expect(found[0].fix).toContain(fix);
});

test('all faults are reported at once', () => {
  expect(faults(trusted('mode: x\nforks: y\nwipes: z')).map(({ location }) => location.line)).toEqual([
    4, 5, 6,
  ]);
});

describe('limits', () => {
  const hosts = (prefix, length) =>
    Array.from({ length }, (_, index) => `${prefix}${index}.example.com`).join(' ');

  test('1 MiB', () => {
    const full = 'version: 1\n#'.padEnd(MAX_POLICY_BYTES, 'x');
    expect(faults(full)).toEqual([]);
    expect(faults(`${full}x`)[0].seen).toContain('limit is 1 MiB');
  });

  test('alias expansion', () => {
    const levels = Array.from({ length: 30 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n}, `.repeat(9)}]`);
    expect(faults(['l0: &l0 x', ...levels].join('\n'))[0].seen).toContain('aliases expand');
    expect(faults('version: &a [*a]')[0].seen).toContain('no complete anchor');
  });

  test('nesting', () => {
    expect(faults(`version: ${'['.repeat(100)}${']'.repeat(100)}`)[0].seen).toContain('nested');
    expect(faults(`version: ${'['.repeat(500_000)}`)[0].seen).toContain('nested');
    expect(faults('- '.repeat(500_000))[0].seen).toContain('nested');
  });

  test('a long YAML list is refused where it passes the limit, not at its end', () => {
    const list = (length) => trusted(`allowed-endpoints:\n${'- example.com\n'.repeat(length)}# end`);
    expect(faults(list(10_000))).toEqual([]);
    expect(faults(list(10_001))[0].seen).toContain('the limit is 10000');
    expect(faults(list(50_000))).toMatchObject([{ location: { line: 10_007 } }]);
  });

  test('1,000 groups', () => {
    const groups = Array.from({ length: 1001 }, (_, index) => `  g${index}: example.com\n`).join('');
    expect(faults(`version: 1\nendpoint-groups:\n${groups}`)[0].seen).toContain('the limit is 1000');
  });

  test('10,000 endpoints, groups included', () => {
    const groups = `endpoint-groups:\n  a: ${hosts('a', 5000)}\n  b: ${hosts('b', 5000)}`;
    expect(faults(`${trusted("allowed-endpoints: '@a @b'")}${groups}`)).toEqual([]);
    expect(faults(`${trusted("allowed-endpoints: '@a @b example.com'")}${groups}`)[0].seen).toContain(
      '10001 entries',
    );
  });
});

test('a damaged policy is read, or refused with a finding that names the file', () => {
  const damage = fc.oneof(
    fc.constantFrom(...':-[]{}#&*!|>\'"?%\n\t', '<<: ', '? '),
    fc.string({ maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.nat(clean.length), fc.nat(20), damage, (at, length, text) => {
      const damaged = clean.slice(0, at) + text + clean.slice(at + length);
      let outcome;
      try {
        outcome = read(damaged).file;
      } catch (error) {
        outcome = error.findings[0].location.file;
      }
      expect(outcome).toBe('policy.yml');
    }),
    { seed: 1, numRuns: 600 },
  );
});

describe('policy.schema.json', () => {
  const schema = JSON.parse(readFileSync(new URL('../../policy.schema.json', import.meta.url), 'utf8'));
  const validate = new Ajv({ allowUnionTypes: true }).compile(schema);

  test.each([
    clean,
    trusted('mode: Audit\nwipe: workspace, siblings\nallowed-endpoints:'),
    'version: 1\ntiers:',
  ])('accepts what the parser does, %#', (text) => {
    expect([validate(parse(text)), faults(text)]).toEqual([true, []]);
  });

  test.each([
    'tiers: {}',
    'version: 1\nteirs: {}',
    'version: 1\nrepositories: [{ match: a/b }]',
    trusted('mode: on'),
    trusted('token: x'),
    trusted('wipe: [home]'),
    trusted('runner-groups: []'),
  ])('refuses what the parser does: %j', (text) => {
    expect([validate(parse(text)), faults(text).length]).toEqual([false, 1]);
  });
});
