// On an installed runner: the wipe before and after the job. The delegate does it with the rights of the runner's user,
// and root sweeps up what that user cannot, in a process of its own.
import type { ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';
import { installedRunner } from '../../host/installed/registry.js';
import { uidsOf } from '../../host/programs.js';
import { wipeRequestOf } from '../../host/records.js';
import { answerIn, callLine, readMessage } from '../../protocol/channel.js';
import { fault, messageOf, refusal } from '../../protocol/errors.js';
import type { Fact } from '../../protocol/fact.js';
import { strictest } from '../../protocol/limits.js';
import type { JobRecord } from '../../protocol/record.js';
import type { Bounds, Sweep, Swept } from '../../protocol/sweep.js';
import type { WipePlan, WipeRequest, WipeResult } from '../../protocol/wipe.js';
import type { Job } from '../job.js';
import { gate } from '../requests.js';
import { startAgain } from '../standby.js';
import type { Measure } from './measure.js';

const SWEEP_MS = 8 * 60_000;

/** With the step alone, the job has started its supervisor through sudo. */
export function canBeRoot({ uid, limits: { lockdown }, hook }: JobRecord): boolean {
  const waysToRoot = hook?.waysToRoot ?? { sudo: true, containers: true };
  return (
    uid === 0 ||
    (waysToRoot.sudo && lockdown === 'none') ||
    (waysToRoot.containers && lockdown !== 'sudo-and-containers')
  );
}

export class Wipe implements Measure {
  readonly failsAs = 'wipe-incomplete';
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
  async release(result: WipeResult): Promise<void> {
    this.sweeping?.kill('SIGKILL');
    this.sweeping = undefined;
    const { hook, wipe, runner } = this.job.record;
    const plan = wipe?.atEnd ?? hook?.wipe;
    if (!plan || !runner || !installedRunner(runner.dir)) return;
    const scopes = plan.scopes.filter((scope) => scope !== 'siblings');
    const { findings, wiped } = await this.run({ ...plan, scopes }, this.job.successor ? 'start' : 'end');
    result.findings.push(...findings);
    result.wiped.push(...wiped);
  }

  addAtEnd(plan: WipePlan): null {
    const { wipe } = this.job.record;
    if (!wipe) throw refusal('The hook has not admitted this job.');
    this.job.save({ wipe: { ...wipe, atEnd: strictest(wipe.atEnd, plan) } });
    return null;
  }

  private async run(plan: WipePlan, moment: WipeRequest['moment']): Promise<WipeResult> {
    const { record, successor } = this.job;
    if (!record.runner) return { findings: [], wiped: [] };
    const request = wipeRequestOf({ ...record, owner: successor ?? record.owner }, plan, moment);
    const delegate = this.job.delegate(record.runner);
    delegate.serve = gate('delegate', this.job, { sweep: (sweep) => this.sweep(sweep) });
    return delegate.ask('wipe', request).catch((error: unknown) => ({
      findings: [fault('wipe-incomplete', `The wipe failed: ${messageOf(error)}.`)],
      wiped: [],
    }));
  }

  async sweep(sweep: Sweep): Promise<Swept> {
    const { record } = this.job;
    const { hook, runner } = record;
    if (!hook || !runner || (this.job.state === 'running' && !record.wipe))
      throw refusal('The hook has not admitted this job.');
    const { workFolder, toolCache, account } = runner;
    const owners = canBeRoot(record) ? undefined : await uidsOf(account.uid);
    if (this.sweeping) throw new Error('root is busy with another part of the wipe');
    const bounds: Bounds = { workFolder, toolCache, home: account.home, uid: account.uid, owners };
    const child = (this.sweeping = startAgain([], ['remove'], 'pipe'));
    const timer = setTimeout(() => child.kill('SIGKILL'), SWEEP_MS);
    try {
      child.stdin?.on('error', () => undefined).end(callLine('remove', { sweep, bounds }));
      return answerIn(await readMessage(child.stdout as Readable)) as Swept;
    } finally {
      clearTimeout(timer);
      if (this.sweeping === child) this.sweeping = undefined;
    }
  }
}
