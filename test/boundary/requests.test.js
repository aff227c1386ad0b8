import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { matches } from '../../src/endpoints/endpoint.js';
import { onMessages, readMessage } from '../../src/protocol/messages.js';
import { readOrder, readRequest } from '../../src/protocol/validate.js';
import { narrowed } from '../../src/protocol/limits.js';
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
const target = { folder: '/w/x', names: ['a'], keep: ['b/**'] };
const VALID = [
  [readRequest, { type: 'narrow', limits }],
  [readRequest, { type: 'wipe-at-end', plan: { scopes: ['workspace'], keep: ['a'], dryRun: false } }],
  [
    readRequest,
    {
      type: 'sweep',
      sweep: { targets: [target], processes: [{ pid: 5, started: 1 }], dryRun: false, background: true },
    },
  ],
  [
    readOrder,
    {
      owner: { pid: 5, started: 1 },
      scope: 'job',
      hosted: false,
      platform: [],
      proxies: [{ host: 'p', port: 1 }],
      limits,
    },
  ],
];

const pathsIn = (value, above = []) =>
  typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[...above, key], ...pathsIn(value[key], [...above, key])])
    : [];
const valueAt = (value, path) => path.reduce((inner, key) => inner?.[key], value);

test.each(VALID)(
  'a valid message is read whole, and with any value in any field it is refused or keeps its types (%#)',
  (read, valid) => {
    expect(read({ ...valid, more: 1 })).toEqual(valid);
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(valid)), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
        const changed = JSON.parse(JSON.stringify(valid));
        valueAt(changed, path.slice(0, -1))[path.at(-1)] = value;
        let result;
        try {
          result = read(changed);
        } catch (error) {
          return /is not valid$/.test(error.message);
        }
        return typeof valueAt(result, path) === typeof valueAt(valid, path);
      }),
      SEEDED,
    );
  },
);

test.each(['!a', '(?:a)', 'a|b', '', 'a'.repeat(1001), 5])(
  'root compiles no glob that a policy could not hold (%#)',
  (glob) => {
    const sweep = { ...VALID[2][1].sweep, targets: [{ ...target, keep: [glob] }] };
    expect(() => readRequest({ type: 'sweep', sweep })).toThrow('keep is not valid');
  },
);

test('no run of requests opens a destination, gives root back or lifts `stop`', () => {
  const POOL = endpoints(
    'a.example.com b.example.com *.example.com *.example.com:1-9000 10.0.0.0/8:* 10.1.0.0/16:443',
  );
  const wish = fc.record({
    policy: fc.constantFrom('off', 'audit', 'block'),
    endpoints: fc.subarray(POOL),
    lockdown: fc.constantFrom('none', 'sudo', 'sudo-and-containers'),
    stop: fc.option(fc.record({ ignored: fc.subarray(POOL) }), { nil: undefined }),
    actions: fc.constant([]),
  });
  const calls = ['a.example.com', 'c.example.com', '10.1.2.3', '10.2.0.1'].flatMap((host) =>
    [443, 22].map((port) => ({ host, port, protocol: 'tcp' })),
  );
  const listed = (list, call) => list.some((entry) => matches(entry, call));
  const freedoms = ({ policy, endpoints: list, lockdown, stop }) => [
    lockdown === 'none',
    lockdown !== 'sudo-and-containers',
    ...calls.flatMap((call) => [
      policy !== 'block' || listed(list, call),
      !stop || listed(stop.ignored, call),
      // Open and not reported, while the job still audits.
      policy === 'off' || (policy === 'audit' && listed(list, call)),
    ]),
  ];
  fc.assert(
    fc.property(wish, fc.array(wish, { minLength: 1 }), (first, later) => {
      let now = first;
      return later.every((wanted) => {
        const before = freedoms(now);
        now = narrowed(now, wanted).limits;
        return freedoms(now).every((free, index) => !free || before[index]);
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
