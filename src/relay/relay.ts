import { watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Call } from '../protocol/call.js';
import type { CallsFromRelay, RelayConfig, RelayPorts } from '../protocol/relay.js';
import type { Traffic } from '../protocol/traffic.js';
import { AddressBook } from './address-book.js';
import { DnsFilter } from './dns-filter.js';
import { serveDnsOverTcp, serveDnsOverUdp } from './dns-server.js';
import { Gate } from './gate.js';
import { HOSTS_FILE } from './hosts-file.js';
import { HttpFilter } from './http-filter.js';
import { Link, type Handle } from './link.js';
import { listenTcp, listenUdp, streamOf } from './listen.js';
import { Observer } from './observer.js';
import { TlsFilter } from './tls-filter.js';
import { WaitingRoom } from './waiting-room.js';

const OFF_WIRE_REFRESH_MS = 15_000;

/** One set of the relay's ports, and the gate that judges and counts what comes to them. */
export class Relay {
  readonly gate: Gate;
  readonly book: AddressBook;

  /** Those that have one list can share a `book`. */
  constructor(
    config: RelayConfig,
    supervisor: Call<CallsFromRelay>,
    tag?: Partial<Traffic>,
    book?: AddressBook,
  ) {
    this.gate = new Gate(config, supervisor, tag);
    this.book = book ?? new AddressBook(this.gate);
    if (!book) this.followOtherSources();
  }

  async listen(old?: RelayPorts): Promise<RelayPorts> {
    const { gate, book } = this;
    const room = new WaitingRoom();
    const observer = new Observer(gate, book);
    const dns = new DnsFilter(gate, book);
    const tls = new TlsFilter(gate, book, room);
    const http = new HttpFilter(gate, book, room);

    const local = await listenUdp('loopback', old?.dnsLocal);
    const forwarded = await listenUdp('everywhere', old?.dnsForwarded);
    for (const socket of [...local, ...forwarded]) serveDnsOverUdp(socket, dns);

    const proxies = gate.config.proxies.map((proxy, index) => {
      const filter = new HttpFilter(gate, book, room, proxy);
      return listenTcp(old?.proxies[index], (handle) => {
        if (!this.observed(handle, (client) => observer.proxy(client, proxy)))
          filter.accept(streamOf(handle));
      });
    });
    return {
      proxies: await Promise.all(proxies),
      dnsLocal: local[0].address().port,
      dnsForwarded: forwarded[0].address().port,
      dnsTcp: await listenTcp(old?.dnsTcp, (handle) => {
        serveDnsOverTcp(streamOf(handle), dns, room);
      }),
      tls: await listenTcp(old?.tls, (handle) => {
        if (!this.observed(handle, (client) => observer.tls(client))) tls.accept(new Link(handle));
      }),
      http: await listenTcp(old?.http, (handle) => {
        if (!this.observed(handle, (client) => observer.http(client))) http.accept(streamOf(handle));
      }),
    };
  }

  /** In `audit`, hands the connection to the observer. */
  private observed(handle: Handle, observe: (client: Link) => Promise<void>): boolean {
    if (this.gate.config.policy !== 'audit') return false;
    const client = new Link(handle);
    observe(client).catch(() => {
      client.abort();
    });
    return true;
  }

  private followOtherSources(): void {
    setInterval(() => void this.book.learnOffWire(), OFF_WIRE_REFRESH_MS);
    try {
      // The folder's watch sees the file replaced; the file's own sees a bind mount written to.
      for (const path of [dirname(HOSTS_FILE), HOSTS_FILE]) {
        watch(path, (_, name) => name === basename(HOSTS_FILE) && void this.book.learnHostsFile());
      }
    } catch {
      // Without inotify, a name added later works on ports 443 and 80 only.
    }
  }
}
