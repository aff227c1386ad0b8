import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The `dist/` that this process was started from. npm starts the command through a link. */
export function distFolder(): string {
  return dirname(dirname(realpathSync(process.argv[1] ?? '')));
}

/** The script of another bundle in the same `dist/`. */
export function siblingBundle(name: string): string {
  return join(distFolder(), name, 'index.js');
}
