import { once } from 'node:events';
import { createServer } from 'node:http';
import { Allowlist } from '../../src/endpoints/allowlist.js';
import { listedAccounts, platformEndpoints } from '../../src/decide/facts/platform.js';
import { findProxies } from '../../src/decide/obstacles.js';
import { createFakeGitHub } from '../lab/fake-github.js';

const account = (number) => `productionresultssa${number}.blob.core.windows.net`;
const opens = (host, env = {}, urls = [], hosted = false) =>
  new Allowlist(platformEndpoints(env, urls, hosted)).entriesForTcp(host, 443).length > 0;

test("the runner's hosts are open, and those that anyone can write to are not", () => {
  const registered = ['https://github.com/acme', 'https://pipelines.example.com/abc'];
  const open = (host) => opens(host, { ACTIONS_CACHE_URL: 'https://cache.example.com/x' }, registered);
  const needed = [
    'broker.actions.githubusercontent.com',
    'productionresultssa19.blob.core.windows.net',
    'pipelines.example.com',
    'cache.example.com',
  ];
  expect(needed.filter(open)).toEqual(needed);
  expect(
    ['github.com', 'raw.githubusercontent.com', 'productionresultssa99.blob.core.windows.net'].filter(open),
  ).toEqual([]);
});

test("the built-in storage accounts are GitHub's, and none between them", () => {
  const numbers = [0, 19, 20, 22, 29, 30, 32, 49, 50, 99, 100, 199, 200];
  expect(numbers.filter((number) => opens(account(number)))).toEqual([0, 19, 30, 32, 49, 100, 199]);
});

describe('/meta', () => {
  async function listed(state, { token, env } = {}) {
    const fake = createFakeGitHub(state);
    const server = createServer(fake).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const GITHUB_API_URL = `http://127.0.0.1:${server.address().port}`;
    const { accounts, findings } = await listedAccounts({ GITHUB_API_URL, ...env }, token);
    server.close().closeAllConnections();
    return {
      accounts,
      notices: findings.map(({ severity, seen }) => `${severity}: ${seen}`),
      calls: fake.calls.length,
    };
  }

  test('adds whole names of the one shape, from either of its lists', async () => {
    const others = [
      ...[
        '*.blob.core.windows.net',
        account('*'),
        account('2?'),
        account(''),
        account('7x'),
        account(123456),
      ],
      ...[
        `x${account(21)}`,
        `a.${account(21)}`,
        `${account(21)}.example.com`,
        `${account(21)}\n`,
        `${account(21)}:22`,
      ],
      ...[
        'productionresultssa21xblob.core.windows.net',
        'example.blob.core.windows.net',
        [account(21)],
        null,
      ],
    ];
    const domains = {
      actions: [account(0), account(200), ...others],
      actions_inbound: { full_domains: [account(200), account(201)], wildcard_domains: [account(202)] },
      packages: [account(203)],
    };
    expect(await listed({ domains })).toEqual({
      accounts: [account(200), account(201)],
      notices: [],
      calls: 1,
    });
  });

  const fault = (each) => ({ faults: [{ match: '/meta', fault: each }] });
  test.each([
    ['GitHub answered 403', fault(403)],
    ['GitHub answered 401', { token: 'another' }],
    ['aborted', fault('cut')],
    ['timeout', fault('hang')],
    ['it names no storage account', { domains: { actions: ['*.blob.core.windows.net'] } }],
  ])('adds nothing, with a notice: %s', async (cause, state) => {
    expect(await listed(state, { token: 'lab-token' })).toEqual({
      accounts: [],
      notices: [expect.stringMatching(`^notice: .*${cause}`)],
      calls: 1,
    });
  });

  test.each(['https://acme.ghe.com', 'https://git.example.com'])('is not asked on %s', async (server) => {
    const env = { GITHUB_SERVER_URL: server };
    expect(await listed({}, { env })).toEqual({ accounts: [], notices: [], calls: 0 });
  });
});

test("the hosted platform's services are open only there", () => {
  const host = 'hosted-compute-watchdog-prod-iad-01.githubapp.com';
  expect([opens(host, {}, [], true), opens(host)]).toEqual([true, false]);
});

test('a service URL that cannot be read opens nothing and stops nothing', () => {
  expect(platformEndpoints({ ACTIONS_CACHE_URL: 'not a URL' }, [], false)).toEqual(
    platformEndpoints({}, [], false),
  );
});

test('proxies are found once, without their credentials', () => {
  const env = {
    https_proxy: 'http://me:pw@Proxy.example.com:3128',
    HTTP_PROXY: 'proxy.example.com:3128',
    ALL_PROXY: 'socks5://[::1]',
    http_proxy: '',
  };
  expect(findProxies(env)).toEqual({
    readable: [{ host: 'proxy.example.com', port: 3128 }],
    opaque: [{ host: '::1', port: 1080 }],
  });
});
