// The relay's data path. Node's streams allocate for every read and set a timer for most writes, so this
// reads into one shared buffer and writes straight to the other socket, copying only what does not fit.
import { writeSync } from 'node:fs';
import { Socket, type SocketConstructorOpts } from 'node:net';
import { codeOf } from '../protocol/errors.js';

/** An accepted connection that no stream has been made for yet. */
export interface Handle {
  fd: number;
}

const LARGE = Buffer.allocUnsafeSlow(1 << 20);
// A link whose reader is slow holds a copy of its last read, so reads shrink as links multiply.
const SMALL = LARGE.subarray(0, 1 << 14);
const MOST_LINKS_WITH_LARGE_READS = 32;
let openLinks = 0;

export class Link {
  readonly socket: Socket;
  /** Gets each read. The bytes are overwritten after it returns. Returning false pauses the link. */
  receive: (bytes: Buffer) => boolean = () => false;
  private failed = false;

  /** Wraps an accepted connection or, with none, makes a socket to connect. */
  constructor(handle?: Handle) {
    this.socket = new Socket({
      handle,
      allowHalfOpen: true,
      onread: {
        buffer: () => (openLinks > MOST_LINKS_WITH_LARGE_READS ? SMALL : LARGE),
        callback: (length: number) => this.receive(LARGE.subarray(0, length)),
      },
    } as SocketConstructorOpts);
    openLinks++;
    this.socket.on('error', () => (this.failed = true)).on('close', () => openLinks--);
  }

  /** False when the bytes had to be queued: send no more until `drained` is called. */
  send(bytes: Buffer, drained: () => void): boolean {
    const { socket } = this;
    if (socket.destroyed) return true;
    let written = 0;
    try {
      if (socket.writableLength === 0)
        written = writeSync((socket as unknown as { _handle: Handle })._handle.fd, bytes);
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') {
        // The peer has gone, but its last words (an early 413, say) may still be unread.
        this.failed = true;
        if (socket.readableEnded) socket.destroy();
        return true;
      }
    }
    if (written === bytes.length) return true;
    socket.write(Buffer.from(bytes.subarray(written)), drained);
    return false;
  }

  /** Closes with a reset, so that the peer cannot take a cut stream for a whole one. */
  abort(): void {
    const { socket } = this;
    if (socket.destroyed) return;
    if (socket.connecting || socket.writableEnded) socket.destroy();
    else socket.resetAndDestroy();
  }

  /** Sends all that this link reads, and its end, to `other`. `watch` sees the bytes first. */
  forwardTo(other: Link, watch?: (bytes: Buffer) => void): void {
    const { socket } = this;
    const resume = (): void => void socket.resume();
    const finish = (): void => void other.socket.end();
    const close = (): void => {
      if (!this.failed && socket.readableEnded) return;
      if (other.socket.writableLength === 0) other.abort();
      else other.socket.destroySoon();
    };
    this.receive = (bytes) => {
      watch?.(bytes);
      return other.send(bytes, resume);
    };
    if (socket.readableEnded) finish();
    else socket.on('end', finish);
    if (socket.closed) close();
    else socket.on('close', close).resume();
  }
}

/** Joins two links. `head` is what was already read from the client. */
export function splice(client: Link, server: Link, head?: Buffer, watch?: (bytes: Buffer) => void): void {
  client.socket.setNoDelay();
  server.socket.setNoDelay();
  if (head) server.send(head, () => undefined);
  client.forwardTo(server, watch);
  server.forwardTo(client);
}

const NEXT_ATTEMPT_MS = 300;
// The client's own keep-alive probes end at the relay, and cloud NAT gateways forget idle connections.
const KEEP_ALIVE_MS = 30_000;

/**
 * Connects to the first of `addresses` that answers. Unlike Node's `autoSelectFamily`, a slow attempt
 * stays open while the next one starts, so that a distant server is not given up on.
 */
export function dial<T extends { socket: Socket }>(
  addresses: readonly string[],
  port: number,
  client: Socket,
  create: () => T,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const untried = [...addresses];
    const attempts = new Set<Socket>();
    let timer: NodeJS.Timeout | undefined;

    function stop(): void {
      clearTimeout(timer);
      client.off('close', abandon);
      for (const socket of attempts) socket.destroy();
    }

    function abandon(): void {
      stop();
      reject(new Error('the connection was not made'));
    }

    function attempt(): void {
      clearTimeout(timer);
      const host = untried.shift();
      if (host === undefined) {
        if (attempts.size === 0) abandon();
        return;
      }
      const connection = create();
      const { socket } = connection;
      attempts.add(socket);
      socket.on('error', () => {
        if (attempts.delete(socket)) attempt();
      });
      socket.connect({ host, port }, () => {
        attempts.delete(socket);
        stop();
        socket.setKeepAlive(true, KEEP_ALIVE_MS);
        resolve(connection);
      });
      if (untried.length > 0) timer = setTimeout(attempt, NEXT_ATTEMPT_MS);
    }

    client.once('close', abandon);
    if (client.destroyed) abandon();
    else attempt();
  });
}

export const plainSocket = (): { socket: Socket } => ({ socket: new Socket() });
