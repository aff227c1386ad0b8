// Processes on the systems that have no /proc.

export interface ListedProcess {
  pid: number;
  parent: number;
  /** Milliseconds since 1970. */
  started: number;
  executable: string;
}

/** Nearest first. Windows keeps the id of a parent that has ended, so a "parent" younger than its child is a stranger. */
export function listedAncestors(pid: number, processes: readonly ListedProcess[]): ListedProcess[] {
  const byPid = new Map(processes.map((entry) => [entry.pid, entry]));
  const ancestors: ListedProcess[] = [];
  for (let child = byPid.get(pid); child;) {
    byPid.delete(child.pid);
    const parent = byPid.get(child.parent);
    if (!parent || parent.started > child.started) break;
    ancestors.push(parent);
    child = parent;
  }
  return ancestors;
}
