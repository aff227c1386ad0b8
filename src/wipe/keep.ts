import picomatch from 'picomatch';
import { FindingError } from '../findings/finding.js';
import { wipeFinding } from '../findings/wipe.js';
import type { Choice } from './remove.js';

function faultOf(pattern: string): string | undefined {
  if (/^([/~]|[a-z]:[/\\])/i.test(pattern)) return 'is not relative to the workspace';
  if (pattern.split('/').includes('..')) return 'leads out of the workspace';
  if (/^!(?!\()/.test(pattern)) return 'is negated';
  if (/\\[\w.]/.test(pattern)) return 'has a backslash between names';
  return /^[./]*$/.test(pattern) ? 'names the whole workspace; use `wipe: off` for that' : undefined;
}

function compile(written: string): (path: string[]) => Choice {
  const fault = faultOf(written);
  if (fault) throw new FindingError([wipeFinding('wipe-keep-invalid', `"${written}" ${fault}.`)]);
  const steps = written.split('/').filter((step) => step !== '' && step !== '.');
  const pattern = steps.join('/');
  const matches = picomatch(pattern, { dot: true, nocase: process.platform === 'win32', windows: false });
  const firstGlob = steps.findIndex((step) => /[*?[{(\\]/.test(step));
  const fold = (name = ''): string => (process.platform === 'win32' ? name.toLowerCase() : name);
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
