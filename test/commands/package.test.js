// The command line as users get it: installed by npm, far from this checkout.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { scenario } from '../lab/events.js';
import { GUARD, ROOT, filesIn, folderWith, run } from './cli.js';

const AS_DOCUMENTED = ['--global'];

function succeed(program, args, cwd) {
  const { status, stdout, stderr } = run(program, args, { cwd });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')}\n${stderr}`);
  return stdout.trim();
}

function tarball() {
  const folder = folderWith();
  return join(folder, succeed('npm', ['pack', '--silent', '--pack-destination', folder], ROOT));
}

/** From the working files, so that it tests what is about to be committed. */
function gitUrl() {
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
  return `git+file://${folder}`;
}

test.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])(
  'installed from %s, explain, lint and init run',
  (_, source) => {
    const prefix = folderWith();
    succeed(
      'npm',
      [
        'install',
        ...AS_DOCUMENTED,
        '--prefix',
        prefix,
        '--prefer-offline',
        '--no-audit',
        '--no-fund',
        source(),
      ],
      prefix,
    );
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
  },
  300_000,
);
