// Decides, from a snapshot, which processes earlier jobs left. It does no I/O.
import type { ProcessInfo } from '../host/proc.js';

export interface SeenProcess extends ProcessInfo {
  uid?: number;
  role?: 'worker' | 'listener';
  /** Its cgroups and its login session, which a process inherits and cannot drop like a variable. */
  origin: string;
  /** Names the job whose variables it carries. */
  job?: string;
  /** It carries the variables of a login and none of a job. */
  login: boolean;
}

export interface Snapshot {
  processes: SeenProcess[];
  /** The process that is asking, and its worker. */
  self: number;
  worker: Pick<ProcessInfo, 'pid' | 'started'>;
  uid: number;
  moment: 'start' | 'end';
}

/** `shared` may be another live job's, `unsure` this job's, and `runner` is a runner that a job started. */
export type Judgement = 'leftover' | 'shared' | 'unsure' | 'runner';

/** Processes that lost their parent, each first in a list with its descendants. Those of no concern are left out. */
export function judgeProcesses(snapshot: Snapshot): { judgement: Judgement; tree: SeenProcess[] }[] {
  const { processes, self, worker, uid, moment } = snapshot;
  const byPid = new Map(processes.map((entry) => [entry.pid, entry]));
  const children = new Map<number, SeenProcess[]>(processes.map(({ pid }) => [pid, []]));
  for (const entry of processes) children.get(entry.parent)?.push(entry);
  const lineOf = (pid: number): SeenProcess[] => {
    const line = new Set<SeenProcess>();
    for (let entry = byPid.get(pid); entry && !line.has(entry); entry = byPid.get(entry.parent))
      line.add(entry);
    return [...line];
  };
  const treeOf = (top: SeenProcess): SeenProcess[] => {
    const tree = new Set([top]);
    for (const { pid } of tree) for (const child of children.get(pid) ?? []) tree.add(child);
    return [...tree];
  };

  const above = lineOf(worker.pid).slice(1);
  const listener = above.find(({ role }) => role === 'listener') ?? above[0];
  const ownLine = new Set([...lineOf(self), ...lineOf(worker.pid)]);
  // The step that the worker started has the variables that the runner gave it; root's helper has none.
  const ownJob = lineOf(self).find(({ parent }) => parent === worker.pid)?.job;
  // An orphan goes to init, or to a user's systemd. A login's processes have sshd or a shell for a parent.
  const adopters = new Set([
    1,
    ...above.filter(({ name }) => /^(systemd|tini|dumb-init)$/.test(name)).map(({ pid }) => pid),
  ]);
  const others = processes
    .filter((entry) => entry.role === 'worker' && entry.pid !== worker.pid && entry.uid === uid)
    .map((entry) => ({
      started: entry.started,
      origins: [entry.origin, byPid.get(entry.parent)?.origin],
    }));

  const cameFromRunner = (top: SeenProcess): boolean => {
    // On a runner that is root, every service of the machine has the same user.
    if (uid === 0 || top.origin !== listener?.origin) return false;
    // The runner's unit holds nothing but the runner, and outlives its restarts.
    if (/\/actions\.runner\.[^/\n]*\.service$/m.test(top.origin)) return true;
    return !top.login && top.started >= listener.started;
  };

  const judge = (top: SeenProcess, tree: SeenProcess[]): Judgement | undefined => {
    if (tree.some((entry) => ownLine.has(entry))) return undefined;
    if (tree.some(({ role }) => role)) return top.job ? 'runner' : undefined;
    if (!top.job && !cameFromRunner(top)) return undefined;
    const young = top.started >= worker.started;
    if (young && top.job && top.job === ownJob) return moment === 'end' ? 'leftover' : undefined;
    const users = others.filter(({ origins }) => origins.includes(top.origin));
    // A build daemon from that runner's earlier job may be serving its present one.
    if (top.origin !== listener?.origin && users.length > 0) return undefined;
    if (users.some(({ started }) => top.started >= started)) return 'shared';
    if (top.origin !== listener?.origin && others.some(({ started }) => top.started >= started))
      return 'shared';
    return young && moment === 'start' && !(top.job && ownJob) ? 'unsure' : 'leftover';
  };

  return processes
    .filter((top) => top.uid === uid && adopters.has(top.parent))
    .flatMap((top) => {
      const tree = treeOf(top);
      const judgement = judge(top, tree);
      return judgement ? [{ judgement, tree }] : [];
    });
}
