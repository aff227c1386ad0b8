// Decides, from a snapshot, which processes earlier jobs left. It does no I/O.
import type { ProcessInfo } from '../../host/proc.js';
import type { ProcessId } from '../../protocol/process.js';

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

export interface ProcessSnapshot {
  processes: SeenProcess[];
  /** The process that is asking. */
  self: number;
  /** At a job's end it may have exited. */
  worker: ProcessId;
  listener: number | undefined;
  /** When this runner's next job began, or Infinity. */
  nextJob: number;
  uid: number;
  moment: 'start' | 'end';
}

/** `shared` may be another live job's, `unsure` this job's, and `runner` is a runner that a job started. */
type Ruling = 'leftover' | 'shared' | 'unsure' | 'runner';

export interface Classified {
  ruling: Ruling;
  /** A process that lost its parent. */
  top: SeenProcess;
  /** That process and its descendants. */
  tree: SeenProcess[];
}

const RUNNER_UNIT = /\/actions\.runner\.[^/\n]*\.service$/m;
const ADOPTS_ORPHANS = /^(systemd|tini|dumb-init)$/;

class Family {
  private readonly byPid: Map<number, SeenProcess>;
  private readonly children: Map<number, SeenProcess[]>;

  constructor(processes: SeenProcess[]) {
    this.byPid = new Map(processes.map((entry) => [entry.pid, entry]));
    this.children = new Map(processes.map(({ pid }) => [pid, []]));
    for (const entry of processes) this.children.get(entry.parent)?.push(entry);
  }

  /** A process and its ancestors. */
  line(pid: number | undefined): SeenProcess[] {
    const line = new Set<SeenProcess>();
    let entry = this.byPid.get(pid ?? 0);
    for (; entry && !line.has(entry); entry = this.byPid.get(entry.parent)) line.add(entry);
    return [...line];
  }

  tree(top: SeenProcess): SeenProcess[] {
    const tree = new Set([top]);
    for (const { pid } of tree) for (const child of this.children.get(pid) ?? []) tree.add(child);
    return [...tree];
  }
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

/** Leaves out the processes that are of no concern. */
export function classifyProcesses(snapshot: ProcessSnapshot): Classified[] {
  const { processes, self, worker, nextJob, uid, moment } = snapshot;
  const family = new Family(processes);
  const [listener, ...aboveListener] = family.line(snapshot.listener);
  const ownLine = family.line(self);
  // Root's sweep has no job variables, but the step that asked for it does.
  const ownJob = processes.find(({ parent, job }) => parent === worker.pid && job)?.job?.id;
  // A login's processes have sshd or a shell for a parent, and a container's have its shim.
  const adopters = [
    1,
    ...aboveListener.filter(({ name }) => ADOPTS_ORPHANS.test(name)).map(({ pid }) => pid),
  ];
  const otherJobs = processes.filter(
    (entry) =>
      entry.role === 'worker' &&
      entry.uid === uid &&
      entry.pid !== worker.pid &&
      entry.parent !== listener?.pid,
  );
  const mayHaveStarted = (job: SeenProcess, top: SeenProcess): boolean =>
    top.started >= job.started &&
    family
      .line(job.pid)
      .slice(0, 2)
      .some(({ origin }) => origin === top.origin);

  function classify(top: SeenProcess, tree: SeenProcess[]): Ruling | undefined {
    if (top.started >= nextJob || tree.some((entry) => ownLine.includes(entry))) return undefined;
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

  return processes
    .filter((top) => adopters.includes(top.parent))
    .flatMap((top) => {
      const tree = family.tree(top);
      const ruling = classify(top, tree);
      return ruling ? [{ ruling, top, tree }] : [];
    });
}
