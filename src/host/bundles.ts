import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The `dist/` that this process was started from. npm starts the command through a link. */
export function distFolder(): string {
  return dirname(dirname(realpathSync.native(process.argv[1] ?? '')));
}

/** The script of another bundle in the same `dist/`. */
export function siblingBundle(name: string): string {
  return join(distFolder(), name, 'index.js');
}

const loaded = new Map<string, string>();

/** A bundle's code, read once. A job may be able to replace the file, so root asks for each at its start. */
export function codeOfBundle(name: string, given?: string): string {
  const code = given ?? loaded.get(name) ?? readFileSync(siblingBundle(name), 'utf8');
  loaded.set(name, code);
  return code;
}

/** The process that does root's part of a wipe. */
export const SWEEP_TITLE = 'jobguard-sweep';
