// What the demo, the checks and the benchmark need, and how to get what is missing. Imports nothing from npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

export const ROOT = dirname(import.meta.dirname);

/** Debian packages, each with a program that shows it is there. */
export const LAB_PACKAGES = {
  curl: 'curl',
  git: 'git',
  iproute2: 'ip',
  nftables: 'nft',
  openssl: 'openssl',
  sudo: 'sudo',
};
export const TEST_PACKAGES = {
  ...LAB_PACKAGES,
  acl: 'setfacl',
  'bind9-dnsutils': 'dig',
  'busybox-static': 'busybox',
  bzip2: 'bzip2',
  cargo: 'cargo',
  cmake: 'cmake',
  cron: 'crontab',
  dbus: 'dbus-daemon',
  'dnsmasq-base': 'dnsmasq',
  'docker.io': 'dockerd',
  e2fsprogs: 'chattr',
  gcc: 'cc',
  'golang-go': 'go',
  iptables: 'iptables',
  'libmaven-jar-plugin-java': '../share/doc/libmaven-jar-plugin-java',
  'libmaven-resources-plugin-java': '../share/doc/libmaven-resources-plugin-java',
  maven: 'mvn',
  'iputils-ping': 'ping',
  lz4: 'lz4',
  'openssh-client': 'ssh',
  'openssh-server': 'sshd',
  procps: 'ps',
  python3: 'python3',
  make: 'make',
  'python3-venv': '../share/doc/python3-venv',
  'redis-server': 'redis-server',
  rpm: 'rpmbuild',
  systemd: 'systemctl',
  'xz-utils': 'xz',
  zip: 'zip',
  zstd: 'zstd',
};
export const BENCH_PACKAGES = {
  ...LAB_PACKAGES,
  gcc: 'cc',
  haproxy: 'haproxy',
  'libc6-dev': '../share/doc/libc6-dev',
  'squid-openssl': 'squid',
  zip: 'zip',
};

/** conda-forge packages for each folder of .tools, likewise. */
const TOOLS = {
  node24: { 'nodejs=24': 'node', 'act=0.2': 'act', 'actionlint=1.7': 'actionlint', 'zizmor=1.23': 'zizmor' },
  node20: { 'nodejs=20': 'node' },
  pnpm: { 'pnpm=10': 'pnpm' },
  runner: { 'actions-runner=2.324.0': '../lib/actions-runner/bin/Runner.Worker' },
};

/** Something that only the user can supply. The message says how. */
export class Missing extends Error {}

const succeeds = ([program, ...args]) => spawnSync(program, args, { stdio: 'ignore' }).status === 0;

function install(what, [program, ...args]) {
  console.log(`Installing ${what}`);
  const { status } = spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 'inherit', 'inherit'] });
  if (status !== 0)
    throw new Missing(`Could not install ${what}. This failed:\n  ${program} ${args.join(' ')}`);
}

/** `command` as root without a prompt, or undefined without that right. */
function asRoot(command) {
  if (process.getuid?.() === 0) return command;
  return succeeds(['sudo', '-n', 'true']) ? ['sudo', '-n', '--', ...command] : undefined;
}

/** What to put before a command so that it may start a lab. */
export function requireRoot(script) {
  if (process.platform !== 'linux') throw new Missing('The lab needs Linux.');
  const root = asRoot([]);
  if (!root) throw new Missing(`The lab needs root. Run:\n  sudo -v && npm run ${script}`);
  if (!succeeds([...root, 'unshare', '--mount', '--net', '--pid', '--cgroup', '--fork', 'true'])) {
    throw new Missing('The lab needs namespaces, which this machine does not allow.');
  }
  return root;
}

export function installModules({ development }) {
  const readManifest = (folder) => JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
  const isInstalled = ([name, version]) =>
    existsSync(join(ROOT, 'node_modules', name, 'package.json')) &&
    readManifest(`node_modules/${name}`).version === version;
  const { dependencies, devDependencies } = readManifest('.');
  if (Object.entries({ ...dependencies, ...(development && devDependencies) }).every(isInstalled)) return;
  const scope = development ? '--include=dev' : '--omit=dev';
  install('npm packages', [
    'npm',
    'ci',
    scope,
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ]);
}

