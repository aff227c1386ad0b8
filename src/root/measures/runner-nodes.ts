// A job that replaces the runner's Node chooses what the next hook does. The runner replaces it too, when it updates
// itself between jobs. So it has no baseline: it is compared across each job.
import { rmSync } from 'node:fs';
import { markAsChanged } from '../../host/installed/baseline.js';
import { filesOf } from '../../host/installed/layout.js';
import { ownRunner } from '../../host/own-runner.js';
import { allProcesses, runs, sendSignal } from '../../host/proc.js';
import { readStored, writeStored } from '../../host/stored.js';
import type { InstalledRunner, NodePrints } from '../../protocol/installed.js';
import type { Job } from '../job.js';

const fileOf = ({ id }: InstalledRunner): string => `${filesOf(id).folder}/nodes.json`;

export function recordedNodes(runner: InstalledRunner): NodePrints {
  return (readStored(fileOf(runner)) as { nodes: NodePrints } | undefined)?.nodes ?? {};
}

export async function recordNodes(job: Job, runner: InstalledRunner): Promise<void> {
  const known = recordedNodes(runner);
  const nodes = await job.delegate(runner).ask('printNodes', { runner, known });
  if (JSON.stringify(nodes) === JSON.stringify(known)) return;
  // On a full disk the old prints would make a self-update look like this job's doing.
  rmSync(fileOf(runner), { force: true });
  writeStored(fileOf(runner), { nodes }, 0o600);
}

/** For the moment at which the job's processes have ended. Only its own supervisor is there in time. */
export async function guardNodes(job: Job): Promise<void> {
  const { runner, hook, owner, supervisor } = job.record;
  if (!runner || !hook || supervisor.pid !== process.pid) return;
  const [known, until, delegate] = [recordedNodes(runner), Date.now(), job.delegate(runner)];
  const changed = await delegate.ask('changedNodes', { runner, known, until });
  if (changed.length === 0) return;
  try {
    if (hook.enforce) await delegate.ask('replaceNodes', Object.keys(known));
  } finally {
    // A job that has begun meanwhile may be past its hook.
    const processes = hook.enforce ? allProcesses() : [];
    const { nextJob } = ownRunner({ ...owner, runnerDir: runner.dir }, processes);
    const next = processes.find((found) => found.started === nextJob && runs(found, 'Runner.Worker'));
    if (next) sendSignal(next.pid, 'SIGTERM');
    markAsChanged(runner, changed);
  }
}
