// The `processes` scope. It decides from a snapshot which processes earlier jobs left, and ends them.
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isJobguards } from '../../client/try-limits.js';
import { realPathOf } from '../../host/deletion/folder.js';
import {
  allProcesses,
  isAlive,
  nextWorker,
  ownerOf,
  readProc,
  runs,
  sendSignal,
  type ProcessInfo,
} from '../../host/proc.js';
import { listedAncestors } from '../../host/process-table.js';
import { isRoot } from '../../host/programs.js';
import { environmentOf, type Worker } from '../../host/worker.js';
import { listenerOf } from './jobs.js';
import { requireWorker, type Wiping } from './wiping.js';

export interface SeenProcess extends ProcessInfo {
  uid?: number;
  role?: 'worker' | 'listener';
  /** Its cgroups and its login session, which a process inherits and cannot drop like a variable. */
  origin: string;
  /** The job whose variables it carries, and whether that job was on this runner. */
  job?: { id: string; here: boolean };
  /** It carries the variables of a login. */
  login: boolean;
  /** One of jobguard's root processes, which outlive the step that starts them. */
  jobguard: boolean;
}

interface ProcessSnapshot extends Pick<Wiping, 'uid' | 'moment'> {
  processes: SeenProcess[];
  /** The process that is asking. */
  self: number;
  /** At a job's end it may have exited. */
  worker: Worker;
  listener: number | undefined;
  /** When this runner's next job began, or Infinity. */
  nextJob: number;
}

/** `shared` may be another live job's, `unsure` this job's, and `runner` is a runner that a job started. */
type Ruling = 'leftover' | 'shared' | 'unsure' | 'runner';

interface Classified {
  /** Undefined for one that is of no concern. */
  ruling: Ruling | undefined;
  /** A process that lost its parent. */
  top: SeenProcess;
  /** That process and its descendants. */
  tree: SeenProcess[];
}

const RUNNER_UNIT = /\/actions\.runner\.[^/\n]*\.service$/m;
const ADOPTS_ORPHANS = /^(systemd|tini|dumb-init)$/;

function treeOf(top: SeenProcess, processes: SeenProcess[]): SeenProcess[] {
  const tree = new Set([top]);
  for (const { pid } of tree) for (const child of processes) if (child.parent === pid) tree.add(child);
  return [...tree];
}

/** Whether an orphan comes from a job at all. A job can drop its variables, or become root. */
function cameFromJob(top: SeenProcess, listener: SeenProcess | undefined, uid: number): boolean {
  if (top.jobguard) return false;
  if (top.uid === uid && top.job) return true;
  if (top.origin !== listener?.origin) return false;
  // The runner's unit holds nothing else, and outlives its restarts.
  if (RUNNER_UNIT.test(top.origin)) return true;
  // A runner started by hand shares its origin with a login, or with the services of a machine without systemd.
  return top.uid === uid && uid !== 0 && !top.login && top.started >= listener.started;
}

export function classifyProcesses(snapshot: ProcessSnapshot): Classified[] {
  const { processes, self, worker, nextJob, uid, moment } = snapshot;
  const listener = processes.find(({ pid }) => pid === snapshot.listener);
  // Root's sweep has no job variables, but the step that asked for it does.
  const ownJob = processes.find(({ parent, job }) => parent === worker.pid && job)?.job?.id;
  // A login's processes have sshd or a shell for a parent, and a container's have its shim.
  const adopters = listedAncestors(listener?.pid ?? 0, processes).filter(({ name }) =>
    ADOPTS_ORPHANS.test(name),
  );
  const otherJobs = processes
    .filter((found) => found.role === 'worker' && found.uid === uid)
    .filter(({ pid, parent }) => pid !== worker.pid && parent !== listener?.pid);
  const mayHaveStarted = (job: SeenProcess, top: SeenProcess): boolean =>
    top.started >= job.started &&
    processes.some(({ pid, origin }) => (pid === job.pid || pid === job.parent) && origin === top.origin);

  function classify(top: SeenProcess, tree: SeenProcess[]): Ruling | undefined {
    if (top.started >= nextJob || tree.some(({ pid }) => pid === self)) return undefined;
    if (tree.some(({ role }) => role))
      return top.job && !tree.some((entry) => entry === listener) ? 'runner' : undefined;
    if (!cameFromJob(top, listener, uid)) return undefined;
    // Even a daemon from another runner's earlier job may be serving its present one.
    if (top.job?.here === false && otherJobs.length > 0)
      return top.origin === listener?.origin ? 'shared' : undefined;
    if (!top.job && otherJobs.some((job) => mayHaveStarted(job, top))) return 'shared';
    if (moment === 'end' || top.started < worker.started) return 'leftover';
    if (!top.job || !ownJob) return 'unsure';
    return top.job.id === ownJob ? undefined : 'leftover';
  }

  const orphans = processes.filter(
    ({ parent }) => parent === 1 || adopters.some(({ pid }) => pid === parent),
  );
  return orphans.map((top) => {
    const tree = treeOf(top, processes);
    return { ruling: classify(top, tree), top, tree };
  });
}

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
  const listener = listenerOf(worker)?.pid;
  const nextJob = nextWorker(worker)?.started ?? Infinity;
  return classifyProcesses({ processes, self: process.pid, worker, listener, nextJob, uid, moment });
}

