import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';

/** A file that ships beside dist/. npm starts the command through a link. */
export function packagePath(path: string): string {
  return join(realpathSync(process.argv[1] ?? ''), '..', '..', '..', path);
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string }).version;
}
