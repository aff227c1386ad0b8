import { fault, type Fact } from '../../protocol/errors.js';
import type { Snapshot } from '../../protocol/installed.js';

export interface Change {
  path: string;
  change: 'added' | 'changed' | 'removed' | 'registered';
  /** The job during which it happened, where that is known. */
  during?: string;
}

/** In a baseline, in place of the fingerprint of a file that root has put right after a job. */
export const PUT_BACK = 'was put back after a job';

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

export function checkDrift(changes: Change[], runnerDir: string): (Fact & { fix: string })[] {
  if (!changes.length) return [];
  const more = changes.length > MAX_NAMED ? `; and ${changes.length - MAX_NAMED} more` : '';
  const seen = `${changes.slice(0, MAX_NAMED).map(describeChange).join('; ')}${more}.`;
  const fix = `An admin looks at the change on the machine, then undoes it or runs \`sudo jobguard accept --runner-dir ${runnerDir}\`.`;
  return [{ ...fault('host-drift', seen), fix }];
}
