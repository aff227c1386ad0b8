// The programs around a sandbox: the `shell:` program, which the runner starts, and root's monitor and tar.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { promisify } from 'node:util';
import { siblingBundle } from '../../host/bundles.js';
import { readProc } from '../../host/proc.js';
import { CLEAN_ENV, programPath } from '../../host/programs.js';
import { makeFolder, writeWhole } from '../../host/stored.js';
import { messageOf } from '../../protocol/errors.js';
import type { User } from '../../protocol/installed.js';
import { CGROUP_PREFIX, LAUNCHER, SANDBOX_HOME, STATE_ROOT } from '../../protocol/places.js';
import type { Member, Unpack } from './description.js';

/** What the runner gives a step, so that the OOM killer takes the step before the worker. */
const STEP_OOM_SCORE = 500;

// All jobs and versions on a machine share this file, so it only finds the caller's job, and goes on in its folder.
// dash would drop variables with `-` or `.` in their names. With `-p`, bash reads no BASH_ENV.
const SHARED = `#!${programPath('bash')} -p
while IFS= read -r jobguard_job; do
  case $jobguard_job in 0::*/${CGROUP_PREFIX}*)
    jobguard_job=\${jobguard_job##*/${CGROUP_PREFIX}}
    jobguard_job=${STATE_ROOT}/\${jobguard_job%%/*}
    if [ -f "$jobguard_job/sandbox/start.sh" ]; then . "$jobguard_job/sandbox/start.sh"; fi
  esac
done </proc/self/cgroup
echo "::error title=jobguard%3A sandbox-unavailable::The step did not run: this job has no supervisor that can build a sandbox. Make jobguard the job's first step, on a Linux runner that has cgroup v2, and either sudo or jobguard's hook. A Kubernetes pod needs 'privileged: true' in its securityContext."
exit 1
`;

/** NODE_OPTIONS is meant for the step, and could load the workspace's code into the launcher. */
const OWN = `JOBGUARD_NODE_OPTIONS=\${NODE_OPTIONS-} JOBGUARD_EXTRA_CA_CERTS=\${NODE_EXTRA_CA_CERTS-}
export JOBGUARD_NODE_OPTIONS JOBGUARD_EXTRA_CA_CERTS
unset NODE_OPTIONS NODE_EXTRA_CA_CERTS NODE_COMPILE_CACHE NODE_V8_COVERAGE OPENSSL_CONF
exec "$jobguard_job/sandbox/node" "$jobguard_job/sandbox/sandbox/index.js" "$@" </dev/null
`;

export function placeLauncher(folder: string): void {
  if (!fs.existsSync(LAUNCHER) || fs.readFileSync(LAUNCHER, 'utf8') !== SHARED) {
    makeFolder(SANDBOX_HOME);
    writeWhole(LAUNCHER, SHARED, 0o755);
  }
  if (!fs.mkdirSync(folder, { recursive: true })) return;
  fs.symlinkSync(process.execPath, `${folder}/node`);
  for (const name of ['sandbox', 'launcher', 'sandbox-extras', 'yaml', 'tldts']) {
    fs.mkdirSync(`${folder}/${name}`);
    writeWhole(`${folder}/${name}/index.js`, fs.readFileSync(siblingBundle(name)), 0o644);
  }
  writeWhole(`${folder}/start.sh`, OWN, 0o644);
}

/**
 * xargs waits, as root, for bash's argument, so nothing has the job's uid before it is in the job's cgroup. Process 1
 * has no capability, an empty bounding set and no_new_privs. Its root is set with chroot rather than pivot_root,
 * because the kernel then refuses it a user namespace.
 */
