// A sparse checkout looks like one whose files were deleted. Its patterns count only if they are older than every file
// that was checked out, by times that a step cannot set.
import { lstatSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { compileGlob } from '../../../globs/globs.js';

const GITIGNORE = { nobrace: true, noextglob: true, nonegate: true, posix: true };

function ruleOf(line: string): { wanted: boolean; folderOnly: boolean; test: (path: string) => boolean } {
  const pattern = line.replace(/^!|\/$/g, '');
  const glob = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`;
  const test = compileGlob(glob.replace(/[()|+"]/g, '\\$&') || '*', GITIGNORE);
  return { wanted: !line.startsWith('!'), folderOnly: line.endsWith('/'), test };
}

/** Tells which paths the patterns leave out. `oldest` is when the first tracked file was made. */
export function sparsePatterns(
  gitFolder: string,
  oldest: number,
): { leavesOut: (path: string) => boolean; tooNew: boolean } | undefined {
  const file = join(gitFolder, 'info/sparse-checkout');
  // A symlink could borrow the age of any file.
  const stat = lstatSync(file, { throwIfNoEntry: false });
  if (!stat?.isFile()) return undefined;
  const lines = readFileSync(file, 'utf8').split(/ *\r?\n/);
  const rules = lines.filter((line) => line && !line.startsWith('#')).map(ruleOf);
  function isWanted(path: string, isFolder: boolean): boolean {
    if (path === '.') return false;
    const rule = rules.findLast(({ folderOnly, test }) => (isFolder || !folderOnly) && test(path));
    return rule?.wanted ?? isWanted(posix.dirname(path), true);
  }
  return {
    leavesOut: (path) => !isWanted(path, false),
    tooNew: oldest === Infinity || stat.ctimeMs > oldest,
  };
}
