// Opens compressed data, tar, ar (which a deb is), rpm and cpio as streams. A zip is read from its end, so it has to be
// a file, and it may have any data in front of it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, createReadStream, fstatSync, openSync, readSync } from 'node:fs';
import { Readable, type Transform } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createBrotliDecompress, createGunzip, inflateRawSync, type Zlib } from 'node:zlib';
import { extract } from 'tar-stream';
import yauzl from 'yauzl';
import { CLEAN_ENV, findProgram } from '../../../host/programs.js';
import { messageOf } from '../../../protocol/errors.js';
import { Cursor, type Bytes } from './bytes.js';
import type { Format } from './formats.js';

export interface Member {
  name: string;
  bytes: Bytes;
  /** Its size once unpacked, where that is known and exceeds what the archive itself holds. */
  claims?: number;
}

const ZLIB = { chunkSize: 256 << 10, highWaterMark: 1 << 20 };

/** A failure on either side reaches whoever reads `to`. */
function feed<Stream>(bytes: Bytes, to: Stream): Stream {
  pipeline(Readable.from(bytes, { objectMode: false }), to as NodeJS.WritableStream).catch(() => undefined);
  return to;
}

/** zlib ends without a word where other data follows its stream. Only zeros may, as padding. */
function zlib(create: (options: typeof ZLIB) => Transform & Zlib): (bytes: Bytes) => Bytes {
  return async function* (bytes) {
    let [length, unpadded] = [0, 0];
    const counted = (async function* (): AsyncIterator<Buffer> & Bytes {
      for await (const piece of bytes) {
        const last = piece.findLastIndex(Boolean);
        if (last >= 0) unpadded = length + last + 1;
        length += piece.length;
        yield piece;
      }
    })();
    // Without `return`, so that the end of the stream leaves the rest to be read.
    const stream = feed({ [Symbol.asyncIterator]: () => ({ next: () => counted.next() }) }, create(ZLIB));
    yield* stream;
    while (!(await counted.next()).done);
    if (unpadded > stream.bytesWritten) throw new Error('other data follows it');
  };
}

function program(name: string, ...options: string[]): (bytes: Bytes) => Bytes {
  return async function* (bytes) {
    const path = findProgram(name);
    if (!path) throw new Error(`it needs the program ${name}, which is not in /usr/bin`);
    const child = spawn(path, ['-dc', ...options], { env: CLEAN_ENV, cwd: '/' });
    const ended = Promise.all([text(child.stderr), once(child, 'close')]).then(([words]) => words, messageOf);
    feed(bytes, child.stdin);
    try {
      yield* child.stdout;
      // bzip2 only warns of data after its stream, which would stay unread.
      const complaint = (await ended).trim().replace(/\.?(\n.*)?$/s, '');
      if (child.exitCode !== 0 || complaint) throw new Error(complaint || `${name} failed`);
    } finally {
      child.kill('SIGKILL');
    }
  };
}

export const DECOMPRESSORS: Partial<Record<Format, (bytes: Bytes) => Bytes>> = {
  gzip: zlib(createGunzip),
  brotli: zlib(createBrotliDecompress),
  xz: program('xz', '--memlimit=2GiB'),
  lzma: program('xz', '--memlimit=2GiB', '--format=lzma'),
  zstd: program('zstd', '--long=31'),
  bzip2: program('bzip2'),
  lz4: program('lz4'),
  lzip: program('lzip'),
  compress: program('gzip'),
};

async function* tarMembers(bytes: Bytes): AsyncIterable<Member> {
  for await (const entry of feed(bytes, extract())) {
    if (entry.header.type !== 'directory') yield { name: entry.header.name, bytes: entry as Bytes };
  }
}

async function* arMembers(bytes: Bytes): AsyncIterable<Member> {
  const cursor = new Cursor(bytes);
  await cursor.read('!<arch>\n'.length);
  let longNames = '';
  while (await cursor.skip('\n')) {
    const header = /^([^]{16})[^]{32}(\d+) *`\n$/.exec((await cursor.read(60)).toString('latin1'));
    if (!header) throw new Error('it is damaged');
    const field = header[1]?.trimEnd() ?? '';
    const size = Number(header[2]);
    if (field === '//') longNames = (await cursor.read(size)).toString('latin1');
    else {
      // BSD puts a long name before the data, and GNU in a table.
      const own = await cursor.read(Number(/^#1\/(\d+)$/.exec(field)?.[1] ?? 0));
      const at = Number(/^\/(\d+)$/.exec(field)?.[1] ?? longNames.length);
      const name = own.toString() || longNames.slice(at, at + 1024) || field;
      yield { name: name.replace(/\/?([\0\n].*)?$/s, ''), bytes: cursor.take(size - own.length) };
    }
  }
}

async function* cpioMembers(bytes: Bytes): AsyncIterable<Member> {
  const cursor = new Cursor(bytes);
  while (await cursor.skip('\0')) {
    const header = (await cursor.read(110)).toString('latin1');
    if (!/^07070[12][\da-f]+$/i.test(header)) throw new Error('it is damaged');
    const field = (at: number): number => parseInt(header.slice(at, at + 8), 16);
    const [name = ''] = (await cursor.read(field(94) + (-(110 + field(94)) & 3))).toString().split('\0', 1);
    if (name === 'TRAILER!!!') break;
    yield { name, bytes: cursor.take(field(54)) };
  }
  // An initramfs is several archives in a row.
  if (await cursor.skip('\0')) yield { name: 'rest', bytes: cursor.take(Infinity) };
}

/** After a lead of fixed size come two tables, of which the second holds the package's scripts. */
async function* rpmMembers(bytes: Bytes): AsyncIterable<Member> {
  const cursor = new Cursor(bytes);
  await cursor.read(96);
  for (const name of ['signature', 'header']) {
    const start = await cursor.read(16);
    if (start.readUInt32BE(0) !== 0x8eade801) throw new Error('it is damaged');
    const size = 16 * start.readUInt32BE(8) + start.readUInt32BE(12);
    yield { name, bytes: cursor.take(name === 'signature' ? size + (-size & 7) : size) };
  }
  yield { name: 'payload', bytes: cursor.take(Infinity) };
}

/** Each member must be read to its end before the next is asked for. */
export const ARCHIVES: Partial<Record<Format, (bytes: Bytes) => AsyncIterable<Member>>> = {
  tar: tarMembers,
  ar: arMembers,
  cpio: cpioMembers,
  rpm: rpmMembers,
};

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
