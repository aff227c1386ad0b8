import { builtinModules } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// What each folder of src/ may import, types included. A folder names only those above it, so there is no cycle.
const BASE = ['endpoints', 'protocol', 'host'];
const UNPRIVILEGED = [...BASE, 'globs', 'report'];
const MAY_IMPORT = {
  endpoints: [],
  globs: ['endpoints'],
  protocol: ['endpoints'],
  host: ['endpoints', 'protocol'],
  root: BASE,
  relay: BASE,
  report: BASE,
  policy: UNPRIVILEGED,
  decide: [...UNPRIVILEGED, 'policy'],
  decider: [...UNPRIVILEGED, 'policy', 'decide'],
  reader: UNPRIVILEGED,
  client: [...UNPRIVILEGED, 'policy', 'decide'],
  steps: [...UNPRIVILEGED, 'policy', 'decide', 'client'],
  delegate: [...UNPRIVILEGED, 'decide', 'client', 'steps'],
  cli: [...UNPRIVILEGED, 'policy', 'decide', 'client', 'steps', 'delegate', 'reader'],
  entry: [
    ...BASE,
    'report',
    'root',
    'relay',
    'policy',
    'decider',
    'reader',
    'client',
    'steps',
    'delegate',
    'cli',
  ],
};
const FOLDERS = Object.keys(MAY_IMPORT);
for (const [folder, allowed] of Object.entries(MAY_IMPORT)) {
  const below = allowed.find((other) => FOLDERS.indexOf(other) >= FOLDERS.indexOf(folder));
  if (below) throw new Error(`src/${folder} may not import src/${below}: that could make a cycle.`);
}
// The toolkit is slow to load, and the supervisor, the relay and the checks must work without a runner.
const TOOLKIT = {
  report: 'core',
  decide: '(github|http-client)',
  steps: '(exec|expressions(/.*)?)',
  cli: 'expressions(/.*)?',
};
const PURE = ['endpoints', 'globs', 'decide/checks', 'report/findings'];

const forbid = (regex, message, more) => ({ regex, message, allowTypeImports: true, ...more });

const NO_IO = [
  forbid('^node:(?!net$|url$)', 'This folder does no I/O. Take the fact as an argument.'),
  forbid('^node:net$', 'This folder does no I/O.', { allowImportNames: ['isIP', 'isIPv4', 'isIPv6'] }),
];
const UNPREFIXED = forbid(`^(${builtinModules.join('|')})$`, 'Write `node:` before a built-in module.');

const SOURCE = join(import.meta.dirname, 'src');
const folderOf = (path) => relative(SOURCE, path).split(sep)[0];

const folders = {
  create(context) {
    const own = folderOf(context.filename);
    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const other = folderOf(resolve(dirname(context.filename), source.value));
      if (other === own || MAY_IMPORT[own]?.includes(other)) return;
      context.report({
        node: source,
        message: `src/${own} may import from ${MAY_IMPORT[own]?.join(', ') || 'no other folder'}.`,
      });
    }
    const importers = [
      'ImportDeclaration',
      'ImportExpression',
      'ExportAllDeclaration',
      'ExportNamedDeclaration',
      'TSImportType',
    ];
    return Object.fromEntries(importers.map((type) => [type, check]));
  },
};

function imports(files, ...own) {
  const [folder] = files.split('/');
  const toolkit = forbid(
    `^@actions/${TOOLKIT[folder] ? `(?!${TOOLKIT[folder]}$)` : ''}`,
    'This part of the toolkit belongs in another folder.',
  );
  const patterns = [toolkit, UNPREFIXED, ...own];
  // no-restricted-imports does not see `import()`.
  const dynamic = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002f')}/]`,
    message,
  }));
  return {
    files: [`src/${files}`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...dynamic],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', '.build', '.tools'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { jobguard: { rules: { folders } } },
    rules: {
      'jobguard/folders': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },

  // For a file that matches several of these, the last one counts.
  FOLDERS.map((folder) => imports(`${folder}/**/*.ts`)),
  PURE.map((folder) => imports(`${folder}/*.ts`, ...NO_IO)),
  imports(
    'root/**/*.ts',
    forbid(
      '^(?!\\.|node:|ipaddr\\.js$)|^node:https?$',
      "Root parses nothing of a stranger's, and has one package.",
    ),
  ),
  imports('policy/*.ts', ...NO_IO),
  imports('relay/*.ts', forbid('^node:child_process$', 'The relay has no privileges, and runs no program.')),
  {
    files: [...PURE, 'policy'].map((folder) => `src/${folder}/*.ts`),
    rules: { 'no-restricted-globals': ['error', 'process', 'console', 'fetch'] },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/host/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'platform', message: 'Ask host/system.ts.' },
      ],
    },
  },
);
