// Passes one parsed request on. Node's parser frames it anew, so a body cannot hide a second request.
import { Agent, request, type ClientRequest, type IncomingMessage, type ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { dial, plainSocket } from './link.js';

export const LONGEST_HEADERS = 1 << 16;

export interface Upstream {
  /** Requests with the same key may share a connection. */
  key: string;
  addresses: string[];
  port: number;
}

/** One server connection for each client connection, as the client expects: NTLM authenticates the connection. */
class ClientAgent extends Agent {
  upstream: Upstream = { key: '', addresses: [], port: 0 };

  constructor(private readonly client: Socket) {
    super({ keepAlive: true });
    client.once('close', () => {
      this.destroy();
    });
  }

  override createConnection(_: unknown, done?: (error: Error | null, socket: Duplex) => void): undefined {
    const { addresses, port } = this.upstream;
    dial(addresses, port, this.client, plainSocket).then(
      ({ socket }) => done?.(null, socket.setNoDelay()),
      (error: unknown) => done?.(error as Error, this.client),
    );
    return undefined;
  }
}

const agents = new WeakMap<Socket, ClientAgent>();

export function forward(incoming: IncomingMessage, upstream: Upstream): ClientRequest {
  const agent = agents.get(incoming.socket) ?? new ClientAgent(incoming.socket);
  agents.set(incoming.socket, agent);
  agent.upstream = upstream;
  const { upgrade } = incoming as IncomingMessage & { upgrade: boolean };
  const headers = upgrade
    ? [...incoming.rawHeaders]
    : withoutHeaders(incoming.rawHeaders, /^(upgrade|http2-settings)$/i);
  const hasBody = 'content-length' in incoming.headers || 'transfer-encoding' in incoming.headers;
  // Node would send these as chunked, which some servers refuse.
  if (!hasBody && /^(POST|PUT|PATCH)$/.test(incoming.method ?? '')) headers.push('Content-Length', '0');
  // Node would ask to keep the connection, which in HTTP/1.0 a client has to ask for itself.
  if (incoming.httpVersion === '1.0' && !incoming.headers.connection) headers.push('Connection', 'close');
  return request({
    agent,
    host: upstream.key,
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

export function relayExchange(incoming: IncomingMessage, response: ServerResponse, upstream: Upstream): void {
  const outgoing = forward(incoming, upstream);
  outgoing.on('continue', () => {
    if (incoming.httpVersion !== '1.0') response.writeContinue();
  });
  outgoing.on('response', (answer) => {
    // An HTTP/1.0 client cannot read chunks, so it may need the connection's end to find the body's. Node then says so.
    const headers =
      incoming.httpVersion === '1.0'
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
  incoming.on('error', () => outgoing.destroy()).pipe(outgoing);
}

/** A response's head, for a connection that Node's server has let go of. */
export function headOf(
  { statusCode = 502, statusMessage = '', rawHeaders }: IncomingMessage,
  closing = false,
): Buffer {
  const headers = closing
    ? [...withoutHeaders(rawHeaders, /^(transfer-encoding|(proxy-)?connection)$/i), 'Connection', 'close']
    : rawHeaders;
  const lines = headers.map((text, index) => (index % 2 ? `${text}\r\n` : `${text}: `));
  return Buffer.from(`HTTP/1.1 ${statusCode} ${statusMessage}\r\n${lines.join('')}\r\n`, 'latin1');
}

export function join(client: Socket, server: Socket): void {
  server.allowHalfOpen = true;
  server.on('error', () => client.destroy());
  client.on('error', () => server.destroy());
  client.pipe(server).pipe(client);
}
