import { openSync, readSync } from 'node:fs';
import { hostname } from 'node:os';
import type { Question } from 'dns-packet';
import { tryTo } from '../protocol/errors.js';
import type { RelayConfig } from '../protocol/relay.js';
import { RecentMap, waitFor } from './bounds.js';
import { freshQuery, resolutionOf, type Query, type Resolution } from './dns-message.js';
import { exchange, readHosts, resolvConf, upstreamsConf } from './nameservers.js';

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
