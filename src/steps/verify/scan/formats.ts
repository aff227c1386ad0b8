// Tells packed data by its first bytes, whatever its name. Only brotli and disk images, which have none, go by name.
import { isUtf8 } from 'node:buffer';
import { BLOCK, REACH } from './bytes.js';

export const HEAD_BYTES = 512;

/** As patterns over Latin-1. The first match counts. */
const MAGIC = {
  tar: '[^]{257}ustar[\\0 ]',
  gzip: '\x1f\x8b\x08',
  zip: 'PK\x03\x04',
  xz: '\xfd7zXZ\0',
  lzma: ']\0\0(?:[\x01\x02\x04\x08\x10 @\x80]\0|\0[\x01\x02\x04])(?:\xff{8}|[^]{5}\0{3})\0',
  zstd: '\\(\xb5/\xfd|P\\*M\x18',
  bzip2: 'BZh[1-9]1AY&SY',
  lz4: '\x04"M\x18|\x02!L\x18',
  lzip: 'LZIP\x01',
  compress: '\x1f\x9d[\x89-\x90]',
  ar: '!<arch>\n',
  rpm: '\xed\xab\xee\xdb',
  cpio: '07070[12][\\dA-Fa-f]{104}',
  'a rare kind of cpio': '070707[0-7]{70}|07070X[\\dA-Fa-f]{8}\0',
  '7z': "7z\xbc\xaf'\x1c",
  rar: 'Rar!\x1a\x07',
  lzop: '\x89LZO\0',
  cab: 'MSCF\0{4}',
  xar: 'xar!\0\x1c',
  squashfs: 'hsqs[^]{24}\x04\0',
  AppImage: '\x7fELF[^]{4}AI[\x01\x02]',
};
const SUFFIX = { brotli: /\.(br|brotli)$/i, dmg: /\.dmg$/i, iso: /\.iso$/i, msi: /\.msi$/i };

export type Format = keyof typeof MAGIC | keyof typeof SUFFIX;

const ANY = Object.values(MAGIC).join(')|(');
const AT_START = new RegExp(`^(?:(${ANY}))`);
const AFTER_LINE = new RegExp(`\n(?:(${ANY}))`);

const isText = (head: Buffer): boolean =>
  head.every((byte) => byte >= 32 || (byte >= 9 && byte <= 13)) &&
  (head.length >= HEAD_BYTES || isUtf8(head));

export function formatOf(head: Buffer, name: string): Format | undefined {
  const groups = AT_START.exec(head.toString('latin1', 0, HEAD_BYTES))?.slice(1);
  if (groups) return Object.keys(MAGIC)[groups.findIndex(Boolean)] as Format;
  const [named] = Object.entries(SUFFIX).find(([, suffix]) => suffix.test(name)) ?? [];
  // `.br` also marks texts in Breton.
  return named && !isText(head) ? (named as Format) : undefined;
}

/** Looks for what an installer has behind its script, which begins on a line of its own. */
export class Script {
  payloadAt = Infinity;
  isPayloadZip = false;
  private binaryAt = Infinity;

  constructor(private readonly isShell: boolean) {}

  static of(head: Buffer): Script | undefined {
    const [line] = /^#!.*/.exec(head.toString('latin1', 0, 128)) ?? [];
    return line === undefined ? undefined : new Script(/[/ ](ba|da|a|k|z)?sh\b/.test(line));
  }

  search(block: Buffer, offset: number): void {
    // The pattern is slow. A payload has a NUL near its start, or is so small that it lies in the last block.
    if (this.payloadAt < Infinity || (block.length === REACH + BLOCK && !block.includes(0))) return;
    const found = AFTER_LINE.exec(block.toString('latin1'));
    if (found)
      [this.payloadAt, this.isPayloadZip] = [offset + found.index + 1, found[0] === `\n${MAGIC.zip}`];
    if (block.includes(0)) this.binaryAt = Math.min(this.binaryAt, offset + block.indexOf(0));
  }

  /** Other languages may have a NUL in a string, but a shell cannot read one. */
  get hasUnknownPayload(): boolean {
    return this.isShell && this.binaryAt < this.payloadAt;
  }
}
