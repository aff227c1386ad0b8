import { setTimeout as sleep } from 'node:timers/promises';
import type { Finding } from '../findings/finding.js';
import { wipeFinding } from '../findings/wipe.js';
import { allProcesses, isAlive, ownerOf, readProc, type ProcessInfo } from '../host/proc.js';
import type { Worker } from '../host/worker.js';
import { judgeProcesses, type Judgement, type SeenProcess } from './leftovers.js';
import { listing } from './listing.js';
import { environmentOf, requireWorker, runs, unsupported } from './other-jobs.js';
import type { Outcome, WipeRequest } from './request.js';

const DEADLINE_MS = 10_000;
const FREEZE_ROUNDS = 20;

// RUNNER_TRACKING_ID is not among them: clearing it is how a job keeps a process from the runner's own clean-up.
const JOB_VARIABLES = ['GITHUB_RUN_ID', 'GITHUB_RUN_ATTEMPT', 'GITHUB_JOB', 'RUNNER_TEMP'];
const LOGIN_VARIABLES = ['SSH_CONNECTION', 'XDG_SESSION_ID', 'TMUX', 'STY'];

function look(found: ProcessInfo, uid: number): SeenProcess {
  const owner = ownerOf(found.pid);
  const env = owner === uid ? environmentOf(found.pid) : undefined;
  const job = env?.has('GITHUB_RUN_ID') ? JOB_VARIABLES.map((name) => env.get(name)).join('\0') : undefined;
  return {
    ...found,
    uid: owner,
    role: runs(found, 'Runner.Worker') ? 'worker' : runs(found, 'Runner.Listener') ? 'listener' : undefined,
    origin: `${readProc(found.pid, 'cgroup') ?? ''}${readProc(found.pid, 'sessionid') ?? ''}`,
    job,
    login: !job && LOGIN_VARIABLES.some((name) => env?.has(name)),
  };
}

function signal(target: SeenProcess, name: 'SIGSTOP' | 'SIGKILL'): void {
  try {
    if (isAlive(target)) process.kill(target.pid, name);
  } catch {
    // It has ended, or the final look reports it.
  }
}

// Arguments can hold secrets, so only names are shown.
const named = (processes: SeenProcess[]): string =>
  listing(processes.map(({ name, pid }) => `${name} (${pid})`));

function sparedFindings(topsOf: (judgement: Judgement) => SeenProcess[]): Finding[] {
  const messages = [
    ['shared', 'wipe-shared', 'Processes that another running job may have started'],
    ['unsure', 'wipe-left', 'Processes that began during this job, without its variables'],
    ['runner', 'wipe-left', 'Processes that a job started and that hold a runner'],
  ] as const;
  return messages.flatMap(([judgement, id, text]) => {
    const tops = topsOf(judgement);
    return tops.length > 0 ? [wipeFinding(id, `${text}: ${named(tops)}.`)] : [];
  });
}

/** Ends the leftovers that `wanted` picks, and all that they started. */
export async function endLeftovers(
  { uid, moment, dryRun }: WipeRequest,
  worker: Worker,
  wanted: (top: SeenProcess) => boolean,
): Promise<Outcome> {
  const survey = (): ReturnType<typeof judgeProcesses> => {
    const processes = allProcesses().map((found) => look(found, uid));
    return judgeProcesses({ processes, self: process.pid, worker, uid, moment }).filter(
      ({ tree }) => tree[0] && wanted(tree[0]),
    );
  };
  // All are stopped before any is killed. Otherwise one could start another, or its child could pass for a new process.
  const targets = new Map<number, SeenProcess>();
  let judged = survey();
  let fresh: SeenProcess[] = [];
  for (let round = 0; round < FREEZE_ROUNDS; round++, judged = survey()) {
    fresh = judged
      .flatMap(({ judgement, tree }) => (judgement === 'leftover' ? tree : []))
      .filter(({ pid }) => !targets.has(pid));
    for (const target of fresh) targets.set(target.pid, target);
    if (dryRun || fresh.length === 0) break;
    for (const target of fresh) if (target.uid === uid) signal(target, 'SIGSTOP');
  }
  const findings = sparedFindings((kind) =>
    judged.flatMap(({ judgement, tree }) => (judgement === kind ? tree.slice(0, 1) : [])),
  );
  if (dryRun) return { removed: targets.size, findings };

  // Root signals no more than the user could.
  const own = [...targets.values()].filter((target) => target.uid === uid);
  for (const target of own) signal(target, 'SIGKILL');
  const deadline = Date.now() + DEADLINE_MS;
  while (own.some(isAlive) && Date.now() < deadline) await sleep(5);
  const left = [...targets.values()].filter(isAlive);
  if (left.length > 0 || fresh.length > 0) {
    const seen =
      left.length > 0 ? `Still running: ${named(left)}.` : `New processes keep appearing: ${named(fresh)}.`;
    findings.push(
      wipeFinding('wipe-incomplete', seen, { fix: 'End them as an administrator, or restart the machine.' }),
    );
  }
  return { removed: targets.size - left.length, findings };
}

export async function wipeProcesses(request: WipeRequest): Promise<Outcome> {
  if (process.platform !== 'linux') throw unsupported('processes', 'it needs Linux');
  return endLeftovers(request, requireWorker(request, 'processes'), () => true);
}
