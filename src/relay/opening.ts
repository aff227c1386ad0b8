import { canonicalHost } from '../endpoints/server.js';
import { tryTo } from '../protocol/errors.js';

/** What the first bytes on port 443 say. */
export interface Opening {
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
  private length = 0;
  private need = 1;

  /** Undefined until there is enough to tell. The chunk is copied. */
  add(chunk: Buffer): Opening | undefined {
    this.chunks.push(Buffer.from(chunk));
    this.length += chunk.length;
    if (this.length < this.need) return undefined;
    const opening = openingOf(Buffer.concat(this.chunks));
    if (typeof opening !== 'number') return opening;
    this.need = opening;
    return undefined;
  }
}
