import { PEOPLE, scenario, SHA } from '../lab/events.js';
import { startLab } from '../lab/lab.js';
import { EXAMPLE_JOBS, FORK_JOBS } from './webhook-examples.js';

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

function guarded(job, inputs, more) {
  const guard = { id: 'guard', uses: 'jobguard', with: { 'egress-policy': 'off', wipe: 'off', ...inputs } };
  return lab.runJob({
    scenario: job,
    steps: [guard, { id: 'build', run: 'true' }],
    sigterm: { delayMs: 0 },
    ...more,
  });
}

const example = (jobs, name) => jobs.find(({ env }) => env.GITHUB_EVENT_NAME === name);

test('an approved fork runs as untrusted, and is told which commit to check out', async () => {
  const reviews = [{ user: PEOPLE.writer, state: 'APPROVED', commit_id: SHA.fork }];
  const job = scenario('fork-pull-request-target', { reviews, labels: ['tier-untrusted'] });
  const { outputs } = await guarded(job, { forks: 'approved' });
  expect(outputs.guard).toMatchObject({
    verdict: 'pass',
    'trust-tier': 'untrusted',
    origin: 'fork',
    'head-sha': SHA.fork,
  });
});

test.each([
  ['issue_comment', 'fork-refused'],
  ['check_suite', 'origin-unknown'],
])("GitHub's example of %s passes, and its fork is stopped", async (name, finding) => {
  const inputs = { 'trust-tier': 'trusted' };
  expect((await guarded(example(EXAMPLE_JOBS, name), inputs)).started).toContain('build');
  const { started, summary } = await guarded(example(FORK_JOBS, name), inputs);
  expect(started).toEqual(['guard:pre']);
  expect(summary).toContain(finding);
});

describe('behind a proxy', () => {
  // The lab's resolver knows neither name, so only the proxy leads to them. Its certificate is for the first.
  const [KNOWN, OTHER] = ['ghes.example.com', 'other-ghes.example.com'];
  const PROXY = 'http://ci:p%40ss@127.0.0.1:3128';
  let proxy;
  beforeAll(async () => {
    await lab.root(
      `cd /tmp; openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout api.key -out api.crt -subj /CN=api -addext subjectAltName=DNS:${KNOWN}`,
      { check: true },
    );
    proxy = await lab.spawn([
      lab.node,
      '-e',
      `const [key, cert] = ['key', 'crt'].map((type) => fs.readFileSync('/tmp/api.' + type));
       http.createServer().on('connect', ({ url, headers }, socket) => {
         console.log('CONNECT', url, atob(headers['proxy-authorization'].slice(6)));
         socket.write('HTTP/1.1 200 OK\\r\\n\\r\\n');
         const client = url.endsWith(':443') ? new tls.TLSSocket(socket, { isServer: true, key, cert }) : socket;
         stream.pipeline(client, net.connect(${new URL(lab.github.url).port}, '127.0.0.1'), client, () => {});
       }).listen(3128, '127.0.0.1', () => console.log('ready'));`,
    ]);
    await proxy.waitFor(/ready/);
  });

  const pushTo = (server, env) =>
    guarded(
      'push',
      {},
      {
        context: { GITHUB_API_URL: lab.github.url.replace(/^http:\/\/[^/]+/, server) },
        env: { NODE_EXTRA_CA_CERTS: '/tmp/api.crt', ...env },
      },
    );

  test.each([
    ['http', 80],
    ['https', 443],
  ])('an %s API is reached through it, unless no_proxy excepts it', async (scheme, port) => {
    const env = { [`${scheme}_proxy`]: PROXY };
    expect((await pushTo(`${scheme}://${KNOWN}`, env)).conclusion).toBe('success');
    expect(proxy.stdout).toContain(`CONNECT ${KNOWN}:${port} ci:p@ss`);
    const direct = await pushTo(`${scheme}://${KNOWN}`, { ...env, no_proxy: 'example.com' });
    expect(direct.summary).toContain('api-unavailable');
  });

  test("a server with another name's certificate does not get the token", async () => {
    await lab.github.clear();
    const { started, log } = await pushTo(`https://${OTHER}`, { https_proxy: PROXY });
    expect(started).toEqual(['guard:pre']);
    expect(log).toMatch(/api-unavailable[^]*does not match certificate/);
    expect(await lab.github.requests()).toEqual([]);
    expect(log).not.toMatch(/p(@|%40)ss/);
  });
});
