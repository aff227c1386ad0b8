// Plain HTTP in `block`. Node's parser frames each request anew, so a body cannot hide a second one.
import type * as Http from 'node:http';
import type { Agent, ClientRequest, IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { HTTP_PORT, TLS_PORT } from '../endpoints/endpoint.js';
import { parseAuthority, type Server } from '../endpoints/server.js';
import { originOf, type Gate } from './gate.js';
import { dial, splice } from './sockets.js';
import { ACCESS_DENIED, joinGreeter, readOpening } from './tcp-filter.js';

let loaded: typeof Http | undefined;

/** Few jobs speak plain HTTP, and every job would wait for this to load. It is part of Node, so it needs no disk. */
const http = (): typeof Http => (loaded ??= createRequire(process.execPath)('node:http') as typeof Http);

const LONGEST_HEADERS = 1 << 16;

/**
 * Only WebSocket and CONNECT may take over a connection. After a switch to h2c the client could name
 * another site unseen, so that request is served as plain HTTP/1.1, which its client accepts.
 */
function createParser(): Http.Server {
  class Request extends http().IncomingMessage {
    declare private asked?: boolean;

    get upgrade(): boolean {
      if (!this.asked) return false;
      return this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket';
    }

    set upgrade(asked: boolean) {
      this.asked = asked;
    }
  }
  const limits = { maxHeaderSize: LONGEST_HEADERS, keepAliveTimeout: 0, requestTimeout: 0 };
  const server = http().createServer({ IncomingMessage: Request, requireHostHeader: false, ...limits });
  return Object.assign(server, { httpAllowHalfOpen: true, maxHeadersCount: 0 });
}

/** Undefined where the request names no site, or more than one. */
function targetOf({ method, url = '', headersDistinct }: IncomingMessage): Server | undefined {
  if (method === 'CONNECT') return parseAuthority(url, 0);
  const named = [...(headersDistinct.host ?? [])];
  if (named.length > 1) return undefined;
  if (!url.startsWith('/') && url !== '*') named.unshift(/^http:\/\/([^/?]*)/i.exec(url)?.[1] ?? '');
  const [first, ...others] = named.map((authority) => parseAuthority(authority, HTTP_PORT));
  return others.every((other) => other?.host === first?.host) ? first : undefined;
}

/** Requests for one host may share a connection. */
type Upstream = Server & { addresses: string[] };

/** One server connection for each client connection, as the client expects: NTLM authenticates the connection. */
const agents = new WeakMap<Socket, Agent>();

function agentFor(client: Socket, { addresses, port }: Upstream): Agent {
  const agent = agents.get(client) ?? new (http().Agent)({ keepAlive: true });
  if (!agents.has(client)) client.once('close', agent.destroy.bind(agent));
  agents.set(client, agent);
  agent.createConnection = (_, done): undefined => {
    dial(addresses, port, client).then(
      (server) => done?.(null, server),
      (error: unknown) => done?.(error as Error, client),
    );
  };
  return agent;
}

function forward(incoming: IncomingMessage, upstream: Upstream): ClientRequest {
  const { upgrade } = incoming as IncomingMessage & { upgrade: boolean };
  const headers = upgrade
    ? [...incoming.rawHeaders]
    : withoutHeaders(incoming.rawHeaders, /^(upgrade|http2-settings)$/i);
  const hasBody = 'content-length' in incoming.headers || 'transfer-encoding' in incoming.headers;
  // Node would send these as chunked, which some servers refuse.
  if (!hasBody && /^(POST|PUT|PATCH)$/.test(incoming.method ?? '')) headers.push('Content-Length', '0');
  // Node would ask to keep the connection, which in HTTP/1.0 a client has to ask for itself.
  if (incoming.httpVersion === '1.0' && !incoming.headers.connection) headers.push('Connection', 'close');
  return http().request({
    agent: agentFor(incoming.socket, upstream),
    host: upstream.host,
    port: upstream.port,
    method: incoming.method,
    path: incoming.url,
    headers,
    setHost: false,
    maxHeaderSize: LONGEST_HEADERS,
  });
}

function withoutHeaders(raw: string[], names: RegExp): string[] {
  return raw.filter((_, index) => !names.test(raw[index - (index % 2)] ?? ''));
}

/** A response's head, for a connection that Node's server has let go of. */
function headOf(answer: IncomingMessage, closing = false): Buffer {
  const { statusCode = 502, statusMessage = '', rawHeaders } = answer;
  const headers = closing
    ? [...withoutHeaders(rawHeaders, /^(transfer-encoding|(proxy-)?connection)$/i), 'Connection', 'close']
    : rawHeaders;
  const lines = headers.map((text, index) => (index % 2 ? `${text}\r\n` : `${text}: `));
  return Buffer.from(`HTTP/1.1 ${statusCode} ${statusMessage}\r\n${lines.join('')}\r\n`, 'latin1');
}

const NO_TARGET = 'does not name exactly one host, and no entry opens the address';

/** Port 80, or an outbound proxy's port, in `block`. Every request on a connection is judged by itself. */
export class HttpFilter {
  private readonly parser = createParser();

  constructor(
    private readonly gate: Gate,
    private readonly proxy?: Server,
  ) {
    const serve = (request: IncomingMessage, response: ServerResponse): void => {
      this.serve(request, response).catch(() => response.destroy());
    };
    const tunnel = (request: IncomingMessage, _: unknown, head: Buffer): void => {
      request.socket.unshift(head);
      this.tunnel(request).catch(() => request.socket.destroy());
    };
    this.parser.on('request', serve).on('checkContinue', serve).on('checkExpectation', serve);
    this.parser.on('upgrade', tunnel).on('connect', tunnel);
    this.parser.on('clientError', (error: NodeJS.ErrnoException, socket: Socket) => {
      if (error.code?.startsWith('HPE_'))
        void this.refuseUnnamed(socket.pause()).then(() => socket.destroy());
      else socket.destroy();
    });
  }

  async accept(client: Socket): Promise<void> {
    const { gate, proxy } = this;
    if (proxy || (await readOpening(gate, client, HTTP_PORT)).protocol !== 'ssh') {
      this.parser.emit('connection', client.resume());
      return;
    }
    // SSH names no host. Though the client spoke first, only a server that greets is joined.
    if (!gate.dialledName(client, HTTP_PORT)) await this.refuseUnnamed(client);
    if (!(await joinGreeter(gate, client, HTTP_PORT))) client.destroy();
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const upstream = await this.route(request);
    if (typeof upstream === 'string') {
      response.writeHead(403, { 'Content-Type': 'text/plain', Connection: 'close' }).end(upstream);
      return;
    }
    const outgoing = forward(request, upstream);
    outgoing.on('continue', () => {
      if (request.httpVersion !== '1.0') response.writeContinue();
    });
    outgoing.on('response', (answer) => {
      // An HTTP/1.0 client cannot read chunks, so it may need the connection's end to find the body's. Node then says so.
      const headers =
        request.httpVersion === '1.0'
          ? withoutHeaders(answer.rawHeaders, /^(transfer-encoding|(proxy-)?connection|keep-alive)$/i)
          : answer.rawHeaders;
      response.sendDate = false;
      try {
        response.writeHead(answer.statusCode ?? 502, answer.statusMessage, headers);
      } catch {
        response.destroy();
        return;
      }
      if (answer.headers['content-length'] === undefined) response.flushHeaders();
      answer.on('error', () => response.destroy()).pipe(response);
    });
    // A switch of protocols that was not asked for also ends the request with no response.
    for (const event of ['error', 'close'])
      outgoing.on(event, () => response.headersSent || response.destroy());
    request.on('error', () => outgoing.destroy()).pipe(outgoing);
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
      client.once('close', server.destroySoon.bind(server));
      // After a refusal the client could send a second request, which nothing would judge.
      if (!accepted) client.end(headOf(answer, true), () => client.destroy());
      else {
        client.write(headOf(answer));
        if (request.method === 'CONNECT' && targetOf(request)?.port === TLS_PORT)
          this.joinTls(client, server).catch(() => client.destroy());
        else splice(client, server);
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
  private async joinTls(client: Socket, server: Socket): Promise<void> {
    this.gate.room.enter(client);
    const { name, protocol } = await readOpening(this.gate, client);
    this.gate.room.leave(client);
    if (name ? this.gate.lists(name, TLS_PORT) : protocol === 'ssh') splice(client, server);
    else {
      await (name ? this.gate.admit(client, name, TLS_PORT, this.proxy) : this.refuseUnnamed(client));
      client.end(ACCESS_DENIED).destroySoon();
    }
  }

  /** Where to send the request, or the text of its refusal. */
  private async route(request: IncomingMessage): Promise<Upstream | string> {
    const { gate, proxy } = this;
    const { socket } = request;
    gate.room.leave(socket);
    const target = request.method === 'CONNECT' && !proxy ? undefined : targetOf(request);
    if (!target) {
      await this.refuseUnnamed(socket);
      return `jobguard blocked this request: it ${NO_TARGET}.\n`;
    }
    const { host, port } = proxy ? target : { ...target, port: HTTP_PORT };
    const { addresses, reason } = await gate.admit(socket, host, port, proxy);
    if (!addresses) return `jobguard blocked ${host}:${port}: ${reason}.\n`;
    return proxy ? { ...proxy, addresses: await gate.book.lookUp(proxy.host) } : { host, port, addresses };
  }

  private refuseUnnamed(socket: Socket): Promise<unknown> {
    const { host, port } = this.proxy ?? { host: originOf(socket), port: HTTP_PORT };
    return this.gate.refuse(socket, host, port, NO_TARGET);
  }
}
