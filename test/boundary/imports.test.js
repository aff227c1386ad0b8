// What runs as root, read from the built bundle and from the source.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Lines of source, comments and imports included. Raise it only for what cannot be done without root. */
const BUDGET = 7500;

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const bundle = read('dist/supervisor/index.js');
const distinct = (pattern, text) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))].sort();

function reachedFrom(entry) {
  const files = new Set([entry]);
  const outside = new Set();
  for (const file of files) {
    for (const name of distinct(/^(?:import|export) (?!type )[^;]*?from '([^']+)'/gm, read(file))) {
      if (name.startsWith('.')) files.add(relative('.', join(dirname(file), name)).replace(/\.js$/, '.ts'));
      else outside.add(name);
    }
  }
  return { files: [...files], outside: [...outside].sort() };
}

const { files, outside } = reachedFrom('src/entry/supervisor.ts');

test("a job can start no bundle as root but the supervisor, by its own sudo or by the hook's helper", () => {
  const source = readdirSync(join(ROOT, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => read(`src/${file}`));
  const constants = [...source.join('').matchAll(/^export const (\w+) = .*\/dist\/([\w-]+)\/index\.js/gm)];
  const bundlesIn = (text) => [
    ...distinct(/(?:siblingBundle\(|\/dist\/)'?([\w-]+)/g, text),
    ...constants.flatMap(([, constant, name]) => (new RegExp(`\\b${constant}\\b`).test(text) ? name : [])),
  ];
  const bySudo = source.filter((text) => /\b(launchAsRoot|runAsRoot|asRoot)\(|NOPASSWD: /.test(text));
  const [helper] = /^const helperScript = [^]*?^`;/m.exec(read('src/cli/install/program.ts'));
  expect([[...new Set(bySudo.flatMap(bundlesIn))], bundlesIn(helper)]).toEqual([
    ['supervisor'],
    ['supervisor'],
  ]);
});

test('the bundles are these', () => {
  const folders = readdirSync(join(ROOT, 'dist')).filter((name) => !name.includes('.'));
  expect(folders).toEqual([
    'action',
    'action-extras',
    'action-rewrite',
    'cli',
    'decider',
    'delegate',
    'guard',
    'hook',
    'hook-end',
    'hook-loader',
    'launcher',
    'lock',
    'logins',
    'main',
    'octokit',
    'post',
    'pre',
    'reader',
    'relay',
    'sandbox',
    'sandbox-extras',
    'supervisor',
    'tldts',
    'verify',
    'yaml',
  ]);
});

test('root has one package', () => {
  expect(outside.filter((name) => !name.startsWith('node:'))).toEqual(['ipaddr.js']);
  expect(distinct(/^(\S+)\n(?:MIT|ISC|Apache|BSD)\S*$/gm, read('dist/supervisor/licenses.txt'))).toEqual([
    'ipaddr.js',
  ]);
});

test('it speaks no HTTP, TLS or DNS, and loads no code later', () => {
  expect(distinct(/require\("(?:node:)?([^"]+)"\)/g, bundle)).toEqual([
    ...[
      'child_process',
      'crypto',
      'dgram',
      'events',
      'fs',
      'net',
      'os',
      'path',
      'readline',
      'timers/promises',
      'util',
      'v8',
    ],
  ]);
  expect(files.filter((file) => /\bimport\(/.test(read(file)))).toEqual([]);
});

test('its source is in four folders, and stays within its budget of lines', () => {
  expect(distinct(/^src\/(\w+)/gm, files.join('\n'))).toEqual([
    'endpoints',
    'entry',
    'host',
    'protocol',
    'root',
  ]);
  expect(files.map(read).join('').split('\n').length).toBeLessThan(BUDGET);
});

test('no file that root reaches leads back to itself, through types either', () => {
  const importsOf = (file) =>
    distinct(/^import [^;]*?from '(\.[^']+)'/gm, read(file)).map((name) =>
      join(dirname(file), name).replace(/\.js$/, '.ts'),
    );
  const clear = new Set();
  function visit(file, way) {
    if (way.includes(file)) throw new Error([...way.slice(way.indexOf(file)), file].join(' -> '));
    if (!clear.has(file)) for (const next of importsOf(file)) visit(next, [...way, file]);
    clear.add(file);
  }
  visit('src/entry/supervisor.ts', []);
  expect([...clear]).toEqual(expect.arrayContaining(files));
});