export function installTools(folders = Object.keys(TOOLS)) {
  for (const folder of folders) {
    const prefix = join(ROOT, '.tools', folder);
    if (Object.values(TOOLS[folder]).every((program) => existsSync(join(prefix, 'bin', program)))) continue;
    const packages = Object.keys(TOOLS[folder]);
    const clients = [process.env.MAMBA_EXE, 'micromamba', 'mamba', process.env.CONDA_EXE, 'conda'];
    const client = clients.find((program) => program && succeeds([program, '--version']));
    if (!client) {
      throw new Missing(
        `${packages.join(', ')} come from conda-forge. Install micromamba, mamba or conda, and run this again.`,
      );
    }
    const options = [
      '--quiet',
      '--yes',
      '--prefix',
      prefix,
      '--override-channels',
      '--channel',
      'conda-forge',
    ];
    install(packages.join(', '), [client, 'create', ...options, ...packages]);
  }
}

export function installPackages(packages) {
  const isThere = (program) =>
    ['/usr/bin', '/usr/sbin', '/bin', '/sbin'].some((d) => existsSync(join(d, program)));
  const missing = Object.keys(packages).filter((name) => !isThere(packages[name]));
  if (!missing.length) return;
  const programs = missing.map((name) => packages[name]).join(', ');
  if (!isThere('apt-get')) throw new Missing(`Install these programs, and run this again: ${programs}`);
  const command = ['bash', 'scripts/install-packages.sh', ...missing];
  const privileged = asRoot(command);
  if (!privileged) throw new Missing(`Missing: ${programs}. Run:\n  sudo ${command.join(' ')}`);
  install(missing.join(', '), privileged);
}

/** Unpacked and not installed: systemd-resolved's package would take over this machine's resolv.conf. */
export function unpackSystemd() {
  const folder = join(ROOT, '.tools/systemd');
  if (existsSync(folder)) return;
  const command = ['bash', 'scripts/unpack-systemd.sh', folder];
  install("systemd-resolved, for the lab's hosted machine", asRoot(command) ?? command);
}

/** What each Node's snapshot is made of. Node 20 cannot make its default one, and an empty script does as well. */
const SNAPSHOTS = { 24: 'node:generate_default_snapshot', 20: '/dev/null' };

/** conda-forge builds Node without its startup snapshot. */
export function addNodeSnapshots() {
  for (const [major, script] of Object.entries(SNAPSHOTS)) {
    const [bin, lib] = ['bin', 'lib'].map((name) => join(ROOT, `.tools/node${major}`, name));
    const node = join(bin, 'node');
    if (!existsSync(node) || readFileSync(node).includes('--snapshot-blob')) continue;
    const library = join(
      lib,
      readdirSync(lib).find((name) => /^libnode\.so\.\d+$/.test(name)),
    );
    const build = ['--snapshot-blob', `${library}.snapshot`, '--build-snapshot', script];
    install(`a startup snapshot for Node ${major}`, [node, ...build]);
    const link = ['-pie', '-fPIE', '-ldl', '-Wl,-rpath,$ORIGIN/../lib,--allow-shlib-undefined'];
    const compile = ['cc', 'scripts/snapshot-node.c', library, ...link, '-o', `${node}.new`];
    install('a Node that starts from it', compile);
    renameSync(`${node}.new`, node);
  }
}

export const TOOLS_PATH = [join(ROOT, '.tools/node24/bin'), process.env.PATH].join(delimiter);

/** Runs `main`, and turns a missing requirement into its message and exit code 2. */
export async function withRequirements(main) {
  try {
    await main();
  } catch (error) {
    if (!(error instanceof Missing)) throw error;
    console.error(error.message);
    process.exitCode = 2;
  }
}
