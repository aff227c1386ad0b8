import { opendirSync } from 'node:fs';
import { realPathOf, type Folder } from '../../host/deletion/folder.js';
import { isTrash } from '../../host/deletion/remove.js';
import { isLinux } from '../../host/system.js';
import { FindingError } from '../../protocol/finding.js';
import { stepsBelow } from '../../protocol/places.js';
import { wipeFinding } from '../../report/findings/wipe.js';
import { isSameFolder, jobNames, otherJobs } from './other-jobs.js';
import type { Wiping } from './wiping.js';

const RUNNERS_OWN = [
  '_actions',
  '_diag',
  '_pipelinemapping',
  '_temp',
  '_tool',
  '_update',
  '_update.sh',
  '_update.cmd',
];

/** Whether an entry of the work folder is the runner's, or the file system's, and not a repository's. */
export function isReserved(name: string): boolean {
  return RUNNERS_OWN.includes(name.toLowerCase()) || name === 'lost+found' || isTrash(name);
}

/** Tells whether a real path is or holds one of `others`, the runner's own files or HOME. */
export function holdsAnyOf({ worker, home }: Wiping, others: string[]): (path: string) => boolean {
  const runnerFiles = worker ? ['bin', 'externals'].map((name) => `${worker.runnerDir}/${name}`) : [];
  const vital = [...others, ...runnerFiles, home].map(realPathOf);
  return (path) => vital.some((folder) => stepsBelow(path, folder));
}

export function refuseSharedWorkFolder({ worker, workFolder, hosted, moment }: Wiping): void {
  if (!worker || hosted || !isLinux) return;
  const sharing = otherJobs(worker).filter((job) => isSameFolder(job, job.workFolder, workFolder));
  if (sharing.length === 0) return;
  const seen = `The work folder ${workFolder} is also in use by ${jobNames(sharing)}, so nothing in it was deleted.`;
  // At a job's end that is the runner's next job, which does its own wipe.
  throw new FindingError([
    wipeFinding('wipe-shared', seen, { severity: moment === 'end' ? 'notice' : 'error' }),
  ]);
}

/** False too when it cannot be read. */
export function isEmpty(folder: Folder): boolean {
  try {
    const listing = opendirSync(folder.at('.'));
    const first = listing.readSync();
    listing.closeSync();
    return first === null;
  } catch {
    return false;
  }
}
