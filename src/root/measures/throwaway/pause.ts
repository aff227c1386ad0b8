// The runner's processes go on while its folder is moved, and the next worker may be starting. The cgroup freezer
// keeps them from seeing the moments in between.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { failureOf } from '../../../protocol/errors.js';
import type { JobRecord } from '../../../protocol/record.js';
import { pidsIn } from '../cgroup/hierarchy.js';

/** A process that is stuck in the kernel does nothing meanwhile either. */
const FREEZE_MS = 1000;

export async function thaw({ cgroup }: JobRecord): Promise<void> {
  // The service may have stopped.
  await failureOf(() => {
    if (cgroup) writeFileSync(`${cgroup.origin}/cgroup.freeze`, '0');
  });
}

export async function whilePaused(record: JobRecord, work: () => Promise<void>): Promise<void> {
  const origin = record.cgroup?.origin ?? '';
  try {
    // Where the next job's hook does the release, its worker is waiting for this process.
    if (existsSync(`${origin}/cgroup.freeze`) && !pidsIn(origin).includes(process.pid)) {
      await failureOf(async () => {
        writeFileSync(`${origin}/cgroup.freeze`, '1');
        const deadline = performance.now() + FREEZE_MS;
        while (
          performance.now() < deadline &&
          readFileSync(`${origin}/cgroup.events`, 'utf8').includes('frozen 0')
        )
          await sleep(1);
      });
    }
    await work();
  } finally {
    await thaw(record);
  }
}
