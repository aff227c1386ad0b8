// All that root does for one job, from its order to its release.
import { existsSync, mkdirSync } from 'node:fs';
import type { Server } from 'node:net';
import type { Relay } from '../host/child.js';
import { keepHeapSmall } from '../host/heap.js';
import { idOfProcess, ownerOf } from '../host/proc.js';
import { isLive } from '../host/records.js';
import type { Handlers, Serve } from '../protocol/call.js';
import { factsOf, failureOf, warning, type Fact } from '../protocol/errors.js';
import type { InstalledRunner } from '../protocol/installed.js';
import { narrowed } from '../protocol/limits.js';
import { DECIDER_UID, pathsOf, RELAY_UID } from '../protocol/places.js';
import type { Owner } from '../protocol/process.js';
import type { Limits, Order, Status, StepCalls, Tightened } from '../protocol/supervisor.js';
import { serveControl } from './control.js';
import { BEAT_MS, blankRecord, Job, pause, setbacks, takingTurns, tolerate } from './job.js';
import { jobFromRecord, measuresFor, release, removeFolder, TOGETHER, type Measures } from './measures.js';
import { endProcesses } from './measures/cgroup.js';
import { driftSoFar } from './measures/drift.js';
import { keepStandby, takeLock, takePrecedence } from './own-process.js';
import { gate } from './requests.js';

/** Keeps a supervisor that fails at once from spinning. */
const RESUME_PAUSE_MS = 250;

export class Supervisor {
  private readonly measures: Measures;
  private readonly inTurn = takingTurns();
  private readonly endStandby: () => void;
  private control: Server | undefined;

  private constructor(
    readonly job: Job,
    relay?: Relay,
  ) {
    this.measures = measuresFor(job, relay);
    takePrecedence();
    this.endStandby = keepStandby(job.id);
  }

  /** Undefined if the job has a supervisor already. Of two calls at once, only one makes the folder. */
  static async claim(owner: Owner, runner?: InstalledRunner, relay?: Relay): Promise<Supervisor | undefined> {
    const uid = ownerOf(owner.pid) ?? 0;
    if (uid === RELAY_UID || uid === DECIDER_UID)
      throw new Error(`the job runs as uid ${uid}, which jobguard needs for itself`);
    const job = new Job({ ...blankRecord(owner), uid, runner, supervisor: idOfProcess(process.pid) });
    if (!mkdirSync(job.paths.folder, { recursive: true })) return undefined;
    try {
      await takeLock(job.paths.lock, 0);
      job.save({});
    } catch (error) {
      removeFolder(job);
      throw error;
    }
    return new Supervisor(job, relay);
  }

  /** Takes over from a supervisor that has ended. flock holds the lock for this process. */
  static async resume(id: string): Promise<void> {
    await pause(RESUME_PAUSE_MS);
    if (!existsSync(pathsOf(id).folder)) return;
    const { job, fault } = jobFromRecord(id);
    if (fault) {
      // Without a record the kernel goes on holding what it has. The folder stays, for the next job to name.
      job.record.uid = ownerOf(job.record.owner.pid) ?? 0;
      const refuse: Serve = () => Promise.reject(new Error(fault));
      await tolerate('listen', () => serveControl(job, refuse, refuse));
      while (isLive(id)) await pause();
      await release(job, measuresFor(job));
      return;
    }
    job.trySave({ supervisor: idOfProcess(process.pid) });
    const supervisor = new Supervisor(job);
    if (isLive(id)) {
      job.state = 'starting';
      const { failure } = await supervisor.tighten();
      // The standby tries again, until it works or the job ends.
      if (failure) return;
      await supervisor.listen();
    }
    await supervisor.hold();
  }

  /** The one order. A hook's measures end at the first error, as the job will. */
  obey({ limits, ...order }: Order): Promise<Tightened> {
    const { job } = this;
    job.state = 'starting';
    job.save({ ...order, owner: job.record.owner });
    return this.tightenTo(limits, order.hook?.enforce).finally(() => this.listen());
  }

  /** Waits for the job's end, and releases it. */
  async hold(): Promise<void> {
    // This process mostly waits, and the optimising compiler would cost it 9 MB.
    keepHeapSmall('--no-turbofan');
    this.job.repeat('end a sandbox', BEAT_MS, () => this.inTurn(() => this.measures.sandboxes.reap()));
    while (isLive(this.job.id)) await pause();
    this.job.state = 'ending';
    this.control?.close();
    // Until the kernel says that the job's cgroup is empty, everything stays as it is.
    while (!(await tolerate("end the job's processes", () => endProcesses(this.job)))) await pause();
    await this.inTurn(() => this.leave());
  }

