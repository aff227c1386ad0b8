import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { matches } from '../../src/endpoints/endpoint.js';
import { countedCalls } from '../../src/protocol/calls.js';
import { onMessages, readMessage } from '../../src/protocol/channel.js';
import { ignoredBy, narrowed } from '../../src/protocol/limits.js';
import { Ledger } from '../../src/root/measures/firewall/tally.js';
import { gate, REQUESTS } from '../../src/root/requests.js';
import { endpoints } from '../egress/endpoints.js';

const SEEDED = { seed: 10, numRuns: 300 };
const limits = {
  policy: 'block',
  endpoints: endpoints('a.example.com 10.0.0.0/8:22'),
  lockdown: 'sudo',
  stop: { ignored: [] },
  actions: ['/a'],
  enforce: true,
};
const id = { pid: 5, started: 1 };
const plan = { scopes: ['workspace'], keep: ['a'], dryRun: false };
const sweep = {
  targets: [{ folder: '/w/x', names: ['a'], keep: ['b/c'] }],
  processes: [id],
  dryRun: false,
  background: true,
};
const order = {
  owner: id,
  scope: 'job',
  hosted: false,
  platform: [],
  proxies: [{ host: 'p', port: 1 }],
  limits,
};
const job = { repository: 'a/b', event: 'push', ref: 'main', actor: 'c', runId: '1', runner: 'd' };
const hook = {
  admitted: true,
  enforce: true,
  job,
  workspace: '/w',
  wipe: plan,
  waysToRoot: { sudo: false, containers: false },
};
const row = {
  host: 'a.example.com',
  protocol: 'tcp',
  port: 443,
  outcome: 'blocked',
  count: 1,
  process: 'curl',
};

const STEPS = ['step running', 'container running'];
const RELAY = ['relay running', 'relay ending'];
/** Each call, who may make it and when, and a valid argument. Written out here, so that a change to the table shows. */
const CALLS = [
  ['step', ['sudo unordered'], order],
  ['hook', ['sudo unordered'], null],
  ['resume', ['sudo unordered'], '5-1'],
  ['remove', ['sudo unordered'], { sweep, bounds: { workFolder: '/w', toolCache: '', home: '/h', uid: 1 } }],
  ['recover', ['sudo unordered'], null],
  ['inspect', ['decider unordered'], null],
  ['obey', ['decider unordered'], { ...order, hook }],
  ['job', STEPS, null],
  ['report', STEPS, null],
  ['narrow', STEPS, limits],
  ['stopping', ['step running'], null],
  [
    'drift',
    ['step running'],
    {
      snapshot: { files: { '/a': 'b' }, afterWipe: {}, registration: 'c', otherRunners: ['/d'] },
      nodes: ['/e'],
    },
  ],
  ['wipe-at-end', STEPS, plan],
  ['sweep', ['step running', 'delegate starting', 'delegate ending'], sweep],
  [
    'sandbox',
    ['step running'],
    {
      launcher: id,
      step: 'a',
      tree: {
        layer: 'a',
        mounts: [{ path: '/', kind: 'layer' }],
        mask: [{ path: '/a', kind: 'copy', text: '' }],
        exported: ['/b'],
        exchange: '/c',
      },
    },
  ],
  ['sandbox-end', ['step running'], id],
  ['open', RELAY, [{ set: 'tcp_22_22', address: '192.0.2.1' }]],
  ['caller', RELAY, { protocol: 'tcp', address: '192.0.2.1', port: 1 }],
  ['record', RELAY, [row]],
];

/** The senders and states in which a call reaches its handler, though each has a handler for everything. */
function admitted(call, value) {
  const handlers = new Proxy({}, { get: () => () => true });
  return ['sudo', 'step', 'container', 'relay', 'decider', 'delegate', 'reader'].flatMap((sender) =>
    ['unordered', 'starting', 'running', 'ending'].flatMap((state) => {
      try {
        return gate(sender, { state }, handlers)(call, value) && `${sender} ${state}`;
      } catch (error) {
        expect(error.facts).toMatchObject([{ id: 'host-call-refused' }]);
        return [];
      }
    }),
  );
}

test('the table has these calls and no other', () => {
  expect(Object.keys(REQUESTS)).toEqual(CALLS.map(([call]) => call));
});

test.each(CALLS)('`%s` is taken only as %j', (call, allowed, value) => {
  expect(admitted(call, value)).toEqual(allowed);
});

test.each(['', 'release', 'Report', 'constructor', '__proto__', ['report'], 5])(
  '%j is taken from nobody',
  (call) => {
    expect(admitted(call, null)).toEqual([]);
  },
);

test("a step's order cannot pass for the hook's, and the relay cannot name a path", () => {
  expect(REQUESTS.step.read({ ...order, hook })).toEqual(order);
  expect(admitted('caller', { protocol: '../environ', address: '192.0.2.1', port: 1 })).toEqual([]);
});

const pathsIn = (value, above = []) =>
  typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[...above, key], ...pathsIn(value[key], [...above, key])])
    : [];
