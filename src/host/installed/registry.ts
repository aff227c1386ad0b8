// The runners that `install` has set up. The supervisor takes every path and address from here.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { tryTo } from '../../protocol/errors.js';
import type { Identity, InstalledRunner } from '../../protocol/installed.js';
import type { HookTerms, JobRecord } from '../../protocol/supervisor.js';
import type { Bounds } from '../../protocol/wipe.js';
import { uidsOf } from '../programs.js';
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
  const manifest = tryTo(() => JSON.parse(readFileSync(PACKAGE, 'utf8')) as { version?: string } | null);
  const policy = tryTo(() => readFileSync(policyFileOf(id)));
  return {
    jobguard: manifest?.version ?? null,
    policyHash: policy ? createHash('sha256').update(policy).digest('hex') : null,
    runnerName: registration?.name ?? null,
  };
}

/** With the step alone, the job has started its supervisor through sudo. */
export function canBeRoot(
  job: Pick<JobRecord, 'uid' | 'limits'> & { hook?: Pick<HookTerms, 'waysToRoot'> },
): boolean {
  const { lockdown } = job.limits;
  const { sudo = true, containers = true } = job.hook?.waysToRoot ?? {};
  return job.uid === 0 || (sudo && lockdown === 'none') || (containers && lockdown !== 'sudo-and-containers');
}

/** Where root may delete for a job, and whose files. */
export async function boundsOf(
  { workFolder, toolCache, account }: InstalledRunner,
  anyones: boolean,
): Promise<Bounds> {
  const { home, uid } = account;
  return { workFolder, toolCache, home, uid, owners: anyones ? undefined : await uidsOf(uid) };
}
