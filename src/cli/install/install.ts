// Sets a runner up, accepts its drift, and undoes the set-up.
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { proxiesIn } from '../../host/env.js';
import { editEnvFile, readEnvFile } from '../../host/installed/env-file.js';
import { addHook, COMPLETED, hasHook, parseEnv, removeHook, STARTED } from '../../host/installed/env-text.js';
import * as layout from '../../host/installed/layout.js';
import { installedRunner, installedRunners } from '../../host/installed/layout.js';
import { hasReplacedNodes } from '../../host/installed/nodes.js';
import { listenersIn } from '../../host/installed/registrations.js';
import { identityOf, policyFileOf, readBaseline, writeBaseline } from '../../host/installed/registry.js';
import { logOnHost } from '../../host/log.js';
import { isAlive } from '../../host/proc.js';
import { makeFolder, writeStored, writeWhole } from '../../host/stored.js';
import { environmentOf } from '../../host/worker.js';
import type { Policy } from '../../policy/file.js';
import type { Finding, Tier } from '../../protocol/finding.js';
import type { InstalledRunner } from '../../protocol/installed.js';
import { STATE_ROOT } from '../../protocol/places.js';
import { checkDrift, type Change } from '../../reader/drift.js';
import { explained } from '../../report/findings/facts.js';
import { hostFinding } from '../../report/findings/host.js';
import { busyAmong, busyError } from './busy.js';
import { checkThrowaway } from './health.js';
import { assertOutOfReach, COMMAND_LINK, installProgram, isProgramCurrent, removeUnused } from './program.js';
import { accountOf, driftNow, driftOf, snapshotNow, soundPolicyOf, surveyRunner } from './survey.js';
import { dropInOf, planThrowaway, removeThrowaway, setUpThrowaway } from './throwaway.js';

const PROGRAM_PATHS = [layout.PROGRAM_DIR, COMMAND_LINK, layout.SUDOERS];

export interface Installation {
  dir: string;
  policy: Uint8Array;
  parsed: Policy;
  tier: Tier;
  user?: string;
  token?: string;
  apiUrl?: string;
  /** Wait for running jobs, rather than refuse. */
  wait: boolean;
}

export interface Installed {
  runner: InstalledRunner;
  /** False if the machine was as asked already. */
  changed: boolean;
  /** The runner reads `.env`, and gets its mount namespace, only when it starts. */
  needsRestart: boolean;
  findings: Finding[];
}

function register(runner: InstalledRunner, { policy, token }: Installation, proxies?: object): void {
  const files = layout.filesOf(runner.id);
  for (const folder of [layout.CONFIG_DIR, layout.RUNNERS_DIR, files.folder]) makeFolder(folder);
  writeWhole(files.policy, policy, 0o644);
  // The decider reads it, and certificates are public.
  if (existsSync(layout.CERTIFICATES)) chmodSync(layout.CERTIFICATES, 0o644);
  if (token) writeWhole(files.token, `${token}\n`, 0o600);
  // A proxy's URL can hold a password.
  if (proxies) writeStored(files.network, { proxies }, 0o600);
  writeStored(files.record, runner, 0o644);
}

/**
 * An installation may hold the real policy as `host.yml`, and a weakened copy as `policy.yml`. All runners share one
 * program, so each gets its real one under the name that is read now.
 */
function migratePolicies(): void {
  for (const { id } of installedRunners()) {
    const { formerPolicy, policy } = layout.filesOf(id);
    if (existsSync(formerPolicy)) renameSync(formerPolicy, policy);
  }
}

function sharedUsers({ dir, tier, account }: InstalledRunner): Finding[] {
  return installedRunners()
    .filter((other) => other.account.uid === account.uid && other.tier !== tier)
    .map((other) => `${dir} (${tier}) and ${other.dir} (${other.tier}) both run as ${account.name}.`)
    .map((seen) => hostFinding('host-shared-user', seen));
}

function filtersMachine(policy: Policy | undefined): boolean {
  const rules = policy?.host && policy.tiers[policy.host.tier];
  return rules?.['egress-scope'] === 'machine' && rules['egress-policy'] !== 'off';
}

/** One job's list would hold for the other runner's jobs too, and cut them off. */
function assertScopeFits({ dir, parsed }: Installation): void {
  for (const other of installedRunners().filter((runner) => runner.dir !== dir)) {
    if (filtersMachine(parsed))
      throw new Error(
        `\`egress-scope: machine\` is for a machine with one runner, and jobguard is installed for ${other.dir} too. Set \`egress-scope: job\`, or uninstall that one.`,
      );
    if (filtersMachine(soundPolicyOf(other)))
      throw new Error(
        `The runner in ${other.dir} has \`egress-scope: machine\`, which is for a machine with one runner. Install it again with \`egress-scope: job\` first.`,
      );
  }
}

/** The token and the API's address are read only as a job begins. */
function changesJobs(runner: InstalledRunner, policy: Uint8Array, before?: InstalledRunner): boolean {
  const file = policyFileOf(runner.id);
  const [was, now] = [before, runner].map((each) => JSON.stringify([each?.account.uid, each?.throwaway]));
  return was !== now || !existsSync(file) || !readFileSync(file).equals(policy);
}

function printsOf(path: string): unknown[] {
  const stat = lstatSync(path, { throwIfNoEntry: false });
  if (!stat) return [];
  const own = [path, stat.mode, stat.uid];
  const names = stat.isDirectory() ? readdirSync(path).sort() : undefined;
  if (names) return [own, ...names.flatMap((name) => printsOf(`${path}/${name}`))];
  // Node is large, and is replaced only by another.
  if (!stat.isFile() || path === layout.NODE) return [own, stat.ino];
  return [own, createHash('sha256').update(readFileSync(path)).digest('hex')];
}

