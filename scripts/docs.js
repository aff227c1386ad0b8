// Writes the files that are made from the source. With --check, fails if any of them is out of date.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { register } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { stringify } from 'yaml';
import { actionMetadata, findingsPage, inputsPage, policySchema } from './docs/pages.js';
import { lock, verify } from './docs/step-actions.js';
import { triggersPage } from './docs/triggers-page.js';

const { values } = parseArgs({ options: { check: { type: 'boolean' }, out: { type: 'string' } } });
const root = dirname(import.meta.dirname);
const out = values.out ?? root;

register('./docs/typescript-loader.js', import.meta.url);
const schema = {
  ...(await import('../src/policy/schema.js')),
  ...(await import('../src/policy/inputs.js')),
};
const { TRIGGERS } = await import('../src/decide/facts/triggers.js');
const catalogues = [];
for (const file of readdirSync(join(root, 'src/report/findings')).sort()) {
  const area = basename(file, '.ts');
  const { [`${area}Finding`]: maker } = await import(`../src/report/findings/${area}.js`);
  if (maker) catalogues.push([area, maker.types]);
}

const manifest = (action) =>
  `# Generated from scripts/docs/step-actions.js by \`npm run docs\`.\n${stringify(action, { lineWidth: 110 })}`;

const files = {
  'action.yml': actionMetadata(schema),
  'lock/action.yml': manifest(lock),
  'verify/action.yml': manifest(verify),
  'policy.schema.json': policySchema(schema),
  'docs/inputs.md': inputsPage(schema, { lock, verify }),
  'docs/findings.md': findingsPage(catalogues),
  'docs/triggers.md': triggersPage(TRIGGERS),
};

for (const [name, draft] of Object.entries(files)) {
  const path = join(out, name);
  const text = await format(draft, { ...(await resolveConfig(join(root, name))), filepath: name });
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
  if (values.check) {
    console.error(`${name} is out of date. Run: npm run docs`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
