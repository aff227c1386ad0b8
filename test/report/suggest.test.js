import fc from 'fast-check';
import { parse } from 'yaml';
import { parseEndpoints } from '../policy/endpoints.js';
import { matches } from '../../src/endpoints/endpoint.js';
import { asInput, suggestionFor } from '../../src/report/suggest.js';
import { trafficAsText } from '../../src/report/traffic.js';
import { call, HOSTILE, report, withTraffic } from './sample.js';

const lookUp = (host, fields) => call(host, { protocol: 'dns', port: 0, ...fields });

test('each call gets its entry, a look-up alone gets 443, and the platform gets none', () => {
  const traffic = [
    call('db.example.com', { port: 5432 }),
    lookUp('db.example.com'),
    lookUp('maybe.example.com'),
    call('2001:db8::1', { port: 22 }),
    call('192.0.2.1', { protocol: 'udp', port: 123 }),
    call('runner.example.com', { platform: true }),
  ];
  expect(suggestionFor([withTraffic(traffic)])).toEqual({
    endpoints: ['[2001:db8::1]:22', 'db.example.com:5432', 'maybe.example.com:443', 'udp://192.0.2.1:123'],
    notes: [],
  });
});

test('what no entry can open is left out and said, and a name never becomes a pattern', () => {
  const traffic = [
    call('192.0.2.1', { protocol: 'icmp', port: 0 }),
    ...['*.com', '@github', '10.0.0.0/8', 'a b'].map((host) => lookUp(host)),
  ];
  expect(suggestionFor([withTraffic(traffic, { unlisted: 2 })])).toEqual({
    endpoints: [],
    notes: [
      'Left out, since only TCP and UDP can be allowed: icmp 192.0.2.1.',
      'Left out, since no entry can name them: dns *.com, dns @github, dns 10.0.0.0/8, dns a b.',
      'Left out: 2 calls to more destinations than the filter records.',
    ],
  });
});

test('entries in use are kept, and unused ones are named', () => {
  const allowedEndpoints = ['*.cdn.example.com:443', 'old.example.com:443'];
  const traffic = [call('a1.cdn.example.com', { outcome: 'allowed' }), call('private.cdn.example.com')];
  expect(suggestionFor([withTraffic(traffic, { allowedEndpoints })])).toEqual({
    endpoints: ['*.cdn.example.com:443', 'private.cdn.example.com:443'],
    notes: ['Left out, since they were allowed but not called: old.example.com:443.'],
  });
});

test('a metadata address comes with a caution', () => {
  expect(suggestionFor([withTraffic([call('169.254.169.254', { port: 80 })])]).notes).toEqual([
    expect.stringMatching(/hands out credentials.*169\.254\.169\.254:80/),
  ]);
});

test('the pasted list parses and allows every call again', () => {
  const host = fc.oneof(fc.domain(), fc.ipV4(), fc.constantFrom('2001:db8::7', 'nexus', '_a.example.com'));
  const destination = fc.record({
    host,
    protocol: fc.constantFrom('tcp', 'udp'),
    port: fc.integer({ min: 1, max: 65535 }),
  });
  fc.assert(
    fc.property(fc.array(destination), fc.array(fc.string()), (destinations, junk) => {
      const traffic = [
        ...destinations.map((each) => call(each.host, each)),
        ...junk.map((name) => lookUp(name)),
      ];
      const pasted = parse(asInput(suggestionFor([withTraffic(traffic)]).endpoints).join('\n'))[
        'allowed-endpoints'
      ];
      const { endpoints, findings } = parseEndpoints(pasted);
      expect(findings.filter(({ severity }) => severity !== 'notice')).toEqual([]);
      expect(destinations.filter((each) => !endpoints.some((entry) => matches(entry, each)))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('the log of a blocking job has its tables, and ends with what the blocked calls lacked', () => {
  const traffic = [
    call('ok.example.com', { outcome: 'allowed', count: 1200 }),
    call('192.0.2.1', { protocol: 'udp', port: 123, reason: 'not listed', process: 'ntp', container: 'db' }),
  ];
  expect(trafficAsText(withTraffic(traffic, { policy: 'block' })).join('\n')).toBe(
    `jobguard egress (block, job scope): 1 destination blocked, 1 allowed.

Blocked (1)
  Destination          Calls  From                 Reason
  192.0.2.1:123 (UDP)      1  ntp in container db  not listed

Allowed (1)
  Destination         Calls
  ok.example.com:443  1,200

::group::For \`jobguard suggest\`
jobguard endpoints (2, incomplete): ok.example.com:443 udp://192.0.2.1:123
::endgroup::

If the blocked calls are expected, add these entries to your list.

allowed-endpoints: |
  udp://192.0.2.1:123
`,
  );
  expect(trafficAsText(report())).toEqual([]);
});

test('hostile traffic puts no command in the log', () => {
  const lines = trafficAsText(
    withTraffic([call(HOSTILE, { process: HOSTILE }), call('::1', { protocol: 'icmp', port: 0 })]),
  );
  expect(lines.filter((line) => /\p{Cc}|##\[|^\s*::/u.test(line))).toEqual([
    '::group::For `jobguard suggest`',
    '::endgroup::',
  ]);
});
