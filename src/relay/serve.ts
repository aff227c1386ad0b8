// Where calls reach the relay: the job's on its ports, and the supervisor's on their channel.
import type { Socket as UdpSocket } from 'node:dgram';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { canonicalAddress } from '../endpoints/addresses.js';
import { HTTP_PORT, TLS_PORT } from '../endpoints/endpoint.js';
import type { Server as Proxy } from '../endpoints/server.js';
import { keepHeapSmall } from '../host/heap.js';
import { serving } from '../host/parent.js';
import { isAlive } from '../host/proc.js';
import type { Call, Handlers } from '../protocol/call.js';
import { MACHINE } from '../protocol/calls.js';
import { openChannel } from '../protocol/channel.js';
import { codeOf } from '../protocol/errors.js';
import type { CallsFromRelay, RelayCalls, RelayPorts } from '../protocol/children.js';
import { DnsFilter } from './dns-filter.js';
import { frame, readFrames } from './dns-message.js';
import { Gate, peerOf } from './gate.js';
import { HttpFilter } from './http-filter.js';
import { readHosts } from './resolver.js';
import { abort, tcpSocket, udpSocket } from './sockets.js';
import { filterTls, observe } from './tcp-filter.js';

const IDLE_MS = 30_000;
const MOST_UNREAD_BYTES = 1 << 18;

type Bind = (port: number) => Promise<Server | UdpSocket>;

/** A relay that is started again takes its old port if that is still free. */
async function take(old: number | undefined, bind: Bind): Promise<number> {
  const bound = await (old ? bind(old).catch(() => bind(0)) : bind(0));
  return (bound.address() as AddressInfo).port;
}

/** Listens on every address, since a container's traffic arrives at its bridge's. The rules admit only redirected traffic. */
async function bindTcp(port: number, accept: (client: Socket) => unknown): Promise<Server> {
  const server = createServer().listen({ port, backlog: 4096 });
  await once(server, 'listening');
  // net.Server has no `onread` option, so connections are taken before it makes sockets of them.
  const { _handle: listener } = server as Server & { _handle: { onconnection: unknown } };
  listener.onconnection = (error: number, handle: object) => !error && accept(tcpSocket(handle));
  return server;
}

async function bindUdp(local: string, port: number, dns: DnsFilter): Promise<UdpSocket> {
  const socket = udpSocket(local, 1 << 22).on('error', () => undefined);
  socket.on('message', (message, from) => {
    dns
      .answer(message, { protocol: 'udp', address: canonicalAddress(from.address), port: from.port })
      .then((answer) => {
        if (answer) socket.send(answer, from.port, from.address);
      })
      .catch(() => undefined);
  });
  await once(socket.bind(port, local), 'listening');
  return socket;
}

async function bindLoopback(port: number, dns: DnsFilter): Promise<UdpSocket> {
  const ipv4 = await bindUdp('127.0.0.1', port, dns);
  await bindUdp('::1', ipv4.address().port, dns).catch((error: unknown) => {
    // The machine has no IPv6.
    if (['EAFNOSUPPORT', 'EADDRNOTAVAIL'].includes(codeOf(error) ?? '')) return;
    ipv4.close();
    throw error;
  });
  return ipv4;
}

/** Every message on the connection is judged by itself. */
function serveDnsOverTcp({ room }: Gate, client: Socket, dns: DnsFilter): Socket {
  const peer = peerOf(client);
  let unanswered = 0;
  const endIfDone = (): void => {
    if (unanswered === 0 && client.readableEnded) client.end();
  };
  const answer = async (message: Buffer): Promise<void> => {
    unanswered++;
    const reply = await dns.answer(message, peer);
    unanswered--;
    if (!reply || client.writableLength > MOST_UNREAD_BYTES) client.destroy();
    else client.write(frame(reply));
    endIfDone();
  };
  room.enter(client);
  client.on('data', (bytes: Buffer) => {
    room.hold(client, bytes.length);
  });
  readFrames(client, (message) => void answer(message).catch(() => client.destroy()));
  return client.on('end', endIfDone).setTimeout(IDLE_MS, () => client.destroy());
}