const signal = (target: SeenProcess, name: NodeJS.Signals): boolean =>
  isAlive(target) && sendSignal(target.pid, name);

// Arguments can hold secrets, so only names are shown.
const named = (processes: SeenProcess[]): string[] => processes.map(({ name, pid }) => `${name} (${pid})`);

const SPARED = [
  ['shared', 'wipe-shared', 'Processes that another running job may be using'],
  ['unsure', 'wipe-left', 'Processes that began during this job, without its variables'],
  ['runner', 'wipe-left', 'Processes that a job started and that hold a runner'],
] as const;

/** Ends the leftovers, or those that `wanted` picks, and all that they started. */
export async function wipeProcesses(wiping: Wiping, wanted?: (top: SeenProcess) => boolean): Promise<number> {
  const { dryRun, uid, askRoot, reportAny } = wiping;
  const worker = requireWorker(wiping);
  const targets = new Map<number, SeenProcess>();
  const forRoot = new Set<number>();
  let classified: Classified[] = [];
  let fresh: SeenProcess[] = [];
  // All are stopped before any is killed, or a child could outlive its parent and pass for a new process.
  for (let round = 0; round < FREEZE_ROUNDS; round++) {
    classified = survey(wiping, worker).filter(({ top }) => wanted?.(top) ?? true);
    const trees = classified
      .filter(({ ruling }) => ruling === 'leftover')
      .map(({ tree }) => tree.filter(({ jobguard }) => !jobguard));
    // Ending only the user's part of a tree would cut the rest off from the evidence of where it came from.
    const mixed = isRoot() ? [] : trees.filter((tree) => tree.some((member) => member.uid !== uid));
    for (const { pid } of mixed.flat()) forRoot.add(pid);
    fresh = trees.flat().filter(({ pid }) => !targets.has(pid));
    for (const target of fresh) targets.set(target.pid, target);
    if (dryRun || fresh.length === 0) break;
    for (const target of fresh) if (!forRoot.has(target.pid)) signal(target, 'SIGSTOP');
  }
  for (const [kind, id, text] of SPARED)
    reportAny(id, text, named(classified.flatMap(({ ruling, top }) => (ruling === kind ? top : []))));
  if (dryRun) return targets.size;

  const all = [...targets.values()];
  const killed = all.filter((target) => !forRoot.has(target.pid) && signal(target, 'SIGKILL'));
  // These may have been started through sudo.
  const others = all.filter(({ pid }) => forRoot.has(pid));
  const processes = others.map(({ pid, started }) => ({ pid, started }));
  if (others.length > 0 && (await askRoot({ processes })).removed > 0) killed.push(...others);
  const deadline = Date.now() + DEADLINE_MS;
  while (killed.some(isAlive) && Date.now() < deadline) await sleep(5);

  const left = all.filter(isAlive);
  const fix = 'End them as an administrator, or restart the machine.';
  if (left.length > 0) reportAny('wipe-incomplete', 'Still running', named(left), { fix });
  else reportAny('wipe-incomplete', 'New processes keep appearing', named(fresh), { fix });
  return all.length - left.length;
}
