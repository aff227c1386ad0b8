// The runner's `_actions` folder, where it has unpacked each remote action as OWNER/NAME/REF.
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { parseManifest, type Document, type Step } from './manifest.js';

const MANIFESTS = ['action.yml', 'action.yaml'];
const ENTRIES = [...MANIFESTS, 'Dockerfile', 'dockerfile'];
/** The runner would follow `..` into another download. */
const DOTS = /(^|[/@])\.\.?([/@]|$)/;
const REFERENCE = /^([\w.*-]+\/[\w.*-]+)((?:\/[\w.+*-]+)*)\/?@([^\s/@\\$]+(?:\/[^\s/@\\$]+)*)$/;

export interface Reference {
  repository: string;
  /** Empty, or with a slash in front. */
  path: string;
  ref: string;
}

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

/** `$/path` is in the repository of the composite that names it. */
export function parseReference(uses: string, within?: Reference): Reference | undefined {
  const full = within && uses.startsWith('$/') ? `${within.repository}${uses.slice(1)}@${within.ref}` : uses;
  const [, repository, path = '', ref] = REFERENCE.exec(full) ?? [];
  return repository && ref && !DOTS.test(full) ? { repository, path, ref } : undefined;
}

export function manifestIn(folder: string): string | undefined {
  const path = MANIFESTS.map((name) => join(folder, name)).find(existsSync);
  return path && readFileSync(path, 'utf8');
}

export function usesIn({ runs }: Document): (string | undefined)[] {
  return Array.isArray(runs.steps) ? (runs.steps as Step[]).map(({ uses }) => uses?.toString()) : [];
}

/** A download may be a symlink into a cache that other jobs share, so that is copied first. */
function* foldersIn(folder: string, isDownload = true): Generator<string, undefined> {
  const entries = readdirSync(folder, { withFileTypes: true });
  const links = entries.filter((entry) => entry.isSymbolicLink()).map(({ name }) => join(folder, name));
  for (const link of links) {
    const target = realpathSync(link);
    unlinkSync(link);
    cpSync(target, link, { recursive: true, dereference: true });
    if (isDownload) writeFileSync(`${link}.completed`, '');
  }
  if (links.length) return yield* foldersIn(folder, isDownload);
  const isAction = entries.some(({ name }) => ENTRIES.includes(name));
  if (isAction) yield folder;
  for (const entry of entries)
    if (entry.isDirectory()) yield* foldersIn(join(folder, entry.name), isDownload && !isAction);
}

export class Downloads {
  /** The actions that the job's steps name, and all that those use, by folder. */
  readonly named = new Map<string, Action>();

  constructor(
    readonly top: string,
    private readonly isTrusted: (name: string) => boolean,
  ) {}

  /** As `owner/name`. */
  repositories(): string[] {
    const owners = readdirSync(this.top).filter((owner) => !owner.startsWith('_'));
    return owners.flatMap((owner) => readdirSync(join(this.top, owner)).map((name) => `${owner}/${name}`));
  }

  /** Each folder that the runner would take for an action. */
  foldersOf(repository: string): string[] {
    return [...foldersIn(join(this.top, repository))];
  }

  downloadOf({ repository, ref }: Reference): string {
    return join(this.top, repository, ref);
  }

  /** The worker's log has `***` where a name holds a secret, and no name for the workflow's own repository. */
  addStep(uses: string): Action[] {
    const reference = parseReference(uses, { repository: '***/***', path: '', ref: '***' });
    if (!reference) throw new Error(`the step \`uses: ${uses}\` is not understood`);
    const wanted = `${reference.repository}/${reference.ref}${reference.path}`;
    if (!wanted.includes('*')) return [this.add(reference)];
    const pattern = new RegExp(`^${wanted.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '[^/]*')}$`);
    return this.repositories().flatMap((repository) =>
      this.foldersOf(repository).flatMap((folder) => {
        if (!pattern.test(relative(this.top, folder))) return [];
        const download = join(folder, reference.path.replace(/[^/]+/g, '..'));
        const ref = relative(join(this.top, repository), download);
        return this.add({ repository, ref, path: folder.slice(download.length) });
      }),
    );
  }

  private add(reference: Reference, parent?: Action): Action {
    const folder = this.downloadOf(reference) + reference.path;
    const name = (reference.repository + reference.path).toLowerCase();
    const action: Action = this.named.get(folder) ?? {
      name,
      reference,
      folder,
      parents: new Set(),
      children: [],
    };
    this.named.set(folder, action);
    action.parents.add(parent);
    if (action.document ?? action.unreadable) return action;
    try {
      if (!existsSync(folder)) throw new Error('the runner has not downloaded it');
      // A ref with a slash can be unpacked over a part of another, after the runner has read the manifest there.
      for (let path = folder; path !== this.top; path = dirname(path))
        if (path !== this.downloadOf(reference) && existsSync(`${path}.completed`))
          throw new Error('another download overlaps it');
      const text = manifestIn(folder);
      // Parsing is most of the cost, and a trusted action matters only for what it uses.
      if (!parent && this.isTrusted(name) && !text?.includes('composite')) return action;
      action.document = parseManifest(text);
      action.children = usesIn(action.document).map((uses = '') => {
        const child = parseReference(uses, reference);
        return child && this.add(child, action);
      });
    } catch (error) {
      action.unreadable = error;
    }
    return action;
  }
}