const valueAt = (value, path) => path.reduce((inner, key) => inner?.[key], value);

test.each(CALLS.filter(([, , valid]) => valid && typeof valid === 'object'))(
  '`%s` is read whole, and with any value in any field it is refused or keeps its types',
  (call, _, valid) => {
    const read = (value) => REQUESTS[call].read(value, 'argument');
    expect(read(Object.assign(JSON.parse(JSON.stringify(valid)), { more: 1 }))).toEqual(valid);
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(valid)), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
        const changed = JSON.parse(JSON.stringify(valid));
        valueAt(changed, path.slice(0, -1))[path.at(-1)] = value;
        let result;
        try {
          result = read(changed);
        } catch (error) {
          return /is not valid\.$/.test(error.message);
        }
        return typeof valueAt(result, path) === typeof valueAt(valid, path);
      }),
      SEEDED,
    );
  },
);

test('no run of requests opens a destination, gives root back, lifts `stop` or hides a call', () => {
  const POOL = endpoints(
    'a.example.com b.example.com *.example.com *.example.com:1-9000 10.0.0.0/8:* 10.1.0.0/16:443',
  );
  const wish = fc.record({
    policy: fc.constantFrom('off', 'audit', 'block'),
    endpoints: fc.subarray(POOL),
    lockdown: fc.constantFrom('none', 'sudo', 'sudo-and-containers'),
    stop: fc.option(fc.record({ ignored: fc.subarray(POOL) }), { nil: undefined }),
    ignored: fc.option(fc.subarray(POOL), { nil: undefined }),
    enforce: fc.boolean(),
    actions: fc.subarray(['/a', '/b']),
  });
  const calls = ['a.example.com', 'c.example.com', '10.1.2.3', '10.2.0.1'].flatMap((host) =>
    [443, 22].map((port) => ({ host, port, protocol: 'tcp' })),
  );
  const listed = (list, call) => list.some((entry) => matches(entry, call));
  const freedoms = ({ policy, endpoints: list, lockdown, stop, ignored, enforce, actions }) => [
    !enforce,
    !actions.includes('/a'),
    lockdown === 'none',
    lockdown !== 'sudo-and-containers',
    ...calls.flatMap((call) => [
      policy !== 'block' || listed(list, call),
      !stop || listed(stop.ignored, call),
      listed(ignoredBy({ stop, ignored }), call),
      // Open and not reported, while the job still audits.
      policy === 'off' || (policy === 'audit' && listed(list, call)),
    ]),
  ];
  fc.assert(
    fc.property(wish, fc.array(wish, { minLength: 1 }), (first, later) => {
      let now = first;
      const ledger = new Ledger(() => ({ limits: now }));
      const counted = () =>
        countedCalls(ledger.calls().traffic, ignoredBy(now)).map(({ host, port }) => `${host}:${port}`);
      return later.every((wanted, turn) => {
        ledger.add({
          traffic: [{ ...calls[turn % calls.length], outcome: 'blocked', count: 1 }],
          unlisted: 0,
        });
        const [before, seen] = [freedoms(now), counted()];
        now = narrowed(now, wanted).limits;
        return (
          freedoms(now).every((free, index) => !free || before[index]) &&
          seen.every((call) => counted().includes(call))
        );
      });
    }),
    SEEDED,
  );
});

test('two lists that are made to multiply are refused', () => {
  const list = Array.from({ length: 1000 }, (_, index) => ({
    kind: 'name',
    host: 'example.com',
    protocol: 'tcp',
    ports: [1000 + index, 3000 + index],
  }));
  expect(() => narrowed({ ...limits, endpoints: list }, { ...limits, endpoints: list })).toThrow('too many');
});

test('messages arrive whole, wherever the stream is cut', async () => {
  const message = fc.dictionary(fc.string(), fc.string({ unit: 'grapheme' }), { noNullPrototype: true });
  await fc.assert(
    fc.asyncProperty(fc.array(message), fc.integer({ min: 1, max: 9 }), async (sent, size) => {
      const bytes = Buffer.from(sent.map((each) => `Last login: now\n${JSON.stringify(each)}\n`).join(''));
      const [stream, got] = [new PassThrough(), []];
      onMessages(stream, (each) => got.push(each));
      for (let at = 0; at < bytes.length; at += size) stream.write(bytes.subarray(at, at + size));
      await new Promise((resolve) => stream.end().on('close', resolve));
      expect(JSON.stringify(got)).toBe(JSON.stringify(sent));
    }),
    { ...SEEDED, numRuns: 50 },
  );
});

test.each([
  ['x\n'.repeat(60), 'larger than 100'],
  [`{"a":"${'x'.repeat(100)}"}\n`, 'larger than 100'],
  ['{"a":\n', 'not JSON'],
  ['{"a":[[],[],[]]}\n', 'too many parts'],
  ['', 'no JSON message'],
])('a first message that cannot be had says why (%#)', async (text, cause) => {
  await expect(readMessage(new PassThrough().end(text), 100)).rejects.toThrow(cause);
});