/** Opens one set of the relay's ports, which `gate` judges. */
async function listen(gate: Gate, old?: RelayPorts): Promise<RelayPorts> {
  const dns = new DnsFilter(gate);
  const carry = (own: number | undefined, dialled: number, proxy?: Proxy): Promise<number> => {
    let http: HttpFilter | undefined;
    const judge = async (client: Socket): Promise<void> => {
      if (gate.config.policy === 'audit') return observe(gate, client, dialled, proxy);
      gate.room.enter(client);
      if (dialled === TLS_PORT && !proxy) return filterTls(gate, client);
      return (http ??= new HttpFilter(gate, proxy)).accept(client);
    };
    return take(own, (port) => bindTcp(port, (client) => judge(client).catch(() => abort(client))));
  };
  const { proxies } = gate.config;
  return {
    dnsLocal: await take(old?.dnsLocal, (port) => bindLoopback(port, dns)),
    dnsForwarded: await take(old?.dnsForwarded, (port) =>
      bindUdp('::', port, dns).catch(() => bindUdp('0.0.0.0', port, dns)),
    ),
    proxies: await Promise.all(proxies.map((proxy, index) => carry(old?.proxies[index], proxy.port, proxy))),
    dnsTcp: await take(old?.dnsTcp, (port) => bindTcp(port, (client) => serveDnsOverTcp(gate, client, dns))),
    tls: await carry(old?.tls, TLS_PORT),
    http: await carry(old?.http, HTTP_PORT),
  };
}

const RECONNECT_MS = 50;
/** For so long, a call waits for the next supervisor. By then an audit's lease has lapsed, and nothing comes here. */
const PATIENCE_MS = 3000;

/** When the supervisor is killed, the relay keeps serving the job, and calls the next one. */
export function serveSupervisor(first: Socket): void {
  /** The job's is the first. */
  const gates: Gate[] = [];
  let line: { socket: Socket; call: Call<CallsFromRelay> };
  let lostAt = 0;

  const supervisor: Call<CallsFromRelay> = async (name, argument) => {
    for (;;) {
      const { socket, call } = line;
      try {
        return await call(name, argument);
      } catch (error) {
        if (socket.writable || performance.now() - lostAt > PATIENCE_MS) throw error;
        await sleep(RECONNECT_MS);
      }
    }
  };

  const handlers: Handlers<RelayCalls> = {
    start: async ({ config, ports }) => {
      const job = new Gate(config, supervisor);
      const machine = config.machinePorts ? new Gate(config, supervisor, MACHINE, job.book) : undefined;
      gates.push(job, ...(machine ? [machine] : []));
      const listening = {
        job: await listen(job, ports?.job),
        machine: machine && (await listen(machine, ports?.machine)),
      };
      keepHeapSmall();
      // The first reading takes a few milliseconds, which can pass while root loads the rules.
      setImmediate(readHosts);
      return listening;
    },
    configure: (config) => {
      for (const gate of gates) gate.configure(config);
      return null;
    },
    prime: () => Promise.resolve(gates[0]?.book.prime()).then(() => null),
    flush: () => Promise.all(gates.map((gate) => gate.recorder.flushAll())).then(() => null),
    name: ({ rows, relayed }) => gates[0]?.book.nameRows(rows, new Set(relayed)) ?? [],
  };

  function attach(socket: Socket): void {
    lostAt = Infinity;
    socket.on('close', () => {
      lostAt = performance.now();
      redial();
    });
    line = { socket, call: openChannel<CallsFromRelay>(socket, serving(handlers)) };
  }

  function redial(): void {
    const config = gates[0]?.config;
    if (!config || !isAlive(config.owner)) process.exit();
    const retry = (): void => void setTimeout(redial, RECONNECT_MS);
    const socket = connect(config.socket, () => {
      attach(socket.off('error', retry));
    }).once('error', retry);
  }

  attach(first);
}
