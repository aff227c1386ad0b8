// The delegate's part in a throwaway job: what would otherwise reach later jobs in kept folders.
import { ftruncateSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { visitCredentials, type CredentialFile } from '../../host/credential-files.js';
import { CREDENTIAL_LOCATIONS } from '../../host/credential-locations.js';
import { removeAsUser } from '../../host/deletion/as-user.js';
import { Folder } from '../../host/deletion/folder.js';
import { byName } from '../../host/deletion/remove.js';
import { runnerIdOf } from '../../host/installed/registry.js';
import { storeOf } from '../../host/installed/throwaway.js';
import { mustRun } from '../../host/programs.js';
import type { Handlers } from '../../protocol/call.js';
import type { DelegateCalls } from '../../protocol/children.js';
import { failureOf } from '../../protocol/errors.js';
import type { InstalledRunner } from '../../protocol/installed.js';
import { isWithin, stepsBelow } from '../../protocol/places.js';

/** A variable such as CARGO_HOME can put these anywhere, and each holds both a cache and logins. */
const TOOL_HOMES = [[], ['.cargo'], ['.gradle'], ['.m2'], ['.composer']];

export async function sizeOf(folder: string): Promise<number> {
  return parseInt(await mustRun('du', ['-sx', '--block-size=1', folder], { timeoutMs: 0 }));
}

/** A file goes whole, so that later jobs see the admin's own, which it may have covered. */
function dropLogins(kept: Folder, runner: InstalledRunner, folder: string): boolean {
  const [home, path] = [runner.account.home, keptPathOf(runner, folder)];
  let clean = !CREDENTIAL_LOCATIONS.some((location) => isWithin(`${home}/${location.path}`, path));
  const drop = ({ parent, name }: CredentialFile): void => {
    if (removeAsUser(parent, { choose: byName((entry) => entry === name) }).stuck.length > 0) clean = false;
  };
  for (const below of [stepsBelow(home, path) ?? [], ...TOOL_HOMES])
    if (visitCredentials(kept, drop, below).closed.length > 0) clean = false;
  return clean;
}

export const keepLimitOf = ({ throwaway }: InstalledRunner): number => throwaway?.keepBytes ?? 20e9;

export const keptPathOf = ({ throwaway }: InstalledRunner, folder: string): string =>
  throwaway?.keep.find((path) => runnerIdOf(path) === basename(dirname(folder))) ?? '';

/** `used` is the folder's ctime, which changes whenever a job has it. */
type Sizes = Record<string, { used: number; bytes: number } | undefined>;

/** The descriptor of the file in which root holds the sizes, unread. A crash can tear it. */
const NOTE = 5;

export const scrubKept: Handlers<DelegateCalls>['scrubKept'] = async ({ runner, folders }) => {
  const note = readFileSync(NOTE, 'utf8');
  const known = note.endsWith('\n') ? (JSON.parse(note) as Sizes) : {};
  const [sizes, limit] = [{} as Sizes, keepLimitOf(runner)];
  let total = 0;
  for (const folder of folders.toReversed()) {
    const path = `/proc/${process.pid}/fd/4/${relative(storeOf(runner).kept, folder)}`;
    let size = known[folder];
    try {
      if (size?.used !== statSync(path).ctimeMs) {
        if (!Folder.open(path).within((kept) => dropLogins(kept, runner, folder))) continue;
        size = { used: statSync(path).ctimeMs, bytes: await sizeOf(path) };
      }
      // One that is over the limit alone takes no other with it.
      if (size.bytes <= limit && (total += size.bytes) <= limit) sizes[folder] = size;
    } catch {
      // What a job has closed to its own user could hide anything.
    }
  }
  // On a full disk they are measured again.
  await failureOf(() => {
    ftruncateSync(NOTE);
    writeFileSync(NOTE, `${JSON.stringify(sizes)}\n`);
  });
  return Object.keys(sizes);
};
