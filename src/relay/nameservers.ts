import { createSocket } from 'node:dgram';
import { connect, type Socket } from 'node:net';
import { familyOf } from '../endpoints/addresses.js';
import { zoneOf } from '../protocol/calls.js';
import { RecentMap } from './recent.js';

const NEXT_SERVER_MS = 1000;
const DEADLINE_MS = 5000;
const MOST_IN_FLIGHT = 1024;
export const HEADER_LENGTH = 12;
const SERVFAIL = 2;
const REFUSED = 5;
/** A zone that never answers loses its own questions. The values give up. */
const inFlight = new RecentMap<object, () => void>(MOST_IN_FLIGHT, (giveUp) => {
  giveUp();
});

export function frame(message: Buffer): Buffer {
  return Buffer.concat([Buffer.of(message.length >> 8, message.length & 0xff), message]);
}

/** Calls back with each length-prefixed message of DNS over TCP. */
export function readFrames(socket: Socket, onMessage: (message: Buffer) => void): void {
  let unread: Buffer = Buffer.alloc(0);
  socket.on('data', (bytes: Buffer) => {
    unread = Buffer.concat([unread, bytes]);
    while (unread.length >= 2 && unread.length >= 2 + unread.readUInt16BE()) {
      const end = 2 + unread.readUInt16BE();
      onMessage(unread.subarray(2, end));
      unread = unread.subarray(end);
    }
  });
}

/** Sends one query, and returns a function that stops waiting for the answer. */
type Transport = (server: string, query: Buffer, done: (answer?: Buffer) => void) => () => void;

function answers(query: Buffer, message: Buffer): boolean {
  return message.length >= HEADER_LENGTH && message.readUInt16BE() === query.readUInt16BE();
}

const overUdp: Transport = (server, query, done) => {
  const socket = createSocket(familyOf(server) === 4 ? 'udp4' : 'udp6');
  socket.on('error', () => {
    done();
  });
  socket.on('message', (message) => {
    if (answers(query, message)) done(message);
  });
  socket.once('connect', () => {
    socket.send(query);
  });
  socket.connect(53, server);
  return () => socket.close();
};

const overTcp: Transport = (server, query, done) => {
  const socket = connect(53, server).on('error', () => undefined);
  socket.on('close', () => {
    done();
  });
  readFrames(socket, (message) => {
    if (answers(query, message)) done(message);
  });
  socket.write(frame(query));
  return () => socket.destroy();
};

/** The first useful answer, or null if there was no room to wait for it. Servers are tried in order, twice, without giving up on a slow one. */
function race(
  transport: Transport,
  servers: readonly string[],
  query: Buffer,
  name: string,
): Promise<Buffer | undefined | null> {
  return new Promise((resolve) => {
    const untried = [...servers, ...servers];
    const stops: (() => void)[] = [];
    let waitingFor = 0;
    let failure: Buffer | undefined;
    let next: NodeJS.Timeout | undefined;
    const deadline = setTimeout(finish, DEADLINE_MS);

    function finish(answer: Buffer | undefined | null = failure): void {
      inFlight.delete(untried);
      untried.length = 0;
      clearTimeout(next);
      clearTimeout(deadline);
      for (const stop of stops.splice(0)) stop();
      resolve(answer);
    }

    function heard(answer?: Buffer): void {
      waitingFor--;
      if (answer && ![SERVFAIL, REFUSED].includes(answer.readUInt8(3) & 15)) {
        finish(answer);
        return;
      }
      failure ??= answer;
      ask();
    }

    function ask(): void {
      clearTimeout(next);
      const server = untried.shift();
      if (server !== undefined) {
        waitingFor++;
        stops.push(transport(server, query, heard));
        next = setTimeout(ask, NEXT_SERVER_MS);
      } else if (waitingFor <= 0) finish();
    }

    inFlight.set(untried, finish.bind(null, null), zoneOf(name));
    ask();
  });
}

/** The whole answer of the host's own resolvers, or undefined when none gives one. */
export async function exchange(
  servers: readonly string[],
  query: Buffer,
  name: string,
): Promise<Buffer | undefined> {
  const answer = await race(overUdp, servers, query, name);
  if (answer === null) return undefined;
  const truncated = answer && (answer.readUInt8(2) & 2) !== 0;
  return answer && !truncated ? answer : ((await race(overTcp, servers, query, name)) ?? answer);
}
