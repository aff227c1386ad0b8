import { canonicalHost } from './names.js';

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

/** Reads the length-prefixed fields of TLS, and throws on one that overruns. */
class Fields {
  private at = 0;

  constructor(private readonly bytes: Buffer) {}

  get done(): boolean {
    return this.at === this.bytes.length;
  }

  take(length: number): Buffer {
    if (this.at + length > this.bytes.length) throw new RangeError('field overruns its message');
    return this.bytes.subarray(this.at, (this.at += length));
  }

  number(width: number): number {
    return this.take(width).readUIntBE(0, width);
  }

  vector(width: number): Buffer {
    return this.take(this.number(width));
  }
}

/** The SNI extension's names. */
function serverNames(body: Buffer): string[] {
  const hello = new Fields(body);
  hello.take(34); // version and random
  hello.vector(1); // session id
  hello.vector(2); // cipher suites
  hello.vector(1); // compression methods
  const names: string[] = [];
  if (hello.done) return names;
  for (const extensions = new Fields(hello.vector(2)); !extensions.done;) {
    const type = extensions.number(2);
    const extension = extensions.vector(2);
    if (type !== SERVER_NAME) continue;
    for (const list = new Fields(new Fields(extension).vector(2)); !list.done;) {
      list.take(1); // name type
      names.push(list.vector(2).toString('latin1'));
    }
  }
  return names;
}

/**
 * The hello's body, which may span any number of records. Until it is whole, the least length at which it is worth
 * looking again. It throws for anything else.
 */
function helloIn(bytes: Buffer): Buffer | number {
  const fragments: Buffer[] = [];
  let have = 0;
  let total: number | undefined;
  let at = 0;
  while (total === undefined || have < total) {
    if (at < bytes.length && bytes[at] !== HANDSHAKE) throw new Error('no handshake');
    if (at + 5 > bytes.length) return at + 5 + (total === undefined ? 0 : total - have);
    const length = bytes.readUInt16BE(at + 3);
    if (length === 0 || bytes[at + 1] !== 3) throw new Error('no TLS record');
    at += 5 + length;
    if (at > bytes.length) return at;
    fragments.push(bytes.subarray(at - length, at));
    have += length;
    if (total === undefined && have >= 4) {
      const header = Buffer.concat(fragments, 4);
      total = 4 + header.readUIntBE(1, 3);
      if (header[0] !== CLIENT_HELLO || total > LONGEST_HELLO) throw new Error('no client hello');
    }
  }
  return Buffer.concat(fragments, total).subarray(4);
}

function openingOf(bytes: Buffer): Opening | number {
  if (bytes.subarray(0, SSH.length).equals(SSH.subarray(0, bytes.length)))
    return bytes.length < SSH.length ? bytes.length + 1 : { bytes, protocol: 'ssh' };
  try {
    const hello = helloIn(bytes);
    if (typeof hello === 'number') return hello;
    const [name = '', other] = serverNames(hello);
    // With two names, the server might not pick the one that was judged.
    return other === undefined
      ? { bytes, protocol: 'tls', name: canonicalHost(name) }
      : { bytes, protocol: 'other' };
  } catch {
    return { bytes, protocol: 'other' };
  }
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
