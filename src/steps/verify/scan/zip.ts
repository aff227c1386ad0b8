// A zip is read from its end, so it has to be a file, and it may have any data in front of it.
import { closeSync, createReadStream, fstatSync, openSync, readSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { inflateRawSync } from 'node:zlib';
import yauzl from 'yauzl';
import type { Member } from './archives.js';
import type { Bytes } from './bytes.js';

const SMALL_BYTES = 1 << 20;
const DEFLATE = 8;
/** bzip2, zstd and xz, whose streams are told by their first bytes like any other. */
const OTHER_METHODS = [12, 93, 95];
const END = Buffer.from('PK\x05\x06');

/**
 * For data that ends as a zip does, such as a jar with a launcher: how far from the end the zip's own offsets start.
 * Infinity where they can only be taken as they are.
 */
export function zipLength(data: Buffer): number | undefined {
  const tail = data.subarray(-1024);
  const at = tail.length < 22 ? -1 : tail.lastIndexOf(END, -22);
  if (at < 0 || at + 22 + tail.readUInt16LE(at + 20) !== tail.length) return undefined;
  const isZip64 = tail.toString('latin1', at - 20, at - 16) === 'PK\x06\x07';
  return isZip64 ? Infinity : tail.length - at + tail.readUInt32LE(at + 12) + tail.readUInt32LE(at + 16);
}

/** yauzl makes four small reads for each member, and a turn through the thread pool costs more than any of them. */
class SyncReader extends yauzl.RandomAccessReader {
  constructor(
    private readonly file: string,
    private readonly descriptor: number,
    private readonly start: number,
  ) {
    super();
  }

  override _readStreamForRange(from: number, to: number): Readable {
    const range = { start: this.start + from, end: this.start + to - 1 };
    return createReadStream(this.file, { ...range, highWaterMark: SMALL_BYTES });
  }

  fill(into: Buffer, from: number): boolean {
    return readSync(this.descriptor, into, 0, into.length, this.start + from) === into.length;
  }

  override read(
    into: Buffer,
    at: number,
    length: number,
    from: number,
    done: (error: Error | null) => void,
  ): void {
    const isWhole = this.fill(into.subarray(at, at + length), from);
    process.nextTick(done, isWhole ? null : new Error('it is cut short'));
  }
}

/** Small members skip yauzl's streams, which would cost more than the search: see docs/benchmarks.md. */
async function* zipMember(zip: yauzl.ZipFile, reader: SyncReader, entry: yauzl.Entry): Bytes {
  if (entry.isEncrypted()) throw new Error('it is encrypted');
  const { compressionMethod, compressedSize, uncompressedSize } = entry;
  if (compressionMethod !== DEFLATE || Math.max(compressedSize, uncompressedSize) > SMALL_BYTES) {
    const options = OTHER_METHODS.includes(compressionMethod) ? { decodeFileData: false } : undefined;
    yield* await zip.openReadStreamPromise(entry, options);
    return;
  }
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const packed = Buffer.allocUnsafe(compressedSize);
  if (!reader.fill(packed, fileDataStart)) throw new Error('it is cut short');
  const room = uncompressedSize + 64;
  yield inflateRawSync(packed, { chunkSize: room, maxOutputLength: room });
}

/** Of the zip in the last `length` bytes of `file`. */
export async function* zipMembers(file: string, length: number): AsyncIterable<Member> {
  const descriptor = openSync(file, 'r');
  try {
    const { size } = fstatSync(descriptor);
    const reader = new SyncReader(file, descriptor, Math.max(0, size - length));
    // yauzl would refuse a whole archive for one name that is unsafe to extract.
    const options = { decodeStrings: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(reader, Math.min(size, length), options);
    for await (const entry of zip.eachEntry()) {
      const bytes = zipMember(zip, reader, entry);
      yield { name: entry.fileNameRaw.toString(), bytes, claims: entry.uncompressedSize };
    }
  } finally {
    closeSync(descriptor);
  }
}
