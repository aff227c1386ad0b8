// On an installed runner: what a job has changed where it could leave code for later jobs.
import { rmSync } from 'node:fs';
import { askReader } from '../../host/child.js';
import { filesOf, installedRunner } from '../../host/installed/layout.js';
import * as registry from '../../host/installed/registry.js';
import { nextWorker, sendSignal } from '../../host/proc.js';
import { removeDrafts, writeStored } from '../../host/stored.js';
import { factsOf, failureOf, refusal, type Fact } from '../../protocol/errors.js';
import type { InstalledRunner, Sighting } from '../../protocol/installed.js';
import type { WipeResult } from '../../protocol/wipe.js';
import { Measure, tolerate, type Job } from '../job.js';

async function recordNodes(job: Job, runner: InstalledRunner): Promise<void> {
  const nodes = await job.delegate(runner).ask('printNodes', runner);
  if (!nodes) return;
  // On a full disk the old prints would make a self-update look like this job's doing.
  rmSync(filesOf(runner.id).nodes, { force: true });
  writeStored(filesOf(runner.id).nodes, { nodes }, 0o644);
}

/** For the moment at which the job's processes have ended. Only its own supervisor is there in time. */
export async function guardNodes(job: Job): Promise<void> {
  const { runner, hook, owner, supervisor } = job.record;
  if (!runner || !hook || supervisor.pid !== process.pid) return;
  const changed = await job.delegate(runner).ask('changedNodes', { runner, until: Date.now() });
  if (changed.length === 0) return;
  try {
    if (hook.enforce) await job.delegate(runner).ask('replaceNodes', runner);
  } finally {
    // A job that has begun meanwhile may be past its hook.
    const next = hook.enforce && nextWorker(owner);
    if (next) sendSignal(next.pid, 'SIGTERM');
    registry.markAsChanged(runner, changed);
  }
}

/** The job's user only looks, and the reader compares. A snapshot that equals its baseline needs no reader. */
async function findDrift(
  runner: InstalledRunner,
  { snapshot, nodes }: Sighting,
  job?: string,
): Promise<Fact[]> {
  const [baseline, now] = [registry.requireBaseline(runner), registry.withSpools(runner, snapshot)];
  const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
  if (nodes.length === 0 && same(baseline, { version: 1, ...now })) return [];
  const comparison = { runnerDir: runner.dir, baseline, now, blame: registry.blameOf(runner), job, nodes };
  const { findings, changedIn } = await askReader('drift', comparison);
  // An admin may have accepted the changes meanwhile.
  const isNew = !same(changedIn, baseline.changedIn) && same(baseline, registry.readBaseline(runner));
  const named = { ...baseline, changedIn };
  if (isNew) await tolerate('name the job in the baseline', registry.writeBaseline.bind(null, runner, named));
  return findings;
}

/** For the job's own last step. No job is blamed and nothing is stored, so a step that lies misleads only itself. */
export function driftSoFar({ record: { runner, hook } }: Job, seen: Sighting): Promise<Fact[]> {
  if (!runner || !hook) throw refusal('The hook has not admitted this job.');
  return findDrift(runner, seen);
}

export class Drift extends Measure {
  readonly failsAs = 'host-unverified';
  private checked = false;
  /** As the job found it. It can hold secrets, so it is not in the record. */
  private envFile?: string | null;

  async tighten(): Promise<Fact[]> {
    const { runner, hook } = this.job.record;
    if (!runner || !hook || this.checked || this.job.resumed) return [];
    this.checked = true;
    const readEnv = (): Promise<string | null> => this.job.delegate(runner).ask('readEnv', runner);
    const [findings, faults] = await Promise.all([
      this.look(runner, ''),
      failureOf(() => recordNodes(this.job, runner)),
      tolerate('read `.env`', async () => (this.envFile = await readEnv())),
    ]);
    return [...findings, ...faults.map((fault) => ({ ...fault, severity: 'warning' as const }))];
  }

  override async release(result: WipeResult): Promise<void> {
    const { runner, hook } = this.job.record;
    if (!runner || !hook || !installedRunner(runner.dir)) return;
    const findings = await this.look(runner, `run ${hook.job.runId} of ${hook.job.repository}`);
    // Without drift, an admin has accepted any change.
    const text = findings.length > 0 ? (this.envFile ?? undefined) : undefined;
    result.findings.push(...findings, ...(await failureOf(() => this.keepHook(runner, text))));
  }

  private look(runner: InstalledRunner, job: string): Promise<Fact[]> {
    const seen = this.job.delegate(runner).ask('snapshot', runner);
    return seen.then((snapshot) => findDrift(runner, { snapshot, nodes: [] }, job)).catch(factsOf);
  }

  /** A changed `.env` can keep the hook from running after the next restart, and nothing would report the drift. */
  private async keepHook(runner: InstalledRunner, text: string | undefined): Promise<void> {
    removeDrafts(filesOf(runner.id).baseline);
    if (await this.job.delegate(runner).ask('keepHook', { runner, text }))
      registry.markAsChanged(runner, [`${runner.dir}/.env`]);
  }
}
