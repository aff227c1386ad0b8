// All that root does for one job, from its order to its release.
import { existsSync, mkdirSync } from 'node:fs';
import type { Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Child } from '../host/child.js';
import { doNotOptimise, keepHeapSmall } from '../host/heap.js';
import { idOfProcess, ownerOf } from '../host/proc.js';
import { isLive } from '../host/records.js';
import { failureOf, warning, type Fact } from '../protocol/errors.js';
import { verdictOf } from '../protocol/finding.js';
import type { InstalledRunner } from '../protocol/installed.js';
import { narrowed } from '../protocol/limits.js';
import type { Limits, Order, Owner } from '../protocol/order.js';
import { blankRecord, DECIDER_UID, pathsOf, RELAY_UID } from '../protocol/record.js';
import type { ControlRequest, Reply, Status, Tightened } from '../protocol/requests.js';
import type { Sweep } from '../protocol/sweep.js';
import { takePrecedence } from './clean-start.js';
import { failure, serveControl } from './control.js';
import { Job, type Measure } from './job.js';
import { measuresFor, type Measures } from './measures/all.js';
import { endProcesses } from './measures/cgroup/cgroup.js';
import { jobFromRecord, release, removeFolder } from './release.js';
import { keepStandby, takeLock } from './standby.js';
import { takingTurns } from './turns.js';

const POLL_MS = 50;
/** Keeps a supervisor that fails at once from spinning. */
const RESUME_PAUSE_MS = 250;

export class Supervisor {
  private readonly measures: Measures;
  private readonly inTurn = takingTurns();
  private readonly endStandby: () => void;
  private control: Server | undefined;
  private ending = false;

  private constructor(
    readonly job: Job,
    relay?: Child,
  ) {
    this.measures = measuresFor(job, relay);
    takePrecedence();
    this.endStandby = keepStandby(job.id);
  }

  /** Undefined if the job has a supervisor already. Of two calls at once, only one makes the folder. */
  static async claim(owner: Owner, runner?: InstalledRunner, relay?: Child): Promise<Supervisor | undefined> {
    const uid = ownerOf(owner.pid) ?? 0;
    if (uid === RELAY_UID || uid === DECIDER_UID)
      throw new Error(`the job runs as uid ${uid}, which jobguard needs for itself`);
    const job = new Job({ ...blankRecord(owner), uid, runner, supervisor: idOfProcess(process.pid) });
    if (!mkdirSync(job.paths.folder, { recursive: true })) return undefined;
    try {
      await takeLock(job.id, 0);
      job.save({});
    } catch (error) {
      removeFolder(job);
      throw error;
    }
    return new Supervisor(job, relay);
  }

  /** Takes over from a supervisor that has ended. flock holds the lock for this process. */
  static async resume(id: string): Promise<void> {
    await sleep(RESUME_PAUSE_MS);
    if (!existsSync(pathsOf(id).folder)) return;
    const { job, fault } = jobFromRecord(id);
    if (fault) {
      // Without a record the kernel goes on holding what it has. The folder stays, for the next job to name.
      while (isLive(id)) await sleep(POLL_MS);
      await release(job, measuresFor(job));
      return;
    }
    job.trySave({ supervisor: idOfProcess(process.pid) });
    const supervisor = new Supervisor(job);
    if (isLive(id)) {
      const { failure } = await supervisor.tighten();
      // The standby tries again, until it works or the job ends.
      if (failure) return;
      await supervisor.listen();
    }
    await supervisor.hold();
  }

  /** The one order. A hook's measures end at the first error, as the job will. */
  async obey({ limits, ...order }: Order): Promise<Tightened> {
    const { job } = this;
    job.save({ ...order, owner: job.record.owner });
    const result = await this.tightenTo(limits, order.hook?.enforce);
    await this.listen();
    return result;
  }

