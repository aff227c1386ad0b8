import { randomInt } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { hostname } from 'node:os';
import * as dns from 'dns-packet';
import { canonicalAddress } from '../endpoints/addresses.js';
import { parseResolvConf, RESOLV_CONF, RESOLVED_UPSTREAMS } from '../host/resolv-conf.js';
import type { RelayConfig } from '../protocol/relay.js';
import { readHosts } from './names.js';
import { exchange } from './nameservers.js';
import { RecentMap } from './recent.js';

const EDNS_SIZE = 1232;
const SHORTEST_TTL_S = 1;
const EMPTY_TTL_S = 5;
const OTHER_FAMILY_MS = 100;

export interface Resolution {
  bytes: Buffer;
  /** The records that lead from the question to its answer. Nothing else in the message opens anything. */
  aliases: dns.StringAnswer[];
  addresses: dns.StringAnswer[];
  ttl: number;
}

function follow(name: string, bytes: Buffer): Resolution {
  const records = (dns.decode(bytes).answers ?? []).filter((record): record is dns.StringAnswer =>
    ['A', 'AAAA', 'CNAME'].includes(record.type),
  );
  const chain = new Set([name]);
  const aliases: dns.StringAnswer[] = [];
  // A set visits what is added while it is being walked, and only once, which ends a loop of aliases.
  for (const owner of chain) {
    const alias = records.find((record) => record.type === 'CNAME' && record.name.toLowerCase() === owner);
    if (!alias) break;
    aliases.push(alias);
    chain.add(alias.data.toLowerCase());
  }
  const addresses = records.filter(
    (record) => record.type !== 'CNAME' && chain.has(record.name.toLowerCase()),
  );
  const ttl = addresses.length
    ? Math.min(...[...aliases, ...addresses].map(({ ttl = 0 }) => ttl))
    : EMPTY_TTL_S;
  return { bytes, aliases, addresses, ttl };
}

export function optRecord(flags = 0): dns.Answer {
  return { type: 'OPT', name: '.', udpPayloadSize: EDNS_SIZE, flags } as dns.OptAnswer;
}

// Whom the machine asks for names now. A step with root can change that, as a VPN does.

const LOOP_MS = 300;
const RESOLVED_OWN = /^_(gateway|outbound|localdnsstub|localdnsproxy)$/;

type ResolvConf = ReturnType<typeof parseResolvConf>;

// Shared by the relay's sets of ports, since a forwarder's question may come back on another.
const asking = new Map<string, Promise<Buffer | undefined>>();
const files = new Map<string, { version: string; conf: ResolvConf }>();

/** Whoever chooses the name server chooses where a listed name leads, so only root's word counts. */
function readConf(path: string): ResolvConf | undefined {
  try {
    const { uid, mode, ino, size, ctimeMs } = statSync(path);
    const isSystems = uid === 0 || uid === statSync(RESOLVED_UPSTREAMS).uid;
    if (!isSystems || mode & 0o022) return undefined;
    const version = `${ino} ${size} ${ctimeMs}`;
    if (files.get(path)?.version !== version)
      files.set(path, { version, conf: parseResolvConf(readFileSync(path, 'utf8')) });
    return files.get(path)?.conf;
  } catch {
    // It is missing for a moment while it is replaced.
    return undefined;
  }
}

class MachineDns {
  constructor(private readonly config: () => RelayConfig) {}

  /** Those of the job's start stay, since running containers still have them. */
  searchDomains(): string[] {
    return [...new Set([...(readConf(RESOLV_CONF)?.searchDomains ?? []), ...this.config().searchDomains])];
  }

  servers(): string[] {
    const { nameservers, stub } = this.config();
    const listed = readConf(RESOLV_CONF)?.nameservers ?? [];
    const now = stub && listed[0] === stub ? (readConf(RESOLVED_UPSTREAMS)?.nameservers ?? []) : listed;
    return now.length > 0 ? now : nameservers;
  }

  /** systemd-resolved answers these without asking anyone. */
  isStubsOwn(name: string): boolean {
    return this.config().stub !== undefined && (RESOLVED_OWN.test(name) || name === hostname().toLowerCase());
  }

