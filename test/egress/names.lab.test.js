import dns from 'dns-packet';
import { startLab, until } from '../lab/lab.js';
import { curl, finish, heldJob, KEEP_ROOT, program, rows } from './guarded.js';
import { extension, handshake, records, serverName } from './hello.js';

const ALLOWED = `allowed.example.com allowed.example.com:80 alias.example.com alias.example.com:5432 moving.example.com
  moving.example.com:7000 missing.example.com silent.example.com many.example.com half.example.com internal.example.com
  *.cdn.example.com *.cdn.example.com:7000-7001 *.ok.example.com 10.99.0.0/24:7001 short short:5432 listed.test
  listed.test:7000 later.test:7001 echo.example.com 203.0.113.0/25:8080 203.0.113.0/26:8080 [2001:db8:1::18]:8080`;

let lab;
let job;
beforeAll(async () => {
  lab = await startLab({ sudo: true });
  await lab.root(
    "echo 'search corp.example.com' >> /etc/resolv.conf; echo '203.0.113.19 listed.test' >> /etc/hosts",
    { check: true },
  );
  await lab.world.setDns('short.corp.example.com', { A: ['203.0.113.18'] });
  await lab.world.setDns('silent.example.com', { silent: true });
  await lab.world.setDns('private.cdn.example.com', { A: ['10.99.0.10'] });
  job = await heldJob(lab, { 'allowed-endpoints': ALLOWED, ...KEEP_ROOT });
});
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());

const out = async (command, options) => (await job.exec(command, options)).stdout;
const talk = (host, port, ...steps) => out(program('talk.js', host, port), { input: JSON.stringify(steps) });
const echoes = async (host, port) => (await talk(host, port, { text: 'echo' })) === 'echo';
const dig = (...args) => out(['dig', '+tries=1', ...args]);

describe('TLS', () => {
  test('a 10 kB hello in small records and packets reaches an allowed host, and no other', async () => {
    expect(await out(program('split-hello.js', '203.0.113.10', 'allowed.example.com'))).toContain(
      'hello from allowed',
    );
    await job.exec(program('split-hello.js', '203.0.113.10', 'other.example.com'));
    expect(await lab.world.arrivals({ name: 'other.example.com' })).toEqual([]);
  });

  test.each([
    ['allowed.example.com', 1],
    ['ALLOWED.example.com.', 1],
    ['other.example.com', 0],
  ])('an encrypted-hello extension is judged by its outer name, %s', async (name, connections) => {
    const hello = records(handshake([extension(0xfe0d, Buffer.alloc(200, 1)), serverName(name)]));
    await talk('203.0.113.10', 443, { hex: hello.toString('hex') });
    expect(await lab.world.arrivals({ kind: 'tcp', port: 443 })).toHaveLength(connections);
  });

  test('a half-closed connection still gets all of its answer', async () => {
    await lab.world.setDns('echo.example.com', { A: ['203.0.113.19'] });
    await lab.world.run(
      `nft 'add table ip echo; add chain ip echo in { type nat hook prerouting priority -150; }; add rule ip echo in ip daddr 203.0.113.19 tcp dport 443 dnat to 203.0.113.19:7000'`,
      { check: true },
    );
    const hello = records(handshake([serverName('echo.example.com')]));
    const heard = await talk(
      'echo.example.com',
      443,
      { hex: hello.toString('hex') },
      { text: 'x'.repeat(3_000_000) },
    );
    await lab.world.run(['nft', 'delete', 'table', 'ip', 'echo']);
    expect(heard.length).toBe(hello.length + 3_000_000);
  });

  test('an address that refuses is passed over for the next', async () => {
    await lab.world.setDns('half.example.com', { A: ['203.0.113.99', '203.0.113.10'] });
    expect(await out(curl('https://half.example.com'))).toContain('hello from half');
  });
});

describe('HTTP', () => {
  test('requests on one connection share one connection to the server', async () => {
    expect(await out(curl('http://allowed.example.com/', 'http://allowed.example.com/'))).toMatch(
      /hello[^]*hello/,
    );
    expect(await lab.world.arrivals({ kind: 'tcp', port: 80 })).toHaveLength(1);
  });

  test('a client that half-closes gets its answer', async () => {
    expect(
      await talk('allowed.example.com', 80, { text: 'GET / HTTP/1.1\r\nHost: allowed.example.com\r\n\r\n' }),
    ).toContain('hello');
  });

  test('an offer of h2c, where later requests could not be read, is served as HTTP/1.1', async () => {
    expect(await out(curl('--http2', '-w', '%{http_version}', 'http://allowed.example.com'))).toMatch(
      /hello.*\n1\.1/,
    );
  });

  test('a refusal says who refused and why', async () => {
    expect(await out(curl('-H', 'Host: other.example.com', 'http://allowed.example.com'))).toBe(
      'jobguard blocked other.example.com:80: not in allowed-endpoints.\n',
    );
  });
});

