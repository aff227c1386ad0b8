// A sandbox's mask is a lower layer of its overlays. Overlayfs reads it by extended attributes, which Node cannot set.
// So it is written as a pax archive, for GNU tar to unpack.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Stats } from 'node:fs';
import { CLEAN_ENV, programPath } from '../../host/programs.js';
import { messageOf } from '../../protocol/errors.js';

export interface Member {
  like: Pick<Stats, 'uid' | 'gid' | 'mode' | 'mtimeMs'>;
  /** A file's bytes, or a symlink's target. A folder has neither. */
  content?: Buffer | string;
  overlay?: { opaque: 'y' } | { redirect: string };
}

/** Takes each folder before what is in it. Gives what went wrong, if anything did. */
export type Unpack = (members: [string, Member][]) => Promise<string>;

const OPTIONS = ['--xattrs', '--xattrs-include=trusted.*', '--numeric-owner', '--warning=no-timestamp'];
const BLOCK = 512;

function blocks(type: string, mode: number, data: Buffer): Buffer[] {
  const header = Buffer.alloc(BLOCK);
  const fields = { 100: mode & 0o1777, 108: 0, 116: 0, 124: data.length, 136: 0 };
  for (const [offset, value] of Object.entries(fields)) header.write(value.toString(8), Number(offset));
  header.write(`        ${type}`, 148);
  header.write('ustar\x0000', 257);
  header.write(`${header.reduce((sum, byte) => sum + byte, 0).toString(8)}\0`, 148);
  return [header, data, Buffer.alloc(-data.length & (BLOCK - 1))];
}

/** A record starts with its own length. */
function record([key, value]: [string, unknown]): string {
  const rest = ` ${key}=${String(value)}\n`;
  const length = Buffer.byteLength(rest);
  return `${length + String(length + String(length).length).length}${rest}`;
}

function packed([path, { like, content, overlay }]: [string, Member]): Buffer[] {
  const isLink = typeof content === 'string';
  const fields: Record<string, unknown> = { path, uid: like.uid, gid: like.gid, mtime: like.mtimeMs / 1000 };
  if (isLink) fields.linkpath = content;
  for (const [name, value] of Object.entries(overlay ?? {}))
    fields[`SCHILY.xattr.trusted.overlay.${name}`] = value;
  return [
    ...blocks('x', 0, Buffer.from(Object.entries(fields).map(record).join(''))),
    ...blocks(isLink ? '2' : content ? '0' : '5', like.mode, isLink || !content ? Buffer.alloc(0) : content),
  ];
}

/** tar starts at once, while the launcher is still working the mask out. */
export function startTar(cwd: string): Unpack {
  const tar = spawn(programPath('tar'), ['-xpf', '-', ...OPTIONS], { cwd, env: CLEAN_ENV });
  // It only warns of an attribute that it cannot set, and the mask would then hide nothing.
  let warnings = '';
  const fault = once(tar, 'close').then(([code]) => warnings || (code === 0 ? '' : 'tar failed'), messageOf);
  tar.stderr.on('data', (text) => (warnings += String(text)));
  tar.stdin.on('error', () => undefined);
  return (members) => {
    tar.stdin.end(Buffer.concat([...members.flatMap(packed), Buffer.alloc(2 * BLOCK)]));
    return fault;
  };
}
