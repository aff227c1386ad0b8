// On an installed runner: what a job has changed where it could leave code for later jobs.
import type { Delegate } from '../../host/child.js';
import { attribute, driftOf, markAsChanged, readBaseline, withJobs } from '../../host/installed/baseline.js';
import { checkDrift } from '../../host/installed/drift.js';
import { readEnvFile } from '../../host/installed/env-file.js';
import { filesOf } from '../../host/installed/layout.js';
import { installedRunner } from '../../host/installed/registry.js';
import { removeDrafts } from '../../host/stored.js';
import { factsOf, failureOf, type Fact } from '../../protocol/errors.js';
import type { InstalledRunner } from '../../protocol/installed.js';
import type { WipeResult } from '../../protocol/wipe.js';
import type { Job, Measure } from '../job.js';
import { recordedNodes, recordNodes } from './runner-nodes.js';

export class Drift implements Measure {
  readonly failsAs = 'host-unverified';
  private checked = false;
  /** As the job found it. It can hold secrets, so it is not in the record. */
  private envFile?: string;

  constructor(private readonly job: Job) {}

  async tighten(): Promise<Fact[]> {
    const { runner, hook } = this.job.record;
    if (!runner || !hook || this.checked || this.job.resumed) return [];
    this.checked = true;
    await failureOf(() => void (this.envFile = readEnvFile(runner.dir)));
    const [findings, faults] = await Promise.all([
      this.look(runner, ''),
      failureOf(() => recordNodes(this.job, runner)),
    ]);
    return [...findings, ...faults.map((fault) => ({ ...fault, severity: 'warning' as const }))];
  }

  async release(result: WipeResult): Promise<void> {
    const { runner, hook } = this.job.record;
    if (!runner || !hook || !installedRunner(runner.dir)) return;
    const findings = await this.look(runner, `run ${hook.job.runId} of ${hook.job.repository}`);
    // Without drift, an admin has accepted any change.
    const text = findings.length > 0 ? this.envFile : undefined;
    result.findings.push(...findings, ...(await failureOf(() => this.keepHook(runner, text))));
  }

  private look(runner: InstalledRunner, job: string): Promise<Fact[]> {
    return driftOf(runner, this.job.delegate(runner))
      .then(async (changes) => {
        await failureOf(() => {
          attribute(runner, changes, job);
        });
        return checkDrift(withJobs(runner, changes), runner.dir);
      })
      .catch(factsOf);
  }

  /** A changed `.env` can keep the hook from running after the next restart, and nothing would report the drift. */
  private async keepHook(runner: InstalledRunner, text: string | undefined): Promise<void> {
    removeDrafts(filesOf(runner.id).baseline);
    if (await this.job.delegate(runner).ask('keepHook', { runner, text }))
      markAsChanged(runner, [`${runner.dir}/.env`]);
  }
}

/** For the job's own last step: what has changed since it began. */
export async function driftSoFar(runner: InstalledRunner, delegate: Delegate): Promise<Fact[]> {
  const earlier = readBaseline(runner)?.changedIn ?? {};
  const nodes = await delegate.ask('changedNodes', {
    runner,
    known: recordedNodes(runner),
    until: Date.now(),
  });
  const changes = [
    ...(await driftOf(runner, delegate)).filter(({ path }) => !(path in earlier)),
    ...nodes.map((path) => ({ path, change: 'changed' as const })),
  ];
  return checkDrift(changes, runner.dir);
}
