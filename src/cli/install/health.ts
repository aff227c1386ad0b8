// Whether an installation would still stop a job. A guard that looks on but is off is what `doctor` is for.
import { existsSync, statfsSync, statSync } from 'node:fs';
import { assertInstalledProtocol } from '../../client/own-job.js';
import { policyOf } from '../../decide/host-policy.js';
import { readEnvFile } from '../../host/installed/env-file.js';
import { hasHook } from '../../host/installed/env-text.js';
import { CERTIFICATES, COMMAND_LINK, PROGRAM_DIR } from '../../host/installed/layout.js';
import { isAlive } from '../../host/proc.js';
import { FactError, messageOf } from '../../protocol/errors.js';
import type { Finding } from '../../protocol/finding.js';
import type { InstalledRunner, PostureFacts } from '../../protocol/installed.js';
import { checkDrift } from '../../reader/drift.js';
import { explained, findingsOfError } from '../../report/findings/facts.js';
import { hostFinding } from '../../report/findings/host.js';
import { driftNow } from './drift.js';
import { assertOutOfReach, BUNDLES } from './program.js';
import { assertHelperStarts } from './sudoers.js';
import { throwawayHealth } from './throwaway.js';
import { limitsOf } from '../../decide/order.js';
import { startDelegate } from '../../host/child.js';
import { findProgram } from '../../host/programs.js';
import { egressFinding } from '../../report/findings/egress.js';
import { hasJob } from './busy.js';
import type { Decision } from '../../decide/decision.js';
import { checkSharing } from '../../decide/lockdown.js';
import { listenersOf } from '../../host/installed/registrations.js';
import type { Policy } from '../../policy/file.js';
import { resolveSettings } from '../../policy/layers.js';
import type { Tier } from '../../protocol/tier.js';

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

export type Rules = Pick<Decision, 'tier' | 'settings' | 'sources'>;
type Circumstances = PostureFacts & Rules;

/** What the hook holds every job to. */
export function rulesUnder(tier: Tier, hostPolicy?: Policy): Rules {
  return {
    ...resolveSettings({ hostPolicy, inputs: {}, repository: { name: '' }, repositoryTier: tier, tier }),
    tier,
  };
}

/** The listener stands in for a job's worker. */
function sharingFindings({ dir, account }: InstalledRunner, rules: Rules): Finding[] {
  const listener = listenersOf(account).find((found) => found.dir === dir);
  return listener && !hasJob(dir) ? checkSharing(rules, {}, { ...listener, runnerDir: dir }) : [];
}

function machineFindings({ settings }: Circumstances): Finding[] {
  const lacks = (seen: string, fix: string): Finding => hostFinding('host-unverified', seen, { fix });
  const { bavail, files, ffree } = statfsSync('/run');
  return [
    ...(settings['egress-policy'] === 'block' && !findProgram('nft')
      ? [egressFinding('egress-unavailable', 'The program nft is not installed.')]
      : []),
    ...(existsSync(CERTIFICATES) && !(statSync(CERTIFICATES).mode & 0o004)
      ? [lacks(`Only root can read ${CERTIFICATES}.`, `Run \`sudo chmod 644 ${CERTIFICATES}\`.`)]
      : []),
    ...(bavail === 0 || (files > 0 && ffree === 0) ? [lacks('/run is full.', 'Free some space there.')] : []),
  ];
}

/** With the `siblings` scope, what cannot be removed from one repository's folder refuses the jobs of all. */
async function wipeFindings(
  runner: InstalledRunner,
  { settings, sudo, containerSockets }: Circumstances,
): Promise<Finding[]> {
  const { dir, workFolder, toolCache, account, throwaway } = runner;
  // For a throwaway job, root sets the other repositories' folders aside whole.
  if (throwaway || !settings.wipe.includes('siblings') || hasJob(dir)) return [];
  const { lockdown } = limitsOf({ settings });
  const rootHelps =
    (!!sudo && lockdown === 'none') || (!!containerSockets?.length && lockdown !== 'sudo-and-containers');
  const delegate = startDelegate(account);
  if (rootHelps) delegate.serve = () => Promise.resolve({ removed: 0, stuck: [] });
  const place = {
    workspace: `${workFolder}/none/none`,
    workFolder,
    toolCache,
    home: account.home,
    uid: account.uid,
  };
  const { findings } = await delegate.only(({ ask }) =>
    ask('wipe', { ...place, scopes: ['siblings'], keep: [], dryRun: true, hosted: false, moment: 'start' }),
  );
  return findings.filter(({ severity }) => severity === 'error').map(explained);
}

/** Drift needs root, since only root can read the baseline. */
export async function healthOf(
  runner: InstalledRunner,
  asRoot: boolean,
  circumstances: Circumstances,
): Promise<Finding[]> {
  const checks: (() => Finding[] | Promise<Finding[]>)[] = [
    () => programFindings(runner),
    () => hookFindings(runner),
    () => policyOf(runner).findings,
    () => sharingFindings(runner, circumstances),
    () => machineFindings(circumstances),
    () => (asRoot ? wipeFindings(runner, circumstances) : []),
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
