// What the commands learn about a runner. `install` reads its directory once, with the admin watching, and records it.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Decision } from '../../decide/decision.js';
import { policyOf } from '../../decide/host-policy.js';
import { startDelegate } from '../../host/child.js';
import { namedToolCache } from '../../host/env.js';
import { runnerIdOf } from '../../host/installed/layout.js';
import { blameOf, requireBaseline, withSpools } from '../../host/installed/registry.js';
import { readBounded } from '../../host/pinned.js';
import { programPath, runProgram } from '../../host/programs.js';
import { runProgramSync } from '../../host/run.js';
import { gitHubUrlIn, readRunner } from '../../host/runner.js';
import { isLinux } from '../../host/system.js';
import type { Policy } from '../../policy/file.js';
import { resolveSettings } from '../../policy/layers.js';
import { tryTo } from '../../protocol/errors.js';
import type { Tier } from '../../protocol/finding.js';
import type { Account, InstalledRunner, Runner, Snapshot } from '../../protocol/installed.js';
import { isWithin } from '../../protocol/places.js';
import { changesBetween, withJobs, type Change } from '../../reader/drift.js';

/** setpriv's arguments. seteuid would do the same, but a Node that is built against the system's libuv refuses it. */
export function asUser({ uid, gid, groups }: Account, program: string, ...args: string[]): string[] {
  return [`--reuid=${uid}`, `--regid=${gid}`, `--groups=${groups.join()}`, programPath(program), ...args];
}

/** Root reads a file that a job can replace as the job's user, so a link planted there takes it nowhere new. */
export function readAs(account: Account, path: string): string {
  if (!isLinux || process.getuid?.() === account.uid) return readBounded(path, 65_536).toString();
  const read = asUser(account, 'dd', `if=${path}`, 'iflag=nonblock', 'bs=64K', 'count=1');
  return runProgramSync(programPath('setpriv'), read).stdout;
}

/** In a hardened directory root owns the programs, and the user only what the runner writes. */
function ownerOfRunner(dir: string): string {
  const owners = ['.', '.runner', '_diag', '_work'].map(
    (name) => statSync(join(dir, name), { throwIfNoEntry: false })?.uid,
  );
  return String(owners.find(Boolean) ?? 0);
}

export async function accountOf(dir: string, user = ownerOfRunner(dir)): Promise<Account> {
  const [entry, groups] = await Promise.all([
    runProgram('getent', ['passwd', '--', user]),
    runProgram('id', ['-G', '--', user]),
  ]);
  const [name, , uid, gid, , home] = entry.stdout.trim().split(':');
  if (!name || !home || groups.code !== 0)
    throw new Error(`There is no user ${user}. Name the runner's user with --user.`);
  const ids = groups.stdout.trim().split(' ').map(Number);
  return { name, uid: Number(uid), gid: Number(gid), groups: ids, home: realPath(home) };
}

export function registrationOf(dir: string, account: Account): Runner | undefined {
  return readRunner(dir, (path) => readAs(account, path));
}

export function gitHubUrlOf(dir: string, account: Account): string | undefined {
  return gitHubUrlIn(dir, (path) => readAs(account, path));
}

export function apiUrlFor(serverUrl: string): string {
  const { hostname, origin } = new URL(serverUrl);
  const host = hostname.replace(/^www\.(?=github\.com$)/, '');
  return host === 'github.com' || host.endsWith('.ghe.com') ? `https://api.${host}` : `${origin}/api/v3`;
}

/** For a runner that is not registered yet, as in an image. */
export function serverUrlFor(apiUrl: string | undefined): string | undefined {
  const match = /^https:\/\/(?:([^/]+)\/api\/v3|api\.(github\.com|[^/]+\.ghe\.com))$/.exec(apiUrl ?? '');
  return match ? `https://${match[1] ?? match[2] ?? ''}` : undefined;
}

/** Resolves the part of the path that exists. */
export function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

export function surveyRunner(
  { dir, tier, apiUrl: given }: Pick<InstalledRunner, 'dir' | 'tier'> & { apiUrl?: string },
  account: Account,
  env: Map<string, string>,
  before?: InstalledRunner,
): InstalledRunner {
  /** Root deletes under these folders, and the files that name them are the user's to write. */
  function deletable(what: string, path: string): string {
    const real = realPath(path);
    if (!isWithin(real, dir) && !isWithin(real, account.home)) return real;
    throw new Error(
      `The runner's ${what} is ${real}, which holds the runner or its HOME. Give it a folder of its own.`,
    );
  }
  const known = gitHubUrlOf(dir, account) ?? serverUrlFor(given) ?? before?.serverUrl;
  const serverUrl = new URL(known ?? 'https://github.com').origin;
  const apiUrl = before?.serverUrl === serverUrl ? before.apiUrl : apiUrlFor(serverUrl);
  const registration = registrationOf(dir, account);
  const workFolder = deletable('work folder', registration?.workFolder ?? join(dir, '_work'));
  const toolCache = deletable('tool cache', resolve(workFolder, namedToolCache(env) ?? '_tool'));
  return { id: runnerIdOf(dir), dir, tier, account, registration, workFolder, toolCache, serverUrl, apiUrl };
}

/** The commands look through a delegate too, so that they see what the hook will. */
export async function snapshotNow(runner: InstalledRunner): Promise<Snapshot> {
  const snapshot = await startDelegate(runner.account).useOnce(({ ask }) => ask('snapshot', runner));
  return withSpools(runner, snapshot);
}

export function driftOf(runner: InstalledRunner, baseline: Snapshot, now: Snapshot): Change[] {
  return withJobs(blameOf(runner), changesBetween(baseline, now, runner.dir));
}

export async function driftNow(runner: InstalledRunner): Promise<Change[]> {
  return driftOf(runner, requireBaseline(runner), await snapshotNow(runner));
}

/** Undefined for a broken one. That runner refuses its jobs, and `healthOf` says why. */
export function soundPolicyOf(runner: InstalledRunner): Policy | undefined {
  return tryTo(() => policyOf(runner));
}

export type Rules = Pick<Decision, 'tier' | 'settings' | 'sources'>;

/** What the hook holds every job to. */
export function rulesUnder(tier: Tier, hostPolicy?: Policy): Rules {
  const layers = { hostPolicy, inputs: {}, repository: { name: '' }, repositoryTier: tier, tier };
  return { ...resolveSettings(layers), tier };
}
