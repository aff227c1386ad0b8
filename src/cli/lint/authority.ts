// What a job holds: its token's permissions, and secrets.
import { expressionsIn } from './expressions.js';
import { at, textsOf, type Value } from './tree.js';
import type { JobRun } from './walk.js';

/** Whether the workflow itself grants the token this access. A repository's default is not counted. */
export function grants(permissions: JobRun['permissions'], scope: string, access: 'read' | 'write'): boolean {
  if (typeof permissions === 'string') return false;
  const level = permissions.text?.replace(/-all$/, '') ?? at(permissions, scope)?.text;
  return level === 'write' || level === access;
}

// A quoted string is matched first, so that the word inside one is not taken for the context.
const REFERENCE = /'[^']*'|(?<![\w.-])secrets(?![\w-])(?:\s*\.\s*([\w-]+)|\s*\[\s*'([^']*)'\s*\])?/gi;

/** The secrets that expressions at or below `value` read, in upper case. `*` is one chosen at run time, or all. */
export function secretsIn(value: Value | undefined): string[] {
  const names = textsOf(value)
    .flatMap(expressionsIn)
    .flatMap((expression) => [...expression.matchAll(REFERENCE)])
    .filter(([whole]) => !whole.startsWith("'"))
    .map(([, dotted, indexed]) => (dotted ?? indexed ?? '*').toUpperCase());
  return [...new Set(names)];
}
