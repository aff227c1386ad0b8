import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// What each folder of src/ may import from the others: a folder, or one file of it. See docs/architecture.md.
const BASE = ['findings', 'host', 'policy'];
const CORE = [...BASE, 'checks', 'facts', 'report', 'wipe', 'egress/client'];
const MAY_IMPORT = {
  findings: [],
  host: ['findings'],
  policy: ['findings', 'egress/addresses'],
  checks: ['findings', 'policy', 'facts/triggers'],
  report: ['findings', 'policy', 'egress/addresses'],
  wipe: BASE,
  egress: BASE,
  facts: [...BASE, 'install/layout', 'wipe/credential-files'],
  guard: [...CORE, 'install/installed'],
  install: [...CORE, 'guard', 'egress/state'],
  lint: ['findings', 'policy', 'checks', 'report'],
  init: ['findings', 'lint', 'facts/triggers'],
  commands: [...CORE, 'guard', 'install', 'lint', 'init', 'egress/recovery'],
};
// The toolkit is slow to load, and the agent, the relay and the checks must work without a runner.
const TOOLKIT = { entry: 'core', report: 'core', host: 'exec', facts: '(github|http-client)' };
const PURE = ['findings', 'policy', 'checks'];

const forbid = (regex, message, more) => ({ regex, message, allowTypeImports: true, ...more });

const NO_IO = [
  forbid('^node:(?!net$|url$)', 'This folder does no I/O. Take the fact as an argument.'),
  forbid('^node:net$', 'This folder does no I/O.', { allowImportNames: ['isIP', 'isIPv4', 'isIPv6'] }),
];
const UNPREFIXED = forbid(`^(${builtinModules.join('|')})$`, 'Write `node:` before a built-in module.');

/** `up` is how the folder's files reach src/. */
function layers(folder, allowed, up = '\\.\\./') {
  const names = allowed.map((name) => (name.includes('/') ? `${name}\\.js$` : `${name}/`));
  return forbid(
    `^${up}${names.length ? `(?!${names.join('|')})` : ''}`,
    `src/${folder} may import from ${allowed.join(', ') || 'no other folder'}.`,
  );
}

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
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },

  // For a file that matches several of these, the last one counts.
  imports('**/*.ts', forbid('^\\.\\./', 'Give this folder its rules in eslint.config.js.')),
  imports('entry/*.ts'),
  Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
    imports(`${folder}/*.ts`, layers(folder, allowed), ...(PURE.includes(folder) ? NO_IO : [])),
  ),
  imports('lint/*/*.ts', layers('lint', MAY_IMPORT.lint, '\\.\\./\\.\\./')),
  imports(
    'egress/*.ts',
    layers('egress', MAY_IMPORT.egress),
    forbid('^\\./(relay|supervisor)/', 'The relay and the supervisor are processes of their own.'),
  ),
  imports(
    'egress/supervisor/*.ts',
    layers('egress', MAY_IMPORT.egress, '\\.\\./\\.\\./'),
    forbid('^\\.\\./relay/|^dns-packet$|^node:http$', "Root never parses the job's traffic. The relay does."),
  ),
  imports(
    'egress/relay/*.ts',
    layers('egress/relay', ['findings', 'policy'], '\\.\\./\\.\\./'),
    forbid('^\\.\\./supervisor/|^node:child_process$', 'The relay has no privileges, and runs no program.'),
  ),
  {
    files: PURE.map((folder) => `src/${folder}/*.ts`),
    rules: { 'no-restricted-globals': ['error', 'process', 'console', 'fetch'] },
  },
);
