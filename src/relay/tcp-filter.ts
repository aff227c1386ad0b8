// Judges a connection by its first bytes.
import type { Socket } from 'node:net';
import { HTTP_PORT, TLS_PORT } from '../endpoints/endpoint.js';
import { parseAuthority, type Server } from '../endpoints/server.js';
import { originOf, peerOf, type Gate } from './gate.js';
import { OpeningReader, type Opening } from './opening.js';
import { abort, dial, splice } from './sockets.js';

/** Ports 443 and 80 also carry protocols in which the server speaks first, such as SSH. Their clients send no name. */
const SILENCE_MS = 500;
/** Web servers stay silent or send an error. One that greets has no other sites for the client to ask for. */
const GREETING = /^(?!HTTP\/|<)[ -~]{3}/;
/** A fatal `access_denied` alert, which clients name in their error. */
export const ACCESS_DENIED = Buffer.of(21, 3, 3, 0, 2, 2, 49);
const NO_NAME = 'names no server, and no entry opens the address';

/**
 * Leaves the bytes in the paused socket. It never resolves for a client that ends first, or that stays silent and is
 * greeted on `port`.
 */
export function readOpening(gate: Gate, client: Socket, port?: number): Promise<Opening> {
  return new Promise((resolve) => {
    const reader = new OpeningReader();
    const giveUp = (): void => void client.destroy();
    const stop = (): Socket => client.off('data', read).off('end', giveUp);
    const awaitGreeting = async (): Promise<void> => {
      if (port && (await joinGreeter(gate, client, port))) stop();
    };
    const silence = setTimeout(() => void awaitGreeting().catch(() => undefined), SILENCE_MS);
    const read = (bytes: Buffer): void => {
      clearTimeout(silence);
      gate.room.hold(client, bytes.length);
      const opening = reader.add(bytes);
      if (!opening) return;
      stop().pause().unshift(opening.bytes);
      resolve(opening);
    };
    client.on('data', read).on('end', giveUp);
  });
}

/**
 * Joins a client to the listed server that it dialled, if that greets. Nothing is counted before: most silent clients
 * are just slow, and their first byte ends the attempt.
 */
export async function joinGreeter(gate: Gate, client: Socket, port: number): Promise<boolean> {
  const name = !client.destroyed && gate.dialledName(client, port);
  if (!name) return false;
  const wasSilent = client.bytesRead === 0;
  const server = await dial(gate.openAmong(await gate.resolver.addressesOf(name), name, port), port, client);
  const drop = (): void => void server.destroy();
  if (wasSilent && client.bytesRead > 0) drop();
  else client.on('data', drop).on('close', drop);
  // `close` brings no bytes.
  const first = await new Promise((resolve) => server.once('data', resolve).once('close', resolve));
  client.off('data', drop).off('close', drop);
  if (!Buffer.isBuffer(first) || !GREETING.test(first.toString('latin1', 0, 5)) || !gate.lists(name, port)) {
    drop();
    return false;
  }
  gate.room.leave(client);
  gate.allow(client, name, port, []);
  server.pause().unshift(first);
  splice(client, server);
  return true;
}

/** Port 443 in `block`: reads the SNI, and dials the relay's own resolution of it. */
export async function filterTls(gate: Gate, client: Socket): Promise<void> {
  const { name, protocol } = await readOpening(gate, client, TLS_PORT);
  gate.room.leave(client);
  // SSH has no virtual hosts, so it may go to an allowed name's address. TLS without a name may not: the server would
  // pick the site from a Host header that the relay cannot see.
  const host = protocol === 'ssh' ? gate.dialledName(client, TLS_PORT) : name;
  const { addresses } = await (host
    ? gate.admit(client, host, TLS_PORT)
    : gate.refuse(client, originOf(client), TLS_PORT, NO_NAME));
  if (addresses) splice(client, await dial(addresses, TLS_PORT, client));
  else if (protocol === 'tls') client.end(ACCESS_DENIED).destroySoon();
  else abort(client);
}

const LONGEST_HEAD = 1 << 14;

/** The target of an HTTP request that starts these bytes. */
function requestTarget(bytes: Buffer): Server | undefined {
  if (!/^[A-Z-]{3,16} /.test(bytes.toString('latin1', 0, 17))) return undefined;
  const head = bytes.toString('latin1', 0, LONGEST_HEAD);
  const authority =
    /^(?:CONNECT |\S+ http:\/\/)([^\s/?]+)/.exec(head) ?? /\r\nhost:[ \t]*(\S+)[ \t]*\r\n/i.exec(head);
  return parseAuthority(authority?.[1] ?? '', HTTP_PORT);
}

/** `audit`: every connection goes, byte for byte, where the client sent it, and names are read in passing. */
export async function observe(gate: Gate, client: Socket, port: number, proxy?: Server): Promise<void> {
  const origin = peerOf(client)?.address;
  if (!origin) throw new Error('the client has gone');
  let reader: OpeningReader | undefined = new OpeningReader();
  const watchTls = (bytes: Buffer): void => {
    const opening = reader?.add(bytes);
    if (!opening) return;
    reader = undefined;
    const named = opening.protocol === 'ssh' ? gate.book.namesOf(origin)[0] : opening.name;
    void gate.admit(client, named ?? origin, TLS_PORT);
  };
  let first = true;
  const watchHttp = (bytes: Buffer): void => {
    const target = requestTarget(bytes) ?? (first && !proxy ? { host: origin, port } : undefined);
    first = false;
    if (target) void gate.admit(client, target.host, proxy ? target.port : port, proxy);
  };
  const server = await dial(proxy ? await gate.book.lookUp(proxy.host) : [origin], port, client);
  splice(client, server, port === TLS_PORT && !proxy ? watchTls : watchHttp);
}
