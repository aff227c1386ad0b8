import { APP, resolve } from './resolve.js';

const policy = {
  repositories: [
    { match: 'Acme/release-*', tier: 'privileged' },
    { match: 'acme/{release-*,.github}', tier: 'untrusted' },
  ],
  'tier-property': 'trust_tier',
};
const all = (tier) => ({ repositories: [{ match: '*', tier }] });

test.each([
  [
    'the first pattern',
    { name: 'ACME/Release-cli', properties: { trust_tier: 'trusted' } },
    'privileged',
    'policy-file',
  ],
  [
    'a pattern, with no need of properties',
    { name: 'acme/.github', properties: undefined },
    'untrusted',
    'policy-file',
  ],
  ['the property', { properties: { Trust_Tier: 'Privileged' } }, 'privileged', 'policy-file'],
  [
    'a property that is a list of one',
    { properties: { trust_tier: ['untrusted'] } },
    'untrusted',
    'policy-file',
  ],
  ['visibility, with the property unset', { properties: { trust_tier: null } }, 'trusted', 'default'],
  ['being public', { visibility: 'public' }, 'untrusted', 'default'],
  ['being internal', { visibility: 'internal' }, 'trusted', 'default'],
])('the tier comes from %s', (_, facts, tier, source) => {
  expect(resolve({ policy, repository: { ...APP, ...facts } })).toMatchObject({ tier, source, errors: [] });
});

test.each([
  { properties: undefined },
  { properties: { trust_tier: 'gold' } },
  { properties: { trust_tier: ['trusted', 'privileged'] } },
  { visibility: undefined },
  { name: '' },
])('%j leaves the tier unverified', (facts) => {
  expect(resolve({ policy, repository: { ...APP, ...facts } }).errors).toEqual(['tier-unknown']);
});

test('the input does not stand in for a property that could not be read', () => {
  const repository = { ...APP, properties: undefined };
  expect(resolve({ policy, repository, inputs: { 'trust-tier': 'privileged' } }).errors).toEqual([
    'tier-unknown',
  ]);
});

test('the input chooses where no policy does, and otherwise only lowers', () => {
  const choose = (policy, tier) => resolve({ policy, inputs: { 'trust-tier': tier } });
  expect(choose(policy, 'privileged')).toMatchObject({ tier: 'privileged', source: 'input', errors: [] });
  expect(choose(all('trusted'), 'untrusted')).toMatchObject({
    tier: 'untrusted',
    source: 'input',
    errors: [],
  });
  expect(choose(all('trusted'), 'trusted')).toMatchObject({ source: 'policy-file', errors: [] });
  expect(choose(all('trusted'), 'privileged')).toMatchObject({ tier: 'trusted', errors: ['policy-widened'] });
});

test("a policy file only lowers the host policy's tier", () => {
  const host = all('trusted');
  expect(resolve({ host, policy: all('untrusted') })).toMatchObject({ tier: 'untrusted', errors: [] });
  expect(resolve({ host, policy: all('privileged') })).toMatchObject({
    tier: 'trusted',
    errors: ['policy-widened'],
  });
});
