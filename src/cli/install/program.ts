// The root-owned copy of jobguard and of Node. The runner's own Node will not do, since its user can replace it.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { distFolder } from '../../host/bundles.js';
import { COMMAND_LINK, HELPER, NODE, PACKAGE, PROGRAM_DIR, SUPERVISOR } from '../../host/installed/layout.js';
import { runProgram } from '../../host/programs.js';
import { signalShield } from '../../host/run.js';
import { makeFolder, writeWhole } from '../../host/stored.js';
import { PROTOCOL } from '../../protocol/channel.js';
import type { Account } from '../../protocol/installed.js';
import { packageVersion } from '../commands/package.js';

export const BUNDLES = [
  'action',
  'action-extras',
  'action-rewrite',
  'cli',
  'decider',
  'delegate',
  'hook',
  'hook-end',
  'hook-loader',
  'octokit',
  'reader',
  'relay',
  'sandbox',
  'sandbox-extras',
  'supervisor',
  'tldts',
  'yaml',
];
const COMMAND = `${PROGRAM_DIR}/jobguard`;

const helperScript = (): string => `#!/bin/sh
# Drops the caller's arguments and environment. sudo itself sets SUDO_UID.
exec /usr/bin/env -i SUDO_UID="$SUDO_UID" ${signalShield().join(' ')} ${NODE} ${SUPERVISOR} hook
`;
const COMMAND_SCRIPT = `#!/bin/sh
exec ${NODE} ${PROGRAM_DIR}/dist/cli/index.js "$@"
`;

/** A user who can write to a parent can swap everything below it. */
export function assertOutOfReach(path: string, account: Account): void {
  if (path !== '/') assertOutOfReach(dirname(path), account);
  if (account.uid === 0 || !fs.existsSync(path)) return;
  const real = fs.realpathSync(path);
  if (real !== path) assertOutOfReach(real, account);
  const { uid, gid, mode } = fs.statSync(real);
  if (uid === 0 && !(mode & (account.groups.includes(gid) ? 0o022 : 0o002))) return;
  throw new Error(
    `Someone other than root can write to ${path}, and root would trust what is there. ` +
      `Run: sudo chown root:root ${path} && sudo chmod go-w ${path}`,
  );
}

/** File by file, so that a job which starts meanwhile never finds one missing. */
function copyFolder(from: string, to: string): void {
  makeFolder(to);
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) copyFolder(source, target);
    else writeWhole(target, fs.readFileSync(source), 0o644);
  }
}

function isSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map((path) => fs.statSync(path, { throwIfNoEntry: false }));
  return !!first && first.size === second?.size && fs.readFileSync(one).equals(fs.readFileSync(other));
}

/** Whether `installProgram` would leave the code that jobs run as it is. */
export function isProgramCurrent(): boolean {
  const isCurrent = (name: string): boolean =>
    isSameFile(join(distFolder(), name, 'index.js'), join(PROGRAM_DIR, 'dist', name, 'index.js'));
  return BUNDLES.every(isCurrent);
}

async function copyNode(): Promise<void> {
  if (process.execPath === NODE || isSameFile(process.execPath, NODE)) return;
  const trial = `${NODE}.trial`;
  writeWhole(trial, fs.readFileSync(process.execPath), 0o755);
  const { code, stderr } = await runProgram(trial, ['--eval', '']);
  if (code === 0) {
    fs.renameSync(trial, NODE);
    return;
  }
  fs.rmSync(trial);
  throw new Error(
    `A copy of ${process.execPath} does not run from ${PROGRAM_DIR}: ${stderr.trim()}\n` +
      "Run install with the Node of your distribution or of nodejs.org, or with the one in the runner's externals folder.",
  );
}

export async function installProgram(): Promise<void> {
  const dist = distFolder();
  const missing = BUNDLES.find((name) => !fs.existsSync(join(dist, name, 'index.js')));
  if (missing)
    throw new Error(`${join(dist, missing)} is missing. Run install from a whole copy of jobguard.`);
  makeFolder(PROGRAM_DIR);
  await copyNode();
  makeFolder(join(PROGRAM_DIR, 'dist'));
  for (const name of BUNDLES) copyFolder(join(dist, name), join(PROGRAM_DIR, 'dist', name));
  const templates = join(dirname(dist), 'templates');
  if (fs.existsSync(templates)) copyFolder(templates, join(PROGRAM_DIR, 'templates'));
  writeWhole(PACKAGE, JSON.stringify({ version: packageVersion(), protocol: PROTOCOL }), 0o644);
  writeWhole(HELPER, helperScript(), 0o755);
  writeWhole(COMMAND, COMMAND_SCRIPT, 0o755);
  for (const name of fs.readdirSync(join(PROGRAM_DIR, 'dist'))) {
    if (!BUNDLES.includes(name)) fs.rmSync(join(PROGRAM_DIR, 'dist', name), { recursive: true });
  }
  const taken = fs.lstatSync(COMMAND_LINK, { throwIfNoEntry: false });
  try {
    if (!taken) fs.symlinkSync(COMMAND, COMMAND_LINK);
  } catch {
    // The link is a convenience, and /usr may be read-only.
  }
}

export function removeProgram(): void {
  const link = fs.lstatSync(COMMAND_LINK, { throwIfNoEntry: false });
  if (link?.isSymbolicLink() && fs.readlinkSync(COMMAND_LINK) === COMMAND) fs.rmSync(COMMAND_LINK);
  fs.rmSync(PROGRAM_DIR, { recursive: true, force: true });
}
