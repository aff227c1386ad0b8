import dns from 'dns-packet';
import fc from 'fast-check';
import { canonicalHost, parseAuthority } from '../../../src/endpoints/server.js';
import { parseQuery } from '../../../src/relay/dns-message.js';
import { OpeningReader } from '../../../src/relay/tcp-filter.js';
import { extension, handshake, records, serverName } from '../hello.js';

const SEEDED = { seed: 4, numRuns: 200 };
const bytes = (maxLength) => fc.uint8Array({ maxLength, size: 'max' }).map((array) => Buffer.from(array));

function read(wire, packetSize = wire.length) {
  const reader = new OpeningReader();
  for (let at = 0; at < wire.length; at += packetSize) {
    const opening = reader.add(wire.subarray(at, at + packetSize));
    if (opening) return opening;
  }
}

test('the name is found, and no byte lost, however records and packets cut the hello', () => {
  const others = fc.array(fc.tuple(fc.integer({ min: 1, max: 65535 }), bytes(300)), { maxLength: 4 });
  const size = fc.integer({ min: 1, max: 600 });
  fc.assert(
    fc.property(fc.domain(), others, others, size, size, (name, before, after, recordSize, packetSize) => {
      const made = (list) => list.map(([type, body]) => extension(type, body));
      const wire = records(handshake([...made(before), serverName(name), ...made(after)]), recordSize);
      const opening = read(wire, packetSize);
      expect([opening.protocol, opening.name, opening.bytes.equals(wire)]).toEqual(['tls', name, true]);
    }),
    SEEDED,
  );
});

test('a damaged hello gives a clean name or none', () => {
  const whole = records(handshake([serverName('allowed.example.com')]));
  fc.assert(
    fc.property(fc.nat(whole.length - 1), fc.nat(255), (at, value) => {
      expect(read(Buffer.from(whole).fill(value, at, at + 1))?.name ?? '').toMatch(/^[a-z0-9_.-]*$/);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test.each([
  ['no name', []],
  ['two names in one extension', [serverName('a.example.com', 'b.example.com')]],
  ['two name extensions', [serverName('a.example.com'), serverName('b.example.com')]],
  ['a NUL in the name', [serverName('b.example.org\0.a.example.com')]],
])('a hello with %s names no server', (_, extensions) => {
  expect(read(records(handshake(extensions))).name).toBeUndefined();
});

test('SSH is told from other protocols, also byte by byte', () => {
  expect(read(Buffer.from('SSH-2.0-x\r\n'), 1).protocol).toBe('ssh');
  expect(read(Buffer.from('SEARCH / HTTP/1.1\r\n'), 1).protocol).toBe('other');
});

test('a DNS message is a query only if it asks exactly one question', () => {
  const whole = dns.encode({ type: 'query', questions: [{ type: 'A', name: 'Example.com' }] });
  expect(parseQuery(whole)).toMatchObject({ name: 'example.com', type: 'A' });
  fc.assert(
    fc.property(fc.nat(whole.length - 1), fc.nat(255), (at, value) => {
      const damaged = Buffer.from(whole).fill(value, at, at + 1);
      if (parseQuery(damaged)) expect(dns.decode(damaged).questions).toHaveLength(1);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test.each([
  ['Example.COM.', { host: 'example.com', port: 80 }],
  ['example.com:8080', { host: 'example.com', port: 8080 }],
  ['[2001:DB8:0::1]:81', { host: '2001:db8::1', port: 81 }],
  ['example.org@example.com', undefined],
  ['example.org/.example.com', undefined],
  ['example.com:0', undefined],
  ['', undefined],
])('the authority %j', (text, expected) => {
  expect(parseAuthority(text, 80)).toEqual(expected);
});

test('a mapped address is its IPv4 address', () => {
  expect(canonicalHost('::ffff:10.0.0.1')).toBe('10.0.0.1');
});
