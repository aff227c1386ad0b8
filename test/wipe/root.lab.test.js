// Root wipes folders that the user can change at any moment.
import { startLab, until } from '../lab/lab.js';
import { sweepAsRoot, sweepOf, treeOf, wipeAsDelegate } from './wipe-fixture.js';

const VAULT = '/home/vault';
const VAULT_FILES = ['.npmrc', 'config', 'credentials', 'widgets', 'widgets/config'];

let lab;
let work;
let workspace;
let worker;
const user = (script) => lab.user(script, { check: true, cwd: '/home/runner' });
const vaultIsWhole = async () => expect(await treeOf(lab, VAULT)).toEqual(VAULT_FILES);

beforeAll(async () => {
  lab = await startLab();
  work = lab.runner.workFolder;
  workspace = lab.runner.workspace();
  worker = { pid: 99_999, started: 1, runnerDir: lab.runner.dir };
  for (const file of VAULT_FILES.filter((path) => path !== 'widgets')) {
    await lab.writeFile(`${VAULT}/${file}`, 'registry=secret\n_authToken=x\n', { mode: 0o600 });
  }
});
afterAll(() => lab.stop());
beforeEach(() => user(`rm -rf ${work}/widgets; mkdir -p ${workspace}`));

test.each([
  ['lies outside the work folder', () => VAULT, {}, 'not in the work folder'],
  ['is a link', () => `${work}/widgets/link`, {}, 'is a link'],
  [
    "is root's, where no job can be root",
    () => `${work}/widgets/roots`,
    { owners: [[1001, 1001]] },
    'no job here',
  ],
])('root hands back no folder that %s', async (_name, path, bounds, failure) => {
  await lab.root(`cd ${work}/widgets; ln -s ${VAULT} link; mkdir roots`, { check: true });
  expect((await sweepAsRoot(lab, { targets: [], handBack: [path()] }, bounds)).failure).toContain(failure);
  expect((await lab.root(['stat', '-L', '-c', '%U', path()])).stdout).toBe('root\n');
});

// Swaps folders of the workspace for links and back, as fast as it can.
const SWAPPER = `
  const fs = require('node:fs');
  const attempt = (act) => { try { act(); } catch {} };
  console.log('swapping');
  for (let turn = 0; ; turn++) {
    const name = 'folder' + (turn % 4);
    attempt(() => { fs.mkdirSync(name); for (const file of ['config', 'credentials']) fs.writeFileSync(name + '/' + file, '', { flag: 'wx' }); });
    attempt(() => fs.renameSync(name, name + '.aside'));
    attempt(() => fs.symlinkSync('${VAULT}', name));
    attempt(() => fs.readdirSync('.'));
    attempt(() => fs.unlinkSync(name));
    attempt(() => fs.renameSync(name + '.aside', name));
  }`;

test('a folder that is swapped for a link during the wipe leads root nowhere', async () => {
  const swapper = await lab.spawn([lab.node, '-e', SWAPPER], { user: 'runner', cwd: workspace });
  await swapper.waitFor(/swapping/);
  // One process runs the bundle many times, and so makes many attempts.
  const repeat = `
    const { Readable } = require('node:stream');
    const code = require('node:fs').readFileSync('${lab.repo}/dist/supervisor/index.js', 'utf8');
    process.argv = ['node', '-', 'remove'];
    process.setMaxListeners(0);
    let turns = 150;
    const exit = process.exit;
    process.exit = () => {
      if (turns-- === 0) exit();
      const input = Readable.from([${JSON.stringify(sweepOf(lab.runner))}], { objectMode: false });
      Object.defineProperty(process, 'stdin', { value: input, configurable: true });
      new Function('require', 'module', '__dirname', code)(require, {}, '/');
    };
    process.exit();`;
  const { stdout } = await lab.root([lab.node, '-e', repeat], { check: true });
  swapper.kill('SIGKILL');
  await swapper.exited;
  const outcomes = stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line).value);
  expect(outcomes).toHaveLength(150);
  expect(outcomes.some(({ removed }) => removed > 0)).toBe(true);
  await vaultIsWhole();
});

test.each([
  ['the workspace', () => `rmdir ${workspace}; ln -s ${VAULT} ${workspace}`],
  ["the repository's folder", () => `rm -r ${work}/widgets; ln -s ${VAULT} ${work}/widgets`],
])('a link in place of %s is refused', async (_, script) => {
  await user(script());
  expect(Object.keys((await wipeAsDelegate(lab)).found)).toEqual(['wipe-unsafe-path']);
  expect((await sweepAsRoot(lab)).failure).toContain('is a link');
  await vaultIsWhole();
});

test("a work folder that is the user's link, or someone else's folder, is refused", async () => {
  await user('ln -s /home linked');
  for (const workFolder of ['/home/runner/linked', '/home']) {
    const targets = [{ folder: `${workFolder}/vault/widgets`, keep: [] }];
    expect((await sweepAsRoot(lab, { targets }, { workFolder })).failure).toMatch(
      /is a link|does not belong/,
    );
  }
  await vaultIsWhole();
});

test('a file that comes back after each deletion is reported', async () => {
  // A real writer would sometimes lose the race, so this one runs inside the wipe.
  const writer = `const fs = require('node:fs');
    const { unlinkSync } = fs;
    fs.unlinkSync = (path) => { unlinkSync(path); fs.writeFileSync(path, ''); };`;
  await lab.writeFile('/home/writer.cjs', writer);
  await user(`touch ${workspace}/poison`);
  const { found } = await wipeAsDelegate(lab, {}, '--require=/home/writer.cjs');
  expect(found['wipe-incomplete']).toContain(`${workspace}/poison (a running process keeps writing it)`);
});

