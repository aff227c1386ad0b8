// Finds the credential files in a HOME without following a link, and reads the logins in them.
import { isUtf8 } from 'node:buffer';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { unescape } from 'node:querystring';
import { codeOf, FactError, tryTo } from '../protocol/errors.js';
import type { Name, Target } from '../protocol/wipe.js';
import { CREDENTIAL_LOCATIONS, WHOLE_FILE, type CredentialLocation } from './credential-locations.js';
import { descend, nameOf, openConfigured, textOf, type Folder } from './deletion/folder.js';
import { withOpenFile } from './pinned.js';
import { isRoot } from './programs.js';
import { writeWhole } from './stored.js';

interface Contents {
  bytes: Buffer;
  stat: fs.Stats;
}

export interface CredentialFile {
  /** Open only during the visit. */
  parent: Folder;
  name: Name;
  /** For a file that holds settings too: what should stay, and the file that it was read from. */
  rest?: Contents;
}

const MAX_BYTES = 1024 * 1024;
const NO_KEY = /^(authorized_keys|known_hosts|config$)/;
const PRIVATE_KEY = /^\s*(-----BEGIN [A-Z ]*PRIVATE KEY-----|PuTTY-User-Key-File)/;

/** Undefined for what is no plain file, is too large or may not be read. */
function read(path: string | Buffer): Contents | undefined {
  const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants;
  const contentsOf = (descriptor: number): Contents | undefined => {
    const stat = fs.fstatSync(descriptor);
    return stat.isFile() && stat.size <= MAX_BYTES ? { bytes: fs.readFileSync(descriptor), stat } : undefined;
  };
  // A pipe under that name would otherwise block the open for ever.
  return tryTo(() => withOpenFile(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK, contentsOf));
}

export function rewrite(path: string | Buffer, { bytes, stat }: Contents, mode = stat.mode): void {
  writeWhole(path, bytes, mode & 0o777, isRoot() ? stat : undefined);
}

const encodingOf = (bytes: Buffer): BufferEncoding => (isUtf8(bytes) ? 'utf8' : 'latin1');

const isPrivateKey = (bytes?: Buffer): boolean => PRIVATE_KEY.test(bytes?.toString('latin1') ?? '');

/** Undefined for a file that holds settings alone. */
function examine(parent: Folder, name: Name, { strip }: CredentialLocation): CredentialFile | undefined {
  const file = strip && read(parent.at(name));
  if (!file) return { parent, name };
  const encoding = encodingOf(file.bytes);
  const text = file.bytes.toString(encoding);
  const rest = strip(text);
  if (rest === text) return undefined;
  return { parent, name, rest: rest.trim() ? { ...file, bytes: Buffer.from(rest, encoding) } : undefined };
}

export interface Unvisited {
  /** Links, and closed folders whose credentials have no fixed name. */
  unseen: string[];
  /** Where a credential may lie in a folder that is closed to this user. */
  closed: Target[];
}

type Visit = (file: CredentialFile) => void;

/** `home` may be only the part of a HOME that lies at `below`. */
export function visitCredentials(home: Folder, visit: Visit, below: string[] = []): Unvisited {
  const { unseen, closed }: Unvisited = { unseen: [], closed: [] };
  const inside = (steps: string[], name: Name | undefined, use: (folder: Folder) => void): void => {
    if (below.some((step, index) => step !== steps[index])) return;
    try {
      descend(home.open('.'), steps.slice(below.length))?.within(use);
    } catch (error) {
      if (!(error instanceof FactError) && codeOf(error) !== 'EACCES') throw error;
      const folder = textOf(home.pathOf(steps.join('/')));
      if (name && codeOf(error) === 'EACCES') closed.push({ folder, names: [name], keep: [] });
      else unseen.push(folder);
    }
  };
  for (const location of CREDENTIAL_LOCATIONS) {
    const steps = location.path.split('/');
    const name = nameOf(steps.pop() ?? '');
    inside(steps, name, (parent) => {
      const entry = fs.lstatSync(parent.at(name), { throwIfNoEntry: false });
      const isUnseen = location.strip && entry?.isSymbolicLink();
      if (isUnseen) unseen.push(textOf(parent.pathOf(name)));
      const found = entry && !isUnseen && examine(parent, name, location);
      if (found) visit(found);
    });
  }
  inside(['.ssh'], undefined, (parent) => {
    for (const name of parent.list()) {
      if (NO_KEY.test(name) || !parent.entry(name)?.isFile()) continue;
      if (isPrivateKey(read(parent.at(name))?.bytes)) visit({ parent, name });
    }
  });
  return { unseen, closed };
}

/** The paths of the credentials in `home`. Empty too when it cannot be read. */
export function credentialsIn(home: string, uid = process.getuid?.() ?? -1): string[] {
  const paths: string[] = [];
  const visit: Visit = ({ parent, name }) => paths.push(textOf(parent.pathOf(name)));
  // What was found before a failure still counts.
  tryTo(() => openConfigured(home, 'HOME', uid)?.within((folder) => visitCredentials(folder, visit)));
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
  stat: fs.Stats;
  /** Absent for a file that is too large, or closed to this user. */
  bytes?: Buffer;
  location: Partial<CredentialLocation>;
}

/** What a file is to hold once the logins that `before` lacks are gone. Undefined if it has none. */
export function withoutNewLogins(
  bytes: Buffer,
  before: Buffer,
  location: LoginFile['location'],
): Buffer | undefined {
  const { strip } = location;
  if (bytes.equals(before)) return undefined;
  if (!strip) return before;
  const encoding = encodingOf(bytes);
  const text = bytes.toString(encoding);
  const old = before.toString(encoding);
  const known = loginsIn(old, location);
  const isNew = strip(old) === old || loginsIn(text, location).some((login) => !known.includes(login));
  if (strip(text) === text || !isNew) return undefined;
  // Settings that were appended stay, since they may be an admin's.
  const added = text.startsWith(old) ? strip(text.slice(old.length)) : '';
  return added.trim() ? Buffer.from(old + added, encoding) : before;
}

/** A file, or the files in a folder. This follows links, as the tool that owns them does. */
function loginFilesAt(given: string, location: Partial<CredentialLocation>, depth = 2): LoginFile[] {
  const path = tryTo(() => fs.realpathSync(given));
  const stat = path && tryTo(() => fs.statSync(path));
  // It is missing, or out of this user's reach.
  if (!stat) return [];
  if (stat.isFile()) return [{ path, stat, bytes: read(path)?.bytes, location }];
  const names = stat.isDirectory() && depth > 0 ? tryTo(() => fs.readdirSync(path)) : [];
  return names?.flatMap((name) => loginFilesAt(join(path, name), location, depth - 1)) ?? [];
}

/** The files that the `credentials` wipe knows, whether they hold a login or not. */
export function loginFilesUnder(home: string): LoginFile[] {
  const keys = loginFilesAt(join(home, '.ssh'), { logins: WHOLE_FILE }, 1);
  return [
    ...CREDENTIAL_LOCATIONS.flatMap((location) => loginFilesAt(join(home, location.path), location)),
    ...keys.filter(({ bytes }) => isPrivateKey(bytes)),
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
