import { jest } from '@jest/globals';
import { parse } from 'yaml';
import { dispatch } from '../../src/cli/commands/dispatch.js';
import { suggest } from '../../src/cli/commands/suggest.js';
import { logAudit, logTraffic } from '../../src/report/traffic.js';
import { call, finding, HOSTILE, report, withTraffic } from '../report/sample.js';
import { GUARD, filesIn, folderWith, jobguard, run } from './cli.js';

const CI = '.github/workflows/ci.yml';
const indented = (text) => text.replace(/^/gm, '          ');
const jobWith = (id, inputs, keys = 'runs-on: ubuntu-latest') =>
  `  ${id}:\n    ${keys}\n    steps:\n      - uses: ${GUARD}\n        with:${inputs.startsWith(' ') ? inputs : `\n${indented(inputs)}`}\n      - run: make\n`;
const workflow = (...jobs) => `on: push\njobs:\n${jobs.join('')}`;

/** What the guard's `post` prints, as `gh run view --log` gives it. Without `hosts` the job had no filter. */
function logOf(id, hosts, fields = {}, name = id) {
  const each = {
    ...(hosts ? withTraffic(hosts.map((host) => call(host))) : report()),
    mode: 'audit',
    ...fields,
  };
  const printed = jest.spyOn(console, 'log').mockImplementation(() => {});
  logAudit({ GITHUB_WORKFLOW_REF: `acme/app/${CI}@refs/heads/main`, GITHUB_JOB: id }, each);
  logTraffic(each);
  const text = printed.mock.calls.join('\n');
  printed.mockRestore();
  return `${text.replace(/^/gm, `${name}\tPost\t2026-01-01T00:00:00Z `)}\n`;
}

async function write(files, log, ...args) {
  const folder = folderWith({ ...(typeof files === 'string' ? { [CI]: files } : files), 'run.log': log });
  const before = filesIn(folder);
  const again = () =>
    dispatch([suggest], ['suggest', '--write', '--workflows', folder, ...args, `${folder}/run.log`]);
  const result = await again();
  const after = filesIn(folder);
  await again();
  expect(filesIn(folder)).toEqual(after);
  const inputs = (id, file = CI) => parse(after[file], { merge: true }).jobs[id].steps[0].with;
  return { ...result, before, after, text: after[CI], inputs };
}

test("the lines of `sandbox-actions` are merged over a job's runs, and their comments stay", async () => {
  const needing = (...needed) => logOf('test', [], { actions: { sandboxed: [], needed } });
  const log =
    needing('org/a --token --allow a.example.com:443', 'org/b --share') +
    needing('org/a --token --write dist');
  const given = 'mode: audit\nsandbox-actions: |\n  org/a --token # why\n  org/c --trusted';
  const { inputs } = await write(workflow(jobWith('test', given)), log);
  expect(inputs('test')['sandbox-actions']).toBe(
    'org/a --token --allow a.example.com:443 --write dist # why\norg/c --trusted\norg/b --share\n',
  );
});

test('each job gets its own needs, merged over its matrix, and the rest of the text stays', async () => {
  const list = "mode: audit # for now\nallowed-endpoints: '@github' # the checkout";
  const log =
    logOf('test', ['a.example.com', 'github.com'], {}, 'Test (20)') +
    logOf('test', ['b.example.com'], { usedRoot: ['Start the database'] }, 'Test (22)') +
    logOf('release', ['c.example.com']);
  const after = `mode: enforce # for now
allowed-endpoints: | # the checkout
  @github
  a.example.com:443
  b.example.com:443
# These steps use sudo or Docker: Start the database
disable-sudo-and-containers: false`;
  const other = jobWith('other', 'mode: audit');
  for (const end of ['\n', '\r\n']) {
    const saved = (...jobs) => workflow(...jobs, other).replaceAll('\n', end);
    const result = await write(
      saved(jobWith('test', list), jobWith('release', 'mode: audit')),
      log,
      '--enforce',
    );
    expect(result.text).toBe(
      saved(
        jobWith('test', after),
        jobWith('release', "mode: enforce\nallowed-endpoints: 'c.example.com:443'"),
      ),
    );
    expect(result.exitCode).toBe(0);
  }
});

test.each([
  [
    'a literal list with a comment',
    'mode: audit\nallowed-endpoints: |\n  # mirror\n  m.example.com\nforks: deny',
    '# mirror\nm.example.com\n',
  ],
  [
    'a folded list',
    'egress-policy: audit\nAllowed-Endpoints: >\n  m.example.com\n  n.example.com',
    'm.example.com\nn.example.com\n',
  ],
  [
    'flow style',
    " { mode: audit, allowed-endpoints: 'm.example.com, n.example.com' }",
    'm.example.com\nn.example.com\n',
  ],
  ['an empty list', 'mode: audit\nallowed-endpoints:', ''],
])('%s is kept and added to', async (_, given, kept) => {
  const { inputs } = await write(
    workflow(jobWith('a', given)),
    logOf('a', ['a.example.com', 'm.example.com'].slice(0, kept ? 2 : 1), { usedRoot: ['x'] }),
    '--enforce',
  );
  const values = Object.entries(inputs('a')).map(([name, value]) => [
    name.toLowerCase(),
    String(value).trim(),
  ]);
  expect(Object.fromEntries(values)).toMatchObject({
    'allowed-endpoints': `${kept}a.example.com:443`,
    'disable-sudo-and-containers': 'false',
  });
  expect(values.flat()).not.toContain('audit');
});

