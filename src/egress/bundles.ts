import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';

/** The script of another bundle in the same `dist/`. */
export function siblingBundle(name: string): string {
  return [dirname(dirname(realpathSync(process.argv[1] ?? ''))), name, 'index.js'].join('/');
}
