// Finds any number of byte strings in one pass. It reads a sample at every few places, and compares in full only where
// the sample is a needle's.

const hashAt = (view: DataView, at: number, factor: number): number =>
  Math.imul(view.getInt32(at, true), factor);
const slotOf = (hash: number): number => hash >>> 14;
const isBreak = (byte: number | undefined): boolean => byte === 10 || byte === 13;
const isHit = (view: DataView, at: number, slots: Uint8Array, factor: number): number =>
  slots[slotOf(hashAt(view, at, factor))] ?? 0;

/** Every byte passes through here. Four samples at once, with one branch, take about half as long as one by one. */
function skipMisses(view: DataView, from: number, stride: number, slots: Uint8Array, factor: number): number {
  let at = from;
  for (const last = view.byteLength - 4 - 3 * stride; at <= last; at += 4 * stride) {
    const early = isHit(view, at, slots, factor) | isHit(view, at + stride, slots, factor);
    const late = isHit(view, at + 2 * stride, slots, factor) | isHit(view, at + 3 * stride, slots, factor);
    if (early | late) break;
  }
  return at;
}

/** Further line breaks are passed over, since `base64` wraps its output. */
function runsOn(data: Buffer, from: number, needle: Buffer, offset: number, step: 1 | -1): boolean {
  for (let at = from, index = offset; index >= 0 && index < needle.length; at += step) {
    if (data[at] === needle[index]) index += step;
    else if (!isBreak(data[at])) return false;
  }
  return true;
}

export class Needles<Tag> {
  private readonly slots = new Uint8Array(slotOf(-1) + 1);
  private readonly anchors = new Map<number, { needle: Buffer; offset: number; tag: Tag }[]>();
  /** A multiplicative hash. Shifted, it drops the fourth byte. */
  private readonly factor: number;

  constructor(
    private readonly width: 3 | 4,
    private readonly stride: number,
  ) {
    this.factor = 0x9e3779b1 << (8 * (4 - width));
  }

  /** A needle is sure to be met once it has been added at `stride` offsets in a row. */
  add(needle: Buffer, offset: number, tag: Tag): void {
    const hash = Math.imul(needle.readIntLE(offset, this.width), this.factor);
    this.slots[slotOf(hash)] = 1;
    this.anchors.set(hash, [...(this.anchors.get(hash) ?? []), { needle, offset, tag }]);
  }

  search(data: Buffer, found: (tag: Tag, at: number) => void): void {
    const { slots, factor, stride } = this;
    const view = new DataView(data.buffer, data.byteOffset, data.length);
    for (let at = 0; (at = skipMisses(view, at, stride, slots, factor)) <= data.length - 4;) {
      for (const end = Math.min(at + 4 * stride, data.length - 3); at < end; at += stride) {
        if (!isHit(view, at, slots, factor)) continue;
        for (const { needle, offset, tag } of this.anchors.get(hashAt(view, at, factor)) ?? [])
          if (runsOn(data, at, needle, offset, 1) && runsOn(data, at, needle, offset, -1)) found(tag, at);
      }
    }
  }
}
