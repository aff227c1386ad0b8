import { startLab, until } from '../lab/lab.js';
import { guard, leave, leaveFiles, nextJob, treeOf } from './wipe-fixture.js';

const OUTSIDE = '/home/runner/outside';
const MANY = 'mkdir -p many/{1..24}; touch many/{1..24}/{1..120}';
const DEEP = `node -e "for (let i = 0; i < 3000; i++) { fs.mkdirSync('level'); process.chdir('level'); }
  fs.writeFileSync('bottom', ''); fs.chmodSync('..', 0o500)"`;

let lab;
let workspace;
let work;
const root = (script) => lab.root(script, { cwd: workspace, check: true });
const outsideIsWhole = async () => expect(await treeOf(lab, OUTSIDE)).toEqual(['folder', 'folder/precious']);

beforeAll(async () => {
  lab = await startLab();
  workspace = lab.runner.workspace();
  work = lab.runner.workFolder;
  await lab.writeFile(`${OUTSIDE}/folder/precious`, 'mine', { owner: 'runner' });
});
afterAll(() => lab.stop());
afterEach(async () => {
  await lab.setSudo(false);
  await lab.root(`rm -rf ${work}/widgets`, { check: true });
});

describe('what users of other clean-ups reported', () => {
  test('a sparse checkout, stale locks and old submodules are gone, so git starts afresh', async () => {
    await leave(
      lab,
      `git init -q; git config core.sparseCheckout true; echo docs >.git/info/sparse-checkout
       touch .git/index.lock; mkdir -p .git/modules/old old; touch .git/modules/old/HEAD.lock
       echo 'gitdir: ../.git/modules/old' >old/.git; echo evil >.git/hooks/post-checkout`,
    );
    expect(await treeOf(lab, workspace)).toContain('.git/index.lock');
    const job = await nextJob(lab);
    expect(job).toMatchObject({ conclusion: 'success', files: [], removed: { workspace: 2 } });
  });

  test("Go's read-only module folders go without root, and a workspace that was closed is opened again", async () => {
    await leaveFiles(
      lab,
      'mkdir -p go/mod/a/b closed/in; touch go/mod/a/b/c; chmod -R a-w go; chmod 0 closed/in closed; chmod 500 .',
    );
    expect(await nextJob(lab)).toMatchObject({ conclusion: 'success', files: [] });
    expect((await root('stat -c %a .')).stdout).toBe('700\n');
  });

  test("the folder, the runner's files and other actions stay, and a local action's post runs", async () => {
    const inode = (await leaveFiles(lab, 'touch old; stat -c %i .')).stdout.trim();
    const action = `mkdir -p .github/local; cd .github/local; echo 'console.log("ran")' >run.js
      echo '{name: local, runs: {using: node24, main: run.js, post: run.js}}' >action.yml`;
    const job = await lab.runJob({
      steps: [
        guard(),
        {
          id: 'inode',
          run: 'test ! -e old; stat -c %i .; echo a=b >>"$GITHUB_OUTPUT"; test -s "$GITHUB_EVENT_PATH"',
        },
        { id: 'remote', uses: { pre: '', main: '', post: '' } },
        { run: action },
        { id: 'local', uses: './.github/local' },
      ],
    });
    expect(job.conclusion).toBe('success');
    expect(job.steps.inode).toMatchObject({ log: expect.stringContaining(inode), outputs: { a: 'b' } });
    expect(job.started).toEqual(expect.arrayContaining(['remote:pre', 'remote:post']));
    expect(job.steps['local:post'].log).toContain('ran');
  });

  test('root-owned files refuse the job by name without sudo, and go with it', async () => {
    await leaveFiles(lab, 'touch mine');
    await root('mkdir -p built/deep private; touch built/deep/out.o private/key plain; chmod 700 private');
    const audit = await nextJob(lab, { mode: 'audit' });
    expect(audit.found['wipe-incomplete']).toContain(`${workspace}/built`);

    const refused = await lab.runJob({ steps: [guard(), { id: 'later', if: 'always()', run: 'true' }] });
    expect(refused).toMatchObject({ conclusion: 'failure', started: ['guard:pre'] });
    expect(refused.log).toContain(`${workspace}/built/deep/out.o (another user's)`);
    expect(refused.log).toContain(`${workspace}/private`);
    expect(refused.log).toContain('passwordless sudo');

    await lab.setSudo(true);
    expect((await nextJob(lab, { mode: 'audit' })).found).toEqual({});
    expect(await lab.exists(`${workspace}/built/deep/out.o`)).toBe(true);
    expect(await nextJob(lab)).toMatchObject({ conclusion: 'success', files: [] });
  });
});

