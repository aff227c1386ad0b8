// Whether an installation would still stop a job. A guard that looks on but is off is what `doctor` is for.
import { existsSync } from 'node:fs';
import { assertInstalledProtocol } from '../../client/own-job.js';
import { policyOf } from '../../decide/host-policy.js';
import { readEnvFile } from '../../host/installed/env-file.js';
import { hasHook } from '../../host/installed/env-text.js';
import { COMMAND_LINK, PROGRAM_DIR } from '../../host/installed/layout.js';
import { isAlive } from '../../host/proc.js';
import { FactError, messageOf } from '../../protocol/errors.js';
import type { Finding } from '../../protocol/finding.js';
import type { InstalledRunner } from '../../protocol/installed.js';
import { checkDrift } from '../../reader/drift.js';
import { findingsOfError } from '../../report/findings/facts.js';
import { hostFinding } from '../../report/findings/host.js';
import { driftNow } from './drift.js';
import { assertOutOfReach, BUNDLES } from './program.js';
import { assertHelperStarts } from './sudoers.js';
import { throwawayHealth } from './throwaway.js';

function programFindings({ account }: InstalledRunner): Finding[] {
  assertInstalledProtocol();
  const bundles = BUNDLES.map((name) => `${PROGRAM_DIR}/dist/${name}/index.js`);
  for (const path of [`${PROGRAM_DIR}/node`, `${PROGRAM_DIR}/helper`, ...bundles]) {
    if (!existsSync(path)) throw new Error(`${path} is missing.`);
    assertOutOfReach(path, account);
  }
  assertOutOfReach(COMMAND_LINK, account);
  return [];
}

function hookFindings({ dir, listenersWithoutHook }: InstalledRunner): Finding[] {
  if (!hasHook(readEnvFile(dir)))
    return [hostFinding('host-hook-skipped', `${dir}/.env does not name the hook.`)];
  if (!listenersWithoutHook?.some(isAlive)) return [];
  const seen = 'The runner has not been restarted since `install`, so its jobs are not checked.';
  return [hostFinding('host-hook-skipped', seen, { fix: "Restart the runner's service." })];
}

/** Drift needs root, since only root can read the baseline. */
export async function healthOf(runner: InstalledRunner, asRoot: boolean): Promise<Finding[]> {
  const checks: (() => Finding[] | Promise<Finding[]>)[] = [
    () => programFindings(runner),
    () => hookFindings(runner),
    () => policyOf(runner).findings,
    () => throwawayHealth(runner, asRoot),
    () => (asRoot ? assertHelperStarts(runner.account).then(() => []) : []),
    async () => (asRoot ? checkDrift(await driftNow(runner), runner.dir) : []),
  ];
  const findings: Finding[] = [];
  for (const check of checks) {
    try {
      findings.push(...(await check()));
    } catch (error) {
      const fix = 'Run `sudo jobguard install` again, which repairs the installation.';
      findings.push(
        ...(error instanceof FactError
          ? findingsOfError(error)
          : [hostFinding('host-unverified', messageOf(error), { fix })]),
      );
    }
  }
  return findings;
}
