import { createServer, IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import { HTTP_PORT, TLS_PORT } from '../endpoints/endpoint.js';
import type { Proxy } from '../protocol/order.js';
import { isGreeting, originOf, SILENCE_MS, type Gate } from './gate.js';
import { forward, headOf, join, LONGEST_HEADERS, relayExchange, type Upstream } from './http-forward.js';
import { dial, plainSocket } from './link.js';
import { parseAuthority } from './names.js';
import { OpeningReader } from './opening.js';
import { ACCESS_DENIED } from './tls-filter.js';

/**
 * Only WebSocket and CONNECT may take over a connection. After a switch to h2c the client could name
 * another site unseen, so that request is served as plain HTTP/1.1, which its client accepts.
 */
class Request extends IncomingMessage {
  declare private asked?: boolean;

  get upgrade(): boolean {
    return (
      this.asked === true &&
      (this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket')
    );
  }

  set upgrade(asked: boolean) {
    this.asked = asked;
  }
}

/** Undefined where the request names no site, or more than one. */
function targetOf({
  method,
  url = '',
  headersDistinct,
}: IncomingMessage): { host: string; port: number } | undefined {
  if (method === 'CONNECT') return parseAuthority(url, 0);
  const named = [...(headersDistinct.host ?? [])];
  if (named.length > 1) return undefined;
  if (!url.startsWith('/') && url !== '*') named.unshift(/^http:\/\/([^/?]*)/i.exec(url)?.[1] ?? '');
  const [first, ...others] = named.map((authority) => parseAuthority(authority, HTTP_PORT));
  return others.every((other) => other?.host === first?.host) ? first : undefined;
}

const NO_TARGET = 'does not name exactly one host, and no entry opens the address';

/** Port 80, or an outbound proxy's port, in `block`. Every request on a connection is judged by itself. */
export class HttpFilter {
  private readonly server: Server;

  constructor(
    private readonly gate: Gate,
    private readonly proxy?: Proxy,
  ) {
    const serve = (request: IncomingMessage, response: ServerResponse): void => {
      this.serve(request, response).catch(() => response.destroy());
    };
    const tunnel = (request: IncomingMessage, _: unknown, head: Buffer): void => {
      request.socket.on('error', () => undefined).unshift(head);
      this.tunnel(request).catch(() => request.socket.destroy());
    };
    this.server = createServer({
      IncomingMessage: Request,
      maxHeaderSize: LONGEST_HEADERS,
      requireHostHeader: false,
      keepAliveTimeout: 0,
      requestTimeout: 0,
    });
    Object.assign(this.server, { httpAllowHalfOpen: true, maxHeadersCount: 0 });
    this.server.on('request', serve).on('checkContinue', serve).on('checkExpectation', serve);
    this.server.on('upgrade', tunnel).on('connect', tunnel);
    this.server.on('clientError', (error: NodeJS.ErrnoException, socket: Socket) => {
      if (error.code?.startsWith('HPE_'))
        void this.refuseUnnamed(socket.pause()).then(() => socket.destroy());
      else socket.destroy();
    });
  }

  accept(socket: Socket): void {
    this.gate.room.enter(socket.setNoDelay());
    if (this.proxy) {
      this.server.emit('connection', socket);
      return;
    }
    const spoke = new AbortController();
    const giveUp = (): void => void socket.destroy();
    const stopWaiting = (): void => {
      clearTimeout(silence);
      socket.off('data', read).off('end', giveUp);
    };
    const reach = (greets: boolean): Promise<void> =>
      this.joinUnnamed(socket, greets ? spoke.signal : undefined, stopWaiting);
    const silence = setTimeout(() => void reach(true).catch(() => undefined), SILENCE_MS);
    const read = (bytes: Buffer): void => {
      stopWaiting();
      spoke.abort();
      socket.pause().unshift(bytes);
      if (bytes.toString('latin1', 0, 4) === 'SSH-') reach(false).catch(giveUp);
      else this.server.emit('connection', socket.resume());
    };
    socket.on('error', giveUp).on('end', giveUp).on('data', read);
  }

  /** For SSH and its like, which name no host. Whoever spoke first, only a server that greets is joined. */
  private async joinUnnamed(
    client: Socket,
    spoke: AbortSignal | undefined,
    joined: () => void,
  ): Promise<void> {
    const greeter = await this.gate.greeterOf(client, HTTP_PORT);
    if (!greeter) {
      if (!spoke) await this.refuseUnnamed(client).then(() => client.destroy());
      return;
    }
    const { socket: server } = await dial(greeter.addresses, HTTP_PORT, client, plainSocket);
    const drop = (): void => void server.destroy();
    const fail = (): void => void (spoke ? server : client).destroy();
    if (spoke?.aborted) drop();
    spoke?.addEventListener('abort', drop);
    client.once('close', drop);
    server.once('close', fail).once('data', (bytes: Buffer) => {
      if (!isGreeting(bytes) || !this.gate.lists(greeter.name, HTTP_PORT)) {
        drop();
        return;
      }
      joined();
      this.gate.room.leave(client.off('close', drop));
      this.gate.allow(client, greeter.name, HTTP_PORT, greeter.addresses);
      server.off('close', fail).pause().unshift(bytes);
      client.once('close', () => {
        server.destroySoon();
      });
      join(client, server);
    });
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const upstream = await this.route(request);
    if (typeof upstream !== 'string') relayExchange(request, response, upstream);
    else response.writeHead(403, { 'Content-Type': 'text/plain', Connection: 'close' }).end(upstream);
  }

  private async tunnel(request: IncomingMessage): Promise<void> {
    const client = request.socket;
    const upstream = await this.route(request);
    if (typeof upstream === 'string') {
      client.end(`HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n${upstream}`).resume();
      return;
    }
    const opened = (answer: IncomingMessage, server: Socket, head: Buffer): void => {
      const status = answer.statusCode ?? 0;
      const accepted = status === 101 || (status >= 200 && status < 300);
      server.on('error', () => client.destroy()).unshift(head);
      client.once('close', () => {
        server.destroySoon();
      });
      // After a refusal the client could send a second request, which nothing would judge.
      if (!accepted) client.end(headOf(answer, true), () => client.destroy());
      else {
        client.write(headOf(answer));
        if (request.method === 'CONNECT' && targetOf(request)?.port === TLS_PORT)
          this.joinTls(client, server);
        else join(client, server);
      }
    };
    const outgoing = forward(request, upstream).on('upgrade', opened).on('connect', opened);
    outgoing.on('response', (answer) => {
      client.write(headOf(answer, true));
      answer.on('error', () => client.destroy()).pipe(client.resume());
    });
    outgoing.on('error', () => client.destroy()).end();
  }

  /** The proxy dials the allowed name's address, where the hello could still ask for another site. */
  private joinTls(client: Socket, server: Socket): void {
    const reader = new OpeningReader();
    const giveUp = (): void => void client.destroy();
    const read = (bytes: Buffer): void => {
      this.gate.room.hold(client, bytes.length);
      const opening = reader.add(bytes);
      if (!opening) return;
      this.gate.room.leave(client);
      client.off('data', read).off('end', giveUp).pause().unshift(opening.bytes);
      const { name, protocol } = opening;
      if (name ? this.gate.lists(name, TLS_PORT) : protocol === 'ssh') join(client, server);
      else {
        const refused = name ? this.gate.admitForProxy(client, name, TLS_PORT) : this.refuseUnnamed(client);
        void refused.then(() => client.end(ACCESS_DENIED, giveUp));
      }
    };
    this.gate.room.enter(client);
    client.on('data', read).on('end', giveUp);
  }

  /** Where to send the request, or the text of its refusal. */
  private async route(request: IncomingMessage): Promise<Upstream | string> {
    const { socket } = request;
    this.gate.room.leave(socket);
    const target = request.method === 'CONNECT' && !this.proxy ? undefined : targetOf(request);
    if (!target) {
      await this.refuseUnnamed(socket);
      return `jobguard blocked this request: it ${NO_TARGET}.\n`;
    }
    const { host } = target;
    const port = this.proxy ? target.port : HTTP_PORT;
    const ruling = await (this.proxy
      ? this.gate.admitForProxy(socket, host, port)
      : this.gate.admitNamed(socket, host, port));
    if (!ruling.allowed) return `jobguard blocked ${host}:${port}: ${ruling.reason}.\n`;
    return this.proxy
      ? { key: 'proxy', addresses: await this.gate.book.lookUp(this.proxy.host), port: this.proxy.port }
      : { key: host, addresses: ruling.addresses, port };
  }

  private async refuseUnnamed(socket: Socket): Promise<unknown> {
    const host = this.proxy?.host ?? originOf(socket);
    return this.gate.refuse(socket, host, this.proxy?.port ?? HTTP_PORT, NO_TARGET);
  }
}
