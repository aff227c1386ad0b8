// dist/ carries a hash of what it was built from, so that no test runs a stale bundle.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const ROOT = dirname(import.meta.dirname);
export const STAMP = 'source.sha256';

export function hashOfSource() {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true }).filter((file) =>
    /\.(ts|cjs)$/.test(file),
  );
  const files = [
    ...sources.map((file) => `src/${file}`).sort(),
    'package-lock.json',
    'tsconfig.json',
    'scripts/build.js',
    'scripts/bundles.js',
  ];
  const hash = createHash('sha256');
  for (const file of files) hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  return `${hash.digest('hex')}\n`;
}

/** Jest's global set-up. */
export default function bundleIfStale() {
  const stamp = join(ROOT, 'dist', STAMP);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hashOfSource()) return;
  console.log('\nThe source has changed, so dist/ is built again.');
  execFileSync(process.execPath, [join(ROOT, 'scripts/build.js')], { stdio: 'inherit' });
}
