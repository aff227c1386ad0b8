// Reads a checkout's objects as untrusted bytes. git runs in an empty repository of our own, so the checkout's config,
// index, refs, hooks and attributes play no part, and each object must hash to the name under which it was asked for.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { programPath, runProgram } from '../../../host/programs.js';
import { isWindows } from '../../../host/system.js';

const GIT = isWindows ? 'C:\\Program Files\\Git\\cmd\\git.exe' : programPath('git');
const TIMEOUT_MS = 120_000;

export const algorithmOf = (id: string): string => (id.length === 64 ? 'sha256' : 'sha1');
const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** A submodule's or a worktree's `.git` is a file that names the folder. */
export function gitFolderOf(checkout: string): string | undefined {
  const path = join(checkout, '.git');
  if (!isFile(path)) return existsSync(path) ? path : undefined;
  return resolve(checkout, readFileSync(path, 'utf8').replace('gitdir: ', '').trim());
}

export class Objects {
  private readonly store: string;
  private readonly folder: string;

  /** `commit` is only for the length of its name. */
  constructor(gitFolder: string, commit: string, scratch: string) {
    const common = join(gitFolder, 'commondir');
    this.store = resolve(gitFolder, isFile(common) ? readFileSync(common, 'utf8').trim() : '', 'objects');
    this.folder = mkdtempSync(join(scratch, 'git-'));
    mkdirSync(join(this.folder, '.git/refs'), { recursive: true });
    writeFileSync(join(this.folder, '.git/HEAD'), 'ref: refs/heads/none\n');
    if (algorithmOf(commit) === 'sha1') return;
    const config = '[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n';
    writeFileSync(join(this.folder, '.git/config'), config);
  }

  private async git(args: string[], input = '', cwd = this.folder): Promise<Buffer> {
    const env = {
      GIT_DIR: join(this.folder, '.git'),
      GIT_WORK_TREE: cwd,
      GIT_OBJECT_DIRECTORY: this.store,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_ATTR_NOSYSTEM: '1',
      HOME: join(this.folder, '.git'),
    };
    const { code, bytes, stderr } = await runProgram(GIT, args, { cwd, env, input, timeoutMs: TIMEOUT_MS });
    if (code !== 0)
      throw new Error(`git failed: ${stderr.trim().slice(0, 400) || `it ended with code ${code}`}`);
    return bytes;
  }

  /** An object that is missing is left out. One that was rewritten is an error. */
  async read(ids: string[]): Promise<Map<string, Buffer>> {
    const found = new Map<string, Buffer>();
    const wanted = [...new Set(ids)];
    const output = await this.git(['cat-file', '--batch', '--buffer'], `${wanted.join('\n')}\n`);
    let at = 0;
    for (const id of wanted) {
      const end = output.indexOf('\n', at);
      const [, type = '', size] = output.toString('latin1', at, end).split(' ');
      at = end + 1;
      if (size === undefined) continue;
      const body = output.subarray(at, at + Number(size));
      at += body.length + 1;
      if (createHash(algorithmOf(id)).update(`${type} ${size}\0`).update(body).digest('hex') !== id)
        throw new Error(`the object ${id} has been rewritten`);
      found.set(id, body);
    }
    return found;
  }

  /** Writes files as a checkout would under the `.gitattributes` among them, and gives their folder. No filter exists. */
  async checkOut(files: { path: string; id: string }[], autocrlf: boolean): Promise<string> {
    const target = mkdtempSync(join(this.folder, 'files-'));
    const entries = files.map(({ path, id }) => `100644 ${id}\t${path}\0`).join('');
    await this.git(['update-index', '-z', '--index-info'], entries, target);
    await this.git(['-c', `core.autocrlf=${String(autocrlf)}`, 'checkout-index', '--all'], '', target);
    return target;
  }
}

export interface Entry {
  name: string;
  /** From the top of the checkout. */
  path: string;
  kind: 'folder' | 'file' | 'executable' | 'symlink' | 'submodule';
  id: string;
  /** A folder's. */
  entries?: Entry[];
}

const KINDS: Record<string, Entry['kind']> = {
  40000: 'folder',
  '040000': 'folder',
  100755: 'executable',
  120000: 'symlink',
  160000: 'submodule',
};

/** A tree's names are bytes, and are held as Latin-1. */
export function onDisk(root: string, path: string): string | Buffer {
  if (!/[\x80-\xff]/.test(path)) return `${root}/${path}`;
  return Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, 'latin1')]);
}

function entriesIn(body: Buffer, parent: Entry): Entry[] {
  const text = body.toString('latin1');
  const entries: Entry[] = [];
  for (let at = 0; at < text.length;) {
    const space = text.indexOf(' ', at);
    const end = text.indexOf('\0', space);
    if (space < 0 || end < 0) throw new Error(`the tree ${parent.id} is malformed`);
    const name = text.slice(space + 1, end);
    const kind = KINDS[text.slice(at, space)] ?? 'file';
    at = end + 1 + parent.id.length / 2;
    const path = parent.path ? `${parent.path}/${name}` : name;
    entries.push({ name, path, kind, id: body.toString('hex', end + 1, at) });
  }
  return entries;
}

/** Undefined if the checkout does not have that commit. */
export async function readTree(objects: Objects, commit: string): Promise<Entry | undefined> {
  const object = (await objects.read([commit])).get(commit);
  const [, field, id] = /^(tree|object) (\w+)\n/.exec(object?.toString('latin1', 0, 80) ?? '') ?? [];
  if (!id) return undefined;
  if (field === 'object') return readTree(objects, id);
  const root: Entry = { name: '', path: '', kind: 'folder', id };
  for (let level = [root]; level.length > 0;) {
    const trees = await objects.read(level.map((folder) => folder.id));
    level = level.flatMap((folder) => {
      const tree = trees.get(folder.id);
      if (!tree) throw new Error(`the tree ${folder.id} is missing`);
      folder.entries = entriesIn(tree, folder);
      return folder.entries.filter(({ kind }) => kind === 'folder');
    });
  }
  return root;
}

export const filesOf = (entry: Entry): Entry[] => entry.entries?.flatMap(filesOf) ?? [entry];
