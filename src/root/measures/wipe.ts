// On an installed runner: the wipe before and after the job. The delegate does it with the rights of the runner's user,
// and root sweeps up what that user cannot, in a process of its own.
import type { ChildProcess } from 'node:child_process';
import { uidsOf } from '../../host/account.js';
import { installedRunner } from '../../host/installed/registry.js';
import { converse } from '../../host/launch.js';
import { wipeRequestOf } from '../../host/records.js';
import { fault, messageOf, refusal, type Fact } from '../../protocol/errors.js';
import type { HookTerms } from '../../protocol/order.js';
import type { JobRecord } from '../../protocol/record.js';
import type { Bounds, Sweep, Swept } from '../../protocol/sweep.js';
import { WIPE_SCOPES, type WipePlan, type WipeRequest, type WipeResult } from '../../protocol/wipe.js';
import type { Job, Measure } from '../job.js';
import { startAgain } from '../standby.js';

const SWEEP_MS = 8 * 60_000;

/** What to wipe at the job's end. A later request can add to it, and take nothing away. */
export function strictest(first: WipePlan, later: WipePlan): WipePlan {
  if (first.dryRun !== later.dryRun) return first.dryRun ? later : first;
  const keeps = [first, later].filter(({ scopes }) => scopes.includes('workspace')).map(({ keep }) => keep);
  return {
    scopes: WIPE_SCOPES.filter((scope) => first.scopes.includes(scope) || later.scopes.includes(scope)),
    keep: (keeps[0] ?? []).filter((glob) => keeps.every((keep) => keep.includes(glob))),
    dryRun: first.dryRun,
  };
}

function canBeRoot({ uid, limits: { lockdown } }: JobRecord, { waysToRoot }: HookTerms): boolean {
  return (
    uid === 0 ||
    (waysToRoot.sudo && lockdown === 'none') ||
    (waysToRoot.containers && lockdown !== 'sudo-and-containers')
  );
}

export class Wipe implements Measure {
  private sweeping: ChildProcess | undefined;

  constructor(private readonly job: Job) {}

  async tighten(): Promise<Fact[]> {
    const { job } = this;
    const { hook, wipe } = job.record;
    if (!hook?.admitted || wipe || job.resumed) return [];
    const { findings, wiped } = await this.run(hook.wipe, 'start');
    job.save({ wipe: { wiped, atEnd: hook.wipe } });
    return findings;
  }

  /** To the job that has ended, the next one's workspace is a sibling, so those are left. */
  async release(): Promise<Partial<WipeResult>> {
    this.sweeping?.kill('SIGKILL');
    this.sweeping = undefined;
    const { hook, wipe, runner } = this.job.record;
    const plan = wipe?.atEnd ?? hook?.wipe;
    if (!plan || !runner || !installedRunner(runner.dir)) return {};
    const scopes = plan.scopes.filter((scope) => scope !== 'siblings');
    return this.run({ ...plan, scopes }, this.job.successor ? 'start' : 'end');
  }

  addAtEnd(plan: WipePlan): void {
    const wipe = this.ordered();
    this.job.save({ wipe: { ...wipe, atEnd: strictest(wipe.atEnd, plan) } });
  }

  sweepForStep(sweep: Sweep): Promise<Swept> {
    this.ordered();
    return this.sweep(sweep);
  }

  private ordered(): NonNullable<JobRecord['wipe']> {
    const { wipe } = this.job.record;
    if (!wipe) throw refusal('The hook has not admitted this job.');
    return wipe;
  }

  private async run(plan: WipePlan, moment: WipeRequest['moment']): Promise<WipeResult> {
    const { record, successor } = this.job;
    if (!record.runner) return { findings: [], wiped: [] };
    const request = wipeRequestOf({ ...record, owner: successor ?? record.owner }, plan, moment);
    const delegate = this.job.delegate(record.runner);
    delegate.sweep = (sweep) => this.sweep(sweep);
    return delegate.ask('wipe', request).catch((error: unknown) => ({
      findings: [fault('wipe-incomplete', `The wipe failed: ${messageOf(error)}.`)],
      wiped: [],
    }));
  }

  private async sweep(sweep: Sweep): Promise<Swept> {
    const { record } = this.job;
    const { hook, runner } = record;
    if (!hook || !runner) throw refusal('The hook has not admitted this job.');
    const { workFolder, toolCache, account } = runner;
    const owners = canBeRoot(record, hook) ? undefined : await uidsOf(account.uid);
    // A glob can take for ever to match, so a job without root has root compile none but the policy's.
    if (owners && sweep.targets.some(({ keep }) => keep.some((glob) => !hook.wipe.keep.includes(glob)))) {
      throw new Error("root takes `wipe-keep` only from the runner's policy");
    }
    if (this.sweeping) throw new Error('root is busy with another part of the wipe');
    const bounds: Bounds = { workFolder, toolCache, home: account.home, uid: account.uid, owners };
    const child = (this.sweeping = startAgain([], ['sweep'], 'pipe'));
    try {
      return (await converse(child)({ sweep, bounds }, SWEEP_MS)) as unknown as Swept;
    } catch (error) {
      child.kill('SIGKILL');
      throw error;
    } finally {
      if (this.sweeping === child) this.sweeping = undefined;
    }
  }
}
