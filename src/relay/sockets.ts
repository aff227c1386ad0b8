// The relay's data path. Node's streams allocate for every read and set a timer for most writes, so sockets read into
// one shared buffer. Once two are spliced, each writes straight to the other, copying only what does not fit.
import { createSocket, type Socket as UdpSocket, type SocketOptions } from 'node:dgram';
import { writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { familyOf } from '../endpoints/addresses.js';
import { codeOf } from '../protocol/errors.js';

const LARGE = Buffer.allocUnsafeSlow(1 << 20);
const STREAMED = LARGE.subarray(0, 1 << 16);
// A socket whose reader is slow holds a copy of its last read, so reads shrink as spliced sockets multiply.
const SMALL = LARGE.subarray(0, 1 << 14);
const MOST_WITH_LARGE_READS = 32;

/** What each spliced socket does with a read. The bytes are overwritten after it returns, and false pauses the socket. */
const routes = new Map<Socket, (bytes: Buffer) => boolean>();

/** For an accepted connection's handle or, with none, to connect. It is an ordinary stream until it is spliced. */
export function tcpSocket(handle?: object): Socket {
  let next = STREAMED;
  const callback = (length: number): boolean => {
    const route = routes.get(socket);
    if (!route) return socket.push(Buffer.from(LARGE.subarray(0, length)));
    next = routes.size > MOST_WITH_LARGE_READS ? SMALL : LARGE;
    return route(LARGE.subarray(0, length));
  };
  const options = { handle, allowHalfOpen: handle !== undefined, onread: { buffer: () => next, callback } };
  const socket = new Socket(options);
  return socket.setNoDelay().on('error', () => undefined);
}

export function udpSocket(address: string, recvBufferSize?: number): UdpSocket {
  const family = familyOf(address);
  // Only addresses are ever given, and Node's own look-up is slow to load.
  const lookup: SocketOptions['lookup'] = (host, _, found) => {
    process.nextTick(found, null, host, family);
  };
  return createSocket({ type: `udp${family}`, recvBufferSize, lookup });
}

/** Closes with a reset, so that the peer cannot take a cut stream for a whole one. */
export function abort(socket: Socket): Socket {
  return socket.destroyed || socket.writableEnded ? socket.destroy() : socket.resetAndDestroy();
}

/** False when the bytes had to be queued: send no more until `drained` is called. */
function send(to: Socket, bytes: Buffer, drained: () => void): boolean {
  if (to.destroyed) return true;
  let written = 0;
  try {
    if (to.writableLength === 0)
      written = writeSync((to as Socket & { _handle: { fd: number } })._handle.fd, bytes);
  } catch (error) {
    if (codeOf(error) !== 'EAGAIN') {
      // The peer has gone, but its last words (an early 413, say) may still be unread.
      if (to.readableEnded) to.destroy(error as Error);
      return true;
    }
  }
  if (written === bytes.length) return true;
  to.write(Buffer.from(bytes.subarray(written)), drained);
  return false;
}

function forward(from: Socket, to: Socket, watch?: (bytes: Buffer) => void): void {
  const resume = (): void => void from.resume();
  const route = (bytes: Buffer): boolean => {
    watch?.(bytes);
    return send(to, bytes, resume);
  };
  const close = (): void => {
    routes.delete(from);
    if (from.readableEnded && !from.errored) return;
    if (to.writableLength === 0) abort(to);
    else to.destroySoon();
  };
  from.allowHalfOpen = true;
  routes.set(from, route);
  if (from.readableLength > 0) route(from.read(from.readableLength) as Buffer);
  if (from.readableEnded) to.end();
  else from.on('end', () => to.end());
  if (from.closed) close();
  else from.on('close', close).resume();
}

/** Gives each all that the other has not yet handed out, and its end. `watch` sees the client's bytes first. */
export function splice(client: Socket, server: Socket, watch?: (bytes: Buffer) => void): void {
  forward(client, server, watch);
  forward(server, client);
}

/** Tries one address, and gives a function that ends the attempt. */
type Attempt<T> = (address: string, win: (result: T) => void, fail: () => void) => () => void;

/**
 * Tries addresses in order, the next when one fails or after a pause. Unlike with Node's `autoSelectFamily`, a slow
 * attempt stays open meanwhile, so that a distant server is not given up on.
 */
export function race<T>(
  addresses: readonly string[],
  pauseMs: number,
  attempt: Attempt<T>,
): { winner: Promise<T | undefined>; giveUp: () => void } {
  const untried = [...addresses];
  const stops: (() => void)[] = [];
  let failures = 0;
  let timer: NodeJS.Timeout | undefined;
  let settle: (result?: T) => void;
  const winner = new Promise<T | undefined>((resolve) => (settle = resolve));

  function finish(result?: T): void {
    untried.length = 0;
    clearTimeout(timer);
    for (const stop of stops.splice(0)) stop();
    settle(result);
  }

  function fail(): void {
    failures++;
    tryNext();
  }

  function tryNext(): void {
    clearTimeout(timer);
    const address = untried.shift();
    if (address !== undefined) stops.push(attempt(address, finish, fail));
    if (untried.length > 0) timer = setTimeout(tryNext, pauseMs);
    if (failures >= stops.length) finish();
  }

  tryNext();
  return { winner, giveUp: finish.bind(null, undefined) };
}

const NEXT_ADDRESS_MS = 300;
// The client's own keep-alive probes end at the relay, and cloud NAT gateways forget idle connections.
const KEEP_ALIVE_MS = 30_000;

/** Connects to the first of `addresses` that answers, while `client` is still there. */
export async function dial(addresses: readonly string[], port: number, client: Socket): Promise<Socket> {
  const wanted = client.destroyed ? [] : addresses;
  const { winner, giveUp } = race<Socket>(wanted, NEXT_ADDRESS_MS, (host, win, fail) => {
    const socket = tcpSocket().once('error', fail);
    socket.connect({ host, port }, () => {
      win(socket.off('error', fail));
    });
    return () => socket.connecting && socket.destroy();
  });
  client.once('close', giveUp);
  const server = await winner;
  client.off('close', giveUp);
  if (!server) throw new Error('the connection was not made');
  return server.setKeepAlive(true, KEEP_ALIVE_MS);
}
