import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** The Encoding Standard's "decode": UTF-8, unless a byte-order mark says UTF-16. */
export const decode: (bytes: Uint8Array) => string = legacyHookDecode;

/** For a file that is only read: each kind of line ending becomes a line feed. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r\n?/g, '\n');
}
