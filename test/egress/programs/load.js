// load.js KIND COUNT ADDRESS: bounded loads on the filter. Prints how many went as they should.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { connect } from 'node:net';
import dns from 'dns-packet';
import fc from 'fast-check';
import { handshake, records, serverName } from '../hello.js';

const [kind, count, address] = [process.argv[2], Number(process.argv[3]), process.argv[4]];
const HELLO = records(handshake([serverName('echo.example.com')]));
const QUERY = dns.encode({ type: 'query', id: 1, questions: [{ type: 'A', name: 'echo.example.com' }] });
const REQUEST = Buffer.from(
  'POST / HTTP/1.1\r\nHost: allowed.example.com\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n',
);

const open = (port) => connect(port, address).on('error', () => undefined);

/** Resolves with the open socket once `bytes` have come back whole. */
function echoed(socket, bytes) {
  return new Promise((resolve) => {
    const chunks = [];
    let length = 0;
    const read = (chunk) => {
      chunks.push(chunk);
      if ((length += chunk.length) < bytes.length) return;
      socket.off('data', read);
      resolve(Buffer.concat(chunks).equals(bytes));
    };
    socket.on('data', read).once('close', () => resolve(false));
    socket.write(bytes);
  });
}

async function inLanes(lanes, one) {
  let next = 0;
  let good = 0;
  await Promise.all(
    Array.from({ length: lanes }, async () => {
      while (next < count) if (await one(next++)) good++;
    }),
  );
  return good;
}

function mutations(sample) {
  const edit = fc.tuple(fc.nat(sample.length - 1), fc.nat(255));
  const edits = fc.tuple(fc.array(edit, { minLength: 1, maxLength: 4 }), fc.nat(sample.length * 2));
  return fc.sample(edits, { seed: 7, numRuns: count }).map(([changes, length]) => {
    const bytes = Buffer.from(sample);
    for (const [at, value] of changes) bytes[at] = value;
    return bytes.subarray(0, length + 1);
  });
}

const LOADS = {
  async together() {
    const sockets = Array.from({ length: count }, () => open(443));
    const greeted = await Promise.all(sockets.map((socket) => echoed(socket, HELLO)));
    const answered = await Promise.all(
      sockets.map((socket, index) => echoed(socket, Buffer.alloc(50_000, index))),
    );
    console.log(answered.filter((good, index) => good && greeted[index]).length);
    await once(process.stdin.resume(), 'end');
  },

  async serial() {
    console.log(
      await inLanes(8, async () => {
        const socket = open(443);
        const good = await echoed(socket, HELLO);
        socket.resetAndDestroy();
        return good;
      }),
    );
  },

  async names() {
    const socket = createSocket('udp4');
    const waiting = new Map();
    socket.on('message', (message) => waiting.get(message.readUInt16BE())?.(dns.decode(message).rcode));
    const denied = async (index) => {
      const name = `${`n${index}`.padEnd(60, 'x')}.${'y'.repeat(60)}.example.org`;
      const id = index & 0xffff;
      const rcode = new Promise((resolve) => waiting.set(id, resolve));
      socket.send(dns.encode({ type: 'query', id, questions: [{ type: 'A', name }] }), 53, address);
      return (await rcode) === 'NXDOMAIN';
    };
    console.log(await inLanes(64, denied));
  },

  async malformed() {
    const udp = createSocket('udp4');
    const framed = Buffer.concat([Buffer.of(0, QUERY.length), QUERY]);
    const streams = [
      [443, HELLO],
      [80, REQUEST],
      [53, framed],
    ].map(([port, sample]) => [port, mutations(sample)]);
    const datagrams = mutations(QUERY);
    console.log(
      await inLanes(32, async (index) => {
        udp.send(datagrams[index], 53, address);
        await Promise.all(
          streams.map(
            ([port, all]) => new Promise((done) => open(port).resume().end(all[index]).on('close', done)),
          ),
        );
        return true;
      }),
    );
  },

  async stall() {
    const openings = [
      [443, HELLO.subarray(0, 20)],
      [80, 'GET / HT'],
      [53, Buffer.of(0, 200)],
    ];
    console.log(
      await inLanes(100, (index) => {
        const [port, bytes] = openings[index % openings.length];
        return new Promise((resolve) => open(port).write(bytes, () => resolve(true)));
      }),
    );
    await once(process.stdin.resume(), 'end');
  },
};

await LOADS[kind]();
process.exit();