test('odd names, pipes and a tree deeper than any path can name', async () => {
  await leaveFiles(
    lab,
    `mkdir $'bad\\xff' -- -rf 'é ü'; touch $'bad\\xff/\\xfe\\x80' $'line\\n::error::x' ./-rf/'*' 'é ü/日本'; mkfifo pipe; ${DEEP}`,
  );
  expect(await nextJob(lab)).toMatchObject({ conclusion: 'success', files: [], found: {} });
});

test.each([
  ['a small tree', '', false],
  ['a large tree', MANY, false],
  ['a large tree with root', MANY, true],
])('in %s, links are not followed, mounts are not entered, and wipe-keep holds', async (_, more, sudo) => {
  await lab.setSudo(sudo);
  await leaveFiles(
    lab,
    `mkdir -p 'z z'/{bind,tmpfs} links; touch 'z z/file' 'z z/junk'; ln -s ${OUTSIDE} link; ln -s ${OUTSIDE}/folder links/link
     ln -s nowhere dangling; ln ${OUTSIDE}/folder/precious hard; ${more}`,
  );
  await root(
    `cd 'z z'; mount --bind ${OUTSIDE} bind; mount --bind ${OUTSIDE}/folder/precious file; mount -t tmpfs t tmpfs; touch tmpfs/in`,
  );
  try {
    const job = await nextJob(lab);
    expect(job.conclusion).toBe('failure');
    expect(Object.keys(job.found)).toEqual(['wipe-mount']);
    for (const name of ['bind', 'file', 'tmpfs']) expect(job.found['wipe-mount']).toContain(`z z/${name}`);
    await outsideIsWhole();
    expect((await treeOf(lab, workspace)).filter((path) => !path.includes('bind/'))).toEqual(
      ['', '/bind', '/file', '/tmpfs', '/tmpfs/in'].map((path) => `z z${path}`),
    );

    await leaveFiles(
      lab,
      `mkdir -p node_modules/x packages/{a/target,b/src} .cache; touch node_modules/x/y packages/a/{junk,target/.bin} .cache/{a.log,b}
       ln -s ${OUTSIDE} packages/c; ${more}`,
    );
    const keeping = await nextJob(lab, {
      'wipe-keep': '*/{bind,file,tmpfs}, ./node_modules/, packages/*/target, packages/c/folder, **/*.log',
    });
    expect(keeping.conclusion).toBe('success');
    expect(keeping.files.filter((path) => !path.startsWith('z z'))).toEqual([
      '.cache',
      '.cache/a.log',
      'node_modules',
      'node_modules/x',
      'node_modules/x/y',
      'packages',
      'packages/a',
      'packages/a/target',
      'packages/a/target/.bin',
    ]);
    await outsideIsWhole();
  } finally {
    await root(`umount 'z z'/*`);
  }
});

test('a workspace that is itself a mount is emptied, though nothing can be moved out of it', async () => {
  await lab.setSudo(true);
  await leaveFiles(lab, 'true');
  await root(`mount -t tmpfs -o uid=1001 t ${workspace}`);
  await leaveFiles(lab, MANY);
  const job = await nextJob(lab);
  await lab.root(['umount', workspace], { check: true });
  expect(job).toMatchObject({ conclusion: 'success', files: [] });
});

test('audit counts and changes nothing, not even a mode; off does not count', async () => {
  await leaveFiles(lab, 'mkdir -p a/b; touch a/b/c d; chmod 500 a/b; chmod 0 a');
  const snapshot = async () => (await root('find . -printf "%p %m %C@\\n"')).stdout;
  const before = await snapshot();
  const job = await lab.runJob({ steps: [guard({ mode: 'audit' })] });
  expect(job.report).toMatchObject({ verdict: 'pass', wiped: [{ scope: 'workspace', removed: 2 }] });
  expect((await lab.runJob({ steps: [guard({ wipe: 'off' })] })).report.wiped).toEqual([]);
  expect(await snapshot()).toBe(before);
});

