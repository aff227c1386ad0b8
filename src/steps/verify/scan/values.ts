// Finds any number of known values in one pass: it samples four bytes at every fifth place, which any eight bytes in a
// row must contain, and compares in full only where the sample is a value's.
import { MIN_LENGTH, spellings, type Secret } from './secrets.js';

interface Anchor {
  label: string;
  needle: Buffer;
  offset: number;
}

const STRIDE = MIN_LENGTH - 3;
const MAX_VALUE_BYTES = 8192;

const slotOf = (sample: number): number => Math.imul(sample, 0x9e3779b1) >>> 14;
const isBreak = (byte: number | undefined): boolean => byte === 10 || byte === 13;

/** At each of the three offsets, the characters that do not depend on the bytes around the value. */
function encodings(value: Buffer): string[] {
  return [0, 1, 2].flatMap((lead) =>
    (['base64', 'base64url'] as const).map((alphabet) =>
      Buffer.concat([Buffer.alloc(lead), value])
        .toString(alphabet)
        .slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + value.length) * 4) / 3)),
    ),
  );
}

function needlesFor(value: string): Buffer[] {
  const bytes = Buffer.from(value);
  const wide = Buffer.from(value, 'utf16le');
  const texts = [...spellings(value), value.replace(/[\r\n]/g, ''), ...encodings(bytes)];
  // Latin-1 gives back the bytes of a key file that is no text.
  const all = [
    ...texts.map((text) => Buffer.from(text)),
    Buffer.from(value, 'latin1'),
    wide,
    Buffer.from(wide).swap16(),
  ];
  return [...new Set(all.map((form) => form.toString('hex', 0, MAX_VALUE_BYTES)))].map((hex) =>
    Buffer.from(hex, 'hex'),
  );
}

/** Further line breaks are passed over, since `base64` wraps its output. */
function runsOn(data: Buffer, from: number, { needle, offset }: Anchor, step: 1 | -1): boolean {
  for (let at = from, index = offset; index >= 0 && index < needle.length; at += step) {
    if (data[at] === needle[index]) index += step;
    else if (!isBreak(data[at])) return false;
  }
  return true;
}

/** Gives a function that adds the labels of the secrets in `data` to `found`. */
export function valueFinder(secrets: Secret[]): (data: Buffer, found: Set<string>) => void {
  const slots = new Uint8Array(1 << 18);
  const anchors = new Map<number, Anchor[]>();
  for (const { label, value } of secrets) {
    for (const needle of needlesFor(value)) {
      // Tokens begin alike, so the anchors are at the end. A line break can split only one of the two.
      const end = needle.length - 4;
      for (let offset = end; offset >= 0 && offset > end - MIN_LENGTH - STRIDE; offset--) {
        const sample = needle.readInt32LE(offset);
        slots[slotOf(sample)] = 1;
        anchors.set(sample, [...(anchors.get(sample) ?? []), { label, needle, offset }]);
      }
    }
  }
  return (data, found) => {
    const view = new DataView(data.buffer, data.byteOffset, data.length);
    for (let at = 0, last = data.length - 4; at <= last; at += STRIDE) {
      const sample = view.getInt32(at, true);
      if (!slots[slotOf(sample)]) continue;
      for (const anchor of anchors.get(sample) ?? [])
        if (runsOn(data, at, anchor, 1) && runsOn(data, at, anchor, -1)) found.add(anchor.label);
    }
  };
}
