// Where the machine finds names: its hosts file and its name servers. A step with root can change both, as a VPN does.
import { readFileSync, statSync, type Stats } from 'node:fs';
import { connect, isIPv4 } from 'node:net';
import { canonicalAddress } from '../endpoints/addresses.js';
import { canonicalHost } from '../endpoints/server.js';
import { parseResolvConf, RESOLV_CONF, RESOLVED_UPSTREAMS } from '../host/resolv-conf.js';
import { zoneOf } from '../protocol/calls.js';
import { tryTo } from '../protocol/errors.js';
import { RecentMap } from './bounds.js';
import { frame, HEADER_LENGTH, RCODE, rcodeOf, readFrames } from './dns-message.js';
import { race, udpSocket } from './sockets.js';

/** Gives what a file says now, or undefined. It is missing for a moment while it is replaced. */
function following<T>(path: string, read: (path: string, stats: Stats) => T): () => T | undefined {
  let known: { version: string; value: T } | undefined;
  const current = (): T => {
    const stats = statSync(path);
    const version = [stats.ino, stats.size, stats.ctimeMs, stats.uid, stats.mode].join();
    if (known?.version !== version) known = { version, value: read(path, stats) };
    return known.value;
  };
  return () => tryTo(current);
}

export const HOSTS_FILE = '/etc/hosts';

const hostsFile = following(HOSTS_FILE, (path) => {
  const hosts = new Map<string, string[]>();
  for (const line of readFileSync(path, 'utf8').split('\n')) {
    const [text = '', ...names] = line.replace(/#.*/, '').trim().split(/\s+/);
    // Not `isAddress`: nearly every file has an IPv6 line, and Node takes 5 ms over its first.
    const address = (isIPv4(text) || text.includes(':')) && tryTo(() => canonicalAddress(text));
    for (const name of names.map(canonicalHost))
      if (name && address) hosts.set(name, [...(hosts.get(name) ?? []), address]);
  }
  return hosts;
});

let lastHosts = new Map<string, string[]>();

export const readHosts = (): Map<string, string[]> => (lastHosts = hostsFile() ?? lastHosts);

/** Whoever chooses the name server chooses where a listed name leads, so only root's word counts. */
function readConf(path: string, { uid, mode }: Stats): ReturnType<typeof parseResolvConf> | undefined {
  const isSystems = uid === 0 || uid === statSync(RESOLVED_UPSTREAMS).uid;
  return isSystems && !(mode & 0o022) ? parseResolvConf(readFileSync(path, 'utf8')) : undefined;
}

export const resolvConf = following(RESOLV_CONF, readConf);
export const upstreamsConf = following(RESOLVED_UPSTREAMS, readConf);

const NEXT_SERVER_MS = 1000;
const DEADLINE_MS = 5000;
/** A zone that never answers loses its own questions. The values give up. */
const inFlight = new RecentMap<object, () => void>(1024);

/** Sends one query, and gives a function that stops waiting for the answer. */
type Transport = (to: string, query: Buffer, hear: (reply: Buffer) => void, fail: () => void) => () => void;

const overUdp: Transport = (server, query, hear, fail) => {
  const socket = udpSocket(server).on('error', fail).on('message', hear);
  socket.once('connect', () => {
    socket.send(query);
  });
  socket.connect(53, server);
  return () => socket.close();
};

const overTcp: Transport = (server, query, hear, fail) => {
  const socket = connect(53, server).on('error', () => undefined);
  readFrames(socket.on('close', fail), hear);
  socket.write(frame(query));
  return () => socket.destroy();
};

/** The whole answer of these servers, or undefined when none gives one. They are tried twice, and then over TCP. */
export async function exchange(servers: string[], query: Buffer, name: string): Promise<Buffer | undefined> {
  let last: Buffer | undefined;
  for (const transport of [overUdp, overTcp]) {
    let failure: Buffer | undefined;
    const { winner, giveUp } = race<Buffer>([...servers, ...servers], NEXT_SERVER_MS, (server, win, fail) => {
      const hear = (reply: Buffer): void => {
        if (reply.length < HEADER_LENGTH || reply.readUInt16BE() !== query.readUInt16BE()) return;
        if ([RCODE.servFail, RCODE.refused].includes(rcodeOf(reply))) {
          failure ??= reply;
          fail();
        } else win(reply);
      };
      return transport(server, query, hear, fail);
    });
    const deadline = setTimeout(giveUp, DEADLINE_MS);
    const evicted = inFlight.set(winner, giveUp, zoneOf(name));
    evicted?.();
    const answer = (await winner) ?? failure;
    clearTimeout(deadline);
    // It is no longer there if it had to make room.
    if (!inFlight.delete(winner)) break;
    last = answer ?? last;
    const isTruncated = last && (last.readUInt8(2) & 2) !== 0;
    if (last && !isTruncated) break;
  }
  return last;
}
