// Finds the credential files in a HOME without following a link, and reads the logins in them.
import { isUtf8 } from 'node:buffer';
import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unescape } from 'node:querystring';
import { codeOf, FactError } from '../protocol/errors.js';
import type { Name } from '../protocol/sweep.js';
import { CREDENTIAL_LOCATIONS, WHOLE_FILE, type CredentialLocation } from './credential-locations.js';
import { descend, Folder, nameOf, openConfigured, textOf } from './deletion/folder.js';

export interface CredentialFile {
  /** Open only during the visit. */
  parent: Folder;
  name: Name;
  /** For a file that holds settings too: what should stay, and the file that it was read from. */
  rest?: { bytes: Buffer; stat: Stats };
}

const MAX_BYTES = 1024 * 1024;
const PRIVATE_KEY = /^\s*(-----BEGIN [A-Z ]*PRIVATE KEY-----|PuTTY-User-Key-File)/;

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

export const encodingOf = (bytes: Buffer): BufferEncoding => (isUtf8(bytes) ? 'utf8' : 'latin1');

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
  const encoding = encodingOf(file.bytes);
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
  return PRIVATE_KEY.test(text);
}

export interface Unvisited {
  /** Links, and closed folders whose credentials have no fixed name. */
  unseen: string[];
  /** Where a credential may lie in a folder that is closed to this user. */
  closed: { folder: string; name: Name }[];
}

/** `home` may be only the part of a HOME that lies at `below`. */
export function visitCredentials(
  home: Folder,
  visit: (file: CredentialFile) => void,
  below: string[] = [],
): Unvisited {
  const closed: Unvisited['closed'] = [];
  const unseen = new Set<string>();
  const inside = (steps: string[], name: Name | undefined, use: (folder: Folder) => void): void => {
    if (below.some((step, index) => step !== steps[index])) return;
    try {
      descend(home.open('.'), steps.slice(below.length))?.within(use);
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

const URL_LOGIN = /:\/\/(?:([^\s/@:]+):(?:x-oauth-basic)?|[^\s/@:]*:([^\s/@]+)|([^\s/@:]{20,}))@/g;
/** After a setting's name: a quoted value, or else the rest of the line and its first word. */
const VALUE = /["']?[ \t]*[:=][ \t]*(?:"((?:\\.|[^"\\\n])+)"|'([^'\n]+)'|(?=([^\s"'{[].*))([^\s"';&]+))/
  .source;
const IN_ANY_FILE = [
  URL_LOGIN,
  RegExp(
    `(?:token|secret|password|passphrase|auth|authident|(?:api|access|private)_?key|key-data)${VALUE}`,
    'gi',
  ),
  /(?:authorization: *\w+|bearer) +([^\s"']+)/gi,
  /(-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?-----END [A-Z ]*PRIVATE KEY-----)/g,
  // A file that is nothing but the token.
  /^\s*([\w.-]+)\s*$/g,
];
const REFERENCE = /^(\$\{|\$[A-Z_]+$|%\w+%$|https?:\/\/[^@?]*$)/;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** With what it stands for under the escapes of a URL, XML or a string, or as a password in base64. */
function withDecoded(value: string): string[] {
  const [, password = value] =
    /^(?:[\w.@-]*:)?([ -~\r\n]+)$/.exec(Buffer.from(value, 'base64').toString('latin1')) ?? [];
  return [
    value,
    password,
    unescape(value),
    value.replace(/&(amp|lt|gt|quot|apos);/g, (_, name: string) => ENTITIES[name] ?? ''),
    value.replace(/\\(.)/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped)),
  ];
}

function captured(text: string, pattern: RegExp): string[] {
  const groups = [...text.matchAll(pattern)].flatMap((match) => match.slice(1).filter(Boolean));
  return groups
    .map((group) => group.trim())
    .filter((value) => !REFERENCE.test(value))
    .flatMap(withDecoded);
}

export const urlLogins = (text: string): string[] => captured(text, URL_LOGIN);

/** The secret values in a file's text. They include that of each setting which the wipe takes out of it. */
export function loginsIn(text: string, { strip, logins }: Partial<CredentialLocation> = {}): string[] {
  const kept = new Set(strip?.(text).split('\n'));
  const wiped = strip ? text.split('\n').filter((line) => !kept.has(line)) : [];
  const all = [
    ...[...IN_ANY_FILE, ...(logins ? [logins] : [])].flatMap((pattern) => captured(text, pattern)),
    ...captured(wiped.join('\n'), RegExp(`^[ \\t]*(?://\\S*:)?[\\w.-]*key${VALUE}`, 'gim')),
  ];
  return [...new Set(all)];
}

export interface LoginFile {
  /** With no link in it. */
  path: string;
  stat: Stats;
  /** Absent for a file that is too large, or closed to this user. */
  bytes?: Buffer;
  location: Partial<CredentialLocation>;
}

/** A file, or the files in a folder. This follows links, as the tool that owns them does. */
function loginFilesAt(given: string, location: LoginFile['location'], depth = 2): LoginFile[] {
  try {
    const [path, stat] = [realpathSync(given), statSync(given)];
    if (stat.isDirectory() && depth > 0)
      return readdirSync(path).flatMap((name) => loginFilesAt(join(path, name), location, depth - 1));
    if (!stat.isFile()) return [];
    const bytes = Folder.open(dirname(path)).within((parent) => read(parent, nameOf(basename(path))))?.bytes;
    return [{ path, stat, bytes, location }];
  } catch {
    // It is missing, or out of this user's reach.
    return [];
  }
}

/** The files that the `credentials` wipe knows, whether they hold a login or not. */
export function loginFilesUnder(home: string): LoginFile[] {
  const keys = loginFilesAt(join(home, '.ssh'), { logins: WHOLE_FILE }, 1);
  return [
    ...CREDENTIAL_LOCATIONS.flatMap((location) => loginFilesAt(join(home, location.path), location)),
    ...keys.filter(({ bytes }) => PRIVATE_KEY.test(bytes?.toString('latin1') ?? '')),
  ];
}

const loginsOf = ({ bytes, location }: LoginFile): string[] =>
  bytes ? loginsIn(bytes.toString(encodingOf(bytes)), location) : [];

export const loginsAt = (path: string): string[] => loginFilesAt(path, {}, 0).flatMap(loginsOf);

/** Each login in those files. The values must never be printed or stored. */
export function loginsUnder(home: string): { path: string; value: string }[] {
  return loginFilesUnder(home).flatMap((file) => {
    const path = join(home, file.location.path ?? `.ssh/${basename(file.path)}`);
    return loginsOf(file).map((value) => ({ path, value }));
  });
}
