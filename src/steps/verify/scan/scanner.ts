// Reads one file, and all that is packed in it, in bounded memory.
import { createHash } from 'node:crypto';
import { closeSync, constants, createReadStream, fstatSync, openSync, readSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { messageOf } from '../../../protocol/errors.js';
import { ARCHIVES, DECOMPRESSORS, zipLength, zipMembers, type Member } from './archives.js';
import { BLOCK, Blocks, Copy, spare, type Bytes } from './bytes.js';
import { formatOf, HEAD_BYTES, Script, type Format } from './formats.js';
import { findShapes } from './shapes.js';

/** `path` names a member of an archive as `ARCHIVE!/MEMBER`. */
export interface Sighting {
  path: string;
  type: 'value' | 'shape' | 'unopened' | 'limit';
  what: string;
}

interface Tools {
  findValues: (data: Buffer, found: Set<string>) => void;
  scratch: string;
}

interface Place {
  path: string;
  /** The path, less a suffix for each compression that was undone. */
  name: string;
  layers: number;
}

const MAX_LAYERS = 8;
const MAX_RATIO = 100;
const [ALWAYS_ALLOWED, NEVER_ALLOWED] = [256 << 20, 16 * 2 ** 30];
/** What an entry of a zip counts for at the least, so that countless empty ones reach the limit too. */
const ENTRY_BYTES = 4096;

class PastLimit extends Error {}

function deeper({ path, name, layers }: Place): Place {
  if (layers >= MAX_LAYERS) throw new PastLimit(`its archives are nested more than ${MAX_LAYERS} deep`);
  return { path, name: name.replace(/\.\w+$/, ''), layers: layers + 1 };
}

class Scanner {
  readonly sightings: Sighting[] = [];
  private unpacked = 0;
  private readonly limit: number;

  constructor(
    private readonly tools: Tools,
    size: number,
  ) {
    this.limit = Math.min(NEVER_ALLOWED, Math.max(ALWAYS_ALLOWED, MAX_RATIO * size));
  }

  private charge(bytes: number): void {
    if ((this.unpacked += bytes) <= this.limit) return;
    throw new PastLimit(`it unpacks to more than ${Math.floor(this.limit / 2 ** 20)} MiB`);
  }

  private async *charged(bytes: Bytes): Bytes {
    for await (const piece of bytes) {
      this.charge(piece.length);
      yield piece;
    }
  }

  private failed({ path, layers }: Place, error: unknown): void {
    if (error instanceof PastLimit && layers > 0) throw error;
    if (this.sightings.at(-1)?.type === 'unopened' && this.sightings.at(-1)?.path === path) return;
    const type = error instanceof PastLimit ? 'limit' : 'unopened';
    this.sightings.push({ path, type, what: messageOf(error) });
  }

  private async members({ path, layers }: Place, members: AsyncIterable<Member>): Promise<void> {
    for await (const { name, bytes, claims } of members) {
      const inner = { path: `${path}!/${name.replace(/^(\.?\/)+/, '')}`, name, layers };
      if (claims !== undefined) this.charge(Math.max(claims, ENTRY_BYTES));
      try {
        await this.read(inner, bytes);
      } catch (error) {
        this.failed(inner, error);
      }
    }
  }

  private async unpack(place: Place, format: Format, bytes: Bytes): Promise<void> {
    const decompress = DECOMPRESSORS[format];
    const list = ARCHIVES[format];
    if (decompress) return this.read(deeper(place), this.charged(decompress(bytes)));
    if (list) return this.members(deeper(place), list(bytes));
    throw new Error(`it is packed as ${format}`);
  }

  /** Opens what shows only once the whole has been read: a zip, and an archive behind a script. */
  private async reopen(place: Place, file: () => string, zip?: number, script?: Script): Promise<void> {
    if (script?.hasUnknownPayload) throw new Error('it has data of an unknown kind behind its script');
    const start = script?.payloadAt ?? Infinity;
    // A zip behind a script may count its offsets from the start of the whole file.
    if (zip !== undefined && (start === Infinity || script?.isPayloadZip))
      await this.members(deeper(place), zipMembers(file(), zip));
    else if (start < Infinity) await this.read(deeper(place), createReadStream(file(), { start }));
  }

  /** Reads `bytes` to their end. An archive's own bytes are searched too, for values in names, comments and padding. */
  async read(place: Place, bytes: Bytes, file?: string): Promise<void> {
    const { path, layers } = place;
    const source = bytes[Symbol.asyncIterator]();
    const [values, shapes] = [new Set<string>(), new Set<string>()];
    const before = this.sightings.length;
    let [isArchive, script, copy]: [boolean?, Script?, Copy?] = [];
    const blocks = new Blocks((block, offset) => {
      this.tools.findValues(block, values);
      if (!isArchive) findShapes(block, path, shapes);
      script?.search(block, offset);
    });
    const keep = (piece: Buffer): void => {
      blocks.add(piece);
      copy?.add(piece);
    };
    // Chained, so that a failure which an unpacker met first is met again by the loop that reads the rest.
    let last: Promise<IteratorResult<Buffer>> | undefined;
    const pull = async (): Promise<Buffer | undefined> =>
      (await (last = last?.then(() => source.next()) ?? source.next())).value as Buffer | undefined;
    const next = async (): Promise<Buffer | undefined> => {
      const piece = await pull();
      if (piece) keep(piece);
      return piece;
    };
    try {
      let head: Buffer = Buffer.alloc(0);
      for (let piece; head.length < HEAD_BYTES && (piece = await pull());)
        head = head.length ? Buffer.concat([head, piece]) : piece;
      const format = formatOf(head, place.name);
      const isStream = format !== undefined && format !== 'zip';
      isArchive = isStream ? format in ARCHIVES || format in DECOMPRESSORS : format === 'zip';
      script = Script.of(head);
      const most = isArchive || script ? Infinity : ALWAYS_ALLOWED;
      if (!file && !isStream) copy = new Copy(`${this.tools.scratch}/copy-${layers}`, most);
      keep(head);
      let failure: unknown;
      if (isStream) {
        const all = (async function* (): Bytes {
          for (let piece: Buffer | undefined = head; piece; piece = await next()) yield piece;
        })();
        failure = await this.unpack(place, format, all).catch((error: unknown) => error);
      }
      // At the top the file is still read to its end, for its digest.
      if (failure instanceof PastLimit && layers > 0) throw failure;
      try {
        while (await next());
      } finally {
        blocks.flush();
      }
      if (!isStream) {
        const zip = format ? Infinity : zipLength(blocks.last);
        const whole = (): string => file ?? copy?.save() ?? '';
        failure = await this.reopen(place, whole, zip, script).catch((error: unknown) => error);
      }
      if (failure) this.failed(place, failure);
    } finally {
      copy?.remove();
      const inside = new Set(this.sightings.slice(before).map(({ what }) => what));
      for (const what of values) if (!inside.has(what)) this.sightings.push({ path, type: 'value', what });
      for (const what of shapes) this.sightings.push({ path, type: 'shape', what });
    }
    spare.push(blocks.buffer);
  }
}

export async function scanFile(
  file: string,
  path: string,
  tools: Tools,
): Promise<{ sha256: string; size: number; sightings: Sighting[] }> {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stat = fstatSync(descriptor);
    const digest = createHash('sha256');
    let size = 0;
    async function* pieces(): Bytes {
      for (let reused: Buffer | undefined; ;) {
        const piece: Buffer =
          reused ?? Buffer.allocUnsafe(Math.min(BLOCK, Math.max(stat.size - size, HEAD_BYTES)));
        const length = readSync(descriptor, piece);
        if (length === 0) return;
        // Only an unpacker holds on to a piece.
        if (size === 0 && length === BLOCK && !formatOf(piece, path)) reused = piece;
        size += length;
        digest.update(piece.subarray(0, length));
        yield piece.subarray(0, length);
        // Lets the runner's signals in.
        if (length === BLOCK) await nextTurn();
      }
    }
    const scanner = new Scanner(tools, stat.size);
    await scanner.read({ path, name: path, layers: 0 }, pieces(), file);
    return { sha256: digest.digest('hex'), size, sightings: scanner.sightings };
  } finally {
    closeSync(descriptor);
  }
}
