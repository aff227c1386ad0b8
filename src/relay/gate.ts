import { isIP, type Socket } from 'node:net';
import { canonicalAddress } from '../endpoints/addresses.js';
import { Allowlist } from '../endpoints/allowlist.js';
import type { Call } from '../protocol/call.js';
import { NOT_LISTED, UNRESOLVED } from '../protocol/calls.js';
import type { CallsFromRelay, Peer, RelayConfig } from '../protocol/relay.js';
import type { Traffic } from '../protocol/traffic.js';
import { AddressBook } from './address-book.js';
import { Connections, lookUp, Recorder, type Sighting } from './recorder.js';
import { Resolver } from './resolver.js';
import { WaitingRoom } from './waiting-room.js';

export const CLOSED_ADDRESS = 'resolves to a private or metadata address that no entry names';

/** Ports 443 and 80 also carry protocols in which the server speaks first, such as SSH. Their clients send no name. */
export const SILENCE_MS = 500;

/** Web servers stay silent or send an error. One that greets has no other sites for the client to ask for. */
export const isGreeting = (bytes: Buffer): boolean =>
  /^(?!HTTP\/|<)[ -~]{3}/.test(bytes.toString('latin1', 0, 5));

export type Ruling = { allowed: true; addresses: string[] } | { allowed: false; reason: string };

export function peerOf({ remoteAddress, remotePort }: Socket): Peer | undefined {
  if (!remoteAddress || !remotePort) return undefined;
  return { protocol: 'tcp', address: canonicalAddress(remoteAddress), port: remotePort };
}

/** The address that a client of port 443 or 80 dialled, which the rules show as its own. */
export const originOf = (client: Socket): string => peerOf(client)?.address ?? 'unknown';

/** Judges TCP destinations for one set of ports, and counts each ruling. Gates that have one list can share a `book`. */
export class Gate {
  allowlist: Allowlist;
  readonly resolver = new Resolver(() => this.config);
  readonly room = new WaitingRoom();
  readonly book: AddressBook;
  readonly recorder: Recorder;
  private readonly connections: Connections;

  constructor(
    public config: RelayConfig,
    readonly supervisor: Call<CallsFromRelay>,
    tag: Partial<Traffic> = {},
    book?: AddressBook,
  ) {
    this.book = book ?? new AddressBook(this);
    this.allowlist = new Allowlist([...config.endpoints, ...config.platform]);
    this.recorder = new Recorder(supervisor, () => this.config.stops && !tag.platform, tag);
    this.connections = new Connections(this.recorder);
  }

  configure(config: RelayConfig): void {
    this.config = config;
    this.allowlist = new Allowlist([...config.endpoints, ...config.platform]);
    if (config.policy === 'block') this.connections.cut(({ host, port }) => !this.lists(host, port));
  }

  flush(): Promise<void> {
    this.connections.countAll();
    return this.recorder.flush();
  }

  /** Rules on a call that the relay would dial. The addresses that were judged are the ones to dial. */
  async admit(client: Socket, host: string, port: number): Promise<Ruling> {
    if (!this.lists(host, port)) return this.refuse(client, host, port, NOT_LISTED);
    if (isIP(host)) return this.allow(client, host, port, [host]);
    const resolved = await this.resolver.addressesOf(host);
    // The list may have been narrowed meanwhile.
    if (!this.lists(host, port)) return this.refuse(client, host, port, NOT_LISTED);
    const open = this.openAmong(resolved, host, port);
    return resolved.length > 0 && open.length === 0
      ? this.refuse(client, host, port, CLOSED_ADDRESS)
      : this.allow(client, host, port, open);
  }

  /** Likewise, and reports a listed name that the relay could not resolve. */
  async admitNamed(client: Socket, host: string, port: number): Promise<Ruling> {
    const ruling = await this.admit(client, host, port);
    if (ruling.allowed && ruling.addresses.length === 0)
      this.recorder.count(lookUp(host, 'allowed', UNRESOLVED));
    return ruling;
  }

  /** The listed name that led the client to the address that it dialled. */
  dialledName(client: Socket, port: number): string | undefined {
    return this.book.namesOf(originOf(client)).find((name) => this.lists(name, port));
  }

  /** Where a silent client may be waiting for a greeting. Nothing is counted yet: most such clients are just slow. */
  async greeterOf(client: Socket, port: number): Promise<{ name: string; addresses: string[] } | undefined> {
    const name = !client.destroyed && this.dialledName(client, port);
    return name
      ? { name, addresses: this.openAmong(await this.resolver.addressesOf(name), name, port) }
      : undefined;
  }

  /** Rules on a call that an outbound proxy resolves and dials. */
  async admitForProxy(client: Socket, host: string, port: number): Promise<Ruling> {
    return this.lists(host, port)
      ? this.allow(client, host, port, [])
      : this.refuse(client, host, port, NOT_LISTED);
  }

  lists(host: string, port: number): boolean {
    return isIP(host)
      ? this.allowlist.opensAddress({ host, protocol: 'tcp', port })
      : this.allowlist.entriesForTcp(host, port).length > 0;
  }

  allow(client: Socket, host: string, port: number, addresses: string[]): Ruling {
    const call: Sighting = { host, protocol: 'tcp', port, outcome: 'allowed' };
    this.recorder.count(call);
    this.connections.follow(client, call);
    return { allowed: true, addresses };
  }

  async refuse(client: Socket, host: string, port: number, reason: string): Promise<Ruling> {
    const call: Sighting = { host, protocol: 'tcp', port, outcome: 'blocked', reason };
    if (this.config.policy === 'audit') this.connections.follow(client, call);
    await this.recorder.countBlocked(call, peerOf(client));
    return { allowed: false, reason };
  }

  private openAmong(addresses: string[], host: string, port: number): string[] {
    const entries = this.allowlist.entriesForTcp(host, port);
    return addresses.filter((address) => entries.some((entry) => this.allowlist.mayResolve(entry, address)));
  }
}
