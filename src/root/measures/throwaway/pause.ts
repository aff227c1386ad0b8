// The runner's processes go on while its folder is moved, and the next worker may be starting. The cgroup freezer
// keeps them from seeing the moments in between.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { JobRecord } from '../../../protocol/record.js';
import { tolerate } from '../../background.js';
import { pidsIn } from '../cgroup/hierarchy.js';

/** A process that is stuck in the kernel does nothing meanwhile either. */
const FREEZE_MS = 1000;

/** The service may have stopped. */
export async function thaw({ cgroup }: JobRecord): Promise<void> {
  if (cgroup)
    await tolerate(
      'thaw the runner',
      writeFileSync.bind(null, `${cgroup.origin}/cgroup.freeze`, '0'),
      'ENOENT',
    );
}

async function freeze(origin: string): Promise<void> {
  // Where the next job's hook does the release, its worker is waiting for this process.
  if (!existsSync(`${origin}/cgroup.freeze`) || pidsIn(origin).includes(process.pid)) return;
  writeFileSync(`${origin}/cgroup.freeze`, '1');
  const deadline = performance.now() + FREEZE_MS;
  while (performance.now() < deadline && readFileSync(`${origin}/cgroup.events`, 'utf8').includes('frozen 0'))
    await sleep(1);
}

export async function whilePaused(record: JobRecord, work: () => Promise<void>): Promise<void> {
  await tolerate('pause the runner', () => freeze(record.cgroup?.origin ?? ''), 'ENOENT');
  await work().finally(() => thaw(record));
}
