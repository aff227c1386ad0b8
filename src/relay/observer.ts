import { HTTP_PORT, TLS_PORT } from '../endpoints/relayed.js';
import type { Proxy } from '../protocol/order.js';
import type { AddressBook } from './address-book.js';
import { dial } from './dial.js';
import { peerOf, type Gate } from './gate.js';
import { Link, splice } from './link.js';
import { parseAuthority } from './names.js';
import { OpeningReader } from './opening.js';

const LONGEST_HEAD = 1 << 14;

/** The target of an HTTP request that starts these bytes. */
function requestTarget(bytes: Buffer): { host: string; port: number } | undefined {
  if (!/^[A-Z-]{3,16} /.test(bytes.toString('latin1', 0, 17))) return undefined;
  const head = bytes.toString('latin1', 0, LONGEST_HEAD);
  const authority =
    /^(?:CONNECT |\S+ http:\/\/)([^\s/?]+)/.exec(head) ?? /\r\nhost:[ \t]*(\S+)[ \t]*\r\n/i.exec(head);
  return parseAuthority(authority?.[1] ?? '', HTTP_PORT);
}

/** `audit`: every connection goes, byte for byte, where the client sent it, and names are read in passing. */
export class Observer {
  constructor(
    private readonly gate: Gate,
    private readonly book: AddressBook,
  ) {}

  async tls(client: Link): Promise<void> {
    const origin = this.origin(client);
    let reader: OpeningReader | undefined = new OpeningReader();
    await this.pass(client, [origin], TLS_PORT, (bytes) => {
      const opening = reader?.add(bytes);
      if (!opening) return;
      reader = undefined;
      const named = opening.protocol === 'ssh' ? this.book.namesOf(origin)[0] : opening.name;
      void this.gate.admit(client.socket, named ?? origin, TLS_PORT);
    });
  }

  async http(client: Link): Promise<void> {
    const origin = this.origin(client);
    let first = true;
    await this.pass(client, [origin], HTTP_PORT, (bytes) => {
      const host = requestTarget(bytes)?.host ?? (first ? origin : undefined);
      first = false;
      if (host) void this.gate.admit(client.socket, host, HTTP_PORT);
    });
  }

  async proxy(client: Link, { host, port }: Proxy): Promise<void> {
    client.socket.pause();
    await this.pass(client, await this.book.lookUp(host), port, (bytes) => {
      const target = requestTarget(bytes);
      if (target) void this.gate.admitForProxy(client.socket, target.host, target.port);
    });
  }

  private origin({ socket }: Link): string {
    const origin = peerOf(socket.pause())?.address;
    if (!origin) throw new Error('the client has gone');
    return origin;
  }

  private async pass(
    client: Link,
    addresses: string[],
    port: number,
    watch: (bytes: Buffer) => void,
  ): Promise<void> {
    splice(client, await dial(addresses, port, client.socket, () => new Link()), undefined, watch);
  }
}
