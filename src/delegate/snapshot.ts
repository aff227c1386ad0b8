import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CREDENTIAL_LOCATIONS } from '../host/credential-locations.js';
import { fingerprintAfter, fingerprintsOf, type Fingerprints } from '../host/installed/fingerprints.js';
import { listenersOf, registeredFolders } from '../host/installed/registrations.js';
import { installedRunners } from '../host/installed/registry.js';
import { gitHubUrlIn, readRunner } from '../host/runner.js';
import type { Account, InstalledRunner, Snapshot } from '../protocol/installed.js';
import { userPlaces } from './places.js';

/** Leaves out the name and the service addresses, which GitHub changes for an honest runner. */
function registrationPrint({ dir }: InstalledRunner): string | undefined {
  const runner = readRunner(dir);
  if (!runner) return existsSync(join(dir, '.runner')) ? 'unreadable' : undefined;
  return JSON.stringify([gitHubUrlIn(dir), runner.workFolder, runner.ephemeral, runner.disableUpdate]);
}

/** The wipe takes tokens out of git's config. Its own work must not count as drift. */
function printsAfterWipe(account: Account, files: Fingerprints): Snapshot['afterWipe'] {
  return Object.fromEntries(
    CREDENTIAL_LOCATIONS.flatMap(({ path, strip }) => {
      const file = join(account.home, path);
      const print = strip && file in files ? fingerprintAfter(file, strip) : undefined;
      return print === undefined ? [] : [[file, print]];
    }),
  );
}

export function userSnapshot(runner: InstalledRunner): Snapshot {
  const { dir, account } = runner;
  const installed = [runner, ...installedRunners()];
  const skip = installed.flatMap(({ workFolder, toolCache }) => [workFolder, toolCache]);
  const others = new Set([
    ...registeredFolders(dir, account, skip),
    ...listenersOf(account).map((listener) => listener.dir),
  ]);
  const files = fingerprintsOf(userPlaces(dir, account));
  return {
    files,
    afterWipe: printsAfterWipe(account, files),
    registration: registrationPrint(runner),
    otherRunners: [...others].filter((other) => !installed.some((known) => known.dir === other)).sort(),
  };
}
