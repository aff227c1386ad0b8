// The commands look through a delegate too, so that they see what the hook will.
import { driftOf, takeSnapshot } from '../../host/installed/baseline.js';
import { withDelegate } from '../../host/installed/delegate.js';
import type { Change } from '../../host/installed/drift.js';
import type { InstalledRunner, Snapshot } from '../../protocol/installed.js';

export function snapshotNow(runner: InstalledRunner): Promise<Snapshot> {
  return withDelegate(runner.account, (delegate) => takeSnapshot(runner, delegate));
}

export function driftNow(runner: InstalledRunner): Promise<Change[]> {
  return withDelegate(runner.account, (delegate) => driftOf(runner, delegate));
}
