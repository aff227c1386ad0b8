import { formatEndpoint } from '../../../src/endpoints/endpoint.js';
import { narrowed } from '../../../src/protocol/limits.js';
import { REQUESTS } from '../../../src/root/requests.js';
import { endpoints } from '../endpoints.js';

const limits = (policy, list, lockdown = 'none') => ({
  policy,
  endpoints: endpoints(list),
  lockdown,
  actions: [],
  enforce: true,
});

test.each([
  ['block', 'block', 'block', ['b.example.com:443']],
  ['block', 'audit', 'block', ['a.example.com:443', 'b.example.com:443']],
  ['block', 'off', 'block', ['a.example.com:443', 'b.example.com:443']],
  ['audit', 'block', 'block', ['b.example.com:443', 'c.example.com:443']],
  ['audit', 'audit', 'audit', ['b.example.com:443']],
  ['off', 'audit', 'audit', ['b.example.com:443', 'c.example.com:443']],
  ['audit', 'off', 'audit', ['a.example.com:443', 'b.example.com:443']],
])('%s asked to become %s is %s', (now, wanted, policy, open) => {
  const result = narrowed(
    limits(now, 'a.example.com b.example.com', 'sudo'),
    limits(wanted, 'b.example.com c.example.com'),
  ).limits;
  expect([result.policy, result.endpoints.map(formatEndpoint), result.lockdown]).toEqual([
    policy,
    open,
    'sudo',
  ]);
});

test.each([
  { host: '10.0.0.0/8 } accept; #' },
  { host: '10.0.0.0/99' },
  { ports: ['1; flush ruleset', 2] },
  { ports: [9, 1] },
  { protocol: 'tcp accept' },
  { kind: 'name', host: 'a"b' },
])('a request with %j never reaches the ruleset', (change) => {
  const request = limits('block', '10.0.0.0/8:22');
  expect(REQUESTS.narrow.read(request)).toEqual(request);
  expect(() =>
    REQUESTS.narrow.read({ ...request, endpoints: [{ ...request.endpoints[0], ...change }] }),
  ).toThrow('is not valid');
});
