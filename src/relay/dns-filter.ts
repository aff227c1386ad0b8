import { hostname } from 'node:os';
import * as dns from 'dns-packet';
import { canonicalAddress } from '../endpoints/addresses.js';
import { bareForms, NOT_LISTED, UNRESOLVED, zoneOf } from '../protocol/calls.js';
import { PROBE } from '../protocol/places.js';
import type { Peer } from '../protocol/relay.js';
import { fit, parseQuery, passOn, RCODE, reply, type Query } from './dns-message.js';
import { CLOSED_ADDRESS, type Gate } from './gate.js';
import { Intent } from './intent.js';
import { canonicalHost, readHosts } from './names.js';
import { exchange, HEADER_LENGTH } from './nameservers.js';
import { RecentMap } from './recent.js';
import { lookUp } from './recorder.js';
import type { Resolution } from './resolver.js';

// Clients follow an alias a moment after they get it, even one with a TTL of zero.
const SHORTEST_ALIAS_S = 30;
// SVCB and HTTPS records switch clients to an encrypted hello or to QUIC, where no name can be read.
const WITHHELD_TYPES = ['UNKNOWN_64', 'UNKNOWN_65', 'SVCB', 'HTTPS'];
// apt follows a web server's service records to other names, and does well without them.
const NEEDED_SERVICE = /^_(?!https?\.)[a-z0-9-]{1,15}\._(?:tcp|udp)\.(.+)$/;

const PEER_NAME = "a name without a dot, taken for a local container's";

/** Judges each DNS question. In `block`, a name that is not allowed never leaves the machine. */
export class DnsFilter {
  /** For each CNAME target, the names that were asked for when it came up. */
  private readonly aliases = new RecentMap<string, { asked: Set<string>; expires: number }>(4096);
  private readonly intent = new Intent();
  private readonly ownName = hostname().toLowerCase();

  constructor(private readonly gate: Gate) {}

  async answer(message: Buffer, peer: Peer | undefined): Promise<Buffer | undefined> {
    const query = parseQuery(message);
    const auditing = this.gate.config.policy === 'audit';
    if (!query) {
      if (message.length < HEADER_LENGTH) return undefined;
      return auditing ? exchange(this.gate.config.nameservers, message, '') : reply(message, RCODE.formErr);
    }
    if (query.name === PROBE.name) {
      return reply(query, RCODE.noError, [{ type: 'TXT', name: query.name, data: PROBE.answer }]);
    }
    const answer = await (auditing ? this.observe(query, peer) : this.enforce(query, peer));
    return peer?.protocol === 'udp' ? fit(query, answer) : answer;
  }

  private async observe(query: Query, peer: Peer | undefined): Promise<Buffer> {
    const allowed = this.allowedFor(query);
    if (allowed.length > 0) this.countAllowed(allowed);
    else await this.countDenied(query.name, peer);
    const resolution = await this.gate.resolver.send(query, query.bytes);
    if (!resolution) return reply(query, RCODE.servFail);
    await this.learn(allowed.length > 0 ? allowed : this.askedAs(query.name), resolution);
    return resolution.bytes;
  }

  private async enforce(query: Query, peer: Peer | undefined): Promise<Buffer> {
    const { name, type } = query;
    const allowed = this.allowedFor(query);
    // systemd-resolved serves the hosts file over DNS, to clients that rely on it.
    const listed =
      readHosts().get(name) ?? (/(^|\.)localhost$/.test(name) ? ['127.0.0.1', '::1'] : undefined);
    if (listed) {
      const records = listed.filter((data) => type === (data.includes(':') ? 'AAAA' : 'A'));
      return reply(
        query,
        RCODE.noError,
        records.map((data) => ({ name, type, data }) as dns.StringAnswer),
      );
    }
    if (allowed.length === 0) {
      await this.countDenied(name, peer);
      return reply(query, RCODE.nxDomain);
    }
    if (WITHHELD_TYPES.includes(type)) return reply(query, RCODE.noError);

    const resolution = await this.gate.resolver.ask(query, query.edns);
    const reason = await this.failureOf(query, allowed, resolution);
    if (!resolution) {
      this.countAllowed(allowed, reason);
      return reply(query, RCODE.servFail);
    }
    await this.learn(allowed, resolution);
    const open = resolution.addresses.filter(({ data }) => this.mayResolve(allowed, canonicalAddress(data)));
    if (open.length === 0 && resolution.addresses.length > 0) {
      await this.gate.recorder.countBlocked(lookUp(allowed[0] ?? name, 'blocked', CLOSED_ADDRESS), peer);
    } else this.countAllowed(allowed, reason);
    return open.length === resolution.addresses.length
      ? passOn(query, resolution.bytes)
      : reply(query, RCODE.noError, [...resolution.aliases, ...open]);
  }

