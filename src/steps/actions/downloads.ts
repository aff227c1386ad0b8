// The runner's `_actions` folder, where it has unpacked each remote action as OWNER/NAME/REF.
import * as fs from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { lineFor, type ActionLine } from '../../policy/grants.js';
import { tryTo } from '../../protocol/errors.js';
import { parseReference, type Reference } from './job.js';
import { formatManifest, parseManifest, type Document } from './manifest.js';

const MANIFESTS = ['action.yml', 'action.yaml'];
const ENTRIES = [...MANIFESTS, 'Dockerfile', 'dockerfile'];

export interface Action {
  /** `owner/name` and its path, in lower case. */
  name: string;
  reference: Reference;
  folder: string;
  /** The composites that use it, and `undefined` for a step of the workflow. */
  parents: Set<Action | undefined>;
  /** By the number of the step. */
  children: (Action | undefined)[];
  document?: Document;
  unreadable?: unknown;
}

/** It, and all that it uses at any depth. */
export function familyOf(action: Action): Action[] {
  const family = new Set([action]);
  for (const { children } of family) for (const child of children) if (child) family.add(child);
  return [...family];
}

export function manifestIn(folder: string): string | undefined {
  const path = MANIFESTS.map((name) => join(folder, name)).find(fs.existsSync);
  return path && fs.readFileSync(path, 'utf8');
}

function usesIn({ runs }: Document): string[] {
  return Array.isArray(runs.steps) ? runs.steps.map(({ uses }: { uses?: string }) => String(uses)) : [];
}

/**
 * The `uses:` that the job must name itself, since the runner downloads what a local composite uses only when its step
 * starts. `read` gives the manifest in a folder of the workspace.
 */
export function unnamedUses(
  steps: string[],
  lines: ActionLine[],
  read: (folder: string) => string | undefined,
): string[] {
  const all = new Set(steps);
  for (const uses of all) {
    // The runner will say what is wrong with one that cannot be read.
    const inner = uses.startsWith('./') ? tryTo(() => usesIn(parseManifest(read(uses)))) : [];
    for (const each of inner ?? []) all.add(each);
  }
  const downloads = steps.map((uses) => uses.replace(/^([^/]+\/[^/]+)\/.*@/, '$1@'));
  return [...all].filter((uses) => {
    const { repository, ref = '' } = parseReference(uses) ?? {};
    if (!repository || steps.includes(uses)) return false;
    return !downloads.includes(`${repository}@${ref}`) || !lineFor(lines, repository.toLowerCase()).trusted;
  });
}

function copyLinked(link: string, isDownload: boolean): fs.Stats {
  fs.renameSync(link, `${link}.link`);
  fs.cpSync(`${link}.link`, link, { recursive: true, dereference: true });
  fs.unlinkSync(`${link}.link`);
  if (isDownload) fs.writeFileSync(`${link}.completed`, '');
  return fs.statSync(link);
}

export class Downloads {
  /** The actions that the job's steps name, and all that those use, by folder. */
  readonly named = new Map<string, Action>();
  /** Each `action.yml` as it was, or null if there was none. */
  readonly originals: Record<string, string | null> = {};

  /** All reading and writing goes through `handle`, which is another way to `top`. */
  constructor(
    readonly top: string,
    readonly isTrusted: (name: string) => boolean,
    private readonly handle = top,
  ) {}

  /** As `owner/name`. */
  repositories(): string[] {
    const namesIn = (folder: string): string[] => fs.readdirSync(join(this.handle, folder));
    const owners = namesIn('.').filter((owner) => !owner.startsWith('_'));
    return owners.flatMap((owner) => namesIn(owner).map((name) => `${owner}/${name}`));
  }

  /** Each that the runner would take for an action. A symlink into a cache that other jobs share becomes a copy. */
  foldersIn(folder: string, isAboveRef = true): string[] {
    const entries = fs.readdirSync(this.at(folder), { withFileTypes: true });
    const isAction = entries.some(({ name }) => ENTRIES.includes(name));
    const inner = entries.flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      const found = entry.isSymbolicLink() ? copyLinked(this.at(path), isAboveRef) : entry;
      return found.isDirectory() ? this.foldersIn(path, isAboveRef && !isAction) : [];
    });
    return isAction ? [folder, ...inner] : inner;
  }

  downloadOf({ repository, ref }: Reference): string {
    return join(this.top, repository, ref);
  }

  /** Null only deletes. */
  write(path: string, text: string | null): void {
    if (fs.existsSync(this.at(path))) fs.unlinkSync(this.at(path));
    else fs.mkdirSync(this.at(dirname(path)), { recursive: true });
    if (text !== null) fs.writeFileSync(this.at(path), text, { flag: 'wx' });
  }

  /** The runner prefers `action.yml` to `action.yaml` and to a Dockerfile. */
  replaceManifest(folder: string, manifest: object): void {
    const path = join(folder, 'action.yml');
    this.originals[path] = fs.existsSync(this.at(path)) ? fs.readFileSync(this.at(path), 'utf8') : null;
    this.write(path, formatManifest(manifest));
  }

  /** The worker's log has `***` where a name holds a secret, and no name for the workflow's own repository. */
  addStep(uses: string): Action[] {
    const reference = parseReference(uses, { repository: '***/***', path: '', ref: '***' });
    if (!reference) throw new Error(`the step \`uses: ${uses}\` is not understood`);
    const wanted = `${reference.repository}/${reference.ref}${reference.path}`;
    if (!wanted.includes('*')) return [this.add(reference)];
    const pattern = new RegExp(`^${wanted.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '[^/]*')}$`);
    return this.repositories().flatMap((repository) =>
      this.foldersIn(join(this.top, repository)).flatMap((folder) => {
        if (!pattern.test(relative(this.top, folder))) return [];
        const download = join(folder, reference.path.replace(/[^/]+/g, '..'));
        const ref = relative(join(this.top, repository), download);
        return this.add({ repository, ref, path: folder.slice(download.length) });
      }),
    );
  }

  private at(path: string): string {
    return this.handle + path.slice(this.top.length);
  }

  private add(reference: Reference, parent?: Action): Action {
    const folder = this.downloadOf(reference) + reference.path;
    const name = (reference.repository + reference.path).toLowerCase();
    const unread: Action = { name, reference, folder, parents: new Set(), children: [] };
    const action = this.named.get(folder) ?? unread;
    this.named.set(folder, action);
    action.parents.add(parent);
    if (action.document ?? action.unreadable) return action;
    try {
      if (!fs.existsSync(this.at(folder))) throw new Error('the runner has not downloaded it');
      // A ref with a slash can be unpacked over a part of another, after the runner has read the manifest there.
      for (let path = folder; path !== this.top; path = dirname(path))
        if (path !== this.downloadOf(reference) && fs.existsSync(this.at(`${path}.completed`)))
          throw new Error('another download overlaps it');
      const text = manifestIn(this.at(folder));
      // Parsing is most of the cost, and a trusted action matters only for what it uses.
      if (!parent && this.isTrusted(name) && !text?.includes('composite')) return action;
      action.document = parseManifest(text);
      action.children = usesIn(action.document).map((uses) => {
        const child = parseReference(uses, reference);
        return child && this.add(child, action);
      });
    } catch (error) {
      action.unreadable = error;
    }
    return action;
  }
}
