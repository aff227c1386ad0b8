// Root edits `.env` in a directory that the runner's user controls, so no name in it may lead root elsewhere.
import * as fs from 'node:fs';
import { codeOf, messageOf } from '../../protocol/errors.js';
import type { Account } from '../../protocol/installed.js';
import { readOpened, withOpenFile } from '../pinned.js';
import { writeWhole } from '../stored.js';

const MAX_BYTES = 1024 * 1024;
const { O_RDONLY, O_DIRECTORY, O_NOFOLLOW, O_NONBLOCK, O_NOCTTY } = fs.constants;

interface EnvFile extends Pick<fs.Stats, 'uid' | 'gid' | 'mode'> {
  text: string;
}

/** Gives `work` a path that stays on this directory, even if it or a parent is swapped for a link meanwhile. */
function inDirectory<T>(dir: string, work: (pinned: string) => T): T {
  const descriptor = fs.openSync(dir, O_RDONLY | O_DIRECTORY);
  const pinned = `/proc/self/fd/${descriptor}`;
  try {
    if (fs.readlinkSync(pinned) !== dir) throw new Error('a link has taken the place of its directory');
    return work(pinned);
  } catch (error) {
    const cause = codeOf(error) === 'ELOOP' ? 'it is a link; replace it with a plain file' : messageOf(error);
    throw new Error(`${dir}/.env cannot be used: ${cause.replaceAll(pinned, dir)}.`, { cause: error });
  } finally {
    fs.closeSync(descriptor);
  }
}

function read(pinned: string): EnvFile | undefined {
  if (!fs.lstatSync(`${pinned}/.env`, { throwIfNoEntry: false })) return undefined;
  return withOpenFile(`${pinned}/.env`, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY, (descriptor) => {
    const bytes = readOpened(descriptor, 'it', MAX_BYTES);
    const { uid, gid, mode, nlink } = fs.fstatSync(descriptor);
    if (nlink > 1) throw new Error('it has another hard link; replace it with a copy');
    const text = bytes.toString('utf8');
    if (!Buffer.from(text).equals(bytes) || text.includes('\0')) throw new Error('it is not UTF-8 text');
    return { text, uid, gid, mode: mode & 0o666 };
  });
}

export function readEnvFile(dir: string): string {
  return inDirectory(dir, (pinned) => read(pinned)?.text ?? '');
}

/** Keeps the file's owner and mode. True if the text changed. */
export function editEnvFile(dir: string, owner: Account, edit: (text: string) => string): boolean {
  return inDirectory(dir, (pinned) => {
    const old = read(pinned) ?? { text: '', uid: owner.uid, gid: owner.gid, mode: 0o644 };
    const text = edit(old.text);
    if (text !== old.text) writeWhole(`${pinned}/.env`, text, old.mode, old);
    return text !== old.text;
  });
}
