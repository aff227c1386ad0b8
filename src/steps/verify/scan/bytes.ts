// Three ways to hold a stream in bounded memory.
import { appendFileSync, rmSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';

export type Bytes = AsyncIterable<Buffer>;

export const BLOCK = 256 << 10;
/** No match is longer. */
export const REACH = 16 << 10;
const MAX_FIELD_BYTES = 16 << 20;

/** Buffers to use again. Left to the garbage collector, they would pile up with the size of the file. */
export const spare: Buffer[] = [];

/** Gathers pieces into blocks that overlap, so that no match is lost between two. */
export class Blocks {
  readonly buffer = spare.pop() ?? Buffer.allocUnsafe(REACH + BLOCK);
  private length = 0;
  private offset = 0;

  constructor(private readonly search: (block: Buffer, offset: number) => void) {}

  add(piece: Buffer): void {
    for (let at = 0; at < piece.length;) {
      if (this.length === this.buffer.length) {
        this.flush();
        this.length = this.buffer.copy(this.buffer, 0, BLOCK);
        this.offset += BLOCK;
      }
      const copied = piece.copy(this.buffer, this.length, at);
      this.length += copied;
      at += copied;
    }
  }

  get last(): Buffer {
    return this.buffer.subarray(0, this.length);
  }

  flush(): void {
    this.search(this.last, this.offset);
  }
}

/** Reads a stream field by field. */
export class Cursor {
  private readonly source: AsyncIterator<Buffer, undefined>;
  private held: Buffer = Buffer.alloc(0);

  constructor(bytes: Bytes) {
    this.source = bytes[Symbol.asyncIterator]() as typeof this.source;
  }

  /** Passes over a character of padding, however often it comes. False at the end of the stream. */
  async skip(padding?: string): Promise<boolean> {
    for (const code = padding?.charCodeAt(0); ;) {
      const at = this.held.findIndex((byte) => byte !== code);
      const next = at < 0 ? (await this.source.next()).value : this.held.subarray(at);
      this.held = next ?? Buffer.alloc(0);
      if (at >= 0 || !next) return at >= 0;
    }
  }

  async *take(length: number): Bytes {
    let left = length;
    while (left > 0 && (await this.skip())) {
      const piece = this.held.subarray(0, left);
      this.held = this.held.subarray(piece.length);
      left -= piece.length;
      yield piece;
    }
    if (left > 0 && left < Infinity) throw new Error('it is cut short');
  }

  read(length: number): Promise<Buffer> {
    if (length > MAX_FIELD_BYTES) throw new Error('it is damaged');
    return buffer(this.take(length));
  }
}

/** Keeps a member whose end may show that it has to be read again. A small one reaches the disk only if it does. */
export class Copy {
  private pieces: Buffer[] = [];
  private size = 0;
  private saved = 0;

  constructor(
    private readonly file: string,
    private readonly most: number,
  ) {}

  add(piece: Buffer): void {
    if ((this.size += piece.length) > this.most) return;
    this.pieces.push(piece);
    if (this.size - this.saved > 16 * BLOCK) this.save();
  }

  save(): string {
    if (this.size > this.most)
      throw new Error(`it is a zip behind over ${this.most >> 20} MiB of other data`);
    this.saved = this.size;
    for (const piece of this.pieces.splice(0)) appendFileSync(this.file, piece);
    return this.file;
  }

  remove(): void {
    if (this.saved) rmSync(this.file, { force: true });
  }
}
