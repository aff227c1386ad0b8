import { spawnSync } from 'node:child_process';
import { startLab } from '../lab/lab.js';
import { CLONE } from '../lab/layout.js';

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

describe('the demo', () => {
  function expectOneScreen(text) {
    const rows = text.split('\n').map((line) => Math.ceil(line.length / 100) || 1);
    // npm prints four lines of its own.
    expect(rows.reduce((sum, count) => sum + count, 4)).toBeLessThanOrEqual(40);
  }

  test('shows a wiped and filtered push, a stopped fork and a sandboxed dependency', () => {
    const { status, stdout, stderr } = spawnSync(process.execPath, ['scripts/demo.js'], {
      cwd: CLONE,
      encoding: 'utf8',
    });
    expect({ status, stdout, stderr }).toEqual({ status: 0, stdout, stderr: '' });
    expect(stdout).toMatch(
      /ok {2}.*git hook is gone[^]+nothing arrived[^]+no later step[^]+upload never arrived/,
    );
    expect(stdout.match(/warn.*/gi)).toEqual([expect.stringContaining('[egress-blocked]')]);
    expectOneScreen(stdout);
  });

  test.each([
    ['root', ['setpriv', '--reuid=1001'], 'sudo -v && npm run demo'],
    ['namespaces', ['setpriv', '--bounding-set=-sys_admin'], 'The lab needs namespaces'],
  ])('without %s, shows the decisions and says what it left out', async (_, wrapper, advice) => {
    const { code, stdout } = await lab.root([...wrapper, 'node', 'scripts/demo.js'], { cwd: lab.repo });
    expect(stdout).toMatch(
      /ok {2}the job would run[^]+fork-refused[^]+ok {2}the job would be stopped[^]+Left out: the wipe/,
    );
    expect(stdout).toContain(advice);
    expect(code).toBe(0);
    expectOneScreen(stdout);
  });
});

describe('check', () => {
  const cwd = '/tmp/project';
  const write = (path, text) => lab.writeFile(`${cwd}/${path}`, text);
  const check = async () => {
    const { code, stdout } = await lab.root(['node', 'scripts/check.js'], { cwd });
    return [code, ...(stdout.match(/^FAILED .*/gm) ?? []), stdout.trimEnd().split('\n').at(-1)];
  };

  test('passes a clean project, and counts every kind of failure', async () => {
    const scripts = { lint: 'test ! -e lint-error', types: 'true', test: 'jest --runInBand' };
    await write('package.json', JSON.stringify({ type: 'module', scripts }));
    await write('dist/index.js', 'built');
    await write('good.test.js', "test('good', () => {});");
    await write('scripts/docs.js', '');
    await write(
      'scripts/build.js',
      `import fs from 'fs'; fs.mkdirSync(process.argv[3]); fs.writeFileSync(process.argv[3] + '/index.js', 'built');`,
    );
    await lab.root(
      `cp ${lab.repo}/scripts/{check,requirements}.js scripts; ln -s ${lab.repo}/{.tools,node_modules} .`,
      { cwd, check: true },
    );
    expect(await check()).toEqual([0, '5 passed, 0 failed']);

    await write('lint-error', '');
    await write('dist/extra.js', '');
    await write('bad.test.js', "test('bad', () => expect(1).toBe(2)); test.skip('skipped', () => {});");
    await write('broken.test.js', '(');
    const [code, ...lines] = await check();
    expect(lines.sort()).toEqual([
      '3 passed, 5 failed',
      'FAILED bad.test.js: bad',
      'FAILED bad.test.js: skipped',
      'FAILED broken.test.js',
      'FAILED dist',
      'FAILED lint',
    ]);
    expect(code).toBe(1);
  });
});

describe('setup, on a machine without nftables', () => {
  beforeAll(async () => {
    const aptGet = '#!/bin/sh\n/usr/sbin/policy-rc.d\necho "apt-get $*, with services answered $?"';
    await lab.writeFile('/lab/bin/apt-get', aptGet, { mode: 0o755 });
    await lab.root(['rm', '-f', '/usr/sbin/nft', '/usr/sbin/policy-rc.d']);
  });

  test('prints the one command when it lacks the right', async () => {
    const { code, stderr } = await lab.user(['node', 'scripts/setup.js'], { cwd: lab.repo });
    expect(stderr).toBe('Missing: nft. Run:\n  sudo bash scripts/install-packages.sh nftables\n');
    expect(code).toBe(2);
  });

  test('installs only that, with services held back meanwhile', async () => {
    const { stdout } = await lab.root(['node', 'scripts/setup.js'], { cwd: lab.repo, check: true });
    expect(stdout).toMatch(/^apt-get install( -\S+)+ nftables, with services answered 101$/m);
    expect(await lab.exists('/usr/sbin/policy-rc.d')).toBe(false);
  });
});
