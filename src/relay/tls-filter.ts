import { TLS_PORT } from '../endpoints/endpoint.js';
import { isGreeting, originOf, SILENCE_MS, type Gate, type Ruling } from './gate.js';
import { dial, Link, splice } from './link.js';
import { OpeningReader, type Opening } from './opening.js';

/** A fatal `access_denied` alert, which clients name in their error. */
export const ACCESS_DENIED = Buffer.of(21, 3, 3, 0, 2, 2, 49);

const NO_NAME = 'names no server, and no entry opens the address';

/** Port 443 in `block`: reads the SNI, and dials the relay's own resolution of it. */
export class TlsFilter {
  constructor(private readonly gate: Gate) {}

  accept(client: Link): void {
    const reader = new OpeningReader();
    const giveUp = (): void => void client.socket.destroy();
    this.gate.room.enter(client.socket);
    client.socket.once('end', giveUp);
    let stopWaiting = (): void => {
      clearTimeout(silence);
    };
    const silence = setTimeout(() => {
      const spoke = new AbortController();
      stopWaiting = () => {
        spoke.abort();
      };
      this.awaitGreeting(client, spoke.signal, () => client.socket.off('end', giveUp)).catch(() => undefined);
    }, SILENCE_MS);
    client.receive = (bytes) => {
      stopWaiting();
      const opening = reader.add(bytes);
      if (!opening) {
        this.gate.room.hold(client.socket, bytes.length);
        return true;
      }
      this.gate.room.leave(client.socket);
      client.socket.off('end', giveUp);
      this.carry(client, opening).catch(() => {
        client.abort();
      });
      return false;
    };
  }

  /** Joins a silent client to its server if that greets first. */
  private async awaitGreeting(client: Link, spoke: AbortSignal, joined: () => void): Promise<void> {
    const greeter = await this.gate.greeterOf(client.socket, TLS_PORT);
    if (!greeter) return;
    const server = await dial(greeter.addresses, TLS_PORT, client.socket, () => new Link());
    const drop = (): void => void server.socket.destroy();
    if (spoke.aborted) drop();
    spoke.addEventListener('abort', drop);
    client.socket.once('close', drop);
    server.receive = (bytes) => {
      if (!isGreeting(bytes) || !this.gate.lists(greeter.name, TLS_PORT)) {
        drop();
        return false;
      }
      joined();
      this.gate.room.leave(client.socket.off('close', drop));
      this.gate.allow(client.socket, greeter.name, TLS_PORT, greeter.addresses);
      splice(server, client, bytes);
      return true;
    };
  }

  private async carry(client: Link, opening: Opening): Promise<void> {
    const ruling = await (opening.name
      ? this.gate.admitNamed(client.socket, opening.name, TLS_PORT)
      : this.admitUnnamed(client, opening));
    if (ruling.allowed) {
      splice(client, await dial(ruling.addresses, TLS_PORT, client.socket, () => new Link()), opening.bytes);
    } else if (opening.protocol === 'tls') {
      client.socket.write(ACCESS_DENIED);
      client.socket.destroySoon();
    } else client.abort();
  }

  /**
   * SSH has no virtual hosts, so it may go to an allowed name's address. TLS without a name may not:
   * the server would pick the site from a Host header that the relay cannot see.
   */
  private async admitUnnamed({ socket }: Link, { protocol }: Opening): Promise<Ruling> {
    const name = protocol === 'ssh' && this.gate.dialledName(socket, TLS_PORT);
    if (name) return this.gate.admit(socket, name, TLS_PORT);
    return this.gate.refuse(socket, originOf(socket), TLS_PORT, NO_NAME);
  }
}