  exchange({ name, type }: dns.Question, query: Buffer): Promise<Buffer | undefined> {
    const { nameservers, stub } = this.config();
    const servers = stub && this.isStubsOwn(name) ? [stub] : this.servers();
    if (servers.join() === nameservers.join()) return exchange(nameservers, query, name);

    // A forwarder that the job started is filtered too, so its question comes back here. The first servers end that loop.
    const key = `${type} ${name}`;
    const first = asking.get(key);
    if (first) return this.again(first, servers, query, name);
    const answer = exchange(servers, query, name).finally(() => asking.delete(key));
    asking.set(key, answer);
    return answer;
  }

  private async again(
    first: Promise<unknown>,
    servers: string[],
    query: Buffer,
    name: string,
  ): Promise<Buffer | undefined> {
    const loops = await Promise.race([first.then(() => false), sleep(LOOP_MS, true)]);
    return exchange(loops ? this.config().nameservers : servers, query, name);
  }
}

/** The relay's own view of DNS, through the host's resolvers. */
export class Resolver {
  private readonly cache = new RecentMap<string, { expires: number; addresses: Promise<string[]> }>(4096);

  readonly machine: MachineDns;
  /** The servers that the cache's answers came from. */
  private cachedFrom = '';

  constructor(private readonly config: () => RelayConfig) {
    this.machine = new MachineDns(config);
  }

  /** Asks a question that is built anew, so that nothing else the client wrote leaves the machine. */
  ask({ name, type }: dns.Question, edns?: { flags: number }): Promise<Resolution | undefined> {
    const query = dns.encode({
      id: randomInt(0x10000),
      type: 'query',
      flags: dns.RECURSION_DESIRED,
      questions: [{ name, type }],
      additionals: edns ? [optRecord(edns.flags & dns.DNSSEC_OK)] : [],
    });
    return this.send({ name, type }, query);
  }

  async send({ name, type }: dns.Question, query: Buffer): Promise<Resolution | undefined> {
    this.forgetOtherServers();
    const bytes = await this.machine.exchange({ name, type }, query);
    if (!bytes) return undefined;
    let resolution: Resolution;
    try {
      resolution = follow(name, bytes);
    } catch {
      return this.config().policy === 'audit' ? { bytes, aliases: [], addresses: [], ttl: 0 } : undefined;
    }
    if (type === 'A' || type === 'AAAA') {
      const addresses = Promise.resolve(resolution.addresses.map(({ data }) => canonicalAddress(data)));
      const expires = performance.now() + Math.max(resolution.ttl, SHORTEST_TTL_S) * 1000;
      this.cache.set(`${type} ${name}`, { expires, addresses });
    }
    return resolution;
  }

  /** What the name means on this host, IPv4 first. */
  async addressesOf(name: string): Promise<string[]> {
    const listed = readHosts().get(name);
    if (listed) return listed;
    this.forgetOtherServers();
    const searched = (this.machine.isStubsOwn(name) ? [] : this.machine.searchDomains()).map(
      (domain) => `${name}.${domain}`,
    );
    for (const candidate of name.includes('.') ? [name, ...searched] : [...searched, name]) {
      const addresses = await this.bothFamilies(candidate);
      if (addresses.length > 0) return addresses;
    }
    return [];
  }

  private forgetOtherServers(): void {
    const servers = this.machine.servers().join();
    if (servers !== this.cachedFrom) this.cache.clear();
    this.cachedFrom = servers;
  }

  private async bothFamilies(name: string): Promise<string[]> {
    const ipv6 = this.cached({ name, type: 'AAAA' });
    const ipv4 = await this.cached({ name, type: 'A' });
    if (ipv4.length === 0) return ipv6;
    // Some networks drop AAAA questions. That must not hold up a host that has an IPv4 address.
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, OTHER_FAMILY_MS, ipv4);
      void ipv6.then((more) => {
        clearTimeout(timer);
        resolve([...ipv4, ...more]);
      });
    });
  }

  private cached(question: dns.Question): Promise<string[]> {
    const key = `${question.type} ${question.name}`;
    const known = this.cache.get(key);
    if (known && known.expires > performance.now()) return known.addresses;
    const addresses = this.ask(question).then((resolution) => {
      if (!resolution) this.cache.delete(key);
      return resolution?.addresses.map(({ data }) => canonicalAddress(data)) ?? [];
    });
    this.cache.set(key, { expires: Infinity, addresses });
    return addresses.catch(() => []);
  }
}
