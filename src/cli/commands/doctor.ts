import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { checkPosture } from '../../decide/checks/posture.js';
import { postureFacts } from '../../decide/facts/posture.js';
import { keepLimitOf, keptPathOf, sizeOf } from '../../delegate/throwaway.js';
import { ownAccount } from '../../host/account.js';
import { installedRunners } from '../../host/installed/layout.js';
import { identityOf, keptFolders } from '../../host/installed/registry.js';
import { isRoot } from '../../host/programs.js';
import { isLinux } from '../../host/system.js';
import { defaultsOf } from '../../policy/rules.js';
import type { Finding } from '../../protocol/finding.js';
import type { Account, Identity, InstalledRunner } from '../../protocol/installed.js';
import { findingsAsText } from '../../report/log.js';
import { counted, plain } from '../../report/text.js';
import { adviceWithout, healthOf } from '../install/health.js';
import { accountOf, registrationOf, rulesUnder, soundPolicyOf, type Rules } from '../install/survey.js';
import { installedAt, isRunnerDir, runnerDirAt, type RunnerArguments } from './arguments.js';
import { sizeText, UsageError, type Command } from './command.js';

interface KeptSize {
  path: string;
  repositoryId: string;
  bytes: number;
  lastUsed: string;
}

interface Examined extends Identity {
  runnerDir?: string;
  user: string;
  installed: boolean;
  /** `locked` refuses its jobs, `unguarded` runs them unchecked, and `advice` has findings that stop none. */
  state: 'locked' | 'unguarded' | 'advice' | 'ok';
  findings: Finding[];
  /** A throwaway runner's, the next to be removed first. */
  kept?: KeptSize[];
  keepLimit?: number;
  /** What this run could not look at. */
  unchecked: string[];
}

const mayExamine = ({ uid }: Account): boolean => isRoot() || uid === process.getuid?.();

async function accountFor(dir: string | undefined, installed: InstalledRunner | undefined): Promise<Account> {
  if (!dir || !isLinux) return ownAccount();
  const account = await accountOf(dir, installed?.account.name);
  if (mayExamine(account)) return account;
  const advice = 'Run doctor as that user, or with sudo.';
  throw new UsageError(`The runner in ${dir} belongs to ${account.name}. ${advice}`);
}

/** In `mode: audit` the hook refuses a job only when it cannot judge it at all. */
function stateOf(findings: Finding[], rules: Rules | undefined): Examined['state'] {
  if (!rules || findings.some(({ id }) => id === 'host-hook-skipped')) return 'unguarded';
  const audits = rules.settings.mode === 'audit';
  if (findings.some(({ id, severity }) => severity === 'error' && (!audits || id === 'host-unverified')))
    return 'locked';
  return findings.length ? 'advice' : 'ok';
}

async function keptSizes(runner: InstalledRunner): Promise<KeptSize[]> {
  const sizes: KeptSize[] = [];
  for (const folder of keptFolders(runner)) {
    const path = keptPathOf(runner, folder);
    const lastUsed = statSync(folder).ctime.toISOString();
    sizes.push({ path, repositoryId: basename(folder), bytes: await sizeOf(folder), lastUsed });
  }
  return sizes;
}

function keptText(kept: KeptSize[], limit: number): string {
  const total = kept.reduce((sum, { bytes }) => sum + bytes, 0);
  const rows = kept.map(
    ({ path, bytes, repositoryId, lastUsed }) =>
      `  ${path}  ${sizeText(bytes)}  repository ${repositoryId}, last used ${lastUsed.slice(0, 10)}`,
  );
  return [`Kept folders take ${sizeText(total)} of ${sizeText(limit)}:`, ...rows].map(plain).join('\n');
}

async function examine(runnerDir: string | undefined): Promise<Examined> {
  const installed = runnerDir === undefined ? undefined : installedAt(runnerDir);
  const account = await accountFor(runnerDir, installed);
  const worker = runnerDir === undefined ? undefined : { runnerDir };
  const runner = worker && registrationOf(worker.runnerDir, account);
  // The admin's own environment says nothing about a job's.
  const facts = postureFacts({ env: {}, worker, runner, account });
  const rules = installed && rulesUnder(installed.tier, soundPolicyOf(installed));
  const findings = [
    ...(installed && rules ? await healthOf(installed, rules) : []),
    // A runner with no policy takes whatever job it is sent.
    ...checkPosture(facts, rules ?? { tier: 'untrusted', settings: defaultsOf('untrusted') }),
    ...(!installed && isLinux ? adviceWithout(runner) : []),
  ];
  const unchecked = worker ? [] : ["the runner's own settings and files, which need --runner-dir"];
  if (installed && !isRoot()) {
    unchecked.push('drift, the wipe, cgroups and the root helper, which need sudo');
    if (installed.throwaway) unchecked.push("the runner's mount namespace and kept folders, which need sudo");
  }
  const identity = installed ? identityOf(installed) : { jobguard: null, policyHash: null, runnerName: null };
  return {
    ...identity,
    runnerName: identity.runnerName ?? runner?.name ?? null,
    runnerDir,
    user: account.name,
    installed: installed !== undefined,
    state: stateOf(findings, rules),
    findings,
    ...(installed?.throwaway &&
      isRoot() && { kept: await keptSizes(installed), keepLimit: keepLimitOf(installed) }),
    unchecked,
  };
}

function runnerDirs(path: string | undefined): (string | undefined)[] {
  if (path !== undefined) return [runnerDirAt(path)];
  const installed = installedRunners().filter(({ account }) => mayExamine(account));
  if (installed.length) return installed.map(({ dir }) => dir);
  return [isRunnerDir('.') ? runnerDirAt('.') : undefined];
}

function describe({ runnerDir, user, state, findings, kept, keepLimit, unchecked }: Examined): string {
  const hooked = state !== 'unguarded';
  const subject = runnerDir
    ? `The runner in ${runnerDir}, as ${user}, ${hooked ? 'with' : 'without'} the hook`
    : `This machine, as ${user}`;
  const count = findings.length ? counted(findings.length, 'finding') : 'no findings';
  return [
    plain(`${subject}: ${count}.${state === 'locked' ? ' It refuses every job.' : ''}`),
    ...(findings.length ? [findingsAsText(findings)] : []),
    ...(kept?.length && keepLimit ? [keptText(kept, keepLimit)] : []),
    ...unchecked.map((what) => `Not checked: ${what}.`),
  ].join('\n\n');
}

export const doctor: Command = {
  name: 'doctor',
  summary: "Check a self-hosted runner's posture, installation and drift, from local state only",
  usage: 'jobguard doctor [--runner-dir DIR]',
  example: 'sudo jobguard doctor --runner-dir /home/runner/actions-runner',
  options: {
    'runner-dir': {
      value: 'DIR',
      help: 'The runner to check. Default: every installed one, or else this folder',
    },
  },
  async run({ values }: RunnerArguments) {
    const runners: Examined[] = [];
    for (const dir of runnerDirs(values['runner-dir'])) runners.push(await examine(dir));
    const clean = runners.every(({ findings }) => findings.every(({ severity }) => severity === 'notice'));
    return { exitCode: clean ? 0 : 1, text: runners.map(describe).join('\n\n'), json: { runners } };
  },
};
