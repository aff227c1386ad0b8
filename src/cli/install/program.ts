// The root-owned copy of jobguard and of Node. The runner's own Node will not do, since its user can replace it.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { assertInstalledProtocol } from '../../client/own-job.js';
import { distFolder } from '../../host/bundles.js';
import * as layout from '../../host/installed/layout.js';
import { installedRunners } from '../../host/installed/layout.js';
import { runProgram } from '../../host/programs.js';
import { jobIds } from '../../host/records.js';
import { signalShield } from '../../host/run.js';
import { makeFolder, writeWhole } from '../../host/stored.js';
import { PROTOCOL } from '../../protocol/channel.js';
import { tryTo } from '../../protocol/errors.js';
import type { Account } from '../../protocol/installed.js';
import { LAUNCHER, LOGINS_DIR, SANDBOX_HOME } from '../../protocol/places.js';
import { packageVersion } from '../commands/package.js';
import { assertHelperStarts, writeSudoers } from './sudoers.js';

const { PROGRAM_DIR, NODE, HELPER, PACKAGE } = layout;
const BUNDLES = [
  'action',
  'action-extras',
  'action-rewrite',
  'cli',
  'decider',
  'delegate',
  'hook',
  'hook-end',
  'hook-loader',
  'launcher',
  'octokit',
  'reader',
  'relay',
  'sandbox',
  'sandbox-extras',
  'supervisor',
  'tldts',
  'yaml',
];
export const SUPERVISOR = `${PROGRAM_DIR}/dist/supervisor/index.js`;
export const COMMAND_LINK = '/usr/local/bin/jobguard';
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

/** Of the code that jobs run. */
function digestOf(dist: string): string {
  const hash = createHash('sha256');
  for (const name of BUNDLES) hash.update(tryTo(() => fs.readFileSync(join(dist, name, 'index.js'))) ?? '');
  return hash.digest('hex');
}

export const isProgramCurrent = (): boolean => digestOf(distFolder()) === digestOf(`${PROGRAM_DIR}/dist`);

export function assertProgramSound(account: Account): void {
  assertInstalledProtocol();
  for (const path of [NODE, HELPER, ...BUNDLES.map((name) => `${PROGRAM_DIR}/dist/${name}/index.js`)]) {
    if (!fs.existsSync(path)) throw new Error(`${path} is missing.`);
    assertOutOfReach(path, account);
  }
  assertOutOfReach(COMMAND_LINK, account);
  const { digest } = JSON.parse(fs.readFileSync(PACKAGE, 'utf8')) as { digest?: string };
  if (digest !== digestOf(`${PROGRAM_DIR}/dist`)) throw new Error(`The code in ${PROGRAM_DIR} is damaged.`);
}

async function copyNode(): Promise<void> {
  if (process.execPath === NODE) return;
  const node = fs.readFileSync(process.execPath);
  if (fs.existsSync(NODE) && node.equals(fs.readFileSync(NODE))) return;
  const trial = `${NODE}.trial`;
  writeWhole(trial, node, 0o755);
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

async function copyProgram(): Promise<void> {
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
  const manifest = { version: packageVersion(), protocol: PROTOCOL, digest: digestOf(dist) };
  writeWhole(PACKAGE, JSON.stringify(manifest), 0o644);
  writeWhole(HELPER, helperScript(), 0o755);
  writeWhole(COMMAND, COMMAND_SCRIPT, 0o755);
  for (const name of fs.readdirSync(join(PROGRAM_DIR, 'dist'))) {
    if (!BUNDLES.includes(name)) fs.rmSync(join(PROGRAM_DIR, 'dist', name), { recursive: true });
  }
  // The link is a convenience. Its name may be taken, and /usr may be read-only.
  tryTo(fs.symlinkSync.bind(null, COMMAND, COMMAND_LINK));
}

/** It may hold an admin's files. */
export function removeIfEmpty(folder: string): void {
  tryTo(fs.rmdirSync.bind(null, folder));
}

export async function installProgram(account: Account): Promise<void> {
  try {
    await copyProgram();
    await writeSudoers([account, ...installedRunners().map((runner) => runner.account)]);
    await assertHelperStarts(account);
  } catch (error) {
    await removeUnused();
    throw error;
  }
}

/** Takes away what no installed runner needs. The log stays, and so does any file that an admin has added. */
export async function removeUnused(): Promise<void> {
  const runners = installedRunners();
  await writeSudoers(runners.map(({ account }) => account));
  if (runners.length) return;
  if (tryTo(() => fs.readlinkSync(COMMAND_LINK)) === COMMAND) fs.rmSync(COMMAND_LINK);
  fs.rmSync(PROGRAM_DIR, { recursive: true, force: true });
  // A job with the guard step alone may be using them. Its supervisor puts the launcher back.
  if (jobIds().length === 0)
    for (const path of [LAUNCHER, LOGINS_DIR, `${SANDBOX_HOME}/jobs`])
      fs.rmSync(path, { recursive: true, force: true });
  [layout.RUNNERS_DIR, layout.CONFIG_DIR, layout.THROWAWAY_DIR, SANDBOX_HOME].forEach(removeIfEmpty);
}
