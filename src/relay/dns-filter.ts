import { readdirSync } from 'node:fs';
import { hostname } from 'node:os';
import * as dns from 'dns-packet';
import { HTTP_PORT } from '../endpoints/endpoint.js';
import { canonicalHost } from '../endpoints/server.js';
import { readProc } from '../host/proc.js';
import { bareForms, NOT_LISTED, zoneOf } from '../protocol/calls.js';
import { UNRESOLVED } from '../protocol/traffic.js';
import { PROBE } from '../protocol/places.js';
import type { Peer } from '../protocol/children.js';
import { RecentMap } from './bounds.js';
import { fit, HEADER_LENGTH, parseQuery, passOn, RCODE, rcodeOf, reply } from './dns-message.js';
import type { Query, Resolution } from './dns-message.js';
import { CLOSED_ADDRESS, lookUp, type Gate } from './gate.js';
import { exchange, readHosts } from './resolver.js';

// Clients follow an alias a moment after they get it, even one with a TTL of zero.
const SHORTEST_ALIAS_S = 30;
// SVCB and HTTPS records switch clients to an encrypted hello or to QUIC, where no name can be read.
const WITHHELD_TYPES = ['UNKNOWN_64', 'UNKNOWN_65', 'SVCB', 'HTTPS'];
// apt follows a web server's service records to other names, and does well without them.
const NEEDED_SERVICE = /^_(?!https?\.)[a-z0-9-]{1,15}\._(?:tcp|udp)\.(.+)$/;

const PEER_NAME = "a name without a dot, taken for a local container's";
const MOST_SEARCHES = 50;
const MOST_PROCESSES = 1000;
const PEER_MS = 10_000;
const URLS = /\bhttp(s?):\/\/(?:[^\s/@\0]*@)?([\w.-]+)(?::(\d{1,5}))?/g;

/** The port of an `http://` URL for this host among the arguments of the newest processes. */
function portInArguments(host: string): number {
  const pids = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .sort((a, b) => Number(b) - Number(a));
  for (const pid of pids.slice(0, MOST_PROCESSES)) {
    const commandLine = (readProc(Number(pid), 'cmdline') ?? '').slice(0, 1 << 14).toLowerCase();
    for (const [, secure, name, port] of commandLine.matchAll(URLS)) {
      if (name === host) return secure || Number(port) > 65535 ? 0 : Number(port ?? HTTP_PORT);
    }
  }
  return 0;
}

/** Judges each DNS question. In `block`, a name that is not allowed never leaves the machine. */
export class DnsFilter {
  /** For each CNAME target, the names that were asked for when it came up. */
  private readonly aliases = new RecentMap<string, { asked: Set<string>; expires: number }>(4096);
  private readonly ports = new RecentMap<string, number>(1024);
  private readonly labels = new RecentMap<string, { bare: boolean; until: number }>(1024);
  private searches = 0;
  private readonly ownName = hostname().toLowerCase();

  constructor(private readonly gate: Gate) {}

  async answer(message: Buffer, peer: Peer | undefined): Promise<Buffer | undefined> {
    const query = parseQuery(message);
    const auditing = this.gate.config.policy === 'audit';
    if (!query) {
      if (message.length < HEADER_LENGTH) return undefined;
      if (auditing) return exchange(this.gate.config.nameservers, message, '');
      return dns.encode({ type: 'response', id: message.readUInt16BE(), flags: RCODE.formErr });
    }
    if (query.name === PROBE.name)
      return reply(query, RCODE.noError, [{ type: 'TXT', name: query.name, data: PROBE.answer }]);
    const answer = await (auditing ? this.observe(query, peer) : this.enforce(query, peer));
    return peer?.protocol === 'udp' ? fit(query, answer) : answer;
  }

  private async observe(query: Query, peer: Peer | undefined): Promise<Buffer> {
    const allowed = this.allowedFor(query);
    if (allowed.length > 0) this.countAllowed(allowed);
    else await this.countDenied(query.name, peer);
    const resolution = await this.gate.resolver.send(query, query.bytes);
    if (!resolution) return reply(query, RCODE.servFail);
    const names = [allowed, this.aliasedFrom(query.name)].find(({ length }) => length > 0);
    await this.learn(names ?? [query.name], resolution);
    return resolution.bytes;
  }

  private async enforce(query: Query, peer: Peer | undefined): Promise<Buffer> {
    const { name, type } = query;
    const allowed = this.allowedFor(query);
    // systemd-resolved serves the hosts file over DNS, to clients that rely on it.
    const listed =
      readHosts().get(name) ?? (/(^|\.)localhost$/.test(name) ? ['127.0.0.1', '::1'] : undefined);
    if (listed) {
      const addresses = listed.filter((data) => type === (data.includes(':') ? 'AAAA' : 'A'));
      const records = addresses.map((data) => ({ name, type, data }) as dns.StringAnswer);
      return reply(query, RCODE.noError, records);
    }
    if (allowed.length === 0) {
      await this.countDenied(name, peer);
      return reply(query, RCODE.nxDomain);
    }
    if (WITHHELD_TYPES.includes(type)) return reply(query, RCODE.noError);

    const resolution = await this.gate.resolver.ask(query, query.edns);
    const reason = (await this.isUnresolved(query, allowed, resolution)) ? UNRESOLVED : undefined;
    if (!resolution) {
      this.countAllowed(allowed, reason);
      return reply(query, RCODE.servFail);
    }
    await this.learn(allowed, resolution);
    const { bytes, aliases, records, addresses } = resolution;
    const open = records.filter((_, index) => this.mayResolve(allowed, addresses[index] ?? ''));
    if (open.length === 0 && records.length > 0)
      await this.gate.recorder.countBlocked(lookUp(allowed[0] ?? name, 'blocked', CLOSED_ADDRESS), peer);
    else this.countAllowed(allowed, reason);
    if (open.length === records.length) return passOn(query, bytes);
    return reply(query, RCODE.noError, [...aliases, ...open]);
  }

