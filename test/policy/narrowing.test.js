// Judges layering by what the settings permit, in terms that owe nothing to the code that narrows them.
import fc from 'fast-check';
import picomatch from 'picomatch';
import { matches } from '../../src/endpoints/endpoint.js';
import { coversGlob } from '../../src/globs/globs.js';
import { RULE_KEYS } from '../../src/policy/rules.js';
import { resolve } from './resolve.js';

const words = (text) => text.split(' ');
const one = (text) => fc.constantFrom(...words(text));
const some = (text) => fc.subarray(words(text), { minLength: 1 }).map((list) => list.join(' '));
const endpoints = fc
  .array(
    fc.tuple(
      one(
        'a.example.com b.example.com *.example.com a*.example.com 10.0.0.0/8 10.0.0.2 169.254.0.0/16 169.254.169.254',
      ),
      one('443 53 50-53 53-443 *'),
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((list) => list.map((pair) => pair.join(':')).join(' '));

const VALUES = {
  mode: one('enforce audit'),
  'allowed-events': some('push release issues'),
  'allowed-refs': some('refs/heads/main refs/heads/* refs/heads/** refs/tags/v* refs/*/{main,v1}'),
  'allowed-actors': some('ann 42 *'),
  forks: one('deny no-secrets approved allow'),
  'approval-label': one('ok bug'),
  'runner-labels': some('a b *'),
  'runner-groups': some('a b'),
  'egress-policy': one('block audit off'),
  'allowed-endpoints': endpoints,
  'egress-scope': one('auto machine job'),
  'fail-on-blocked': one('true false'),
  'ignore-blocked': endpoints,
  'disable-sudo': one('true false'),
  'disable-sudo-and-containers': one('true false'),
  wipe: fc.oneof(one('off'), some('workspace siblings processes')),
  'wipe-keep': some('a a/b * a/** *.log'),
  'on-failure': one('stop-job fail-step'),
};

function reach(list) {
  const found = [];
  for (const host of words('a.example.com ab.example.com b.example.com 10.0.0.2 10.9.9.9 169.254.169.254')) {
    for (const port of [50, 53, 80, 443, 9000]) {
      for (const entry of list.filter((each) => matches(each, { host, protocol: 'tcp', port }))) {
        const place = `${host}:${port}`;
        found.push(place);
        if (entry.host === host && !entry.publicOnly) found.push(`${place} private`);
        if (host.startsWith('169.') && entry.host.endsWith('/32')) found.push(`${place} metadata`);
        if (entry.kind === 'network' && String(entry.ports) === '53,53') found.push(`${place} own DNS`);
      }
    }
  }
  return found;
}

const admitted = (names) => (list) =>
  words(names).filter((name) => list.includes(name) || list.includes('*'));
const unless = (strict) => (value) => (value === strict ? [] : ['lax']);
const REFS = words('refs/heads/main refs/heads/dev refs/heads/a/b refs/tags/v1 refs/tags/main');

const PERMITS = {
  mode: unless('enforce'),
  'allowed-events': (list) => admitted('push release issues')(list === 'known' ? ['*'] : list),
  'allowed-refs': (list) => (list === 'any' ? REFS : REFS.filter((ref) => picomatch.isMatch(ref, list))),
  'allowed-actors': admitted('ann 42 49699333 stranger'),
  forks: (mode) =>
    ({ deny: [], 'no-secrets': ['bare'], approved: ['seen'], allow: ['bare', 'seen', 'any'] })[mode],
  'approval-label': (label) => [label],
  'runner-labels': (list) => admitted('a b c')(list.length ? list : ['*']),
  'runner-groups': (list) => admitted('a b c')(list.length ? list : ['*']),
  'egress-policy': (policy) => ({ block: [], audit: ['calls'], off: ['calls', 'unseen'] })[policy],
  'allowed-endpoints': reach,
  'egress-scope': (scope) => ({ machine: [], auto: ['shared'], job: ['shared', 'hosted'] })[scope],
  'fail-on-blocked': unless(true),
  'ignore-blocked': reach,
  'disable-sudo': unless(true),
  'disable-sudo-and-containers': unless(true),
  wipe: (scopes) => words('workspace siblings processes').filter((scope) => !scopes.includes(scope)),
  'wipe-keep': (globs) =>
    words('a/x a/b/x b/x x.log').filter((file) =>
      globs.some((glob) => picomatch.isMatch(file, [glob, `${glob}/**`])),
    ),
  'on-failure': unless('stop-job'),
};

const rules = fc.record(VALUES, { requiredKeys: [], noNullPrototype: true });

/** What `settings` permit that the written rules do not. */
function beyond(written, settings) {
  const ceiling = resolve({ inputs: written }).settings;
  return Object.keys(written).flatMap((key) => {
    const allowed = new Set(PERMITS[key](ceiling[key]));
    return PERMITS[key](settings[key])
      .filter((permit) => !allowed.has(permit))
      .map((permit) => `${key}: ${permit}`);
  });
}

const without = (record, ...keys) =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
const RUNNER = ['runner-labels', 'runner-groups'];
const RUNS = { seed: 1, numRuns: 250 };

test('every rule that an input can set is covered here, or in test/actions/lines.test.js', () => {
  expect([...Object.keys(VALUES), 'refuse-posture', 'sandbox-actions'].sort()).toEqual([...RULE_KEYS].sort());
});

test('no input or policy file widens a policy, whether or not the job is refused', () => {
  fc.assert(
    fc.property(rules, rules, rules, (host, policy, inputs) => {
      const layered = resolve({
        host: { tiers: { trusted: host } },
        policy: { tiers: { trusted: policy } },
        inputs,
      });
      expect(beyond(host, layered.settings)).toEqual([]);
      expect(beyond(policy, resolve({ policy: { tiers: { trusted: policy } }, inputs }).settings)).toEqual(
        [],
      );
    }),
    RUNS,
  );
});

test('an input is either honoured in full or an error, and repeating the policy is never one', () => {
  const pairs = fc
    .constantFrom(...Object.keys(VALUES))
    .chain((key) => fc.tuple(fc.constant(key), VALUES[key], VALUES[key]));
  fc.assert(
    fc.property(pairs, ([key, set, wanted]) => {
      const policy = { tiers: { trusted: { [key]: set } } };
      expect(resolve({ policy, inputs: { [key]: set } }).errors).toEqual([]);
      const alone = resolve({ inputs: { [key]: wanted } }).settings;
      // Private addresses are taken from a name without an error, and `auto` asks for nothing.
      const lost = beyond({ [key]: set }, alone).filter(
        (permit) => !/private$/.test(permit) && wanted !== 'auto',
      );
      const { errors } = resolve({ policy, inputs: { [key]: wanted } });
      expect(lost.length && !errors.length ? lost : []).toEqual([]);
    }),
    { ...RUNS, numRuns: 600 },
  );
});

test("choosing a tier that the policy says nothing of keeps the repository's rules", () => {
  fc.assert(
    fc.property(rules, rules, (trusted, inputs) => {
      const { settings } = resolve({
        policy: { tiers: { trusted } },
        inputs: { ...inputs, 'trust-tier': 'untrusted' },
      });
      expect(beyond(without(trusted, ...RUNNER), settings)).toEqual([]);
    }),
    RUNS,
  );
});

test('a lowered job is within the rules of both tiers', () => {
  const admission = ['allowed-events', 'allowed-refs', 'allowed-actors', 'forks', 'approval-label'];
  fc.assert(
    fc.property(rules, rules, rules, (trusted, untrusted, inputs) => {
      const { settings } = resolve({ policy: { tiers: { trusted, untrusted } }, inputs, lowered: true });
      expect(beyond(without(untrusted, ...admission, 'egress-scope'), settings)).toEqual([]);
      expect(beyond(without(trusted, ...RUNNER, 'allowed-endpoints'), settings)).toEqual([]);
    }),
    RUNS,
  );
});

test('a glob that is said to cover another matches all that the other does', () => {
  const glob = fc
    .array(one('a b / / * ** ? {a,b} {a,b/a} [ab] . +(a)'), { minLength: 1, maxLength: 4 })
    .map((parts) => `r/${parts.join('')}`);
  const segments = words('a b ab aa ba a.b');
  const paths = segments.flatMap((x) => [
    `r/${x}`,
    ...segments.flatMap((y) => [`r/${x}/${y}`, `r/${x}/${y}/a`]),
  ]);
  let covered = 0;
  fc.assert(
    fc.property(glob, glob, (outer, inner) => {
      if (outer === inner || !coversGlob(outer, inner)) return;
      covered++;
      const [isOuter, isInner] = [outer, inner].map((each) => picomatch(each, { dot: true }));
      expect(paths.filter((path) => isInner(path) && !isOuter(path))).toEqual([]);
    }),
    { seed: 1, numRuns: 20_000 },
  );
  expect(covered).toBeGreaterThan(200);
});
