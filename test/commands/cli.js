// Runs the built command line on throwaway folders.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const GUARD = 'example-org/jobguard@0123456789abcdef0123456789abcdef01234567';

const scratch = mkdtempSync(join(tmpdir(), 'jobguard-cli-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, 'repository-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const files = paths.filter((path) => /\.(ya?ml|json|tmp)$/.test(path));
  return Object.fromEntries(files.map((path) => [relative(folder, path), readFileSync(path, 'utf8')]));
}

export function run(program, args, options) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: 'utf8', ...options });
  if (error) throw error;
  return { status, stdout, stderr };
}

export function jobguard(args, cwd) {
  return run(process.execPath, [join(ROOT, 'dist/cli/index.js'), ...args], { cwd });
}

/** A folder with what `init --org` writes. */
export function organisation(...options) {
  const folder = folderWith();
  const { status, stderr } = jobguard(['init', '--org', '--uses', GUARD, '--write', ...options], folder);
  if (status !== 0) throw new Error(stderr);
  return folder;
}
