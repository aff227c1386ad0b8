import type { Socket } from 'node:net';
import { canonicalAddress, isAddress } from '../endpoints/addresses.js';
import { Allowlist } from '../endpoints/allowlist.js';
import type { Server } from '../endpoints/server.js';
import type { Call } from '../protocol/call.js';
import { NOT_LISTED, UNRESOLVED } from '../protocol/calls.js';
import type { CallsFromRelay, Peer, RelayConfig } from '../protocol/relay.js';
import type { Traffic } from '../protocol/traffic.js';
import { AddressBook } from './address-book.js';
import { WaitingRoom } from './bounds.js';
import { lookUp, Recorder, type Sighting } from './recorder.js';
import { Resolver } from './resolver.js';

export const CLOSED_ADDRESS = 'resolves to a private or metadata address that no entry names';

/** The addresses that were judged are the ones to dial. */
type Ruling = { addresses: string[]; reason?: never } | { addresses?: never; reason: string };

export function peerOf({ remoteAddress, remotePort }: Socket): Peer | undefined {
  if (!remoteAddress || !remotePort) return undefined;
  return { protocol: 'tcp', address: canonicalAddress(remoteAddress), port: remotePort };
}

/** The address that a client of port 443 or 80 dialled, which the rules show as its own. */
export const originOf = (client: Socket): string => peerOf(client)?.address ?? 'unknown';

/** Judges TCP destinations for one set of ports, and counts each ruling. Gates that have one list can share a `book`. */
export class Gate {
  allowlist: Allowlist;
  readonly resolver = new Resolver(this);
  readonly room = new WaitingRoom();
  readonly book: AddressBook;
  readonly recorder: Recorder;

  constructor(
    public config: RelayConfig,
    readonly supervisor: Call<CallsFromRelay>,
    tag: Partial<Traffic> = {},
    book?: AddressBook,
  ) {
    this.book = book ?? new AddressBook(this);
    this.allowlist = new Allowlist([...config.endpoints, ...config.platform]);
    this.recorder = new Recorder(this, tag);
  }

  configure(config: RelayConfig): void {
    this.config = config;
    this.allowlist = new Allowlist([...config.endpoints, ...config.platform]);
    if (config.policy === 'block') this.recorder.cut(({ host, port }) => !this.lists(host, port));
  }

  /** An outbound proxy resolves the names that it is asked for by itself. */
  async admit(client: Socket, host: string, port: number, proxy?: Server): Promise<Ruling> {
    if (!this.lists(host, port)) return this.refuse(client, host, port, NOT_LISTED);
    if (proxy || isAddress(host)) return this.allow(client, host, port, [host]);
    const resolved = await this.resolver.addressesOf(host);
    // The list may have been narrowed meanwhile.
    if (!this.lists(host, port)) return this.refuse(client, host, port, NOT_LISTED);
    if (resolved.length === 0 && this.config.policy === 'block')
      this.recorder.count(lookUp(host, 'allowed', UNRESOLVED));
    const open = this.openAmong(resolved, host, port);
    return resolved.length > 0 && open.length === 0
      ? this.refuse(client, host, port, CLOSED_ADDRESS)
      : this.allow(client, host, port, open);
  }

  /** The listed name that led the client to the address that it dialled. */
  dialledName(client: Socket, port: number): string | undefined {
    return this.book.namesOf(originOf(client)).find((name) => this.lists(name, port));
  }

  lists(host: string, port: number): boolean {
    return isAddress(host)
      ? this.allowlist.opensAddress({ host, protocol: 'tcp', port })
      : this.allowlist.entriesForTcp(host, port).length > 0;
  }

  allow(client: Socket, host: string, port: number, addresses: string[]): Ruling {
    const call: Sighting = { host, protocol: 'tcp', port, outcome: 'allowed' };
    this.recorder.count(call);
    this.recorder.follow(client, call);
    return { addresses };
  }

  async refuse(client: Socket, host: string, port: number, reason: string): Promise<Ruling> {
    const call: Sighting = { host, protocol: 'tcp', port, outcome: 'blocked', reason };
    if (this.config.policy === 'audit') this.recorder.follow(client, call);
    await this.recorder.countBlocked(call, peerOf(client));
    return { reason };
  }

  openAmong(addresses: string[], host: string, port: number): string[] {
    const entries = this.allowlist.entriesForTcp(host, port);
    return addresses.filter((address) => entries.some((entry) => this.allowlist.mayResolve(entry, address)));
  }
}
