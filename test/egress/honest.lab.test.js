import { startLab } from '../lab/lab.js';
import { curl, finish, heldJob, KEEP_ROOT, rows } from './guarded.js';

const ALLOWED = `greeter.example.com greeter.example.com:80 allowed.example.com allowed.example.com:80 missing.example.com
  deploy.corp.example.com deploy _gateway:8080`;
// Port 9001 greets and then echoes. Port 9002 answers HTTP in chunks.
const SERVERS = `require('net').createServer((s) => { s.on('error', () => {}); s.write('SSH-2.0-lab\\n'); s.pipe(s); }).listen(9001);
  require('http').createServer((q, s) => { s.write('in '); s.end('chunks'); }).listen(9002, () => console.log('up'))`;
const dnsmasq = (flags) =>
  `exec dnsmasq -k --log-facility=- -z -R -h -C /dev/null -u nobody ${flags} -S 198.51.100.53 2>&1`;

let lab;
let job;
beforeAll(async () => {
  lab = await startLab({ sudo: true });
  await lab.world.setDns('greeter.example.com', { A: ['203.0.113.40'] });
  await lab.world.setDns('chunks.example.com', { A: ['203.0.113.41'] });
  await lab.world.run(
    `ip address add 203.0.113.40/32 dev lo; ip address add 203.0.113.41/32 dev lo
     nft 'add table ip t; add chain ip t in { type nat hook prerouting priority -150; }
       add rule ip t in ip daddr 203.0.113.40 tcp dport { 80, 443 } dnat to 203.0.113.40:9001
       add rule ip t in ip daddr 203.0.113.41 tcp dport 80 dnat to 203.0.113.41:9002'`,
    { check: true },
  );
  await (await lab.world.spawn([lab.node, '-e', SERVERS])).waitFor(/up/);
  // dnsmasq stands in for systemd-resolved's stub.
  await lab.root(
    `mkdir -p /run/systemd/resolve; cp /etc/resolv.conf /run/systemd/resolve; touch /run/systemd/resolve/io.systemd.Resolve
     echo nameserver 127.0.0.53 >/etc/resolv.conf`,
    { check: true },
  );
  await (await lab.spawn(dnsmasq('-a 127.0.0.53 --host-record=_gateway,10.99.0.10'))).waitFor(/started/);
  const inputs = { 'allowed-endpoints': `${ALLOWED} chunks.example.com:80`, 'egress-scope': 'machine' };
  job = await heldJob(lab, { ...inputs, ...KEEP_ROOT });
});
afterAll(() => lab.stop());

const out = async (command, options) => (await job.exec(command, options)).stdout;
const connect = (host, port, script) =>
  out(['timeout', '10', 'bash', '-c', `exec 3<>/dev/tcp/${host}/${port}; ${script}`]);

test.each([443, 80])('a listed server may speak first on port %i', async (port) => {
  const talk = 'read -r a <&3; echo hi >&3; read -r b <&3; echo $a $b';
  expect(await connect('greeter.example.com', port, talk)).toBe('SSH-2.0-lab hi\n');
  expect(await connect('greeter.example.com', port, 'echo SSH-2.0-me >&3; head -n 2 <&3')).toBe(
    'SSH-2.0-lab\nSSH-2.0-me\n',
  );
});

test('a client that waits, or starts as SSH, is still held to listed sites', async () => {
  await lab.world.clear();
  const get = (host, first) =>
    connect(
      'allowed.example.com',
      80,
      `${first}; printf 'GET / HTTP/1.0\\r\\nHost: ${host}\\r\\n\\r\\n' >&3; timeout 1 cat <&3`,
    );
  // `read` gives the server time to greet.
  expect(await get('allowed.example.com', 'read -t 1 <&3')).toContain('hello from allowed');
  expect(await get('other.example.com', 'read -t 1 <&3')).toContain('403');
  expect(await get('other.example.com', 'printf SSH- >&3')).toBe('');
  expect(await lab.world.arrivals({ name: 'other.example.com' })).toEqual([]);
});

test.each(['', 'Connection: keep-alive\\r\\n'])(
  'an HTTP/1.0 client with the header %j finds the end of a body',
  async (header) => {
    const script = `printf 'GET / HTTP/1.0\\r\\nHost: chunks.example.com\\r\\n${header}\\r\\n' >&3; timeout 3 cat <&3; echo " $?"`;
    expect(await connect('chunks.example.com', 80, script)).toMatch(
      /Connection: close\r\n.*\r\nin chunks 0\n$/s,
    );
  },
);

test("systemd-resolved's own names work when listed", async () => {
  expect(await out(curl('http://_gateway:8080/'))).toContain('hello from');
});

test("resolution follows a step's forwarder and search domain, and the list still holds", async () => {
  await (
    await lab.spawn(dnsmasq('-a 127.0.0.9 --host-record=deploy.corp.example.com,10.99.0.10'))
  ).waitFor(/started/);
  await job.exec("printf 'nameserver 127.0.0.9\\nsearch corp.example.com\\n' | sudo tee /etc/resolv.conf");
  await lab.world.clear();
  expect(await out(curl('https://deploy.corp.example.com/'))).toContain('hello from');
  expect(await out(curl('-k', 'https://deploy/'))).toContain('hello from');
  expect(await out(curl('https://allowed.example.com/'))).toContain('hello from');
  await job.exec(curl('https://denied.example.com/'));
  expect(await lab.world.arrivals({ name: 'denied.example.com' })).toEqual([]);
  await job.exec('echo nameserver 127.0.0.53 | sudo tee /etc/resolv.conf');
});

test("the report has an unresolved name and a blocked host's port, and does not count a peer's name", async () => {
  await lab.world.clear();
  await job.exec(curl('https://missing.example.com/'));
  await job.exec(curl('http://plain.example.com/'));
  await job.exec('dig SRV _http._tcp.apt.example.com; dig apt.example.com; dig db; dig db.example.com');
  expect(await lab.world.arrivals({ name: 'db' })).toEqual([]);
  const result = await finish(lab, job);
  const seen = (id) => result.report.findings.find((finding) => finding.id === id).seen;
  expect(seen('egress-unresolved')).toBe('No address was found for missing.example.com.');
  expect(rows(result, { host: 'db' })).toMatchObject([{ outcome: 'blocked', platform: true }]);
  expect(seen('egress-blocked')).not.toContain('db (');
  expect(result.log).toMatch(
    / {2}apt\.example\.com:80\n {2}db\.example\.com:443\n.* {2}plain\.example\.com:80\n/s,
  );
});
