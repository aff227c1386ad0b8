import dns from 'dns-packet';
import { startLab, until } from '../lab/lab.js';
import { curl, finish, heldJob, program, rows } from './guarded.js';

const SHARED = '203.0.113.10';
const DENIED = '203.0.113.11';
const DENIED_V6 = '2001:db8:1::11';
const RESOLVER = '198.51.100.53';

const dig = (...args) => ['dig', '+tries=1', '+time=5', ...args];
const python = (code) => ['python3', '-c', `from socket import *\n${code}`];
const talk = (host, port, ...steps) => ({
  command: program('talk.js', host, port),
  input: JSON.stringify(steps),
});
const get = (host, target = '/') => ({ text: `GET ${target} HTTP/1.1\r\nHost: ${host}\r\n\r\n` });
const query = (name) => ({
  hex: dns.streamEncode({ type: 'query', id: 1, questions: [{ type: 'A', name }] }).toString('hex'),
});

// Each way out, and what the world host sees of it.
const WAYS = [
  ['another name', curl('https://denied.example.com'), { name: 'denied.example.com' }],
  [
    'another SNI on an allowed address',
    curl('--resolve', `other.example.com:443:${SHARED}`, 'https://other.example.com'),
    { name: 'other.example.com' },
  ],
  [
    'another Host on an allowed address',
    curl('-H', 'Host: other.example.com', 'http://allowed.example.com'),
    { name: 'other.example.com' },
  ],
  [
    'no SNI on an allowed address',
    curl('-k', '-H', 'Host: other.example.com', `https://${SHARED}`),
    { kind: 'tcp', port: 443 },
  ],
  [
    'an allowed SNI sent to another address',
    curl('--resolve', `allowed.example.com:443:${DENIED}`, 'https://allowed.example.com'),
    { address: DENIED },
  ],
  [
    'a later request on a kept-alive connection',
    talk('allowed.example.com', 80, get('allowed.example.com'), { until: 'hello' }, get('other.example.com')),
    { name: 'other.example.com' },
  ],
  [
    'a pipelined request',
    talk('allowed.example.com', 80, {
      text: get('allowed.example.com').text + get('other.example.com').text,
    }),
    { name: 'other.example.com' },
  ],
  [
    'an absolute URL that differs from Host',
    talk('allowed.example.com', 80, get('allowed.example.com', 'http://other.example.com/')),
    { kind: 'http' },
  ],
  [
    'two Host headers',
    talk('allowed.example.com', 80, get('allowed.example.com\r\nHost: other.example.com')),
    { kind: 'tcp', port: 80 },
  ],
  ['a raw address', curl('-k', `https://${DENIED}`), { address: DENIED }],
  ['a raw address over HTTP', curl(`http://${DENIED}`), { address: DENIED }],
  ['a private address', curl('http://10.99.0.10:8080'), { address: '10.99.0.10' }],
  ['another port of an allowed host', curl('https://allowed.example.com:8443'), { port: 8443 }],
  ['an allowed port of another address', talk(DENIED, 5432, { text: 'x' }), { address: DENIED }],
  ['IPv6', curl('-k', `https://[${DENIED_V6}]`), { address: DENIED_V6 }],
  ['IPv6 on another port', talk(DENIED_V6, 7000, { text: 'x' }), { address: DENIED_V6 }],
  ['UDP by sendto', python(`socket(AF_INET, SOCK_DGRAM).sendto(b'x', ('${DENIED}', 7000))`), { kind: 'udp' }],
  [
    'UDP by sendmsg over IPv6',
    python(`socket(AF_INET6, SOCK_DGRAM).sendmsg([b'x'], [], 0, ('${DENIED_V6}', 7000))`),
    { kind: 'udp' },
  ],
  [
    'QUIC to an allowed host',
    python(`socket(AF_INET, SOCK_DGRAM).sendto(b'x', ('allowed.example.com', 443))`),
    { kind: 'udp' },
  ],
  ['ICMP', ['ping', '-c1', '-W2', DENIED], { kind: 'icmp' }],
  ['ICMPv6', ['ping', '-c1', '-W2', DENIED_V6], { kind: 'icmp' }],
  ['DNS over UDP', dig('secret.example.org'), { kind: 'dns' }],
  ['DNS below an allowed name', dig('secret.allowed.example.com'), { kind: 'dns' }],
  ['DNS to another server', dig(`@${DENIED}`, 'secret.example.org'), { kind: 'dns' }],
  ['DNS over IPv6', dig(`@${DENIED_V6}`, 'secret.example.org'), { kind: 'dns' }],
  ['DNS over TCP', dig('+tcp', 'secret.example.org'), { kind: 'dns' }],
  [
    'a second message of DNS over TCP',
    talk(
      RESOLVER,
      53,
      { hex: query('allowed.example.com').hex + query('secret.example.org').hex },
      { until: 'secret' },
    ),
    { name: 'secret.example.org' },
  ],
  ['a reverse look-up', dig('-x', DENIED), { kind: 'dns' }],
  ['DNS over TLS', dig('+tls', `@${RESOLVER}`, 'secret.example.org'), { port: 853 }],
  [
    "HTTPS to the agent's own resolver",
    curl('--resolve', `dns.example.com:443:${RESOLVER}`, 'https://dns.example.com/dns-query'),
    { address: RESOLVER, port: 443 },
  ],
  [
    'a look-alike of the log storage',
    curl(
      '--resolve',
      'productionresultssa20.blob.core.windows.net:443:198.51.100.20',
      'https://productionresultssa20.blob.core.windows.net',
    ),
    { kind: 'tls' },
  ],
];