test('without --enforce the audit goes on, and without --write git can apply the diff', () => {
  const before = workflow(jobWith('a', 'mode: audit'));
  const folder = folderWith({ [CI]: before, 'run.log': logOf('a', ['a.example.com']) });
  const { stdout } = jobguard(['suggest', 'run.log'], folder);
  expect(filesIn(folder)[CI]).toBe(before);
  expect(run('git', ['apply'], { cwd: folder, input: stdout }).status).toBe(0);
  expect(filesIn(folder)[CI]).toBe(
    workflow(jobWith('a', "mode: audit\nallowed-endpoints: 'a.example.com:443'")),
  );
});

test('a job in a called workflow is found, and one that has no filter needs none', async () => {
  const called = '.github/workflows/called.yml';
  const files = {
    [CI]: workflow(`  call:\n    uses: ./${called}\n`),
    [called]: workflow(jobWith('a', "mode: audit\negress-policy: 'off'", 'runs-on: macos-15')),
  };
  expect((await write(files, logOf('a'), '--enforce')).inputs('a', called)).toEqual({
    mode: 'enforce',
    'egress-policy': 'off',
  });
});

const SHARED = workflow(jobWith('a', ' &guard\n          mode: audit'), jobWith('b', ' *guard'));

test('jobs that share their inputs get the needs of both', async () => {
  const { inputs } = await write(
    SHARED,
    logOf('b', ['b.example.com']) + logOf('a', ['a.example.com']),
    '--enforce',
  );
  expect(inputs('b')).toEqual({
    mode: 'enforce',
    'allowed-endpoints': 'a.example.com:443\nb.example.com:443\n',
  });
});

const POLICY =
  'version: 1\ntiers:\n  trusted:\n    disable-sudo-and-containers: true\n    allowed-endpoints: [a.example.com, b.example.com]\n';
const underPolicy = (more = '') => ({
  [CI]: workflow(jobWith('a', `mode: audit\npolicy-file: p.yml${more}`)),
  'p.yml': POLICY,
});

test('under a policy, a step gains only what the policy allows', async () => {
  const log = logOf('a', ['b.example.com']);
  expect((await write(underPolicy(), log, '--enforce')).inputs('a')).toEqual({
    mode: 'enforce',
    'policy-file': 'p.yml',
  });
  const { inputs } = await write(underPolicy('\nallowed-endpoints: a.example.com'), log);
  expect(inputs('a')['allowed-endpoints']).toBe('a.example.com\nb.example.com:443\n');
});

const one = (inputs) => workflow(jobWith('a', inputs));
const CALLED = () => logOf('a', ['c.example.com']);

test.each([
  ['a host beyond the policy', underPolicy(), CALLED(), 'c.example.com'],
  [
    'root against the policy',
    underPolicy(),
    logOf('a', [], { usedRoot: ['x'] }),
    'disable-sudo-and-containers',
  ],
  ['a policy that it cannot read', one('mode: audit\npolicy-file: acme/ci/p.yml@main'), CALLED(), '--policy'],
  ['a guard that enforces', one('forks: deny'), CALLED(), 'is not widened'],
  [
    'a lockdown that was asked for',
    one('mode: audit\ndisable-sudo-and-containers: true'),
    logOf('a', [], { usedRoot: ['Build'] }),
    'Build',
  ],
  ['git for a job without code', one('mode: audit\nforks: no-code'), logOf('a', ['github.com']), 'no-code'],
  [
    'a run that would be refused',
    one('mode: audit'),
    logOf('a', [], { findings: [finding()] }),
    'fork-refused',
  ],
  ['a masked host', one('mode: audit'), CALLED().replaceAll('c.example', '***.example'), 'masked'],
  ['only a row without the filter', one('mode: audit'), logOf('a'), 'with the filter'],
  ['an expression', one('mode: ${{ vars.MODE }}'), CALLED(), 'holds an expression'],
  ['a job that is gone', one('mode: audit'), logOf('b', []), 'no job "b"'],
  [
    'a log that speaks for another job',
    SHARED,
    logOf('a', []) + logOf('b', ['c.example.com'], {}, 'a'),
    'names both',
  ],
  ['a shared guard with one log', SHARED, CALLED(), 'job "b", whose log is missing'],
  [
    'inputs that another job merges in',
    SHARED.replace('*guard', '{ <<: *guard }'),
    CALLED(),
    'changes nothing else',
  ],
])('%s changes nothing, and is named', async (_, files, log, cause) => {
  const { exitCode, stdout, before, after } = await write(files, log, '--enforce');
  expect(stdout).toContain(cause);
  expect(after).toEqual(before);
  expect(exitCode).toBe(1);
});

test("a step's name stays a comment", async () => {
  const usedRoot = [HOSTILE, 'x\nforks: allow # jobguard: ignore[lint-egress-open] y'];
  const { text, inputs } = await write(one('mode: audit'), logOf('a', [], { usedRoot }));
  expect(inputs('a')).toEqual({ mode: 'audit', 'disable-sudo-and-containers': false });
  expect(text.match(/#/g)).toHaveLength(1);
});

test('a log that does not name its job is bad usage', async () => {
  const { exitCode, stderr } = await write(one('mode: audit'), 'jobguard endpoints (1): a.example.com:443\n');
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('audited job')]);
});