test('a link that only root could have made is followed', async () => {
  await lab.root('ln -s home/runner /people', { check: true });
  await user(`touch ${workspace}/old`);
  const workFolder = '/people/actions-runner/_work';
  const targets = [{ folder: `${workFolder}/widgets/widgets`, keep: [] }];
  expect(await sweepAsRoot(lab, { targets }, { workFolder })).toEqual({ removed: 1, stuck: [] });
});

test('links and pipes in HOME neither lead root elsewhere nor hold it up', async () => {
  await user(
    `ln -s ${VAULT} .aws; ln -s ${VAULT} .kube; ln -s ${VAULT}/.npmrc .npmrc; ln -s ${VAULT}/config .netrc; mkfifo .gitconfig`,
  );
  await lab.root(
    `ln ${VAULT}/.npmrc /home/runner/.yarnrc.yml; mkdir -p /home/runner/.config/pnpm; ln ${VAULT}/.npmrc /home/runner/.config/pnpm/rc`,
    { check: true },
  );
  const { found } = await wipeAsDelegate(lab, { scopes: ['credentials'], worker });
  expect(Object.keys(found)).toEqual(['wipe-left']);
  expect(found['wipe-left']).toMatch(/\.npmrc.*\.aws.*\.kube/);
  for (const gone of ['.netrc', '.config/pnpm/rc'])
    expect(await lab.exists(`/home/runner/${gone}`)).toBe(false);
  expect(await lab.readFile(`${VAULT}/.npmrc`)).toBe('registry=secret\n_authToken=x\n');
  await vaultIsWhole();
});

test('a file that is rewritten keeps its mode', async () => {
  await user(`rm -f .npmrc; printf 'fund=false\\n//example.com/:_authToken=x\\n' >.npmrc; chmod 640 .npmrc`);
  await wipeAsDelegate(lab, { scopes: ['credentials'], worker });
  expect((await user('stat -c "%U %a" .npmrc; cat .npmrc')).stdout).toBe('runner 640\nfund=false\n');
});

test("a tool cache that names the system's folders is refused", async () => {
  const targets = [{ folder: VAULT, keep: [] }];
  expect((await sweepAsRoot(lab, { targets }, { toolCache: VAULT })).failure).toContain('does not belong');
  expect((await sweepAsRoot(lab, { targets })).failure).toContain('is not in the work folder');
  for (const toolCache of ['/home/runner', lab.runner.dir]) {
    const { found } = await wipeAsDelegate(lab, { scopes: ['tool-cache'], toolCache, worker });
    expect(Object.keys(found)).toEqual(['wipe-unsafe-path']);
  }
  await vaultIsWhole();
});

describe("at a job's end", () => {
  const sleeping = async () =>
    (await lab.processes()).map(({ command }) => command).filter((command) => command.startsWith('sleep'));

  async function heldJob(script) {
    const job = await lab.startJob({ steps: [{ run: script }, { hold: true }] });
    await job.held();
    const stat = await lab.readFile(`/proc/${job.workerPid}/stat`);
    return {
      job,
      worker: { pid: job.workerPid, started: Number(stat.split(' ')[21]), runnerDir: lab.runner.dir },
    };
  }

  test("a killed worker's files, scripts and processes go at once", async () => {
    const first = await heldJob(
      'touch {1..1500} "$RUNNER_TEMP/secret"; env -i setsid sleep 701 &>/dev/null &',
    );
    await until(async () => (await sleeping()).includes('sleep 701'));
    await first.job.kill();
    const end = { moment: 'end', worker: first.worker };
    expect(await wipeAsDelegate(lab, { ...end, scopes: ['processes'] })).toEqual({ found: {}, removed: 1 });
    expect(await wipeAsDelegate(lab, end)).toEqual({ found: {}, removed: 1500 });
    expect(await sleeping()).toEqual([]);
    expect(
      (await treeOf(lab, work)).filter((path) => /^(_temp\/|widgets\/widgets\/|_jobguard)/.test(path)),
    ).toEqual([]);
  });

  test("the runner's next job is spared", async () => {
    const first = await heldJob('setsid sleep 702 &>/dev/null &');
    await first.job.kill();
    const next = await heldJob('touch new "$RUNNER_TEMP/new"; setsid sleep 703 &>/dev/null &');
    await until(async () => (await sleeping()).length === 2);
    await wipeAsDelegate(lab, { moment: 'end', worker: first.worker, scopes: ['processes', 'workspace'] });
    expect(await sleeping()).toEqual(['sleep 703']);
    for (const path of [`${workspace}/new`, `${work}/_temp/new`]) expect(await lab.exists(path)).toBe(true);
    expect((await next.job.finish()).conclusion).toBe('success');
  });
});

test("`wipe-keep` holds among root's files, also in a folder that is closed to the user", async () => {
  await lab.root(
    `cd ${workspace}; mkdir -p open/a closed/inner/b; touch open/{a.log,junk} closed/inner/{b.log,junk}; chmod 700 closed closed/inner`,
    { check: true },
  );
  expect((await wipeAsDelegate(lab, { keep: ['**/*.log'] })).found).toEqual({});
  expect(await treeOf(lab, workspace)).toEqual([
    'closed',
    'closed/inner',
    'closed/inner/b.log',
    'open',
    'open/a.log',
  ]);
  await lab.root(`rm -r ${workspace}/*`, { check: true });
});