  /** One form of a name may be unknown while another, with or without a search domain, has an address. */
  private async failureOf(
    { type }: Query,
    [host = '']: string[],
    resolution: Resolution | undefined,
  ): Promise<string | undefined> {
    if ((type !== 'A' && type !== 'AAAA') || !this.gate.allowlist.listsExactly(host)) return undefined;
    // Some networks drop AAAA questions.
    if (!resolution) return type === 'A' ? UNRESOLVED : undefined;
    if ((resolution.bytes.readUInt8(3) & 15) === RCODE.noError) return undefined;
    return (await this.gate.resolver.addressesOf(host)).length === 0 ? UNRESOLVED : undefined;
  }

  /** `mongodb+srv://` and the like cannot do without a listed host's service records. */
  private allowedFor({ name, type }: Query): string[] {
    const host = type === 'SRV' ? NEEDED_SERVICE.exec(name)?.[1] : undefined;
    return host && this.gate.allowlist.listsExactly(host) ? [host] : this.allowedAs(name);
  }

  /** The allowed names that a question stands for: itself, a name before its search domain, or one that led to it. */
  private allowedAs(name: string): string[] {
    if (!canonicalHost(name)) return [];
    const { allowlist } = this.gate;
    const searched = this.withoutSearchDomain(name).filter(
      (bare) => allowlist.listsExactly(bare) || this.isOwn(bare),
    );
    const named = [name, ...this.aliasedFrom(name)].filter(
      (each) => allowlist.entriesFor(each).length > 0 || this.isOwn(each),
    );
    return [...named, ...searched];
  }

  private askedAs(name: string): string[] {
    const asked = this.aliasedFrom(name);
    return asked.length > 0 ? asked : [name];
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
    return bareForms(name, this.gate.resolver.machine.searchDomains());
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
    const found = addresses.map(({ data }) => canonicalAddress(data));
    await Promise.all(names.map((name) => this.gate.book.learn(name, found)));
  }

  private countAllowed([host]: string[], reason?: string): void {
    if (host && !this.isOwn(host)) this.gate.recorder.count(lookUp(host, 'allowed', reason));
  }

  /** Questions that clients ask by the way, and do without, are refused like any other but not reported. */
  private async countDenied(name: string, peer: Peer | undefined): Promise<void> {
    const service = /^_[^.]+\._(?:tcp|udp)\.(.+)$/.exec(name)?.[1];
    const [host = name] = this.askedAs(service ?? name);
    const incidental =
      /^$|\.(in-addr|ip6)\.arpa$|(^|\.)localhost$/.test(name) ||
      readHosts().has(name) ||
      [host, ...this.withoutSearchDomain(host)].some((bare) => this.allowedAs(bare).length > 0);
    if (incidental) return;
    const label = this.withoutSearchDomain(host).find((bare) => !bare.includes('.')) ?? host;
    if (this.intent.meansPeer(label, host)) {
      this.gate.recorder.count({ ...lookUp(label, 'blocked', PEER_NAME), platform: true });
      return;
    }
    const port = this.gate.config.policy === 'block' ? this.intent.portOf(host, name) : 0;
    await this.gate.recorder.countBlocked({ ...lookUp(host, 'blocked', NOT_LISTED), port }, peer);
  }
}
