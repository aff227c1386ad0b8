// A file's content, and how an honest checkout converts it.
import { createHash, hash } from 'node:crypto';
import { constants, fstatSync, readSync, type PathLike, type Stats } from 'node:fs';
import { withOpenFile } from '../../../host/pinned.js';
import { isWindows } from '../../../host/system.js';
import { filesOf, onDisk, type Entry, type Objects } from './objects.js';

const HEADER_ROOM = 32;
const BLOCK = 1 << 20;
const buffer = Buffer.allocUnsafe(HEADER_ROOM + BLOCK);
const LFS_POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:.*\n)*?oid sha256:(\w{64})\r?\n/;

/** As a blob's name, unless `plain`. Most files take one read and one call to the hash. */
export function digestOf(path: PathLike, algorithm: string, plain = false): { id: string; stat: Stats } {
  return withOpenFile(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK, (file) => {
    const stat = fstatSync(file);
    const header = plain ? '' : `blob ${stat.size}\0`;
    const start = HEADER_ROOM - header.length;
    buffer.write(header, start, 'latin1');
    let length = readSync(file, buffer, HEADER_ROOM, BLOCK, null);
    const first = buffer.subarray(start, HEADER_ROOM + length);
    if (length === stat.size) return { id: hash(algorithm, first), stat };
    const digest = createHash(algorithm).update(first);
    while ((length = readSync(file, buffer, 0, BLOCK, null)) > 0) digest.update(buffer.subarray(0, length));
    return { id: digest.digest('hex'), stat };
  });
}

/**
 * Of files that differ from their blobs, those that neither LFS nor the commit's own attributes explain. The blob is
 * converted and never the file, since git's way back drops bytes, such as all that stands in `$Id: ... $`.
 */
export async function unexplained(
  objects: Objects,
  root: string,
  differing: Entry[],
  tree: Entry,
): Promise<Entry[]> {
  if (differing.length === 0) return [];
  const attributes = filesOf(tree).filter(
    ({ name, kind }) => name === '.gitattributes' && kind !== 'symlink',
  );
  const blobs = await objects.read([...differing, ...attributes].map(({ id }) => id));
  const sha256 = (folder: string, path: string): string => digestOf(onDisk(folder, path), 'sha256', true).id;
  let left = differing.filter(({ id, path }) => {
    const pointer = LFS_POINTER.exec(blobs.get(id)?.toString('latin1', 0, 1024) ?? '');
    return !pointer || pointer[1] !== sha256(root, path);
  });
  const lost = attributes
    .filter(({ id }) => !blobs.has(id))
    .map(({ path, name }) => path.slice(0, -name.length));
  const isKnown = ({ id, path }: Entry): boolean =>
    blobs.has(id) && !lost.some((folder) => path.startsWith(folder));
  // Git for Windows converts line endings by default.
  for (const autocrlf of isWindows ? [true, false] : [false]) {
    if (left.length === 0 || (attributes.length === 0 && !autocrlf)) break;
    const files = [...left, ...attributes].filter(({ id }) => blobs.has(id));
    const expected = await objects.checkOut(files, autocrlf);
    left = left.filter((file) => !isKnown(file) || sha256(expected, file.path) !== sha256(root, file.path));
  }
  return left;
}
