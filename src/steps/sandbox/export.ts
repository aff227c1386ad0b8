// Walks what a step's layer holds, copies its outputs to the real files, and lists what stays behind.
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isText, nameOf, textOf, type Folder } from '../../host/deletion/folder.js';
import { codeOf, messageOf, tryTo } from '../../protocol/errors.js';
import { isWithin } from '../../protocol/places.js';
import type { Name } from '../../protocol/wipe.js';
import { below, Copier, inside, isOpen, listed, makeAlike, makeFolder, READ, UID, WRITE } from './files.js';
import { DELETED, forEachLayer, STALE, stampOf, type Difference, type Level, type Trees } from './layer.js';
import { copyNewFolders, LONGEST_FOLDER, MOST_FOLDERS } from './new-folders.js';
import { follow } from './paths.js';
import type { Site } from './site.js';

/** `protected` is never exported, whatever `--write` names. */
type Fate = 'output' | 'layer' | 'protected';

/** One folder on each side. Without `writes`, root's view of the layer, every entry is compared. */
type Sides = Partial<Omit<Level, 'path'>> & { real: Folder };

const isClosed = (entry?: fs.Stats): boolean => !!entry?.isDirectory() && (entry.mode & READ) !== READ;

/** Whether a path is in the workspace, and can be given as text. */
export const isPlainlyIn = ({ workspace }: Site, path: Name): boolean =>
  isWithin(workspace, textOf(path)) && isText(path);

export class Export {
  readonly behind: Difference[] = [];
  /** Without a stamp, a path is as the export has left it. */
  readonly covered = new Map<Name, string | undefined>();
  /** New folders, and what tar has copied into them. The layer covers that too, unless it forgets them. */
  readonly filled: { folders: Name[]; copied: Name[] }[] = [];
  /** Whole paths that are now the same outside. */
  exported: Name[] = [];
  /** Those that went into a hidden folder. */
  readonly revealed: Name[] = [];
  readonly faults: string[] = [];
  private readonly roots: Name[];
  private readonly protectedPaths: Set<Name>;
  private readonly mounts: Set<Name>;
  /** Real files that have lost a name, which changes the ctime of their others. */
  private readonly unlinked = new Set<number>();
  /** Folders that have been made, and are filled after the walk. */
  private readonly waiting: Name[] = [];
  /** Folders that can be entered only while the walk is in them. */
  private readonly closed: Name[] = [];
  private readonly copier: Copier;

  constructor(private readonly trees: Trees) {
    const { mask, gitFolders, site } = trees;
    const cleaned = [...mask.entries.values()].flatMap(({ path, text }) => (text === undefined ? [] : path));
    const github = `${site.workspace}/.github`;
    const others = [github, tryTo(() => follow(github).real) ?? github, `${dirname(site.temp)}/_actions`];
    this.protectedPaths = new Set([...gitFolders, ...cleaned, ...others].map(nameOf));
    this.copier = new Copier(trees.real);
    this.roots = trees.writes.map(nameOf);
    this.mounts = new Set(trees.mounts.map(({ path }) => nameOf(path)));
  }

  async run(): Promise<this> {
    forEachLayer(this.trees, 'again', ({ path, ...sides }) => {
      const fate = this.roots.some((root) => isWithin(root, path)) ? 'output' : 'layer';
      below(this.trees.real, path, false, (real) => this.walk(path, { ...sides, real }, fate));
    });
    while (this.waiting.length > 0) await this.fill(this.waiting.splice(0));
    return this;
  }

  /** What tar cannot take goes the usual way. The layer then keeps a folder of which anything has stayed behind. */
  private async fill(folders: Name[]): Promise<void> {
    const { view, real } = this.trees;
    const { copied, others, faults } = await copyNewFolders(this.trees, folders);
    this.filled.push({ folders, copied });
    this.faults.push(...faults);
    let exported = faults.length > 0 ? [] : this.exported.splice(0);
    for (const [folder, names] of faults.length > 0 ? [] : others) {
      const isWhole = inside(view, folder, READ, (from) =>
        inside(real, folder, WRITE, (to) => this.walk(folder, { view: from, real: to }, 'output', names)),
      );
      makeAlike(real, folder, fs.lstatSync(view.at(folder)));
      if (!isWhole) exported = exported.filter((path) => !isWithin(path, folder));
    }
    this.exported = exported;
  }

  /** Gives whether all in the folder was exported. `fate` says what holds for the folder itself. */
  private walk(folder: Name, sides: Sides, fate: Fate, only?: Name[]): boolean {
    const { view, real, writes } = sides;
    const names = new Set(only ?? listed(view));
    const changed = writes ? listed(writes) : names;
    let whole = true;
    for (const name of only ?? [...changed, ...listed(real).filter((each) => !names.has(each))]) {
      const path = join(folder, name);
      try {
        const isApart = this.mounts.has(path) || (!names.has(name) && !this.trees.mask.has(textOf(path)));
        if (isApart || !this.visit(path, sides, this.fateOf(path, real, fate))) whole = false;
      } catch (error) {
        this.faults.push(`${textOf(path)} (${codeOf(error) ?? messageOf(error)})`);
        whole = false;
      }
    }
    return whole;
  }