  /** One form of a name may be unknown while another, with or without a search domain, has an address. */
  private async isUnresolved({ type }: Query, [host = '']: string[], found?: Resolution): Promise<boolean> {
    if ((type !== 'A' && type !== 'AAAA') || !this.gate.allowlist.exactNames.has(host)) return false;
    // Some networks drop AAAA questions.
    if (!found) return type === 'A';
    return (
      rcodeOf(found.bytes) !== RCODE.noError && (await this.gate.resolver.addressesOf(host)).length === 0
    );
  }

  /** `mongodb+srv://` and the like cannot do without a listed host's service records. */
  private allowedFor({ name, type }: Query): string[] {
    const host = type === 'SRV' ? NEEDED_SERVICE.exec(name)?.[1] : undefined;
    return host && this.gate.allowlist.exactNames.has(host) ? [host] : this.allowedAs(name);
  }

  /** The allowed names that a question stands for: itself, a name before its search domain, or one that led to it. */
  private allowedAs(name: string): string[] {
    if (!canonicalHost(name)) return [];
    const { allowlist } = this.gate;
    const searched = this.withoutSearchDomain(name).filter(
      (bare) => allowlist.exactNames.has(bare) || this.isOwn(bare),
    );
    const named = [name, ...this.aliasedFrom(name)].filter(
      (each) => allowlist.entriesFor(each).length > 0 || this.isOwn(each),
    );
    return [...named, ...searched];
  }

  private aliasedFrom(name: string): string[] {
    const alias = this.aliases.get(name);
    return alias && alias.expires > performance.now() ? [...alias.asked] : [];
  }

  /** sudo and many servers look up the machine's own name. */
  private isOwn(name: string): boolean {
    return name === this.ownName || this.gate.config.proxies.some(({ host }) => host === name);
  }

  private withoutSearchDomain(name: string): string[] {
    return bareForms(name, this.gate.resolver.searchDomains());
  }

  private mayResolve(names: string[], address: string): boolean {
    const { allowlist } = this.gate;
    return names.some(
      (name) =>
        this.isOwn(name) || allowlist.entriesFor(name).some((entry) => allowlist.mayResolve(entry, address)),
    );
  }

  private async learn(names: string[], { aliases, addresses }: Resolution): Promise<void> {
    for (const { data, ttl = 0 } of aliases) {
      const target = data.toLowerCase();
      const asked = new Set([...names, ...this.aliasedFrom(target)].slice(0, 16));
      const expires = performance.now() + Math.max(ttl, SHORTEST_ALIAS_S) * 1000;
      this.aliases.set(target, { asked, expires }, zoneOf(names[0] ?? ''));
    }
    await Promise.all(names.map((name) => this.gate.book.learn(name, addresses)));
  }

  private countAllowed([host]: string[], reason?: string): void {
    if (host && !this.isOwn(host)) this.gate.recorder.count(lookUp(host, 'allowed', reason));
  }

  /** Questions that clients ask by the way, and do without, are refused like any other but not reported. */
  private async countDenied(name: string, peer: Peer | undefined): Promise<void> {
    const service = /^_[^.]+\._(?:tcp|udp)\.(.+)$/.exec(name)?.[1];
    const [host = service ?? name] = this.aliasedFrom(service ?? name);
    const incidental =
      /^$|\.(in-addr|ip6)\.arpa$|(^|\.)localhost$/.test(name) ||
      readHosts().has(name) ||
      [host, ...this.withoutSearchDomain(host)].some((bare) => this.allowedAs(bare).length > 0);
    if (incidental) return;
    const label = this.withoutSearchDomain(host).find((bare) => !bare.includes('.')) ?? host;
    if (this.meansPeer(label, host)) {
      this.gate.recorder.count({ ...lookUp(label, 'blocked', PEER_NAME), platform: true });
      return;
    }
    const port = this.gate.config.policy === 'block' ? this.portOf(host, name) : 0;
    await this.gate.recorder.countBlocked({ ...lookUp(host, 'blocked', NOT_LISTED), port }, peer);
  }

  /** A hint for the report, or 0: a denied name gets no address, so its client never shows which port it was after. */
  private portOf(host: string, question: string): number {
    // apt asks for a web server's service record before its address.
    if (question.startsWith('_http._tcp.')) this.ports.set(host, HTTP_PORT);
    if (this.ports.get(host) === undefined && this.searches++ < MOST_SEARCHES)
      this.ports.set(host, portInArguments(host));
    return this.ports.get(host) ?? 0;
  }

  /**
   * Containers ask for a peer by its bare name, and only then try search domains. Other clients start with the
   * search domain, and mean a host of that network. `label` is the name without its search domain.
   */
  private meansPeer(label: string, asked: string): boolean {
    if (label.includes('.')) return false;
    const earlier = this.labels.get(label);
    const bare = earlier && earlier.until > performance.now() ? earlier.bare : label === asked;
    this.labels.set(label, { bare, until: performance.now() + PEER_MS });
    return bare;
  }
}
