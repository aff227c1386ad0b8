// The commands look through a delegate too, so that they see what the hook will.
import { startDelegate } from '../../host/child.js';
import { blameOf, requireBaseline, takeSnapshot } from '../../host/installed/baseline.js';
import type { InstalledRunner, Snapshot } from '../../protocol/installed.js';
import { changesBetween, withJobs, type Change } from '../../reader/drift.js';

export function snapshotNow(runner: InstalledRunner): Promise<Snapshot> {
  return startDelegate(runner.account).only((delegate) => takeSnapshot(runner, delegate));
}

export async function driftNow(runner: InstalledRunner): Promise<Change[]> {
  return withJobs(
    blameOf(runner),
    changesBetween(requireBaseline(runner), await snapshotNow(runner), runner.dir),
  );
}