describe('DNS', () => {
  test("a CNAME's target resolves once it has been seen, with the ports of the listed name", async () => {
    expect(await dig('edge.example.net')).toContain('NXDOMAIN');
    expect(await out(curl('https://alias.example.com'))).toContain('hello from alias');
    expect(await dig('+short', 'edge.example.net')).toBe('203.0.113.16\n');
    expect(await echoes('edge.example.net', 5432)).toBe(true);
    await job.exec(curl('https://edge.example.net'));
    expect(await lab.world.arrivals({ kind: 'tls', name: 'edge.example.net' })).toEqual([]);
  });

  test('a host that moves is followed when its TTL ends', async () => {
    await lab.world.setDns('moving.example.com', { A: ['203.0.113.12'], ttl: 1 });
    const pinned = curl('--resolve', 'moving.example.com:443:203.0.113.12', 'https://moving.example.com');
    expect(await out(pinned)).toContain('hello');
    await lab.world.setDns('moving.example.com', { A: ['203.0.113.13'], ttl: 1 });
    await until(
      async () =>
        (await out(pinned)) && (await lab.world.arrivals({ kind: 'tls', address: '203.0.113.13' })).length,
    );
    expect(await echoes('moving.example.com', 7000)).toBe(true);
  });

  test('a short name is found through the search domain', async () => {
    expect(await out(curl('https://short'))).toContain('hello from short');
    expect(await echoes('short', 5432)).toBe(true);
  });

  test('names in /etc/hosts work, also one that the job adds', async () => {
    expect(await out(curl('https://listed.test'))).toContain('hello from listed.test');
    expect(await echoes('listed.test', 7000)).toBe(true);
    await job.exec("echo '203.0.113.17 later.test' | sudo tee -a /etc/hosts");
    await until(() => echoes('later.test', 7001));
  });

  test('an exact name may lead to a private address, and a wildcard may not', async () => {
    expect(await out(curl('https://internal.example.com'))).toContain('hello from internal');
    await lab.world.clear();
    await job.exec(
      curl('--resolve', 'private.cdn.example.com:443:203.0.113.15', 'https://private.cdn.example.com'),
    );
    expect(await dig('+short', 'private.cdn.example.com')).toBe('');
    expect(await echoes('10.99.0.10', 7000)).toBe(false);
    expect(await lab.world.arrivals({ address: '10.99.0.10' })).toEqual([]);
  });

  test('ranges of ports and of addresses open what they name', async () => {
    expect([await echoes('a.cdn.example.com', 7001), await echoes('10.99.0.10', 7001)]).toEqual([true, true]);
    expect(await out(curl('http://203.0.113.11:8080', 'http://[2001:db8:1::18]:8080'))).toMatch(
      /hello[^]*hello/,
    );
    expect(await echoes('a.cdn.example.com', 5432)).toBe(false);
  });

  test('an answer too large for a datagram arrives over TCP', async () => {
    await lab.world.setDns('many.example.com', {
      A: Array.from({ length: 100 }, (_, index) => `203.0.113.${index + 100}`),
    });
    expect((await dig('+short', '+noedns', 'many.example.com')).trim().split('\n')).toHaveLength(100);
  });

  test("the question is rebuilt: the client's letter case comes back but does not leave", async () => {
    expect(await dig('+noall', '+question', 'AlLoWeD.example.com')).toContain('AlLoWeD.example.com');
    expect(await lab.world.arrivals({ kind: 'dns' })).toMatchObject([{ name: 'allowed.example.com' }]);
  });

  test('a query with two questions is not forwarded', async () => {
    const questions = ['allowed.example.com', 'secret.example.org'].map((name) => ({ type: 'A', name }));
    const heard = await talk('198.51.100.53', 53, {
      hex: dns.streamEncode({ type: 'query', id: 1, questions }).toString('hex'),
    });
    expect(heard).not.toBe('');
    expect(await lab.world.arrivals({ kind: 'dns' })).toEqual([]);
  });

  test('records that would turn on an encrypted hello are withheld', async () => {
    expect(await dig('allowed.example.com', 'HTTPS')).toMatch(/NOERROR[^]*ANSWER: 0/);
    expect(await lab.world.arrivals({ kind: 'dns' })).toEqual([]);
  });

  test('hosts that do not resolve affect only themselves', async () => {
    const silent = job.exec(['dig', '+tries=1', '+time=1', 'silent.example.com']);
    expect((await job.exec(curl('https://missing.example.com'))).code).toBe(6);
    expect(await out(curl('https://allowed.example.com'))).toContain('hello');
    await silent;
  });
});

test('search domains add no rows to the report, and a closed address gets its reason', async () => {
  await job.exec(curl('https://denied.example.com'));
  const result = await finish(lab, job);
  expect(result.report.egress.traffic.filter(({ host }) => host.endsWith('corp.example.com'))).toEqual([]);
  expect(rows(result, { host: 'private.cdn.example.com', port: 443 })).toMatchObject([
    { reason: expect.stringContaining('private') },
  ]);
});
