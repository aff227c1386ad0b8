// No packet may go to a metadata address, even in the lab, so those rules are read here and not probed.
import { renderRules } from '../../../src/root/measures/firewall/rules.js';
import { endpoints } from '../endpoints.js';

function chain(name, list, plan = {}) {
  const text = renderRules({
    table: 'jobguard_1_1',
    policy: 'block',
    scope: 'machine',
    hosted: false,
    endpoints: endpoints(list),
    platform: [],
    ignored: [],
    proxies: [],
    job: { level: 1, path: 'jobguard-1-1' },
    ports: { job: { tls: 1, http: 2, dnsTcp: 3, dnsLocal: 4, dnsForwarded: 5, proxies: [] } },
    configured: [],
    kept: [],
    uplinks: [],
    ...plan,
  });
  return new RegExp(`chain ${name} \\{\\n([^]*?)\\n  \\}`).exec(text)[1];
}

test('metadata addresses are denied before any range, and after a literal entry', () => {
  expect(chain('listed', '0.0.0.0/0:80 169.254.170.2:80')).toMatch(
    /169\.254\.170\.2\/32 } tcp dport 80 goto pass\n.*169\.254\.0\.0\/16, 168\.63\.129\.16\/32.* return\n.*fd00:ec2::\/32.* return\n.*0\.0\.0\.0\/0 } tcp dport 80 goto pass/,
  );
});

test('they are never handed to the relay', () => {
  expect(chain('direct', 'example.com:80')).toMatch(/169\.254\.0\.0\/16.* accept/);
  expect(chain('redirect_local', 'example.com:80')).toMatch(/jump direct[^]*dport 80 redirect/);
});

test("Azure's agent addresses are open only on hosted runners, to root, outside the job", () => {
  expect(chain('choose', 'example.com', { hosted: true })).toMatch(
    /cgroupv2 .* goto verdict\n +meta skuid 0 .*168\.63\.129\.16 \. 32526.*169\.254\.169\.254 \. 80 } accept/,
  );
  expect(chain('choose', 'example.com')).not.toContain('168.63.129.16');
});

test('a range of ports does not open DNS, and an entry for port 53 does', () => {
  expect(chain('redirect_local', '10.0.0.0/8:*')).not.toContain('10.0.0.0/8');
  expect(chain('redirect_local', 'udp://10.0.0.2:53')).toMatch(
    /10\.0\.0\.2\/32 } udp dport 53 accept[^]*udp dport 53 redirect/,
  );
});

test("an admin's bridge is not taken for a container's", () => {
  expect(chain('listed', 'example.com', { uplinks: ['br-lan'] })).toContain('oifname != { "br-lan" } accept');
});

const portsFrom = (at) => ({
  tls: at + 1,
  http: at + 2,
  dnsTcp: at + 3,
  dnsLocal: at + 4,
  dnsForwarded: at + 5,
  proxies: [at + 6],
});

// The snapshot shows a reviewer what a change does. `npm test -- rules --updateSnapshot` writes it.
test.each([
  ['block', 'job', false],
  ['block', 'machine', true],
  ['audit', 'machine', false],
])('the whole ruleset for %s in %s scope', (policy, scope, hosted) => {
  const service = 'system.slice/actions.runner.example.service';
  const text = renderRules({
    table: 'jobguard_7_1',
    policy,
    scope,
    hosted,
    uid: 1001,
    endpoints: endpoints('example.com db.example.com:5432 192.0.2.0/24:22 udp://[2001:db8::1]:123'),
    platform: endpoints('*.actions.githubusercontent.com'),
    ignored: endpoints('198.51.100.0/24:8000-8010'),
    proxies: [{ host: 'proxy.example.com', port: 3128 }],
    job: { level: 3, path: `${service}/jobguard-7-1` },
    service: {
      level: 2,
      path: service,
      uids: [
        [1001, 1001],
        [100_000, 165_535],
      ],
    },
    ports: { job: portsFrom(40_000), ...(scope === 'machine' && { machine: portsFrom(41_000) }) },
    configured: ['192.0.2.53'],
    kept: [{ localPort: 50_000, remote: '198.51.100.20', remotePort: 443 }],
    uplinks: [],
    label: scope === 'job' ? 'a1b2c3' : undefined,
  });
  expect(text).toMatchSnapshot();
});
