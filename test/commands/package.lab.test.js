// jobguard as users get it, far from this checkout: installed by npm, or exported from git as the runner does.
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEEP_ROOT, served } from '../egress/guarded.js';
import { expectPassed, finished, policy } from '../install/host-fixture.js';
import { scenario } from '../lab/events.js';
import { startLab } from '../lab/lab.js';
import { boxed, printed } from '../sandbox/steps.js';
import { GIT_ENV, parseRecord, PROJECT } from '../verify/fixture.js';
import { GUARD, ROOT, filesIn, folderWith, run } from './cli.js';

const LIST = ['allowed.example.com', 'other.example.com'];

let lab, repository, sha;
beforeAll(async () => {
  lab = await startLab({ sudo: true });
  repository = commitWorkingFiles();
  sha = (
    await lab.user(`cd $(mktemp -d); ${PROJECT}; git rev-parse HEAD`, { env: GIT_ENV, check: true })
  ).stdout.trim();
});
afterAll(() => lab.stop());

function succeed(program, args, cwd) {
  const { status, stdout, stderr } = run(program, args, { cwd });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')}\n${stderr}`);
  return stdout.trim();
}

/** So that the tests see what is about to be committed. */
function commitWorkingFiles() {
  const folder = folderWith();
  const listing = [
    '-c',
    `safe.directory=${ROOT.replace(/\/$/, '')}`,
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ];
  for (const file of [...succeed('git', listing, ROOT).split('\0'), 'dist']) {
    if (file && existsSync(join(ROOT, file)))
      cpSync(join(ROOT, file), join(folder, file), { recursive: true });
  }
  succeed('git', ['init', '--quiet'], folder);
  succeed('git', ['add', '--all'], folder);
  succeed(
    'git',
    ['-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--quiet', '--message=Export'],
    folder,
  );
  return folder;
}

async function unpackInLab(archive, folder) {
  await lab.writeFile('/root/archive.tgz', readFileSync(archive));
  await lab.root(`mkdir -p ${folder}; tar -xzf /root/archive.tgz -C ${folder}; chmod 755 ${folder}`, {
    check: true,
  });
}

/** Guard, set-up, lock, a sandboxed build and verify, with the actions in `from`. */
async function expectMainJob(from, runner) {
  const CALLS = 'for host in allowed other denied; do curl -s https://$host.example.com || true; done';
  const ignored = { 'ignore-blocked': 'other.example.com denied.example.com' };
  await lab.world.clear();
  const job = await finished(lab, {
    runner,
    scenario: scenario('push', { env: { GITHUB_SHA: sha } }),
    steps: [
      {
        uses: 'jobguard',
        from,
        with: { 'allowed-endpoints': LIST.join(' '), 'runner-labels': '*', ...KEEP_ROOT, ...ignored },
      },
      { id: 'set-up', run: `${PROJECT}; sudo -n true; ${CALLS}`, env: GIT_ENV },
      { uses: 'jobguard/lock', from, with: { 'allowed-endpoints': LIST[0] } },
      { id: 'locked', run: `${CALLS}; ! sudo -n true 2>/dev/null` },
      boxed('build', '--write dist', 'mkdir dist; echo "[$SECRET]" | tee dist/app', {
        env: { SECRET: 'marker' },
      }),
      { id: 'verify', uses: 'jobguard/verify', from, with: { scan: 'dist' } },
      { id: 'publish', run: 'cat ${{ steps.verify.outputs.record }}' },
    ],
  });
  expectPassed(job);
  expect(await served(lab)).toEqual(LIST);
  expect(printed(job, 'locked')).toMatch(
    /^hello from allowed.example.com\njobguard: this step tried to use sudo.*$/,
  );
  expect(printed(job, 'build')).toBe('[]');
  const record = parseRecord(job.steps.publish.log);
  expect(record).toMatchObject({ verdict: 'pass', commit: sha, scan: { files: [{ path: 'dist/app' }] } });
  return record;
}

test('as an action from a bare export, it runs its main job', async () => {
  const archive = join(folderWith(), 'export.tgz');
  succeed('git', ['archive', '--output', archive, 'HEAD'], repository);
  await unpackInLab(archive, '/srv/export');
  expect((await expectMainJob('/srv/export')).measures.hook).toBe(false);
});

describe('installed from a git URL', () => {
  let prefix;
  beforeAll(() => {
    prefix = folderWith();
    const options = ['--global', '--prefix', prefix, '--prefer-offline', '--no-audit', '--no-fund'];
    succeed('npm', ['install', ...options, `git+file://${repository}`], prefix);
  }, 300_000);

  test('it has the same files as a tarball from npm pack', () => {
    const folder = folderWith();
    const tarball = succeed('npm', ['pack', '--silent', '--pack-destination', folder], ROOT);
    succeed('tar', ['-xzf', tarball], folder);
    const installed = join(prefix, 'lib/node_modules/jobguard');
    const compared = run('diff', ['-qr', '--exclude=node_modules', join(folder, 'package'), installed]);
    expect(compared).toEqual({ status: 0, stdout: '', stderr: '' });
  });

  test('explain, lint and init run', () => {
    const cwd = folderWith({
      'event.json': JSON.stringify(scenario('fork-pull-request-target').event),
      '.github/workflows/ci.yml': 'on: push\njobs:\n  test: { runs-on: ubuntu-latest, steps: [run: make] }\n',
    });
    const installed = (...args) => run(join(prefix, 'bin/jobguard'), args, { cwd });

    expect(installed('explain', 'pull_request_target', 'event.json')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('fork-refused'),
    });
    expect(installed('lint')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('lint-guard-missing'),
    });
    expect(installed('init', '--org', '--uses', GUARD, '--write')).toMatchObject({ status: 0, stderr: '' });
    expect(filesIn(cwd)['.github/workflows/jobguard-job.yml']).toContain(GUARD);
  });

  test('it installs the hook, and runs its main job under it', async () => {
    const archive = join(folderWith(), 'prefix.tgz');
    succeed('tar', ['-czf', archive, '--exclude=jobguard/node_modules', '.'], prefix);
    await unpackInLab(archive, prefix);
    const runner = await lab.addRunner({});
    await lab.writeFile(
      '/root/host.yml',
      policy({ ...KEEP_ROOT, 'allowed-endpoints': LIST, 'ignore-blocked': ['*.example.com'] }),
    );
    const jobguard = (...args) =>
      lab.root([join(prefix, 'bin/jobguard'), ...args, '--runner-dir', runner.dir], { check: true });
    await jobguard('install', '--policy', '/root/host.yml');
    const record = await expectMainJob(join(prefix, 'lib/node_modules/jobguard'), runner);
    expect(record.measures.hook).toBe(true);
    await jobguard('uninstall');
  });
});
