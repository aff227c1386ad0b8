// Module hooks that import src/ as it stands, so that the docs need no build.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const typescript = createRequire(import.meta.url)('typescript');
const SOURCE = new URL('../../src/', import.meta.url).href;

export function resolve(specifier, context, next) {
  const url = specifier.startsWith('.') ? new URL(specifier, context.parentURL).href : '';
  return next(url.startsWith(SOURCE) ? url.replace(/\.js$/, '.ts') : specifier, context);
}

export function load(url, context, next) {
  if (!url.startsWith(SOURCE) || !url.endsWith('.ts')) return next(url, context);
  const compilerOptions = { module: 'ESNext', target: 'ES2023', verbatimModuleSyntax: true };
  const { outputText } = typescript.transpileModule(readFileSync(new URL(url), 'utf8'), { compilerOptions });
  return { format: 'module', source: outputText, shortCircuit: true };
}
