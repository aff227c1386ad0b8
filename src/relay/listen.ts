import { createSocket, type Socket as UdpSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer, Socket, type AddressInfo, type SocketConstructorOpts } from 'node:net';
import { canonicalAddress, familyOf } from '../endpoints/addresses.js';
import { HTTP_PORT, TLS_PORT } from '../endpoints/endpoint.js';
import { codeOf } from '../protocol/errors.js';
import type { Proxy } from '../protocol/order.js';
import type { RelayPorts } from '../protocol/relay.js';
import { DnsFilter } from './dns-filter.js';
import { peerOf, type Gate } from './gate.js';
import { HttpFilter } from './http-filter.js';
import { Link, type Handle } from './link.js';
import { frame, readFrames } from './nameservers.js';
import { observe } from './observer.js';
import { TlsFilter } from './tls-filter.js';
import type { WaitingRoom } from './waiting-room.js';

/** A relay that is started again takes its old port if that is still free. */
async function preferring<T>(port: number | undefined, bind: (port: number) => Promise<T>): Promise<T> {
  return port ? bind(port).catch(() => bind(0)) : bind(0);
}

function streamOf(handle: Handle): Socket {
  return new Socket({ handle, allowHalfOpen: true } as SocketConstructorOpts);
}

/** Listens on every address, since a container's traffic arrives at its bridge's. The rules admit only redirected traffic. */
function listenTcp(preferred: number | undefined, accept: (handle: Handle) => void): Promise<number> {
  return preferring(preferred, async (port) => {
    const server = createServer().listen({ port, backlog: 4096 });
    await once(server, 'listening');
    // net.Server has no `onread` option, so connections are taken before it makes streams of them.
    (server as unknown as { _handle: { onconnection: unknown } })._handle.onconnection = (
      error: number,
      handle: Handle,
    ) => {
      if (!error) accept(handle);
    };
    return (server.address() as AddressInfo).port;
  });
}

async function bindUdp(address: string, port: number): Promise<UdpSocket> {
  const family = familyOf(address);
  const socket = createSocket({
    type: `udp${family}`,
    recvBufferSize: 1 << 22,
    // Only addresses are ever given, and Node's own look-up is slow to load.
    lookup: (host, _, found) => {
      process.nextTick(found, null, host, family);
    },
  });
  socket.bind(port, address);
  await once(socket, 'listening');
  return socket;
}

function lacksIPv6(error: unknown): boolean {
  return ['EAFNOSUPPORT', 'EADDRNOTAVAIL'].includes(codeOf(error) ?? '');
}

function listenUdp(
  where: 'loopback' | 'everywhere',
  preferred: number | undefined,
): Promise<[UdpSocket, ...UdpSocket[]]> {
  return preferring(preferred, async (port): Promise<[UdpSocket, ...UdpSocket[]]> => {
    if (where === 'everywhere') return [await bindUdp('::', port).catch(() => bindUdp('0.0.0.0', port))];
    const ipv4 = await bindUdp('127.0.0.1', port);
    try {
      return [ipv4, await bindUdp('::1', ipv4.address().port)];
    } catch (error) {
      if (lacksIPv6(error)) return [ipv4];
      ipv4.close();
      throw error;
    }
  });
}

const IDLE_MS = 30_000;
const MOST_UNREAD_BYTES = 1 << 18;

function serveDnsOverUdp(socket: UdpSocket, filter: DnsFilter): void {
  socket.on('error', () => undefined);
  socket.on('message', (message, { address, port }) => {
    filter
      .answer(message, { protocol: 'udp', address: canonicalAddress(address), port })
      .then((answer) => {
        if (answer) socket.send(answer, port, address);
      })
      .catch(() => undefined);
  });
}

/** Every message on the connection is judged by itself. */
function serveDnsOverTcp(socket: Socket, filter: DnsFilter, room: WaitingRoom): void {
  const peer = peerOf(socket);
  let unanswered = 0;
  const endIfDone = (): void => {
    if (unanswered === 0 && socket.readableEnded) socket.end();
  };
  room.enter(socket);
  socket.on('error', () => undefined).on('end', endIfDone);
  socket.setTimeout(IDLE_MS, () => socket.destroy());
  socket.on('data', (bytes: Buffer) => {
    room.hold(socket, bytes.length);
  });
  readFrames(socket, (message) => {
    unanswered++;
    filter
      .answer(message, peer)
      .then((answer) => {
        unanswered--;
        if (!answer || socket.writableLength > MOST_UNREAD_BYTES) socket.destroy();
        else socket.write(frame(answer));
        endIfDone();
      })
      .catch(() => socket.destroy());
  });
}

/** Opens one set of the relay's ports, which `gate` judges. */
export async function listen(gate: Gate, old?: RelayPorts): Promise<RelayPorts> {
  const [dns, tls] = [new DnsFilter(gate), new TlsFilter(gate)];
  const carry = (
    preferred: number | undefined,
    to: Parameters<typeof observe>[2],
    proxy?: Proxy,
  ): Promise<number> => {
    const http = proxy || to.port !== TLS_PORT ? new HttpFilter(gate, proxy) : undefined;
    return listenTcp(preferred, (handle) => {
      if (gate.config.policy === 'audit') {
        const client = new Link(handle);
        observe(gate, client, to).catch(client.abort.bind(client));
      } else if (http) http.accept(streamOf(handle));
      else tls.accept(new Link(handle));
    });
  };
  const local = await listenUdp('loopback', old?.dnsLocal);
  const forwarded = await listenUdp('everywhere', old?.dnsForwarded);
  for (const socket of [...local, ...forwarded]) serveDnsOverUdp(socket, dns);
  return {
    proxies: await Promise.all(
      gate.config.proxies.map((proxy, index) => carry(old?.proxies[index], proxy, proxy)),
    ),
    dnsLocal: local[0].address().port,
    dnsForwarded: forwarded[0].address().port,
    dnsTcp: await listenTcp(old?.dnsTcp, (handle) => {
      serveDnsOverTcp(streamOf(handle), dns, gate.room);
    }),
    tls: await carry(old?.tls, { port: TLS_PORT }),
    http: await carry(old?.http, { port: HTTP_PORT }),
  };
}
