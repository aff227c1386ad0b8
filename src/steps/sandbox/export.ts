// After a step: walks what its layer holds, copies its outputs to the real files, and notes what stays behind.
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { nameOf, textOf, type Folder } from '../../host/deletion/folder.js';
import { codeOf, messageOf, tryTo } from '../../protocol/errors.js';
import { isWithin, MAX_MASKED } from '../../protocol/places.js';
import type { Name } from '../../protocol/wipe.js';
import { below, Copier, inside, isOpen, listed, makeAlike, makeFolder, READ, WRITE } from './files.js';
import { changedSource, importCommits, madeCommits } from './git.js';
import {
  DELETED,
  readLayer,
  realAt,
  resolveRenames,
  saveLayer,
  STALE,
  stampOf,
  type Difference,
  type Trees,
} from './layer.js';
import { follow } from './paths.js';
import { addToHistory, othersIn, readHistory, type History } from './site.js';

/** `protected` is never exported, whatever `--write` names. */
type Fate = 'output' | 'layer' | 'protected';

/** One folder on each side. Without `writes`, root's view of the layer, every entry is compared. */
interface Sides {
  view?: Folder;
  real: Folder;
  writes?: Folder;
}

class Export {
  readonly behind: Difference[] = [];
  readonly covered = new Map<Name, string>();
  /** Whole paths that are now the same outside. */
  readonly exported: Name[] = [];
  /** Those that went into a hidden folder. */
  readonly revealed: Name[] = [];
  readonly faults: string[] = [];
  private readonly roots: Name[];
  private readonly protectedPaths: Set<Name>;
  private readonly mounts: Set<Name>;
  /** Real files that have lost a name, which changes the ctime of their others. */
  private readonly unlinked = new Set<number>();
  /** Folders that have been made anew since root's view of the layer saw them. */
  private readonly renamed = new Set<Name>();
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

  run(): this {
    const { trees } = this;
    for (const [index, mount] of trees.mounts.entries()) {
      const path = nameOf(mount.path);
      const layer = trees.layers[index] ?? '';
      if (mount.kind !== 'layer' || !trees.view.entry(layer)) continue;
      const fate = this.roots.some((root) => isWithin(root, path)) ? 'output' : 'layer';
      trees.view.open(layer).within((writes) =>
        below(trees.view, path, false, (view) => {
          resolveRenames(trees, { view, writes, path, isReal: true }, this.renamed);
          below(trees.real, path, false, (real) => this.walk(path, { view, real, writes }, fate));
        }),
      );
    }
    return this;
  }

