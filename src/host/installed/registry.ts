// The runners that `install` has set up. The supervisor takes every path and address from here.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Identity, InstalledRunner } from '../../protocol/installed.js';
import { readStored } from '../stored.js';
import { filesOf, PACKAGE, RUNNERS_DIR } from './layout.js';

/** One folder name for each directory, and still readable: `home+runner+actions-runner`. */
export function runnerIdOf(runnerDir: string): string {
  return runnerDir.split('/').filter(Boolean).map(encodeURIComponent).join('+');
}

export function installedRunner(runnerDir: string): InstalledRunner | undefined {
  return readStored(filesOf(runnerIdOf(runnerDir)).record) as InstalledRunner | undefined;
}

export function installedRunners(): InstalledRunner[] {
  const ids = existsSync(RUNNERS_DIR) ? readdirSync(RUNNERS_DIR).sort() : [];
  return ids.flatMap((id) => (readStored(filesOf(id).record) as InstalledRunner | undefined) ?? []);
}

export function proxiesOf({ id }: InstalledRunner): Record<string, string> {
  return (readStored(filesOf(id).network) as { proxies: Record<string, string> } | undefined)?.proxies ?? {};
}

/** The policy as it was given to `install`. */
export function policyFileOf(runnerId: string): string {
  const { formerPolicy, policy } = filesOf(runnerId);
  return existsSync(formerPolicy) ? formerPolicy : policy;
}

/** Never throws: a damaged installation must still be logged and examined. */
export function identityOf({ id, registration }: InstalledRunner): Identity {
  const from = (path: string, read: (bytes: Buffer) => string): string | null => {
    try {
      return read(readFileSync(path));
    } catch {
      return null;
    }
  };
  return {
    jobguard: from(PACKAGE, (bytes) => (JSON.parse(bytes.toString()) as { version: string }).version),
    policyHash: from(policyFileOf(id), (bytes) => createHash('sha256').update(bytes).digest('hex')),
    runnerName: registration?.name ?? null,
  };
}