describe('a workspace that is not where it should be', () => {
  test.each([
    ['outside the work folder', () => `${OUTSIDE}/folder`],
    ["in the runner's own folder", () => `${work}/_actions/example-org`],
    ['the work folder', () => work],
  ])('%s', async (_, path) => {
    const job = await nextJob(lab, {}, { context: { GITHUB_WORKSPACE: path() } });
    expect(job.conclusion).toBe('failure');
    expect(job.found['wipe-unsafe-path']).toContain(path());
    await outsideIsWhole();
  });

  test('behind a link', async () => {
    await lab.user(`mkdir ${work}/widgets; ln -s ${OUTSIDE} ${workspace}`, { check: true });
    const job = await nextJob(lab);
    expect(job.found['wipe-unsafe-path']).toContain(`${workspace} is a link`);
    await outsideIsWhole();
  });
});

test('a work folder that is a link to another disk works, with root too', async () => {
  const runner = await lab.addRunner({ name: 'linked' });
  await lab.user(`mv ${runner.workFolder} ~/disk; ln -s ~/disk ${runner.workFolder}`, { check: true });
  await lab.setSudo(true);
  await leaveFiles(lab, 'sudo mkdir -p built/deep', runner);
  expect(await nextJob(lab, {}, { runner })).toMatchObject({ conclusion: 'success', files: [] });
});

describe('with root, a large tree is set aside', () => {
  const trash = async () => (await lab.root(`ls ${work} | grep trash || true`)).stdout.trim();
  const sweepers = async () =>
    (await lab.processes()).filter(({ command }) => command.startsWith('jobguard-sweep'));

  test('sudo is not asked for a small tree; after a large one nothing stays', async () => {
    await lab.writeFile('/etc/sudoers.d/log', 'Defaults logfile=/var/log/sudo.log\n', { mode: 0o440 });
    await lab.setSudo(true);
    const asked = async () => (await lab.root('grep -cw remove /var/log/sudo.log')).stdout.trim() === '1';
    await leaveFiles(lab, 'mkdir -p a/b; touch a/b/{1..100}');
    expect((await nextJob(lab)).files).toEqual([]);
    expect(await asked()).toBe(false);

    await leaveFiles(lab, MANY);
    expect(await nextJob(lab)).toMatchObject({ conclusion: 'success', files: [], removed: { workspace: 1 } });
    expect(await asked()).toBe(true);
    await until(async () => !(await trash()) && (await sweepers()).length === 0);
  });

  test("it is out of the job's reach, and what a crash leaves is collected by the next job", async () => {
    await lab.setSudo(true);
    await leaveFiles(lab, `${MANY}; touch many/9/pinned`);
    // An immutable file holds up the background deletion, as a crash would.
    await root('chattr +i many/9/pinned');
    expect((await nextJob(lab)).files).toEqual([]);
    await until(async () => (await sweepers()).length === 0);
    const left = `${work}/${await trash()}`;
    expect((await lab.user(['ls', left])).stderr).toContain('Permission denied');
    await lab.root(`chattr -R -i '${left}'`, { check: true });

    await lab.setSudo(false);
    const without = await nextJob(lab);
    expect(without.conclusion).toBe('success');
    expect(without.found['wipe-trash']).toContain(left);
    await lab.setSudo(true);
    await nextJob(lab);
    await until(async () => !(await trash()));
  });
});

test('an immutable file refuses the job even with root', async () => {
  await lab.setSudo(true);
  await leaveFiles(lab, 'touch pinned; sudo chattr +i pinned');
  const job = await nextJob(lab);
  await root('chattr -i pinned');
  expect(job.found['wipe-incomplete']).toContain(`${workspace}/pinned (immutable`);
});

describe.each([
  ['full', 'touch file; '],
  ['empty', ''],
])("a workspace that is root's itself, and %s", (_name, fill) => {
  beforeEach(async () => {
    await leaveFiles(lab, 'true');
    await root(`${fill}chown -R root:root .`);
  });
  const owner = async () => (await root('stat -c %U:%G .')).stdout;

  test('is handed back with sudo, but not in audit', async () => {
    await lab.setSudo(true);
    await nextJob(lab, { mode: 'audit' });
    expect(await owner()).toBe('root:root\n');
    expect(await nextJob(lab)).toMatchObject({ conclusion: 'success', files: [] });
    expect(await owner()).toBe('runner:runner\n');
  });

  test('refuses the job without it', async () => {
    expect((await nextJob(lab)).found['wipe-incomplete']).toContain(`${workspace} belongs to uid 0`);
  });
});

test('a container job empties its workspace', async () => {
  await leaveFiles(lab, MANY);
  expect(await nextJob(lab, {}, { container: true })).toMatchObject({ conclusion: 'success', files: [] });
});
