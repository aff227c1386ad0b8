import { compileGlob } from '../../globs/globs.js';
import type { Named } from './variables.js';

export function matcherOf(patterns: string[]): Named {
  const globs = patterns.map((pattern) => compileGlob(pattern, { nonegate: true }));
  return (name) => globs.some((matches) => matches(name));
}