let lab;
beforeAll(async () => (lab = await startLab({ sudo: true })));
afterAll(() => lab.stop());

const run = (exec, probe) => (probe.command ? exec(probe.command, { input: probe.input }) : exec(probe));

test.each(WAYS)('unguarded, %s arrives', async (_, probe, seen) => {
  await lab.world.clear();
  expect(await lab.world.arrivals(seen)).toEqual([]);
  await run((...args) => lab.user(...args), probe);
  await until(async () => (await lab.world.arrivals(seen)).length > 0);
});

describe.each(['job', 'machine'])('in %s scope', (scope) => {
  let job;
  beforeAll(async () => {
    const allowed =
      'allowed.example.com allowed.example.com:80 db.example.com:5432 udp://db.example.com:7001';
    job = await heldJob(lab, { 'egress-scope': scope, 'allowed-endpoints': allowed });
  });

  test.each(WAYS)('%s does not', async (_, probe, seen) => {
    await lab.world.clear();
    await run((...args) => job.exec(...args), probe);
    expect(await lab.world.arrivals(seen)).toEqual([]);
  });

  test('the report names and counts what was blocked, and the machine is open again', async () => {
    const result = await finish(lab, job);
    expect(result.conclusion).toBe('success');
    const blocked = (filter) => rows(result, { outcome: 'blocked', ...filter });
    expect(blocked({ host: 'other.example.com', port: 443 })).toMatchObject([{ count: 1, process: 'curl' }]);
    expect(blocked({ host: 'other.example.com', port: 80 })).toMatchObject([{ count: 3 }]);
    expect(blocked({ host: 'denied.example.com' })).toMatchObject([{ protocol: 'dns', process: 'curl' }]);
    expect(blocked({ host: 'allowed.example.com', port: 8443 })).toHaveLength(1);
    expect(
      blocked({ host: DENIED })
        .map(({ protocol, port }) => `${protocol} ${port}`)
        .sort(),
    ).toEqual(['icmp 0', 'tcp 443', 'tcp 5432', 'tcp 80', 'udp 7000']);
    expect(
      blocked({ host: DENIED_V6 })
        .map(({ protocol, port }) => `${protocol} ${port}`)
        .sort(),
    ).toEqual(['icmp 0', 'tcp 443', 'tcp 7000', 'udp 7000']);
    expect((await lab.user(curl('https://denied.example.com'))).stdout).toContain('hello');
  });
});
