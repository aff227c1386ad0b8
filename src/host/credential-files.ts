// Finds the credentials in a HOME without following a link.
import { isUtf8 } from 'node:buffer';
import { closeSync, constants, fstatSync, lstatSync, openSync, readFileSync, type Stats } from 'node:fs';
import { codeOf, FactError } from '../protocol/errors.js';
import type { Name } from '../protocol/sweep.js';
import { CREDENTIAL_LOCATIONS, type CredentialLocation } from './credential-locations.js';
import { nameOf, textOf, type Folder } from './deletion/folder.js';
import { descend, openConfigured } from './deletion/locate.js';

export interface CredentialFile {
  /** Open only during the visit. */
  parent: Folder;
  name: Name;
  /** For a file that holds settings too: what should stay, and the file that it was read from. */
  rest?: { bytes: Buffer; stat: Stats };
}

const MAX_BYTES = 1024 * 1024;

/** Undefined for what is no plain file, is too large or may not be read. */
function read(parent: Folder, name: Name): { bytes: Buffer; stat: Stats } | undefined {
  let descriptor;
  try {
    // A pipe under that name would otherwise block the open for ever.
    descriptor = openSync(parent.at(name), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const stat = fstatSync(descriptor);
    return stat.isFile() && stat.size <= MAX_BYTES ? { bytes: readFileSync(descriptor), stat } : undefined;
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function examine(
  parent: Folder,
  name: Name,
  { strip }: CredentialLocation,
): CredentialFile | 'link' | undefined {
  const entry = lstatSync(parent.at(name), { throwIfNoEntry: false });
  if (!entry) return undefined;
  if (!strip) return { parent, name };
  if (entry.isSymbolicLink()) return 'link';
  const file = read(parent, name);
  if (!file) return { parent, name };
  const encoding = isUtf8(file.bytes) ? 'utf8' : 'latin1';
  const text = file.bytes.toString(encoding);
  const rest = strip(text);
  if (rest === text) return undefined;
  return {
    parent,
    name,
    rest: rest.trim() ? { bytes: Buffer.from(rest, encoding), stat: file.stat } : undefined,
  };
}

function isPrivateKey(ssh: Folder, name: Name): boolean {
  if (/^(authorized_keys|known_hosts|config$)/.test(name) || !ssh.entry(name)?.isFile()) return false;
  const text = read(ssh, name)?.bytes.toString('latin1') ?? '';
  return /^\s*(-----BEGIN [A-Z ]*PRIVATE KEY-----|PuTTY-User-Key-File)/.test(text);
}

export interface Unvisited {
  /** Links, and closed folders whose credentials have no fixed name. */
  unseen: string[];
  /** Where a credential may lie in a folder that is closed to this user. */
  closed: { folder: string; name: Name }[];
}

export function visitCredentials(home: Folder, visit: (file: CredentialFile) => void): Unvisited {
  const closed: Unvisited['closed'] = [];
  const unseen = new Set<string>();
  const inside = (steps: string[], name: Name | undefined, use: (folder: Folder) => void): void => {
    try {
      descend(home.open('.'), steps)?.within(use);
    } catch (error) {
      if (!(error instanceof FactError) && codeOf(error) !== 'EACCES') throw error;
      const folder = textOf(home.pathOf(steps.join('/')));
      if (name && codeOf(error) === 'EACCES') closed.push({ folder, name });
      else unseen.add(folder);
    }
  };
  for (const location of CREDENTIAL_LOCATIONS) {
    const steps = location.path.split('/');
    const name = nameOf(steps.pop() ?? '');
    inside(steps, name, (parent) => {
      const found = examine(parent, name, location);
      if (found === 'link') unseen.add(textOf(parent.pathOf(name)));
      else if (found) visit(found);
    });
  }
  inside(['.ssh'], undefined, (parent) => {
    for (const name of parent.list()) if (isPrivateKey(parent, name)) visit({ parent, name });
  });
  return { unseen: [...unseen], closed };
}

/** The paths of the credentials in `home`. Empty too when it cannot be read. */
export function credentialsIn(home: string, uid = process.getuid?.() ?? -1): string[] {
  const paths: string[] = [];
  try {
    openConfigured(home, 'HOME', uid)?.within((folder) =>
      visitCredentials(folder, ({ parent, name }) => paths.push(textOf(parent.pathOf(name)))),
    );
  } catch {
    // What was found up to here still counts.
  }
  return paths;
}
