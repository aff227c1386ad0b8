// The commands look through a delegate too, so that they see what the hook will.
import { startDelegate } from '../../host/child.js';
import { driftOf, takeSnapshot } from '../../host/installed/baseline.js';
import type { Change } from '../../host/installed/drift.js';
import type { InstalledRunner, Snapshot } from '../../protocol/installed.js';

export function snapshotNow(runner: InstalledRunner): Promise<Snapshot> {
  return startDelegate(runner.account).only((delegate) => takeSnapshot(runner, delegate));
}

export function driftNow(runner: InstalledRunner): Promise<Change[]> {
  return startDelegate(runner.account).only((delegate) => driftOf(runner, delegate));
}
