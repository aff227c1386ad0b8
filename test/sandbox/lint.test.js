import { expectMarked, job, lint } from '../lint/marked.js';
import { SANDBOX } from './steps.js';

const OIDC = 'runs-on: ubuntu-latest\npermissions: { id-token: write }';
const MISSING = '#=> sandbox-missing:warning';

test.each([
  'npm ci',
  'cd web && yarn',
  'CI=1 pnpm install',
  'python -m pip install .',
  'cargo +nightly build',
  './gradlew test',
  'make -j4',
])(
  '`%s` in a job that holds a secret',
  (run) =>
    void expectMarked(
      job({ after: `- run: ${run} ${MISSING}\n- run: ./ship\n  env: { KEY: '\${{ secrets.KEY }}' }` }),
    ),
);

test.each(['npm publish', 'echo npm ci', 'make release', 'makeself x', 'npm info x'])(
  '`%s` builds nothing',
  (run) => void expectMarked(job({ keys: OIDC, after: `- run: ${run}` })),
);

test('a job that holds nothing needs no sandbox', () => void expectMarked(job({ after: '- run: npm ci' })));

test('each fix is a line that ends the finding', () => {
  const step = (shell, marks = []) =>
    job({
      keys: OIDC,
      after: `- run: npm ci ${marks[0] ?? ''}\n  ${shell}\n  env: { NODE_ENV: test, CI: '\${{ github.job }}', OF: '\${{ vars.A }}', TAG: '\${{ steps.a.outputs.tag }}' } ${marks[1] ?? ''}`,
    });
  const lineOf = ({ findings }) => /`(.*?)`/.exec(findings[0].fix)[1];
  const first = lineOf(expectMarked(step('shell: bash', [MISSING])));
  const second = lineOf(
    expectMarked(step(`shell: ${SANDBOX} --allow none {0}`, ['', '#=> sandbox-env:warning'])),
  );
  expect([first, second]).toEqual([
    `shell: ${SANDBOX} --env TAG --write . -- bash -eo pipefail {0}`,
    `shell: ${SANDBOX} --env TAG --allow none {0}`,
  ]);
  for (const line of [first, second]) expectMarked(step(line));
});

test('the default shell counts, and its flags are checked', () => {
  const top = (flags) => `defaults:\n  run:\n    shell: ${SANDBOX} ${flags}`;
  expectMarked(job({ top: top('{0}'), keys: OIDC, after: '- run: npm ci' }));
  expectMarked(job({ top: top('--alow none {0} #=> sandbox-flags'), keys: OIDC, after: '- run: npm ci' }));
});

const adviceFor = (parts) =>
  lint(job({ keys: OIDC, ...parts })).findings.flatMap(({ id, fix }) =>
    id === 'lint-sandbox-missing' ? (fix.includes(SANDBOX) ? 'sandbox' : 'own job') : [],
  );
const BOTH =
  'runs-on: ${{ matrix.os }}\npermissions: { id-token: write }\nstrategy: { matrix: { os: [ubuntu-latest, windows-latest] } }';

test.each([
  ['a step that also runs on Windows', { keys: BOTH, after: '- run: npm ci' }, []],
  ['one for Windows alone', { keys: BOTH, after: "- { run: npm ci, if: runner.os == 'Windows' }" }, []],
  ['one for Linux alone', { keys: BOTH, after: "- { run: npm ci, if: runner.os == 'Linux' }" }, ['sandbox']],
  ['ubuntu-slim', { keys: OIDC.replace('latest', 'slim'), after: '- run: npm ci' }, []],
  ['a container', { keys: `${OIDC}\ncontainer: \${{ vars.IMAGE }}`, after: '- run: npm ci' }, []],
  [
    'a runner that only the run knows',
    { keys: OIDC.replace('ubuntu-latest', '${{ vars.OS }}'), after: '- run: make' },
    [],
  ],
  ...[
    'make && docker build .',
    'make docker-image',
    'make && sudo make install',
    'npm ci && npm publish',
  ].map((run) => [run, { after: `- run: ${run}` }, []]),
  ['parallel steps', { after: '- parallel: [run: npm ci, run: make]' }, ['sandbox', 'sandbox']],
  [
    'a tool for sandboxed steps',
    { after: '- run: pip install build\n- run: python -m build' },
    ['sandbox', 'sandbox'],
  ],
  ['a tool for a plain step', { after: '- run: pip install twine\n- run: twine upload dist/*' }, ['own job']],
  [
    'a tool for a step with a secret',
    { after: "- run: pip install tox\n- { run: tox, env: { KEY: '${{ secrets.KEY }}' } }" },
    ['own job', 'sandbox'],
  ],
  ['a variable for later steps', { after: '- run: make && echo A=1 >> "$GITHUB_ENV"' }, ['own job']],
  ['a server for later steps', { after: '- run: npm run serve &' }, ['own job']],
  ['a private registry', { after: "- { run: npm ci, env: { NODE_AUTH_TOKEN: '${{ secrets.NPM }}' } }" }, []],
  ['PowerShell', { after: '- { run: dotnet test, shell: pwsh }' }, ['own job']],
])('the advice for %s', (_, parts, advice) => {
  expect(adviceFor(parts)).toEqual(advice);
});

test.each([
  [`${SANDBOX} --write \${HOME}/.cache {0}`, 'braces'],
  [`${SANDBOX}\n--allow none {0}`, 'line break'],
  [`${SANDBOX} --allow none {0}\n`, 'line break'],
  [`${SANDBOX} -- bash x`, 'no `{0}`'],
  [`${SANDBOX} --wrte dist {0}`, '--wrte'],
])('the runner cannot run %j, in a row or in parallel', (shell, cause) => {
  const step = `{ run: x, shell: ${JSON.stringify(shell)} } #=> sandbox-flags`;
  const { findings } = expectMarked(job({ after: `- ${step}\n- parallel:\n  - ${step}` }));
  expect(findings[0].seen).toContain(cause);
});

test('a sandbox line on a row that has no sandbox', () => {
  const step = "with:\n  egress-policy: ${{ runner.os == 'Linux' && 'block' || 'off' }}";
  const line = `run: x, shell: '${SANDBOX} {0}'`;
  expectMarked(
    job({
      keys: BOTH,
      step,
      after: `- { ${line} } #=> sandbox-flags\n- { ${line}, if: runner.os == 'Linux' }`,
    }),
  );
});

test("the advice takes a setup action's cache into account", () => {
  const after = '- { uses: actions/setup-node@v6, with: { cache: pnpm } }\n- run: pnpm install';
  expect(lint(job({ keys: OIDC, after })).findings[0].fix).toContain(
    'Remove `cache` from actions/setup-node',
  );
});