export function startMonitor({ uid, gid, groups }: User, root: string): ChildProcess {
  const [setpriv, unshare] = [programPath('setpriv'), programPath('unshare')];
  const ids = [`--regid=${gid}`, `--groups=${[gid, ...groups].join()}`];
  const namespaces = ['--mount', '--pid', '--ipc', '--fork', '--mount-proc'];
  const words = [
    ['--mount', setpriv, '--inh-caps=+sys_admin,+sys_chroot,+setuid'],
    [setpriv, ...ids, '--no-new-privs', '--bounding-set=-all'],
    [programPath('xargs'), '-0', '-r'],
    [unshare, ...namespaces, `--root=${root}`, `--setuid=${uid}`],
    [setpriv, '--inh-caps=-all', programPath('bash')],
  ].flat();
  const monitor = spawn(unshare, words, {
    env: CLEAN_ENV,
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  monitor.on('error', () => undefined).stdin.on('error', () => undefined);
  return monitor;
}

/** Makes the monitor a step of the job. The kernel holds a move for some milliseconds, so another thread makes it. */
export async function admit({ pid }: ChildProcess, cgroup: string, worker: number): Promise<void> {
  if (!pid) throw new Error('unshare is not installed');
  const score = Math.max(STEP_OOM_SCORE, Number(readProc(worker, 'oom_score_adj') ?? 0));
  fs.writeFileSync(`/proc/${pid}/oom_score_adj`, String(score));
  // Opened here, since that thread too has the user's rights while another sandbox's tree is looked up.
  const members = fs.openSync(`${cgroup}/cgroup.procs`, 'w');
  await promisify(fs.write)(members, String(pid)).finally(fs.closeSync.bind(null, members));
}

// A sandbox's mask is a lower layer of its overlays. Overlayfs reads it by extended attributes, which Node cannot set.
// So it is written as a pax archive, for GNU tar to unpack.

const OPTIONS = ['--xattrs', '--xattrs-include=trusted.*', '--numeric-owner', '--warning=no-timestamp'];
const BLOCK = 512;

function blocks(type: string, mode: number, data: Buffer): Buffer[] {
  const header = Buffer.alloc(BLOCK);
  const fields = { 100: mode & 0o1777, 108: 0, 116: 0, 124: data.length, 136: 0 };
  for (const [offset, value] of Object.entries(fields)) header.write(value.toString(8), Number(offset));
  header.write(`        ${type}`, 148);
  header.write('ustar\x0000', 257);
  const checksum = header.subarray(100, 265).reduce((sum, byte) => sum + byte);
  header.write(`${checksum.toString(8)}\0`, 148);
  return [header, data, Buffer.alloc(-data.length & (BLOCK - 1))];
}

/** A record starts with its own length. */
function record([key, value]: [string, unknown]): string {
  const rest = ` ${key}=${String(value)}\n`;
  const length = Buffer.byteLength(rest);
  return `${length + String(length + String(length).length).length}${rest}`;
}

function packed([path, { like, content, overlay }]: [string, Member]): Buffer[] {
  const isLink = typeof content === 'string';
  const fields: Record<string, unknown> = { path, uid: like.uid, gid: like.gid, mtime: like.mtimeMs / 1000 };
  if (isLink) fields.linkpath = content;
  for (const [name, value] of Object.entries(overlay ?? {}))
    fields[`SCHILY.xattr.trusted.overlay.${name}`] = value;
  return [
    ...blocks('x', 0, Buffer.from(Object.entries(fields).map(record).join(''))),
    ...blocks(isLink ? '2' : content ? '0' : '5', like.mode, isLink || !content ? Buffer.alloc(0) : content),
  ];
}

/** tar starts at once, while the launcher is still working the mask out. */
export function startTar(cwd: string): Unpack {
  const tar = spawn(programPath('tar'), ['-xpf', '-', ...OPTIONS], { cwd, env: CLEAN_ENV });
  // It only warns of an attribute that it cannot set, and the mask would then hide nothing.
  let warnings = '';
  const fault = once(tar, 'close').then(([code]) => warnings || (code === 0 ? '' : 'tar failed'), messageOf);
  tar.stderr.on('data', (text) => (warnings += String(text)));
  tar.stdin.on('error', () => undefined);
  return (members) => {
    tar.stdin.end(Buffer.concat([...members.flatMap(packed), Buffer.alloc(2 * BLOCK)]));
    return fault;
  };
}
