// While `install` or `uninstall` runs, a job that begins waits in the hook.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isLive } from '../../host/records.js';
import { tryTo } from '../../protocol/errors.js';

/** It names the command's process, so that a killed command holds up no job. */
export const INSTALLING = '/run/jobguard-install';
/** Tells the command that it need not wait for this job. */
export const HELD_TITLE = 'jobguard-held';

const isInstalling = (): boolean => tryTo(() => isLive(readFileSync(INSTALLING, 'utf8'))) ?? false;

export async function waitForInstall(): Promise<void> {
  if (!isInstalling()) return;
  console.log("jobguard: waiting while an admin changes the runner's installation.");
  process.title = HELD_TITLE;
  while (isInstalling()) await sleep(100);
  process.title = 'node';
}
