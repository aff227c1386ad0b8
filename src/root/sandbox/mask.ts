// A sandbox's mask is a lower layer of its overlays. Overlayfs reads it by extended attributes, which Node cannot set.
// So it is written as a pax archive, for GNU tar to unpack.
import { writeFileSync } from 'node:fs';
import { runProgram } from '../../host/programs.js';
import type { Member } from './description.js';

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

/** `members` have each folder before what is in it. */
export async function writeMask(folder: string, members: Map<string, Member>): Promise<void> {
  const archive = [...[...members].flatMap(packed), Buffer.alloc(2 * BLOCK)];
  writeFileSync(`${folder}/mask.tar`, Buffer.concat(archive));
  const options = ['--xattrs', '--xattrs-include=trusted.*', '--numeric-owner', '--warning=no-timestamp'];
  const { code, stderr } = await runProgram('tar', ['-xpf', 'mask.tar', ...options], { cwd: folder });
  // tar only warns of an attribute that it cannot set, and the mask would then hide nothing.
  if (code !== 0 || stderr) throw new Error(stderr.trim().split('\n')[0]);
}
