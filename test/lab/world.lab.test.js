import { startLab } from './lab.js';

let lab;
const output = async (command) => (await lab.user(command, { check: true })).stdout;
beforeAll(async () => (lab = await startLab()));
beforeEach(() => lab.world.clear());
afterAll(() => lab.stop());

test.each([
  ['-4', '--http1.1', '203.0.113.10', '1.1'],
  ['-6', '--http2', '2001:db8:1::10', '2.0'],
])('records each layer of `curl %s %s`', async (family, protocol, address, version) => {
  const name = 'other.example.com';
  expect(await output(['curl', '-sS', family, protocol, `https://${name}/a`])).toBe(`hello from ${name}\n`);
  expect(await lab.world.arrivals({ kind: 'dns', name })).not.toEqual([]);
  expect(await lab.world.arrivals({ address })).toEqual([
    { kind: 'tcp', address, port: 443 },
    { kind: 'tls', address, port: 443, name },
    { kind: 'http', address, port: 443, name, method: 'GET', path: '/a', version },
  ]);
});

test('records pings, datagrams, and packets that no server takes, until cleared', async () => {
  await lab.user(`ping -nc1 203.0.113.18; ping -nc1 2001:db8:1::18
    echo -n x >/dev/udp/203.0.113.18/7000; echo >/dev/udp/203.0.113.18/9; curl 'http://[2001:db8:1::18]:9'`);
  expect(new Set(await lab.world.arrivals())).toEqual(
    new Set([
      { kind: 'icmp', address: '203.0.113.18' },
      { kind: 'icmp', address: '2001:db8:1::18' },
      { kind: 'udp', address: '203.0.113.18', port: 7000, data: 'x' },
      { kind: 'udp', address: '203.0.113.18', port: 9 },
      { kind: 'tcp', address: '2001:db8:1::18', port: 9 },
    ]),
  );
  await lab.world.clear();
  expect(await lab.world.arrivals()).toEqual([]);
});

test.each(['udp', 'tcp', 'tls'])('follows a CNAME over %s', async (transport) => {
  const option = transport === 'udp' ? '+notcp' : `+${transport}`;
  expect(await output(['dig', '+short', option, 'alias.example.com'])).toBe(
    'edge.example.net.\n203.0.113.16\n',
  );
  expect(await lab.world.arrivals({ kind: 'dns' })).toMatchObject([{ name: 'alias.example.com', transport }]);
});

test('serves and certifies a name that a test adds', async () => {
  expect(await output('dig new.example.org')).toContain('NXDOMAIN');
  await lab.world.setDns('*.example.org', { A: ['203.0.113.19'], ttl: 5 });
  expect(await output('dig +noall +answer new.example.org')).toMatch(/\s5\s+IN\s+A\s+203.0.113.19/);
  expect(await output('curl -sS https://new.example.org')).toBe('hello from new.example.org\n');
});

test('serves git, npm, downloads and uploads', async () => {
  const printed = await output(`git clone -q https://git.example.com/example.git; cd example; cat README.md
    npm install --silent --no-audit --no-update-notifier --registry https://registry.example.com lab-package-7
    node -p "require('lab-package-7')"
    curl -sS https://allowed.example.com/bytes/1000001 | curl -sST - http://allowed.example.com/upload`);
  expect(printed).toBe('hello from git\nlab-package-7\n1000001\n');
});

test.each(['ws', 'wss'])('echoes %s messages', async (scheme) => {
  const script = `const socket = new WebSocket('${scheme}://allowed.example.com/ws');
    socket.onopen = () => socket.send('x'.repeat(70000));
    socket.onmessage = ({ data }) => { console.log(data === 'x'.repeat(70000)); socket.close(); };`;
  expect(await output(['node', '-e', script])).toBe('true\n');
});

test('runs a program on the world host', async () => {
  const server = await lab.world.spawn(['redis-server', '--protected-mode', 'no']);
  await server.waitFor(/Ready to accept/);
  expect(await output('redis-cli -h 203.0.113.14 ping')).toBe('PONG\n');
  expect((await lab.user('redis-cli -h 127.0.0.1 ping')).code).toBe(1);
  server.kill('SIGKILL');
  expect((await server.exited).signal).toBe('SIGKILL');
});

test('is reached by a real container', async () => {
  await lab.startDocker();
  const printed = await output('docker run --rm busybox wget -qO- http://allowed.example.com');
  expect(printed).toBe('hello from allowed.example.com\n');
});