  /** Waits for the job's end, and releases it. */
  async hold(): Promise<void> {
    keepHeapSmall();
    doNotOptimise();
    const { sandboxes } = this.measures;
    while (isLive(this.job.id)) {
      await sleep(POLL_MS);
      for (const launcher of sandboxes.abandoned())
        await failureOf(() => this.inTurn(() => sandboxes.end(launcher)));
    }
    this.ending = true;
    this.control?.close();
    // Until the kernel says that the job's cgroup is empty, everything stays as it is.
    while ((await failureOf(() => endProcesses(this.job))).length > 0) await sleep(POLL_MS);
    await this.inTurn(() => this.leave());
  }

  /** If a measure cannot be released, the record stays for the next job or `recover`. */
  async leave(): Promise<void> {
    const done = await release(this.job, this.measures).catch(() => false);
    this.endStandby();
    if (done) removeFolder(this.job);
  }

  private async listen(): Promise<void> {
    this.control = await serveControl(this.job, (request) =>
      // A long wipe must not hold up the other requests.
      request.type === 'sweep' ? this.sweep(request.sweep) : this.inTurn(() => this.answer(request)),
    );
  }

  private async sweep(sweep: Sweep): Promise<Reply> {
    return { findings: [], status: this.status(), swept: await this.measures.wipe.sweepForStep(sweep) };
  }

  private async answer(request: ControlRequest): Promise<Reply> {
    if (this.ending) throw new Error('the job has ended');
    if (request.type === 'narrow') {
      const { findings, failure, status } = await this.tightenTo(request.limits);
      return { findings: failure ?? findings, status };
    }
    const { sandboxes } = this.measures;
    if (request.type === 'sandbox')
      return { findings: [], status: this.status(), sandbox: await sandboxes.start(request.sandbox) };
    if (request.type === 'sandbox-end')
      return { findings: [], status: this.status(), sandboxed: await sandboxes.end(request.launcher) };
    if (request.type !== 'wipe-at-end') return this.report();
    this.measures.wipe.addAtEnd(request.plan);
    return { findings: [], status: this.status() };
  }

  private async report(): Promise<Reply> {
    const seen =
      'The supervisor ended and was started again. Calls from the second before that may be missing.';
    const reply: Reply = {
      findings: this.job.resumed ? [warning('egress-restarted', seen)] : [],
      status: this.status(),
    };
    await this.measures.sandboxes.count();
    for (const measure of Object.values<Measure>(this.measures)) {
      const { findings = [], ...rest } = (await measure.report?.()) ?? {};
      Object.assign(reply, rest).findings.push(...findings);
    }
    return reply;
  }

  private async tightenTo(wanted: Limits, stopAtError = false): Promise<Tightened> {
    const { job } = this;
    const before = job.record.limits;
    const { limits, excess } = narrowed(before, wanted);
    if (JSON.stringify(limits) !== JSON.stringify(before)) job.save({ limits });
    const result = await this.tighten(stopAtError);
    if (result.failure) job.trySave({ limits: before });
    if (excess.length > 0) {
      result.findings.push(
        warning('egress-already-set', `These entries stay closed: ${excess.slice(0, 20).join(', ')}.`),
      );
    }
    return result;
  }

  private async tighten(stopAtError = false): Promise<Tightened> {
    const { job } = this;
    const findings: Fact[] = [];
    try {
      for (const measure of Object.values<Measure>(this.measures)) {
        findings.push(...(await measure.tighten()));
        if (stopAtError && verdictOf(findings) === 'fail') return { findings };
      }
      const { limits, owner, hook, endLeftovers } = job.record;
      const promised = limits.policy === 'block' || limits.lockdown !== 'none' || hook?.enforce;
      if (promised && owner.runnerDir && !endLeftovers) job.save({ endLeftovers: true });
    } catch (error) {
      return { findings, failure: failure(error) };
    }
    return { findings, status: this.status() };
  }

  private status(): Status {
    const { limits, scope } = this.job.record;
    return { ...limits, scope };
  }
}
