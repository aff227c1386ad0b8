// Opens what can be read as a stream: compressed data, tar, ar (which a deb is), rpm and cpio.
import { spawn } from 'node:child_process';
import { Readable, type Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createBrotliDecompress, createGunzip, type Zlib } from 'node:zlib';
import { extract } from 'tar-stream';
import { CLEAN_ENV, findProgram } from '../../../host/programs.js';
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
    let complaint = '';
    child.stderr.on(
      'data',
      (text: Buffer) =>
        (complaint ||= text
          .toString()
          .trim()
          .replace(/\.?(\n.*)?$/s, '')),
    );
    child.on('error', (error) => (complaint = error.message));
    const ended = new Promise((resolve) => child.on('close', resolve));
    feed(bytes, child.stdin);
    try {
      yield* child.stdout;
      // bzip2 only warns of data after its stream, which would stay unread.
      if ((await ended) !== 0 || complaint) throw new Error(complaint || `${name} failed`);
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
    const [field, size] = [header[1]?.trimEnd() ?? '', Number(header[2])];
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