/** All that `install` writes but `.env` and the log, as one value: equal before and after, it has changed nothing. */
function footprintOf({ id, dir, throwaway }: InstalledRunner): string {
  const { policy, network, token, baseline } = layout.filesOf(id);
  const dropIn = throwaway?.unit ? [dropInOf(throwaway.unit)] : [];
  return JSON.stringify([
    [...PROGRAM_PATHS, policy, network, token, ...dropIn].flatMap(printsOf),
    // A restart of the runner is not this command's change.
    { ...installedRunner(dir), listenersWithoutHook: undefined },
    existsSync(baseline),
  ]);
}

/** The line in `.env` comes last, so a failure on the way leaves the runner as it was. */
export async function installRunner(installation: Installation): Promise<Installed> {
  const { dir, tier, parsed, user, apiUrl } = installation;
  assertScopeFits(installation);
  const isUpgrade = !isProgramCurrent();
  const affected = [dir, ...(isUpgrade ? installedRunners().map((other) => other.dir) : [])];
  const busy = await busyAmong(affected, installation.wait);
  const before = installedRunner(dir);
  const account = await accountOf(dir, user ?? before?.account.name);
  for (const path of [...PROGRAM_PATHS, layout.RUNNERS_DIR, STATE_ROOT, layout.LOG_DIR])
    assertOutOfReach(path, account);

  // Installing again must not make a job's changes the new normal, nor send the token where a job has said.
  const drift = before && readBaseline(before) && (await driftNow(before));
  const hasDrift = !!drift?.length;
  const listeners = listenersIn(dir, account);
  // What a running service gives the runner, under what `.env` gives it.
  const envFile = readEnvFile(dir);
  const env = new Map([...((listeners[0] && environmentOf(listeners[0].pid)) ?? []), ...parseEnv(envFile)]);
  const found =
    before && hasDrift ? { ...before, tier, account } : surveyRunner(installation, account, env, before);
  const listenersWithoutHook = hasHook(envFile)
    ? (before?.listenersWithoutHook ?? []).filter(isAlive)
    : listeners;
  const runner = {
    ...found,
    throwaway: parsed.host?.throwaway ? await planThrowaway(found, parsed.host, before) : undefined,
    apiUrl: apiUrl ?? found.apiUrl,
    listenersWithoutHook: listenersWithoutHook.length > 0 ? listenersWithoutHook : undefined,
  };
  if (busy && (isUpgrade || changesJobs(runner, installation.policy, before))) throw busyError(busy);
  // Fails now, and not half way, if the baseline cannot be taken.
  if (!drift || user) await snapshotNow(runner);

  const footprint = footprintOf(runner);
  migratePolicies();
  await installProgram(account);
  await setUpThrowaway(runner, before);
  register(runner, installation, hasDrift ? undefined : proxiesIn(env));
  // A listener that has not read this line checks its jobs all the same, so it is no reason to restart.
  if (!hasDrift) editEnvFile(dir, account, (text) => addHook(text, COMPLETED));
  const added = editEnvFile(dir, account, (text) => addHook(text, STARTED, env.get(STARTED.name)));
  if (!hasDrift) writeBaseline(runner, await snapshotNow(runner));
  await removeUnused();

  const hasToken = existsSync(layout.filesOf(runner.id).token);
  const logged = logOnHost({ type: 'install', runnerDir: dir, tier, user: account.name, hasToken });
  const throwaway = checkThrowaway(runner);
  return {
    runner,
    changed: added || footprintOf(runner) !== footprint,
    needsRestart: added || listenersWithoutHook.length > 0 || throwaway.needsRestart,
    findings: [
      ...throwaway.findings,
      ...(hasDrift ? checkDrift(await driftNow(runner), dir) : []),
      ...sharedUsers(runner),
      ...logged.map(explained),
    ],
  };
}

export async function uninstallRunner(runner: InstalledRunner, wait: boolean): Promise<void> {
  const { id, dir, account } = runner;
  if (await busyAmong([dir], wait)) throw busyError(dir);
  await removeThrowaway(runner);
  if (existsSync(`${dir}/.env`)) editEnvFile(dir, account, removeHook);
  const identity = identityOf(runner);
  rmSync(layout.filesOf(id).folder, { recursive: true, force: true });
  // To the runners that stay, this one would otherwise look like one that a job has registered.
  for (const other of installedRunners()) {
    const baseline = readBaseline(other);
    if (baseline) writeBaseline(other, { ...baseline, otherRunners: [...baseline.otherRunners, dir] });
  }
  await removeUnused();
  logOnHost({ type: 'uninstall', ...identity, runnerDir: dir });
}

export interface Accepted {
  runnerDir: string;
  changes: Change[];
  hookRestored: boolean;
}

export async function acceptChanges(runner: InstalledRunner): Promise<Accepted> {
  if (hasReplacedNodes(runner)) {
    throw new Error(
      `A job changed the Node of the runner in ${runner.dir}, and jobguard's own has taken its place. ` +
        "Replace the folder `externals` with the one from the runner's release archive, then run `accept` again. " +
        'What the job left is beside it, named `*.refused-*`.',
    );
  }
  // Only `uninstall` takes the hook away.
  const hookRestored = editEnvFile(runner.dir, runner.account, addHook);
  const now = await snapshotNow(runner);
  const baseline = readBaseline(runner) ?? { files: {}, afterWipe: {}, otherRunners: [] };
  const changes = driftOf(runner, baseline, now);
  writeBaseline(runner, now);
  if (changes.length)
    logOnHost({ type: 'accept', runnerDir: runner.dir, by: process.env.SUDO_USER, changes });
  return { runnerDir: runner.dir, changes, hookRestored };
}
