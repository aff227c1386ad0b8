import { PUT_BACK } from '../host/installed/registry.js';
import type { ReaderCalls } from '../protocol/children.js';
import type { Finding } from '../protocol/finding.js';
import type { Snapshot } from '../protocol/installed.js';
import { hostFinding } from '../report/findings/host.js';

export interface Change {
  path: string;
  change: 'added' | 'changed' | 'removed' | 'registered';
  /** The job during which it happened, where that is known. */
  during?: string;
}

const MAX_NAMED = 20;

export function changesBetween(baseline: Snapshot, now: Snapshot, runnerDir: string): Change[] {
  const paths = [...new Set([...Object.keys(baseline.files), ...Object.keys(now.files)])].sort();
  const files = paths.flatMap((path): Change[] => {
    const [before, after] = [baseline.files[path], now.files[path]];
    if (before === after || baseline.afterWipe[path] === (after ?? null)) return [];
    const gone = after === undefined && before !== PUT_BACK;
    return [{ path, change: before === undefined ? 'added' : gone ? 'removed' : 'changed' }];
  });
  // An ephemeral runner deletes its registration after each job, and a just-in-time one has none at install.
  const moved = baseline.registration && now.registration && baseline.registration !== now.registration;
  const added = now.otherRunners.filter((dir) => !baseline.otherRunners.includes(dir));
  return [
    ...files,
    ...(moved ? [{ path: `${runnerDir}/.runner`, change: 'changed' as const }] : []),
    ...added.map((dir) => ({ path: `${dir}/.runner`, change: 'registered' as const })),
  ];
}

export function describeChange({ path, change, during }: Change): string {
  const what = change === 'registered' ? `${path} registers a second runner` : `${path} was ${change}`;
  return during ? `${what} (during ${during})` : what;
}

export function checkDrift(changes: Change[], runnerDir: string): Finding[] {
  if (!changes.length) return [];
  const more = changes.length > MAX_NAMED ? `; and ${changes.length - MAX_NAMED} more` : '';
  const seen = `${changes.slice(0, MAX_NAMED).map(describeChange).join('; ')}${more}.`;
  const fix = `An admin looks at the change on the machine, then undoes it or runs \`sudo jobguard accept --runner-dir ${runnerDir}\`.`;
  return [hostFinding('host-drift', seen, { fix })];
}

export function withJobs(blame: Record<string, string>[], changes: Change[]): Change[] {
  return changes.map((change) => {
    const jobs = new Set(blame.map((changedIn) => changedIn[change.path]).filter(Boolean));
    return jobs.size ? { ...change, during: [...jobs].join(' and ') } : change;
  });
}

export const drift: ReaderCalls['drift'] = ({ runnerDir, baseline, now, blame, job, nodes }) => {
  const changes = changesBetween(baseline, now, runnerDir);
  const known = baseline.changedIn ?? {};
  if (job === undefined) {
    const own = withJobs(blame, changes).filter(({ path }) => !(path in known));
    const replaced = nodes.map((path): Change => ({ path, change: 'changed' }));
    return { findings: checkDrift([...own, ...replaced], runnerDir), changedIn: baseline.changedIn };
  }
  // The job gets the changes that no earlier look has found, and those that have been undone are forgotten.
  const changedIn = Object.fromEntries(changes.map(({ path }) => [path, known[path] ?? job]));
  return {
    findings: checkDrift(withJobs([...blame, changedIn], changes), runnerDir),
    changedIn: changes.length > 0 ? changedIn : undefined,
  };
};
