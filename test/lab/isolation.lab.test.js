import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startLab, until } from './lab.js';
import { CLONE } from './layout.js';

const run = promisify(execFile);
const NAMESPACES = ['net', 'mnt', 'pid', 'uts', 'ipc', 'cgroup'];
const hierarchy = execFileSync('findmnt', ['-nft', 'cgroup2', '-o', 'TARGET'], { encoding: 'utf8' }).trim();

/** The cgroup and scratch folder of the lab whose own cgroup has this inode. */
function tracesOf(inode) {
  const name = fs
    .readdirSync(hierarchy)
    .find((entry) => fs.statSync(join(hierarchy, entry), { throwIfNoEntry: false })?.ino === Number(inode));
  return [join(hierarchy, name), join('/var/tmp', name)];
}

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

test('shares no namespace with this machine', async () => {
  const links = NAMESPACES.map((name) => `/proc/self/ns/${name}`);
  const inside = (await lab.root(['readlink', ...links])).stdout.trim().split('\n');
  expect(inside).toHaveLength(links.length);
  expect(links.map((link) => fs.readlinkSync(link)).filter((name) => inside.includes(name))).toEqual([]);
});

test.each(['/etc', '/opt', '/usr/bin', '/var/log', '/var/tmp', '/run', '/tmp', '/root', '/home', '/dev/shm'])(
  'keeps a write to %s to itself',
  async (folder) => {
    const path = `${folder}/written-in-the-lab`;
    await lab.writeFile(path, 'text');
    expect(await lab.readFile(path)).toBe('text');
    expect(fs.existsSync(path)).toBe(false);
  },
);

test("cannot write to the repository or to the kernel's global settings", async () => {
  const { stdout } = await lab.root(
    `for path in ${lab.repo} ${lab.repo}/node_modules/ /proc/sys/vm/swappiness /etc; do [ ! -w $path ] || echo $path; done`,
  );
  expect(stdout).toBe('/etc\n');
  expect((await lab.user(['cat', join(lab.repo, 'node_modules/yaml/package.json')])).code).toBe(0);
});

test("cannot reach this machine's sockets", async () => {
  const folder = fs.mkdtempSync('/var/lib/jobguard-lab-test-');
  const servers = [createServer().listen(0, '127.0.0.1'), createServer().listen(join(folder, 'socket'))];
  try {
    await Promise.all(servers.map((server) => once(server, 'listening')));
    const tcp = await lab.root(['curl', `http://127.0.0.1:${servers[0].address().port}`]);
    const unix = await lab.root(['curl', '--unix-socket', join(folder, 'socket'), 'http://localhost']);
    expect([tcp.code, unix.code]).toEqual([7, 7]);
  } finally {
    for (const server of servers) server.close();
    fs.rmSync(folder, { recursive: true });
  }
});

test('has one link, to a world host that has no route further', async () => {
  const json = async (run, command) => JSON.parse((await run(command)).stdout);
  const links = async (run) => (await json(run, 'ip -json link show up')).map(({ ifname }) => ifname);
  expect(await links(lab.root)).toEqual(['lo', 'eth0']);
  expect(await links(lab.world.run)).toEqual(['lo', 'world0']);
  expect(await json(lab.world.run, 'ip -4 -json route show default')).toEqual([]);
  expect(await json(lab.world.run, 'ip -6 -json route show default')).toEqual([]);
  expect((await lab.root('ip route show type unreachable')).stdout).toContain('169.254.0.0/16');
});

test("passes on none of this process's environment", async () => {
  const names = (await lab.user(['env'])).stdout.match(/^\w+/gm).sort();
  expect(names).toEqual(['HOME', 'LANG', 'LOGNAME', 'NODE_EXTRA_CA_CERTS', 'PATH', 'USER']);
});

test('gives the user sudo only on request', async () => {
  expect((await lab.user('sudo -n true')).code).toBe(1);
  await lab.setSudo(true);
  expect((await lab.user('id -u; sudo -n id -u')).stdout).toBe('1001\n0\n');
});

test('is apart from a second lab, which leaves nothing when stopped', async () => {
  const second = await startLab({ disk: true, node: 20 });
  const traces = tracesOf((await second.root('stat -c %i /sys/fs/cgroup')).stdout);
  await second.root('nft add table inet second; touch /etc/second', { check: true });
  await second.spawn(['sleep', '600'], { cgroup: '/left/behind' });
  expect((await second.user('node --version')).stdout).toMatch(/^v20\./);
  expect((await lab.root('nft list tables')).stdout).toBe('');
  expect(await lab.exists('/etc/second')).toBe(false);
  expect(traces.map((path) => fs.existsSync(path))).toEqual([true, true]);

  await second.stop();
  expect(traces.map((path) => fs.existsSync(path))).toEqual([false, false]);
});

test('ends when its test process is killed', async () => {
  const script = `const lab = await (await import('./test/lab/lab.js')).startLab();
    console.log((await lab.root('stat -c %i /sys/fs/cgroup')).stdout);`;
  const owner = spawn(process.execPath, ['--input-type=module', '--eval', script], { cwd: CLONE });
  const traces = tracesOf(String(await once(owner.stdout, 'data')));
  expect(traces.map((path) => fs.existsSync(path))).toEqual([true, true]);

  owner.kill('SIGKILL');
  await until(() => !traces.some((path) => fs.existsSync(path)));
});

test.each(['/home', '/tmp'])(
  'works from a private clone under %s, with a space in its path',
  async (parent) => {
    const folder = fs.mkdtempSync(join(parent, 'jobguard clone '));
    try {
      for (const name of ['package.json', 'action.yml', 'dist', 'test/lab']) {
        fs.cpSync(join(CLONE, name), join(folder, name), { recursive: true });
      }
      for (const name of ['.tools', 'node_modules']) fs.symlinkSync(join(CLONE, name), join(folder, name));
      // Nothing that a step runs may lie where a sandbox or a throwaway job would hide it.
      const script = `const lab = await (await import('./test/lab/lab.js')).startLab({ sudo: true });
      const shell = '/var/lib/jobguard/sandbox {0}';
      const run = 'npm --version >/dev/null; readlink -f /lab/bin/* /lab/libnode*';
      const job = await lab.runJob({ steps: [{ uses: 'jobguard' }, { id: 'programs', shell, run }] });
      console.log(job.conclusion, job.steps.programs?.log ?? job.log);
      await lab.stop();`;
      const { stdout } = await run(process.execPath, ['--input-type=module', '--eval', script], {
        cwd: folder,
      });
      expect(stdout).toMatch(/^success /);
      const paths = stdout.match(/(?<=^|\s)\/\S+$/gm);
      expect(paths).toContain('/lab/repo/.tools/node24/lib');
      expect(paths.filter((path) => !path.startsWith('/lab/'))).toEqual([]);
    } finally {
      fs.rmSync(folder, { recursive: true });
    }
  },
);

test("does not have the clone's own path, so no test can come to need it", async () => {
  expect(await lab.exists(join(CLONE, 'package.json'))).toBe(false);
});
