import picomatch from 'picomatch';
import { Rejection } from '../endpoints/rejection.js';
import { automatonOf } from './automaton.js';

const SPECIAL = /[*?[\]{}()|+\\!"]/;

type Matcher = (path: string) => boolean;

/** `*` stays within one path segment and `**` crosses them. Names that start with a dot are not special. */
export function compileGlob(glob: string, options: picomatch.PicomatchOptions = {}): Matcher {
  const expression = picomatch.makeRe(glob, { dot: true, windows: false, ...options });
  // With two stars there is little to backtrack over, and V8 is many times faster.
  const parts = glob.split(/\*+/);
  const matcher = parts.length <= 3 && parts.every(isLiteral) ? expression : automatonOf(expression);
  return (path) => path !== '' && (path === glob || matcher.test(path));
}

const compiled = new Map<string, Matcher>();

export function matchesGlob(glob: string, path: string): boolean {
  const matches = compiled.get(glob) ?? compileGlob(glob);
  compiled.set(glob, matches);
  return matches(path);
}

export function isLiteral(glob: string): boolean {
  return !SPECIAL.test(glob);
}

export function checkGlob(glob: string): Rejection | undefined {
  if (glob.startsWith('!')) {
    return new Rejection('is a negation, which would match everything else', 'List what is allowed instead.');
  }
  // Both make a glob mean more than its literal start suggests, which layering relies on.
  if (/[|"]|\([?]/.test(glob)) {
    return new Rejection(
      'has regular expression syntax or a stray quote',
      'Use `*`, `**`, `?`, `[abc]` and `{a,b}`.',
    );
  }
  if (!glob || glob.length > 1000 || /\p{Cc}/u.test(glob)) {
    return new Rejection('is not a usable glob', 'Use 1 to 1,000 printable characters.');
  }
  return undefined;
}

/** True only where `outer` is sure to match everything that `inner` does. */
export function coversGlob(outer: string, inner: string): boolean {
  if (outer === inner || outer === '**') return true;
  if (isLiteral(outer) && isLiteral(inner)) return false;
  if (isLiteral(inner)) return matchesGlob(outer, inner);
  const [, before, choices, after] = /^([^{}\\[(]*)\{([^{}\\[(]*,[^{}\\[(]*)\}([^{}]*)$/.exec(inner) ?? [];
  if (choices !== undefined && !/\.\.|\*/.test(choices) && !/\*$/.test(before ?? '')) {
    return choices.split(',').every((choice) => coversGlob(outer, `${before ?? ''}${choice}${after ?? ''}`));
  }
  const stem = outer.slice(0, -2);
  if (outer.endsWith('/**') && isLiteral(stem)) return inner.startsWith(stem);
  // Where both have only stars, a single star of `inner` can be read as text that only a star matches.
  return (
    isLiteral(`${outer}${inner}`.replaceAll('*', '')) && !inner.includes('**') && matchesGlob(outer, inner)
  );
}

// Layering compares each glob with each of the ceiling's.
export const MAX_GLOBS = 200;
