import { Allowlist } from '../../src/endpoints/allowlist.js';
import { endpoints } from './endpoints.js';

test.each([
  ['a.example.com', '203.0.113.1', true],
  ['a.example.com', '10.0.0.1', true],
  ['*.example.com', '203.0.113.1', true],
  ['*.example.com', '10.0.0.1', false],
  ['*.example.com', '127.0.0.1', false],
  ['*.example.com', '0.0.0.0', false],
  ['*.example.com', '100.64.0.1', false],
  ['*.example.com', 'fd12::1', false],
  ['*.example.com', '::ffff:10.0.0.1', false],
  ['*.example.com', '64:ff9b::a00:1', false],
  ['*.example.com 10.0.0.0/8:443', '10.0.0.1', true],
  ['*.example.com 10.0.0.0/8:22', '10.0.0.1', false],
  ['a.example.com', '169.254.169.254', false],
  ['a.example.com', '168.63.129.16', false],
  ['a.example.com', 'fd00:ec2::254', false],
  ['a.example.com', '::ffff:169.254.169.254', false],
  ['a.example.com 0.0.0.0/0:443', '169.254.169.254', false],
  ['a.example.com 169.254.169.254:443', '169.254.169.254', true],
])('under "%s", whether a.example.com may lead to %s is %s', (list, address, expected) => {
  const allowlist = new Allowlist(endpoints(list));
  expect(allowlist.mayResolve(allowlist.entriesFor('a.example.com')[0], address)).toBe(expected);
});

test('a name that a policy allows only by wildcard reaches no private address', () => {
  const entry = { ...endpoints('a.example.com')[0], publicOnly: true };
  expect(new Allowlist([entry]).mayResolve(entry, '10.0.0.1')).toBe(false);
});

test.each([
  ['0.0.0.0/0:80', false],
  ['169.254.169.254:80', true],
])('whether %s opens the metadata address is %s', (list, expected) => {
  const destination = { host: '169.254.169.254', protocol: 'tcp', port: 80 };
  expect(new Allowlist(endpoints(list)).opens(destination)).toBe(expected);
});