  /** Gives whether all in the folder was exported. `fate` says what holds for the folder itself. */
  private walk(folder: Name, sides: Sides, fate: Fate): boolean {
    const { view, real, writes } = sides;
    const names = new Set(listed(view));
    const changed = writes ? listed(writes) : names;
    let whole = true;
    for (const name of [...changed, ...listed(real).filter((each) => !names.has(each))]) {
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
    if (isMade) makeFolder(sides.real, name);
    if (fate === 'output' && own && !real && mask.hides(dirname(text)) && mask.has(dirname(text)))
      this.revealed.push(path);
    if (isMade || real?.isDirectory()) {
      const from = this.exported.length;
      this.covered.set(path, '');
      const whole = this.descend(path, sides, own, fate) && fate === 'output' && !mask.hides(text);
      if (own?.isDirectory() && (fate === 'output' || isMade)) makeAlike(sides.real, name, own);
      // The layer can forget only what then shows from below. A folder that the step made is opaque.
      if (whole || isMade) this.exported.length = from;
      if (whole && own?.isDirectory()) return this.done(path);
      if (whole) fs.rmdirSync(sides.real.at(name));
      else {
        // Where the layer is to forget something, the next step checks that it shows.
        const stamp = this.exported.length > from ? 'folder' : stampOf(sides.real.entry(name));
        this.covered.set(path, stamp);
        if (!own?.isDirectory()) stay(fate === 'output' && own ? 'protected' : undefined);
        return false;
      }
    } else if (fate !== 'output') {
      const isNamed = this.roots.some((root) => isWithin(root, path));
      return stay(fate === 'protected' && isNamed ? 'protected' : undefined);
    } else if (own && !own.isFile() && !own.isSymbolicLink()) return stay('special');
    else if (real) {
      this.unlinked.add(real.ino);
      fs.unlinkSync(sides.real.at(name));
    }
    if (own && sides.view) this.copier.file(sides.view, sides.real, path, own);
    return this.done(path);
  }

  private descend(path: Name, { view, real, writes }: Sides, own: fs.Stats | undefined, fate: Fate): boolean {
    const name = basename(path);
    const need = this.roots.some((root) => isWithin(root, path) || isWithin(path, root)) ? WRITE : READ;
    return inside(real, name, need, (realFolder) => {
      if (!view || !own?.isDirectory()) return this.walk(path, { real: realFolder }, fate);
      return inside(view, name, READ, (viewFolder) => {
        const sides = { view: viewFolder, real: realFolder };
        if (!writes || this.renamed.has(path) || !isOpen(writes, name)) return this.walk(path, sides, fate);
        return writes.open(name).within((folder) => this.walk(path, { ...sides, writes: folder }, fate));
      });
    });
  }

  private done(path: Name): true {
    this.exported.push(path);
    // Until the layer has forgotten it.
    this.covered.set(path, stampOf(realAt(path)));
    return true;
  }
}

/** What this step did that is not real. Paths are absolute. */
export interface Left {
  /** New paths in the workspace. */
  created: string[];
  changed: History['changed'];
  /** The repositories in which it made a commit or a tag, with the reflog's words for one. */
  commits: [git: string, message: string][];
  /** Paths under its `writes` that are never exported. */
  kept: Pick<Difference, 'path' | 'reason'>[];
  /** Outputs that could not be exported, each with the cause. */
  faults: string[];
}

/**
 * The layer forgets what was exported to the workspace, which every step sees. It forgets nothing if another step may
 * have the layer under it, or have added to it.
 */
function noteLayer({ site, layer, ...trees }: Trees, { covered, exported }: Export): void {
  const { folder, history, workspace } = site;
  const isAlone =
    trees.isAlone && othersIn(readHistory(folder), layer).length === othersIn(history, layer).length;
  const canGo = (path: Name): boolean =>
    isAlone && isWithin(workspace, textOf(path)) && nameOf(textOf(path)) === path;
  const forgotten = new Set(exported.filter(canGo).slice(0, MAX_MASKED));
  const isForgotten = (path: Name): boolean =>
    path !== '/' && (forgotten.has(path) || isForgotten(dirname(path)));
  const all = new Map([...(isAlone ? [] : readLayer(folder, layer).covered), ...covered]);
  saveLayer(folder, layer, {
    covered: [...all].filter(([path]) => !isForgotten(path)),
    exported: [...forgotten].map(textOf),
  });
}

export async function settle(trees: Trees, scratch: string): Promise<Left> {
  const { folder, workspace, history } = trees.site;
  const { writes, gitFolders } = trees;
  const outputs = new Export(trees).run();
  const { behind, faults } = outputs;
  noteLayer(trees, outputs);
  const changed = await changedSource(trees, behind);
  const made = madeCommits(trees, behind).filter(([, line]) => !history.commits.includes(line));
  const revealed = outputs.revealed.map(textOf);
  addToHistory(folder, { changed, revealed, commits: made.map(([, line]) => line) });

  for (const [index, git] of writes.entries()) {
    const fail = (cause: unknown): unknown => faults.push(`${git} (${messageOf(cause)})`);
    const isGit = gitFolders.includes(git);
    if (!isGit && basename(git) === '.git') fail("it is no repository's own folder, outside the sandbox");
    if (isGit && behind.some(({ path }) => isWithin(nameOf(git), path)))
      await importCommits(trees, git, `${scratch}/${index}`).catch(fail);
  }

  const recent = behind
    .map((difference) => ({ ...difference, path: textOf(difference.path) }))
    .filter(({ path, isRecent }) => isRecent && !gitFolders.some((git) => isWithin(git, path)));
  const created = recent.filter(({ path, real, reason }) => !real && !reason && isWithin(workspace, path));
  const commits = new Map(made.map(([git, line]) => [git, line.replace(/^.*?\t/, '')]));
  return {
    created: created.map(({ path }) => path),
    changed,
    commits: [...commits].filter(([git]) => !writes.includes(git)),
    kept: recent.filter(({ reason }) => reason),
    faults,
  };
}
