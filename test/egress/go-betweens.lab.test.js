// Outbound proxies and caching name servers, which make calls for the job.
import { startLab, until } from '../lab/lab.js';
import {
  curl,
  findingIds,
  finish,
  guard,
  heldJob,
  program,
  reaches,
  rows,
  served,
  untilClean,
} from './guarded.js';

let lab;
beforeAll(async () => (lab = await startLab({ sudo: true })));
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());

describe('behind an outbound proxy', () => {
  const env = {
    https_proxy: 'http://internal.example.com:3128',
    http_proxy: 'http://internal.example.com:3128',
    no_proxy: '127.0.0.1,localhost',
  };
  const viaProxy = (...args) => curl('--proxy', env.https_proxy, ...args);
  const FRONTED = viaProxy('--connect-to', '::allowed.example.com:', 'https://other.example.com');
  const DENIED = [
    viaProxy('https://denied.example.com'),
    viaProxy('http://denied.example.com'),
    viaProxy('https://allowed.example.com:8443'),
    FRONTED,
  ];
  beforeAll(async () => (await lab.world.spawn(program('proxy.js', '10.99.0.10', 3128))).waitFor(/ready/));

  test('block judges the target of each request, and the hello inside a tunnel', async () => {
    for (const command of DENIED) expect((await lab.user(command)).stdout).toContain('hello');
    const job = await heldJob(
      lab,
      { 'allowed-endpoints': 'allowed.example.com allowed.example.com:80' },
      { env },
    );
    expect(
      (await job.exec(viaProxy('https://allowed.example.com', 'http://allowed.example.com'))).stdout,
    ).toMatch(/hello[^]*hello/);
    await lab.world.clear();
    for (const command of DENIED) await job.exec(command);
    expect([
      ...(await lab.world.arrivals({ kind: 'tls' })),
      ...(await lab.world.arrivals({ kind: 'http' })),
    ]).toEqual([]);
    expect(rows(await finish(lab, job), { outcome: 'blocked' })).toHaveLength(4);
  });

  test('audit lists the targets, not the proxy', async () => {
    const run = 'curl -sS https://denied.example.com http://other.example.com';
    const result = await lab.runJob({ env, steps: [guard({ 'egress-policy': 'audit' }), { run }] });
    await untilClean(lab);
    expect(result.report.egress.traffic.map(({ host, port }) => `${host}:${port}`)).toEqual([
      'denied.example.com:443',
      'other.example.com:80',
    ]);
  });

  describe('that the relay cannot read', () => {
    const SOCKS = `net.createServer((client) => client.on('error', () => 0).once('data', () => {
      client.write(Buffer.from([5, 0]));
      client.once('data', () => {
        client.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
        client.pipe(net.connect(443, '203.0.113.11').on('error', () => 0)).pipe(client);
      });
    })).listen(1080, () => console.log('ready'))`;
    const run = async (inputs, variables = { all_proxy: 'socks5h://me:hunter2@10.99.0.10:1080' }) => {
      await lab.world.clear();
      const steps = [guard(inputs), { run: 'curl -s https://denied.example.com || true' }];
      const result = await lab.runJob({ env: { ...variables, no_proxy: '127.0.0.1' }, steps });
      await untilClean(lab);
      expect(result.log).not.toContain('hunter2');
      return result;
    };
    beforeAll(async () => (await lab.world.spawn(['node', '-e', SOCKS])).waitFor(/ready/));

    test('is closed unless it is listed, as audit suggests', async () => {
      const closed = await run({});
      expect([closed.conclusion, await served(lab)]).toEqual(['success', []]);
      expect(findingIds(closed)).toContain('egress-proxy-unlisted');
      expect((await run({ mode: 'audit' })).log).toContain('allowed-endpoints: |\n  10.99.0.10:1080\n');
      expect(findingIds(await run({ 'allowed-endpoints': '10.99.0.10:1080' }))).toContain(
        'egress-proxy-open',
      );
      expect(await served(lab)).toEqual(['denied.example.com']);
    });

    test.each([
      [{ all_proxy: 'socks5://127.0.0.1:1080' }, 'It is on this machine'],
      [{ https_proxy: 'socks5://10.99.0.10:1080' }, 'The runner itself needs it'],
    ])('refuses the job where it cannot be closed: %j', async (variables, cause) => {
      const { started, log } = await run({}, variables);
      expect([started, log]).toEqual([['guard:pre'], expect.stringContaining(cause)]);
    });
  });
});

describe.each([
  ['a caching server', '127.0.0.1', ''],
  // dnsmasq stands in for the stub; the files are those that systemd-resolved keeps.
  [
    "systemd-resolved's stub",
    '127.0.0.53',
    'mkdir -p /run/systemd/resolve; cp /etc/resolv.conf /run/systemd/resolve; touch /run/systemd/resolve/io.systemd.Resolve',
  ],
])('with %s on loopback', (_, address, prepare) => {
  let stub;
  beforeAll(async () => {
    await lab.root(
      `${prepare}\ncp /etc/resolv.conf /tmp/resolv.conf; echo nameserver ${address} > /etc/resolv.conf`,
      { check: true },
    );
    stub = await lab.spawn([
      'dnsmasq',
      '-k',
      '-z',
      '-R',
      '-C',
      '/dev/null',
      '-u',
      'nobody',
      '-a',
      address,
      '-S',
      '198.51.100.53',
    ]);
    await until(() => reaches(lab.user, 'denied.example.com'));
  });
  afterAll(async () => {
    await stub.kill();
    await lab.root('cat /tmp/resolv.conf > /etc/resolv.conf; rm -rf /run/systemd/resolve');
  });

  test.each(['job', 'machine'])(
    '%s scope resolves what is allowed and forwards nothing else',
    async (scope) => {
      const job = await heldJob(lab, {
        'egress-scope': scope,
        'allowed-endpoints': 'allowed.example.com db.example.com:5432',
      });
      expect(await reaches(job.exec, 'allowed.example.com')).toBe(true);
      await job.exec(['dig', 'secret.example.org']);
      expect(await lab.world.arrivals({ name: 'secret.example.org' })).toEqual([]);
      // A client that got the address from the resolver's socket sends no question.
      if (prepare)
        await until(
          async () =>
            (await job.exec(program('talk.js', '203.0.113.14', 5432), { input: '[{"text":"db"}]' }))
              .stdout === 'db',
        );
      expect(findingIds(await finish(lab, job))).not.toContain('egress-side-door');
    },
  );
});
