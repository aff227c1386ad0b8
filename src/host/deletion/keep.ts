import { compileGlob, isLiteral } from '../../globs/globs.js';
import { isWindows } from '../system.js';
import type { Choice } from './remove.js';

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
