// Bundles each src/entry/NAME.ts as dist/NAME/index.js. Usage: build.js [--out DIR] [NAME...]
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import ncc from '@vercel/ncc';
import { hashOfSource, STAMP } from './stamp.js';

// Every job waits for these to start, and Node's ES module loader adds a third to a start. The last five also run
// from code in memory.
const COMMONJS = [
  'pre',
  'guard',
  'main',
  'verify',
  'sandbox',
  'action',
  'action-extras',
  'sandbox-extras',
  'supervisor',
  'relay',
  'decider',
  'delegate',
  'reader',
];

const { values, positionals } = parseArgs({ options: { out: { type: 'string' } }, allowPositionals: true });
const root = dirname(import.meta.dirname);
const out = resolve(values.out ?? join(root, 'dist'));
process.chdir(root);

rmSync('.build', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'], { stdio: 'inherit' });

const names = positionals.length
  ? positionals
  : readdirSync('src/entry').map((file) => basename(file, '.ts'));
if (!positionals.length) rmSync(out, { recursive: true, force: true });

for (const name of names) {
  const esm = !COMMONJS.includes(name);
  const { code, assets } = await ncc(join(root, '.build/entry', `${name}.js`), {
    esm,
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
