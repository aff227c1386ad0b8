import { watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isAddress } from '../endpoints/addresses.js';
import { addressSetOf, needsAddressSet, type Protocol } from '../endpoints/endpoint.js';
import { zoneOf } from '../protocol/calls.js';
import { tryTo } from '../protocol/errors.js';
import type { Traffic } from '../protocol/traffic.js';
import { RecentMap } from './bounds.js';
import type { Gate } from './gate.js';
import { HOSTS_FILE, readHosts } from './resolver.js';

const MOST_NAMES_PER_ADDRESS = 16;
const MOST_NAMES_LOOKED_UP = 256;
/** Whoever owns a name chooses its addresses, and could otherwise fill the kernel's memory with them. */
const MOST_ADDRESSES_PER_HOST = 65_536;
const MOST_IN_ONE_CALL = 10_000;
const OFF_WIRE_REFRESH_MS = 15_000;

/** Remembers which names led to which addresses, and opens those addresses on the ports that the relay does not carry. */
export class AddressBook {
  private readonly names = new RecentMap<string, string[]>(8192);
  /** By listed host, and then by address. */
  private readonly opened = new Map<string, Map<string, Promise<unknown>>>();

  constructor(private readonly gate: Gate) {
    setInterval(() => void this.learnOffWire(), OFF_WIRE_REFRESH_MS);
    // The folder's watch sees the file replaced; the file's own sees a bind mount written to. Without inotify, a name
    // added later works on ports 443 and 80 only.
    for (const path of [dirname(HOSTS_FILE), HOSTS_FILE])
      tryTo(() => watch(path, (_, name) => name === basename(HOSTS_FILE) && void this.learnHostsFile()));
  }

  /** The latest first. */
  namesOf(address: string): string[] {
    return this.names.get(address) ?? [];
  }

  /** Of several names on one address, it prefers one that opens the port, then the latest not used for the web. */
  nameRows(rows: Traffic[], web: Set<string>): string[] {
    return rows.map(({ host: address, protocol, port, outcome }) => {
      const names = this.namesOf(address);
      if (outcome === 'blocked') return names.find((name) => !web.has(name)) ?? names[0] ?? address;
      const kind = protocol as Protocol;
      return names.find((host) => this.gate.allowlist.opens({ host, protocol: kind, port })) ?? address;
    });
  }

  /** Resolves once the kernel lets the job through, so that the client gets no answer before that. */
  async learn(name: string, addresses: string[]): Promise<void> {
    for (const address of addresses) {
      const names = new Set([name, ...this.namesOf(address)]);
      this.names.set(address, [...names].slice(0, MOST_NAMES_PER_ADDRESS), zoneOf(name));
    }
    const { allowlist, config } = this.gate;
    const entries = allowlist.entriesFor(name).filter(needsAddressSet);
    const listed = [...new Set(entries.map(({ host }) => host))].map((host) =>
      this.open(host, addresses, (address) =>
        entries
          .filter((entry) => entry.host === host && allowlist.mayResolve(entry, address))
          .map(addressSetOf),
      ),
    );
    const proxies = config.proxies.flatMap(({ host }, index) =>
      host === name ? this.open(`proxy ${index}`, addresses, () => [`proxy_${index}`]) : [],
    );
    await Promise.all([...listed, ...proxies]);
  }

  /** Fills sets that the kernel has just made anew. */
  async prime(): Promise<void> {
    this.opened.clear();
    const known = this.names
      .entries()
      .flatMap(([address, names]) => names.toReversed().map((name) => this.learn(name, [address])));
    const proxies = this.gate.config.proxies.map(({ host }) => this.lookUp(host));
    await Promise.all([...known, ...proxies, this.learnHostsFile()]);
    void this.learnOffWire();
  }

  /** Clients read /etc/hosts without a question that the relay could see. */
  private async learnHostsFile(): Promise<void> {
    await Promise.all([...readHosts()].map(([name, addresses]) => this.learn(name, addresses)));
  }

  /** Likewise where they ask systemd-resolved or nscd over a local socket. */
  private async learnOffWire(): Promise<void> {
    const { allowlist, config } = this.gate;
    if (!config.offWire) return;
    const isDirect = (name: string): boolean => allowlist.entriesFor(name).some(needsAddressSet);
    const names = [...allowlist.exactNames].filter(isDirect);
    await Promise.all(names.slice(0, MOST_NAMES_LOOKED_UP).map((name) => this.lookUp(name)));
  }

  /** Resolves a name or takes an address, and opens what it leads to. */
  async lookUp(host: string): Promise<string[]> {
    const addresses = isAddress(host) ? [host] : await this.gate.resolver.addressesOf(host);
    await this.learn(host, addresses);
    return addresses;
  }

  private async open(host: string, addresses: string[], setsFor: (to: string) => string[]): Promise<void> {
    const opened = this.opened.get(host) ?? new Map<string, Promise<unknown>>();
    this.opened.set(host, opened);
    const fresh = addresses
      .filter((address) => !opened.has(address))
      .slice(0, MOST_ADDRESSES_PER_HOST - opened.size);
    const elements = fresh.flatMap((address) => setsFor(address).map((set) => ({ set, address })));
    const calls = [];
    while (elements.length > 0)
      calls.push(this.gate.supervisor('open', elements.splice(0, MOST_IN_ONE_CALL)));
    const opening = Promise.all(calls).catch(() => {
      for (const address of fresh) opened.delete(address);
    });
    for (const address of fresh) opened.set(address, opening);
    await Promise.all(addresses.map(async (address) => opened.get(address)));
  }
}
