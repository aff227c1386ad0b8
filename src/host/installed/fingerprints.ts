import {
  existsSync,
  lstatSync,
  opendirSync,
  readlinkSync,
  realpathSync,
  statSync,
  type Dirent,
} from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../../protocol/errors.js';
import { readBounded } from '../pinned.js';
import { MAX_HASHED_BYTES, printOf } from './baseline.js';

const MAX_ENTRIES = 5000;

/** By path. What does not exist, and a folder as such, has none. */
export type Fingerprints = Record<string, string>;

/** At most `limit` entries, however many a job has made. */
export function listFolder(path: string, limit: number): Dirent[] {
  const folder = opendirSync(path);
  const entries: Dirent[] = [];
  try {
    for (let entry; entries.length < limit && (entry = folder.readSync());) entries.push(entry);
    return entries;
  } finally {
    folder.closeSync();
  }
}

/** A link to one of the system's own files, such as an enabled unit, counts by its target: packages update those. */
function contentOf(path: string, isLink: boolean): { print?: string; names?: string[] } {
  const stat = statSync(path);
  if (isLink && stat.uid === 0 && realpathSync.native(path).startsWith('/usr/'))
    return { print: realpathSync.native(path) };
  if (stat.isDirectory()) return { names: listFolder(path, MAX_ENTRIES + 1).map(({ name }) => name) };
  if (!stat.isFile()) return { print: 'special file' };
  return { print: printOf(stat, () => readBounded(path, MAX_HASHED_BYTES)) };
}

/** What the fingerprint of a plain file becomes after `edit`; null if nothing is left. Undefined if nothing changes. */
export function fingerprintAfter(path: string, edit: (text: string) => string): string | null | undefined {
  try {
    const text = readBounded(path, MAX_HASHED_BYTES).toString('latin1');
    const rest = edit(text);
    if (rest === text) return undefined;
    return rest.trim() ? printOf(statSync(path), () => Buffer.from(rest, 'latin1')) : null;
  } catch {
    return undefined;
  }
}

/** A file that its owner has closed to reading can still run, and can be opened again. */
function closedPrint(path: string): string {
  const { uid, ctimeMs } = statSync(path);
  return uid === process.getuid?.() ? `unreadable, changed ${ctimeMs}` : 'unreadable: OUT_OF_REACH';
}

/** It follows links, so it runs as the user who can change these places. */
export function fingerprintsOf(places: string[]): Fingerprints {
  const prints: Fingerprints = {};
  let visited = 0;
  const visit = (path: string, place: string): void => {
    if (++visited > MAX_ENTRIES)
      throw new Error(`${place} holds too many files to compare: over ${MAX_ENTRIES}.`);
    let link: string | undefined;
    let content: ReturnType<typeof contentOf>;
    try {
      if (lstatSync(path).isSymbolicLink()) link = `link to ${readlinkSync(path)}`;
      content = contentOf(path, link !== undefined);
    } catch (error) {
      const closed = codeOf(error) === 'EACCES';
      // What this user cannot reach does not run as this user.
      const absent = closed ? !link : codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
      const cause = closed ? 'OUT_OF_REACH' : (codeOf(error) ?? 'changing');
      // A name that is not UTF-8 is listed, but cannot be opened by that text.
      content = absent && path === place ? {} : { print: `unreadable: ${cause}` };
      if (closed && existsSync(path)) content = { print: closedPrint(path) };
    }
    const print = [link, content.print].filter(Boolean).join(', ');
    if (print) prints[path] = print;
    for (const name of content.names ?? []) visit(join(path, name), place);
  };
  for (const place of places) visit(place, place);
  return prints;
}
