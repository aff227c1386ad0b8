// Judges a connection by its first bytes.
import type { Socket } from 'node:net';
import { HTTP_PORT, TLS_PORT } from '../endpoints/endpoint.js';
import { canonicalHost, parseAuthority, type Server } from '../endpoints/server.js';
import { tryTo } from '../protocol/errors.js';
import { originOf, peerOf, type Gate } from './gate.js';
import { abort, dial, splice } from './sockets.js';

/** What the first bytes say. */
interface Opening {
  bytes: Buffer;
  protocol: 'tls' | 'ssh' | 'other';
  name?: string;
}

const SSH = Buffer.from('SSH-');
const HANDSHAKE = 22;
const CLIENT_HELLO = 1;
const SERVER_NAME = 0;
const LONGEST_HELLO = 1 << 17;

/** The bytes behind a length that is `width` bytes wide. It throws if they overrun. */
function vector(bytes: Buffer, at: number, width: number): Buffer {
  const end = at + width + bytes.readUIntBE(at, width);
  if (end > bytes.length) throw new RangeError('field overruns its message');
  return bytes.subarray(at + width, end);
}

/** A vector whose entries are a type and a vector. */
function entriesOf(bytes: Buffer, at: number, typeWidth: number): { type: number; body: Buffer }[] {
  const entries = [];
  for (let list = vector(bytes, at, 2); list.length > 0;) {
    const body = vector(list, typeWidth, 2);
    entries.push({ type: list.readUIntBE(0, typeWidth), body });
    list = list.subarray(typeWidth + 2 + body.length);
  }
  return entries;
}

/** The SNI extension's names. */
function serverNames(hello: Buffer): string[] {
  // After the version and the random come the session id, the cipher suites and the compression methods.
  let at = 34;
  for (const width of [1, 2, 1]) at += width + vector(hello, at, width).length;
  const extensions = at < hello.length ? entriesOf(hello, at, 2) : [];
  const names = extensions.flatMap(({ type, body }) => (type === SERVER_NAME ? entriesOf(body, 0, 1) : []));
  return names.map(({ body }) => body.toString('latin1'));
}

/**
 * The hello's body, which may span any number of records. Until it is whole, the least length at which it is worth
 * looking again. Undefined for anything else.
 */
function helloIn(bytes: Buffer): Buffer | number | undefined {
  const fragments: Buffer[] = [];
  let have = 0;
  let total: number | undefined;
  let at = 0;
  while (total === undefined || have < total) {
    if (at < bytes.length && bytes[at] !== HANDSHAKE) return undefined;
    if (at + 5 > bytes.length) return at + 5 + (total === undefined ? 0 : total - have);
    const length = bytes.readUInt16BE(at + 3);
    if (length === 0 || bytes[at + 1] !== 3) return undefined;
    at += 5 + length;
    if (at > bytes.length) return at;
    fragments.push(bytes.subarray(at - length, at));
    have += length;
    if (total === undefined && have >= 4) {
      const header = Buffer.concat(fragments, 4);
      total = 4 + header.readUIntBE(1, 3);
      if (header[0] !== CLIENT_HELLO || total > LONGEST_HELLO) return undefined;
    }
  }
  return Buffer.concat(fragments, total).subarray(4);
}

function openingOf(bytes: Buffer): Opening | number {
  if (bytes.subarray(0, SSH.length).equals(SSH.subarray(0, bytes.length)))
    return bytes.length < SSH.length ? bytes.length + 1 : { bytes, protocol: 'ssh' };
  const hello = helloIn(bytes);
  if (typeof hello === 'number') return hello;
  const names = hello && tryTo(() => serverNames(hello));
  // With two names, the server might not pick the one that was judged.
  if (!names || names.length > 1) return { bytes, protocol: 'other' };
  return { bytes, protocol: 'tls', name: canonicalHost(names[0] ?? '') };
}

/** Gathers the first bytes of a connection, in whatever pieces they come. */
export class OpeningReader {
  private readonly chunks: Buffer[] = [];
  private missing = 1;

  /** Undefined until there is enough to tell. The chunk is copied. */
  add(chunk: Buffer): Opening | undefined {
    this.chunks.push(Buffer.from(chunk));
    this.missing -= chunk.length;
    if (this.missing > 0) return undefined;
    const bytes = Buffer.concat(this.chunks);
    const opening = openingOf(bytes);
    if (typeof opening !== 'number') return opening;
    this.missing = opening - bytes.length;
    return undefined;
  }
}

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
  const readBefore = client.bytesRead;
  const server = await dial(gate.openAmong(await gate.resolver.addressesOf(name), name, port), port, client);
  const drop = (): void => void server.destroy();
  if (readBefore === 0 && client.bytesRead > 0) drop();
  else client.on('data', drop).on('close', drop);
  // `close` brings no bytes.
  const first = await new Promise((resolve) => server.once('data', resolve).once('close', resolve));
  client.off('data', drop).off('close', drop);
  if (!Buffer.isBuffer(first) || !GREETING.test(first.toString('latin1', 0, 5)) || !gate.lists(name, port)) {
    drop();
    return false;
  }
  gate.room.leave(client);
  gate.allow(client, name, port);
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