  /** If a measure cannot be released, the record stays for the next job or `recover`. */
  async leave(): Promise<void> {
    const done = await release(this.job, this.measures).catch(() => false);
    this.endStandby();
    if (done) removeFolder(this.job);
  }

  private async listen(): Promise<void> {
    const { job, inTurn } = this;
    const { wipe, firewall, sandboxes, steps } = this.measures;
    // If this fails, the first sandboxed step tries again, and says why.
    steps.afterEach = () => void failureOf(() => inTurn(() => sandboxes.filters.prepare()));
    const handlers: Handlers<StepCalls> = {
      job() {
        const { owner, uid, scope, limits, terms, hook, runner, wipe, filtering, endLeftovers } = job.record;
        return { owner, uid, scope, limits, terms, hook, runner, wipe, filtering, endLeftovers };
      },
      report: () => inTurn(() => this.report()),
      narrow: (wanted) => inTurn(() => this.narrow(wanted)),
      stopping() {
        job.trySave({ stopped: true });
        return null;
      },
      drift: (seen) => inTurn(() => driftSoFar(job, seen)),
      'wipe-at-end': (plan) => wipe.addAtEnd(plan),
      // A long wipe must not hold up the other requests.
      sweep: (sweep) => wipe.sweep(sweep),
      sandbox: (request) => inTurn(() => sandboxes.start(request)),
      'sandbox-end': async (launcher) => {
        steps.since = performance.now();
        const sandboxed = await inTurn(() => sandboxes.end(launcher));
        const { searchDomains } = firewall.surveyed().resolvers.block;
        return { sandboxed, status: this.status(), searchDomains };
      },
    };
    job.state = 'running';
    this.control = await serveControl(job, gate('step', job, handlers), gate('container', job, handlers));
  }

  private async report(): Promise<ReturnType<StepCalls['report']>> {
    await this.measures.sandboxes.count();
    const observed = await this.measures.firewall.report();
    const seen =
      'The supervisor ended and was started again. Calls from the second before that may be missing.';
    const findings = [
      ...(this.job.resumed ? [warning('egress-restarted', seen)] : []),
      ...Object.values<Measures[string]>(this.measures).flatMap((measure) => measure.check?.() ?? []),
      ...setbacks.values(),
    ];
    return { findings, status: this.status(), observed, steps: this.measures.steps.seen };
  }

  private async narrow(wanted: Limits): Promise<Tightened> {
    const { limits, excess } = narrowed(this.job.record.limits, wanted);
    const result = await this.tightenTo(limits);
    const seen = `These entries stay closed: ${excess.slice(0, 20).join(', ')}.`;
    if (excess.length > 0) result.findings.push(warning('egress-already-set', seen));
    return result;
  }

  private async tightenTo(limits: Limits, stopAtError = false): Promise<Tightened> {
    const before = this.job.record.limits;
    if (JSON.stringify(limits) !== JSON.stringify(before)) this.job.save({ limits });
    const result = await this.tighten(stopAtError);
    if (result.failure) this.job.trySave({ limits: before });
    return result;
  }

  private async tighten(stopAtError = false): Promise<Tightened> {
    const { job } = this;
    const findings: Fact[] = [];
    const together = TOGETHER.flatMap((name) => this.measures[name] ?? []);
    for (const measure of Object.values<Measures[string]>(this.measures)) {
      if (together.indexOf(measure) > 0) continue;
      const group = measure === together[0] ? together : [measure];
      const results = await Promise.allSettled(group.map(async (each) => each.tighten()));
      for (const [index, result] of results.entries()) {
        if (result.status === 'rejected')
          return { findings, failure: factsOf(result.reason, group[index]?.failsAs) };
        findings.push(...(result.value ?? []));
      }
      if (stopAtError && findings.some(({ severity }) => severity === 'error')) return { findings };
    }
    const { limits, owner, hook, endLeftovers } = job.record;
    const promised = limits.policy === 'block' || limits.lockdown !== 'none' || hook?.enforce;
    if (promised && owner.runnerDir && !endLeftovers) job.save({ endLeftovers: true });
    return { findings, status: this.status() };
  }

  private status(): Status {
    const { limits, scope } = this.job.record;
    return { ...limits, scope, surroundings: this.measures.firewall.surroundings };
  }
}
