import { existsSync, rmSync } from 'node:fs';
import { readBaseline, writeBaseline } from '../../host/installed/baseline.js';
import { editEnvFile } from '../../host/installed/env-file.js';
import { removeHook } from '../../host/installed/env-text.js';
import { CONFIG_DIR, filesOf, RUNNERS_DIR, THROWAWAY_DIR } from '../../host/installed/layout.js';
import { identityOf, installedRunners } from '../../host/installed/registry.js';
import { logOnHost } from '../../host/log.js';
import { jobIds } from '../../host/records.js';
import type { InstalledRunner } from '../../protocol/installed.js';
import { LAUNCHER, LOGINS_DIR, SANDBOX_HOME } from '../../protocol/places.js';
import { busyAmong, busyError } from './busy.js';
import { removeIfEmpty, removeProgram, writeSudoers } from './program.js';
import { removeThrowaway } from './throwaway.js';

/** Takes away what no installed runner needs. The log stays, and so does any file that an admin has added. */
export async function removeUnused(): Promise<void> {
  const runners = installedRunners();
  await writeSudoers(runners.map(({ account }) => account));
  if (runners.length) return;
  removeProgram();
  // A job with the guard step alone may be using them. Its supervisor puts the launcher back.
  if (jobIds().length === 0)
    for (const path of [LAUNCHER, LOGINS_DIR, `${SANDBOX_HOME}/jobs`])
      rmSync(path, { recursive: true, force: true });
  [RUNNERS_DIR, CONFIG_DIR, THROWAWAY_DIR, SANDBOX_HOME].forEach(removeIfEmpty);
}

export async function uninstallRunner(runner: InstalledRunner, wait: boolean): Promise<void> {
  const { id, dir, account } = runner;
  if (await busyAmong([dir], wait)) throw busyError(dir);
  await removeThrowaway(runner);
  if (existsSync(`${dir}/.env`)) editEnvFile(dir, account, removeHook);
  const identity = identityOf(runner);
  rmSync(filesOf(id).folder, { recursive: true, force: true });
  // To the runners that stay, this one would otherwise look like one that a job has registered.
  for (const other of installedRunners()) {
    const baseline = readBaseline(other);
    if (baseline) writeBaseline(other, { ...baseline, otherRunners: [...baseline.otherRunners, dir] });
  }
  await removeUnused();
  logOnHost({ type: 'uninstall', ...identity, runnerDir: dir });
}
