import { HTTP_PORT, TLS_PORT } from '../endpoints/endpoint.js';
import { peerOf, type Gate } from './gate.js';
import { dial, Link, splice } from './link.js';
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
export async function observe(gate: Gate, client: Link, to: { host?: string; port: number }): Promise<void> {
  const { socket } = client;
  const origin = peerOf(socket.pause())?.address;
  if (!origin) throw new Error('the client has gone');
  let reader: OpeningReader | undefined = new OpeningReader();
  const watchTls = (bytes: Buffer): void => {
    const opening = reader?.add(bytes);
    if (!opening) return;
    reader = undefined;
    const named = opening.protocol === 'ssh' ? gate.book.namesOf(origin)[0] : opening.name;
    void gate.admit(socket, named ?? origin, TLS_PORT);
  };
  let first = true;
  const watchHttp = (bytes: Buffer): void => {
    const host = requestTarget(bytes)?.host ?? (first ? origin : undefined);
    first = false;
    if (host) void gate.admit(socket, host, HTTP_PORT);
  };
  const watchProxy = (bytes: Buffer): void => {
    const target = requestTarget(bytes);
    if (target) void gate.admitForProxy(socket, target.host, target.port);
  };
  // Only a proxy has a host of its own.
  const addresses = to.host ? await gate.book.lookUp(to.host) : [origin];
  const watch = to.host ? watchProxy : to.port === TLS_PORT ? watchTls : watchHttp;
  splice(client, await dial(addresses, to.port, socket, () => new Link()), undefined, watch);
}
