import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isJobguards } from '../../client/ways-to-root.js';
import { realPathOf } from '../../host/deletion/folder.js';
import { ownRunner } from '../../host/own-runner.js';
import {
  allProcesses,
  isAlive,
  ownerOf,
  readProc,
  runs,
  sendSignal,
  type ProcessInfo,
} from '../../host/proc.js';
import { isRoot } from '../../host/programs.js';
import { isLinux } from '../../host/system.js';
import { environmentOf, type Worker } from '../../host/worker.js';
import type { Finding } from '../../protocol/finding.js';
import type { ScopeResult } from '../../protocol/wipe.js';
import { wipeFinding } from '../../report/findings/wipe.js';
import { classifyProcesses, type Classified, type SeenProcess } from './leftovers.js';
import { listing } from './listing.js';
import { requireWorker, unsupported } from './other-jobs.js';
import { askRoot, type Wiping } from './wiping.js';

const DEADLINE_MS = 10_000;
const FREEZE_ROUNDS = 20;

// RUNNER_TRACKING_ID is not among them: clearing it is how a job keeps a process from the runner's own clean-up.
const JOB_VARIABLES = ['GITHUB_RUN_ID', 'GITHUB_RUN_ATTEMPT', 'GITHUB_JOB', 'RUNNER_TEMP'];
const LOGIN_VARIABLES = ['SSH_CONNECTION', 'XDG_SESSION_ID', 'TMUX', 'STY'];

function jobOf(env: Map<string, string> | undefined, workFolder: string): SeenProcess['job'] {
  if (!env?.has('GITHUB_RUN_ID')) return undefined;
  const temp = env.get('RUNNER_TEMP');
  const here = !temp || realPathOf(dirname(temp)) === workFolder;
  return { id: JOB_VARIABLES.map((name) => env.get(name)).join('\0'), here };
}

function look(found: ProcessInfo, uid: number, workFolder: string): SeenProcess {
  const owner = ownerOf(found.pid);
  const env = owner === uid ? environmentOf(found.pid) : undefined;
  return {
    ...found,
    uid: owner,
    role: runs(found, 'Runner.Worker') ? 'worker' : runs(found, 'Runner.Listener') ? 'listener' : undefined,
    origin: `${readProc(found.pid, 'cgroup') ?? ''}${readProc(found.pid, 'sessionid') ?? ''}`,
    job: jobOf(env, workFolder),
    login: LOGIN_VARIABLES.some((name) => env?.has(name)),
    jobguard: (owner === 0 || owner !== uid) && isJobguards(found.pid),
  };
}

function survey({ uid, moment, workFolder }: Wiping, worker: Worker): Classified[] {
  const work = realPathOf(workFolder);
  const processes = allProcesses().map((found) => look(found, uid, work));
  const { listener, nextJob } = ownRunner(worker, processes);
  return classifyProcesses({
    processes,
    self: process.pid,
    worker,
    listener: listener?.pid,
    nextJob,
    uid,
    moment,
  });
}

const signal = (target: SeenProcess, name: NodeJS.Signals): boolean =>
  isAlive(target) && sendSignal(target.pid, name);

// Arguments can hold secrets, so only names are shown.
const named = (processes: SeenProcess[]): string =>
  listing(processes.map(({ name, pid }) => `${name} (${pid})`));

const SPARED = [
  ['shared', 'wipe-shared', 'Processes that another running job may be using'],
  ['unsure', 'wipe-left', 'Processes that began during this job, without its variables'],
  ['runner', 'wipe-left', 'Processes that a job started and that hold a runner'],
] as const;

function sparedFindings(classified: Classified[]): Finding[] {
  return SPARED.flatMap(([kind, id, text]) => {
    const tops = classified.filter(({ ruling }) => ruling === kind).map(({ top }) => top);
    return tops.length > 0 ? [wipeFinding(id, `${text}: ${named(tops)}.`)] : [];
  });
}

/** Ends the leftovers that `wanted` picks, and all that they started.  */
export async function endLeftovers(
  request: Wiping,
  worker: Worker,
  wanted: (top: SeenProcess) => boolean,
): Promise<ScopeResult> {
  const { dryRun, uid } = request;
  const targets = new Map<number, SeenProcess>();
  const forRoot = new Set<number>();
  let classified: Classified[] = [];
  let fresh: SeenProcess[] = [];
  // All are stopped before any is killed, or a child could outlive its parent and pass for a new process.
  for (let round = 0; round < FREEZE_ROUNDS; round++) {
    classified = survey(request, worker).filter(({ top }) => wanted(top));
    const trees = classified
      .filter(({ ruling }) => ruling === 'leftover')
      .map(({ tree }) => tree.filter(({ jobguard }) => !jobguard));
    // Ending only the user's part of a tree would cut the rest off from the evidence of where it came from.
    const mixed = isRoot() ? [] : trees.filter((tree) => tree.some((member) => member.uid !== uid));
    for (const { pid } of mixed.flat()) forRoot.add(pid);
    fresh = trees.flat().filter(({ pid }) => !targets.has(pid));
    for (const target of fresh) targets.set(target.pid, target);
    if (dryRun) return { removed: targets.size, findings: sparedFindings(classified) };
    if (fresh.length === 0) break;
    for (const target of fresh) if (!forRoot.has(target.pid)) signal(target, 'SIGSTOP');
  }

  const killed = [...targets.values()].filter(
    (target) => !forRoot.has(target.pid) && signal(target, 'SIGKILL'),
  );
  // These may have been started through sudo.
  const others = [...targets.values()].filter(({ pid }) => forRoot.has(pid));
  const processes = others.map(({ pid, started }) => ({ pid, started }));
  const swept = processes.length > 0 ? await askRoot(request, { processes }) : undefined;
  if (swept?.removed) killed.push(...others);
  const deadline = Date.now() + DEADLINE_MS;
  while (killed.some(isAlive) && Date.now() < deadline) await sleep(5);

  const findings = sparedFindings(classified);
  const left = [...targets.values()].filter(isAlive);
  if (left.length > 0 || fresh.length > 0) {
    const seen =
      left.length > 0 ? `Still running: ${named(left)}.` : `New processes keep appearing: ${named(fresh)}.`;
    const fix = 'End them as an administrator, or restart the machine.';
    findings.push(wipeFinding('wipe-incomplete', seen, { fix }));
  }
  return { removed: targets.size - left.length, findings };
}

export async function wipeProcesses(request: Wiping): Promise<ScopeResult> {
  if (!isLinux) throw unsupported('processes', 'it needs Linux');
  const worker = requireWorker(request, 'processes');
  return endLeftovers(request, worker, () => true);
}
