// Bundles each src/entry/NAME.ts, and each library, as dist/NAME/index.js.
// Usage: build.js [--out DIR] [NAME...]
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import ncc from '@vercel/ncc';
import { ES_MODULES, externalsOf, LIBRARIES } from './bundles.js';
import { hashOfSource, STAMP } from './stamp.js';

const { values, positionals } = parseArgs({ options: { out: { type: 'string' } }, allowPositionals: true });
const root = dirname(import.meta.dirname);
const out = resolve(values.out ?? join(root, 'dist'));
process.chdir(root);

rmSync('.build', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'], { stdio: 'inherit' });

const names = positionals.length
  ? positionals
  : [...readdirSync('src/entry').map((file) => basename(file, '.ts')), ...Object.keys(LIBRARIES)];
if (!positionals.length) rmSync(out, { recursive: true, force: true });

for (const name of names) {
  const esm = ES_MODULES.includes(name);
  const entry = LIBRARIES[name]
    ? fileURLToPath(import.meta.resolve(LIBRARIES[name]))
    : join(root, '.build/entry', `${name}.js`);
  const { code, assets } = await ncc(entry, {
    esm,
    externals: externalsOf(name),
    cache: false,
    quiet: true,
    license: 'licenses.txt',
    assetBuilds: false,
  });
  rmSync(join(out, name), { recursive: true, force: true });
  mkdirSync(join(out, name), { recursive: true });
  writeFileSync(join(out, name, 'index.js'), code, { mode: code.startsWith('#!') ? 0o755 : 0o644 });
  if (!esm) assets['package.json'] = { source: '{ "type": "commonjs" }\n' };
  for (const [file, { source }] of Object.entries(assets)) {
    if (source.length) writeFileSync(join(out, name, file), source);
  }
}

if (!positionals.length) writeFileSync(join(out, STAMP), hashOfSource());
