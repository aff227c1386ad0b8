// The work folder gets no layer: the next worker fills it before the hook runs, and containers mount it. So what a
// job adds there is set aside, for the wipe to delete. It is done again at each start, in case of a reboot.
import { descend, nameOf, openConfigured, textOf, type Folder } from '../../../host/deletion/folder.js';
import { isTrash, withTrash } from '../../../host/deletion/remove.js';
import type { InstalledRunner } from '../../../protocol/installed.js';
import { stepsBelow } from '../../../protocol/places.js';
import type { Name } from '../../../protocol/sweep.js';

/** The worker empties these itself. */
const WORKERS = ['_temp', '_actions'];

/** What the worker has put in `_temp` by the time of the hook. */
const WORKERS_TEMP = /^_(runner|github)_/;

/** Gives the names that stay, less the job's own. `isOurs` is asked last: a new worker's folders must stay too. */
export function clearWorkFolder(runner: InstalledRunner, workspace: string, isOurs: () => boolean): string[] {
  const { workFolder, toolCache, account, throwaway } = runner;
  const [own = '', tools = ''] = [workspace, toolCache].map((path) => stepsBelow(workFolder, path)?.[0]);
  const spared = [...(throwaway?.spared ?? []), tools, '_PipelineMapping'].map(nameOf);
  const stay = openConfigured(workFolder, 'work folder', account.uid)?.within((work) => {
    const names = work.list().filter((name) => ![...WORKERS, nameOf(own)].includes(name) && !isTrash(name));
    const stays = (name: string): boolean => spared.includes(name) || work.entry(name)?.uid !== account.uid;
    const loose = names.filter((name) => !stays(name));
    if (!isOurs()) return [];
    withTrash(work, (setAside) => {
      const discard = (folder: Folder, entries: Name[]): void => {
        const stuck = entries.find((name) => !setAside(folder, name));
        if (stuck) throw new Error(`${textOf(folder.pathOf(stuck))} cannot be removed`);
      };
      discard(work, loose);
      // The worker passes over a folder that a job has closed to its own user.
      descend(work.open('.'), ['_temp'])?.within((temp) => {
        const isLeft = (name: Name): boolean => !!temp.entry(name)?.isDirectory() && !WORKERS_TEMP.test(name);
        discard(temp, temp.list().filter(isLeft));
        descend(temp.open('.'), ['_github_home'])?.within((home) => {
          discard(home, home.list());
        });
      });
    });
    return names.filter((name) => !loose.includes(name)).map(textOf);
  });
  return stay ?? [];
}