  private fateOf(path: Name, parent: Folder, inherited: Fate): Fate {
    const isGits = /\/\.git$/i.test(path) || (/\/\.github$/i.test(path) && !!parent.entry('.git'));
    if (inherited === 'protected' || isGits || this.protectedPaths.has(path)) return 'protected';
    return this.roots.includes(path) ? 'output' : inherited;
  }

  private visit(path: Name, sides: Sides, fate: Fate): boolean {
    const { mask, began, earlier } = this.trees;
    const name = basename(path);
    const text = textOf(path);
    const own = sides.view?.entry(name);
    const found = sides.real.entry(name);
    const real = mask.has(text) ? found : undefined;
    const isRecent = own ? !earlier.has(path) || own.ctimeMs >= began : !earlier.get(path)?.endsWith(DELETED);
    const stay = (reason?: Difference['reason']): false => {
      this.behind.push({ path, own, real, isRecent, reason });
      this.covered.set(path, stampOf(real) + (own ? '' : DELETED));
      return false;
    };
    // A plain step wrote it while this one ran.
    const isNewer = real && !real.isDirectory() && real.ctimeMs > Math.max(began, own?.ctimeMs ?? 0);
    if (isNewer && !this.unlinked.has(real.ino)) {
      this.covered.set(path, STALE);
      return false;
    }
    if (fate === 'output' && found && !real) return stay('hidden');
    const leadsToOutput =
      fate === 'layer' &&
      this.roots.some((root) => isWithin(path, root) && this.trees.view.entry(root.slice(1)));
    const isMade =
      !!own?.isDirectory() && !real?.isDirectory() && (fate === 'output' || (leadsToOutput && !found));
    if (real && fate === 'output') this.unlinked.add(real.ino);
    if (isMade) makeFolder(sides.real, name);
    if (fate === 'output' && own && !real && mask.hides(dirname(text)) && mask.has(dirname(text)))
      this.revealed.push(path);
    if (isMade || real?.isDirectory()) {
      const from = this.exported.length;
      this.covered.set(path, undefined);
      if (isClosed(own) || isClosed(real)) this.closed.push(path);
      if (isMade && fate === 'output' && own?.uid === UID && this.postpone(path)) return this.done(path);
      const whole = this.descend(path, sides, own, fate) && fate === 'output' && !mask.hides(text);
      if (own?.isDirectory() && (fate === 'output' || isMade)) makeAlike(sides.real, name, own);
      // The layer can forget only what then shows from below. A folder that the step made is opaque.
      if (whole || isMade) this.exported.length = from;
      if (whole && own?.isDirectory()) return this.done(path);
      if (whole) fs.rmdirSync(sides.real.at(name));
      else {
        // Where the layer is to forget something, the next step checks that it shows.
        if (this.exported.length > from) this.covered.set(path, 'folder');
        if (!own?.isDirectory()) stay(fate === 'output' && own ? 'protected' : undefined);
        return false;
      }
    } else if (fate !== 'output') {
      const isNamed = this.roots.some((root) => isWithin(root, path));
      return stay(fate === 'protected' && isNamed ? 'protected' : undefined);
    } else if (own && !own.isFile() && !own.isSymbolicLink()) return stay('special');
    else if (real) fs.unlinkSync(sides.real.at(name));
    if (own && sides.view) this.copier.file(sides.view, sides.real, path, own);
    return this.done(path);
  }

  /** Only in the workspace, since other jobs' exports do not wait for this one. */
  private postpone(path: Name): boolean {
    const { waiting, closed, protectedPaths, trees } = this;
    const fits =
      waiting.length < MOST_FOLDERS && path.length <= LONGEST_FOLDER && isPlainlyIn(trees.site, path);
    if (!fits || trees.mask.hides(textOf(path)) || closed.some((each) => isWithin(each, path))) return false;
    return ![...protectedPaths].some((each) => isWithin(path, each)) && waiting.push(path) > 0;
  }

  private descend(path: Name, { view, real, writes }: Sides, own: fs.Stats | undefined, fate: Fate): boolean {
    const name = basename(path);
    const need = this.roots.some((root) => isWithin(root, path) || isWithin(path, root)) ? WRITE : READ;
    return inside(real, name, need, (realFolder) => {
      if (!view || !own?.isDirectory()) return this.walk(path, { real: realFolder }, fate);
      return inside(view, name, READ, (viewFolder) => {
        const sides = { view: viewFolder, real: realFolder };
        if (!writes || !isOpen(writes, name)) return this.walk(path, sides, fate);
        return writes.open(name).within((folder) => this.walk(path, { ...sides, writes: folder }, fate));
      });
    });
  }

  private done(path: Name): true {
    this.exported.push(path);
    // Until the layer has forgotten it.
    this.covered.set(path, undefined);
    return true;
  }
}
