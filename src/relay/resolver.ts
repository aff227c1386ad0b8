// Where the machine finds names: its hosts file and its name servers. A step with root can change both, as a VPN does.
import { openSync, readFileSync, readSync, statSync, type Stats } from 'node:fs';
import { connect, isIPv4 } from 'node:net';
import { hostname } from 'node:os';
import type { Question } from 'dns-packet';
import { canonicalAddress } from '../endpoints/addresses.js';
import { canonicalHost } from '../endpoints/server.js';
import { parseResolvConf, RESOLV_CONF, RESOLVED_UPSTREAMS } from '../host/resolv-conf.js';
import { zoneOf } from '../protocol/calls.js';
import type { RelayConfig } from '../protocol/children.js';
import { tryTo } from '../protocol/errors.js';
import { RecentMap, waitFor } from './bounds.js';
import {
  frame,
  freshQuery,
  HEADER_LENGTH,
  RCODE,
  rcodeOf,
  readFrames,
  resolutionOf,
  type Query,
  type Resolution,
} from './dns-message.js';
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

const resolvConf = following(RESOLV_CONF, readConf);
const upstreamsConf = following(RESOLVED_UPSTREAMS, readConf);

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

const SHORTEST_TTL_S = 1;
const OTHER_FAMILY_MS = 100;
const LOOP_MS = 300;
const RESOLVED_OWN = /^_(gateway|outbound|localdnsstub|localdnsproxy)$/;
/** For the ids of queries. Every job would wait for node:crypto to load. */
const RANDOM = openSync('/dev/urandom', 'r');

/** Shared by the relay's sets of ports, since a forwarder's question may come back on another. */
const asking = new Map<string, Promise<Buffer | undefined>>();

const keyOf = ({ type, name }: Question): string => `${type} ${name}`;

/** The relay's own view of DNS, through the host's resolvers. */
export class Resolver {
  private readonly cache = new RecentMap<string, { expires: number; addresses: Promise<string[]> }>(4096);
  private servers: string[] = [];

  constructor(private readonly gate: { config: RelayConfig }) {}

  /** Those of the job's start stay, since running containers still have them. */
  searchDomains(): string[] {
    return [...new Set([...(resolvConf()?.searchDomains ?? []), ...this.gate.config.searchDomains])];
  }

  /** Asks a question that is built anew, so that nothing else the client wrote leaves the machine. */
  ask(question: Question, edns?: Query['edns']): Promise<Resolution | undefined> {
    const query = freshQuery(question, edns);
    readSync(RANDOM, query, { length: 2 });
    return this.send(question, query);
  }

  async send(question: Question, query: Buffer): Promise<Resolution | undefined> {
    this.followServers();
    const bytes = await this.exchange(question, query);
    if (!bytes) return undefined;
    const resolution = tryTo(() => resolutionOf(question.name, bytes));
    if (resolution && ['A', 'AAAA'].includes(question.type)) {
      const expires = performance.now() + Math.max(resolution.ttl, SHORTEST_TTL_S) * 1000;
      this.cache.set(keyOf(question), { expires, addresses: Promise.resolve(resolution.addresses) });
    }
    const unread = { bytes, aliases: [], records: [], addresses: [], ttl: 0 };
    return resolution ?? (this.gate.config.policy === 'audit' ? unread : undefined);
  }

  /** What the name means on this host, IPv4 first. */
  async addressesOf(name: string): Promise<string[]> {
    const listed = readHosts().get(name);
    if (listed) return listed;
    this.followServers();
    const searched = this.stubFor(name) ? [] : this.searchDomains().map((domain) => `${name}.${domain}`);
    for (const candidate of name.includes('.') ? [name, ...searched] : [...searched, name]) {
      const ipv6 = this.cached({ name: candidate, type: 'AAAA' });
      const ipv4 = await this.cached({ name: candidate, type: 'A' });
      // Some networks drop AAAA questions. That must not hold up a host that has an IPv4 address.
      const more = await (ipv4.length > 0 ? waitFor(ipv6, OTHER_FAMILY_MS) : ipv6);
      const addresses = [...ipv4, ...(more ?? [])];
      if (addresses.length > 0) return addresses;
    }
    return [];
  }

  /** The cache holds only the answers of the servers that the machine has now. */
  private followServers(): void {
    const { nameservers, stub } = this.gate.config;
    const listed = resolvConf()?.nameservers ?? [];
    const behind = stub && listed[0] === stub ? (upstreamsConf()?.nameservers ?? []) : listed;
    const servers = behind.length > 0 ? behind : nameservers;
    if (servers.join() !== this.servers.join()) this.cache.clear();
    this.servers = servers;
  }

  /** systemd-resolved's address, for the names that it answers without asking anyone. */
  private stubFor(name: string): string | undefined {
    const { stub } = this.gate.config;
    return stub && (RESOLVED_OWN.test(name) || name === hostname().toLowerCase()) ? stub : undefined;
  }

  private async exchange(question: Question, query: Buffer): Promise<Buffer | undefined> {
    const { nameservers } = this.gate.config;
    const stub = this.stubFor(question.name);
    const servers = stub ? [stub] : this.servers;
    if (servers.join() === nameservers.join()) return exchange(servers, query, question.name);

    // A forwarder that the job started is filtered too, so its question comes back here. The first servers end that loop.
    const key = keyOf(question);
    const ended = asking.get(key)?.then(() => true);
    if (ended) return exchange((await waitFor(ended, LOOP_MS)) ? servers : nameservers, query, question.name);
    const answer = exchange(servers, query, question.name).finally(() => asking.delete(key));
    asking.set(key, answer);
    return answer;
  }

  private cached(question: Question): Promise<string[]> {
    const key = keyOf(question);
    const known = this.cache.get(key);
    if (known && known.expires > performance.now()) return known.addresses;
    const addresses = this.ask(question).then((resolution) => {
      if (!resolution) this.cache.delete(key);
      return resolution?.addresses ?? [];
    });
    this.cache.set(key, { expires: Infinity, addresses });
    return addresses.catch(() => []);
  }
}
