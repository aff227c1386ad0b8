import { compileGlob, isLiteral } from '../../globs/globs.js';
import type { Choice, Chooser } from '../../host/deletion/choice.js';
import { textOf, type Folder } from '../../host/deletion/folder.js';
import { MAX_DEPTH } from '../../host/deletion/remove.js';
import { isWindows } from '../../host/system.js';
import { askRoot, type Wiping } from './wiping.js';

function compile(written: string): (path: string[]) => Choice {
  const steps = written.split('/').filter((step) => step !== '' && step !== '.');
  const pattern = steps.join('/');
  if (!pattern) return () => 'keep';
  const matches = compileGlob(pattern, { nocase: isWindows });
  const firstGlob = steps.findIndex((step) => !isLiteral(step));
  const fold = (name = ''): string => (isWindows ? name.toLowerCase() : name);
  const fixed = (firstGlob < 0 ? steps : steps.slice(0, firstGlob)).map(fold);
  const depth = pattern.includes('**') ? Infinity : steps.length;
  return (path) => {
    if (fixed.some((step, index) => index < path.length && step !== fold(path[index]))) return 'remove';
    if (matches(path.join('/'))) return 'keep';
    return path.length < depth ? 'look' : 'remove';
  };
}

/** A match keeps all that is below it. `look` is for a folder that could hold a match. */
export function keeping(patterns: readonly string[]): (path: string[]) => Choice {
  const rules = patterns.map(compile);
  return (path) => {
    const choices = rules.map((rule) => rule(path));
    return choices.includes('keep') ? 'keep' : choices.includes('look') ? 'look' : 'remove';
  };
}

/** A folder that cannot be searched stays whole. It is added to `closed`. */
function keptIn(folder: Folder, choose: Chooser, closed: string[], above: string[] = []): string[] {
  return folder.list().flatMap((name) => {
    const path = [...above, textOf(name)];
    const choice = choose(path, folder, name);
    if (choice === 'keep') return path.join('/');
    if (choice === 'remove' || path.length >= MAX_DEPTH || !folder.entry(name)?.isDirectory()) return [];
    try {
      return folder
        .open(name)
        .within((inner) =>
          inner.mount() === folder.mount() ? keptIn(inner, choose, closed, path) : path.join('/'),
        );
    } catch {
      closed.push(textOf(folder.pathOf(name)));
      return path.join('/');
    }
  });
}

/** The paths that `wipe-keep` matches, since root takes no glob. Root hands back a closed folder that could hold one. */
export async function resolveKeep(request: Wiping, top: Folder, patterns: string[]): Promise<string[]> {
  for (const tried = new Set<string>(); patterns.length > 0;) {
    const closed: string[] = [];
    const kept = keptIn(top, keeping(patterns), closed);
    const handBack = closed.filter((path) => !tried.has(path));
    if (handBack.length === 0 || request.dryRun) return kept;
    for (const path of handBack) tried.add(path);
    await askRoot(request, { handBack });
  }
  return [];
}
