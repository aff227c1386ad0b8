import { startDelegate, type Delegate } from '../host/child.js';
import { writeWhole } from '../host/stored.js';
import type { Worker } from '../host/worker.js';
import type { InstalledRunner } from '../protocol/installed.js';
import { NO_LIMITS } from '../protocol/limits.js';
import { idOf, pathsOf } from '../protocol/places.js';
import type { Owner } from '../protocol/process.js';
import type { JobRecord, Order } from '../protocol/supervisor.js';
import { repeat, tolerate } from './background.js';
import type { State } from './requests.js';

/** The record of a job for which nothing has been ordered or done. */
export function blankRecord(owner: Owner): JobRecord {
  const order: Order = { owner, scope: 'job', hosted: false, platform: [], proxies: [], limits: NO_LIMITS };
  const supervisor = { pid: 0, started: 0 };
  return { ...order, supervisor, uid: -1, endLeftovers: false, filtering: false, sockets: [] };
}

/** A job's record, and what its measures share. */
export class Job {
  readonly id: string;
  readonly paths: ReturnType<typeof pathsOf>;
  state: State = 'unordered';
  /** Whether the running step has called the supervisor. jobguard's own steps try sudo on purpose. */
  inOwnStep = true;
  /** Why the job has no cgroup. */
  cgroupFault: string | undefined;
  /** The runner's next job, when its hook does this job's clean-up. */
  successor: Worker | undefined;
  /** Ends the measures' repeated work. */
  readonly released = new AbortController();
  /** The one delegate of the job's start, or of its end. */
  hired: Delegate | undefined;

  /** `resumed` says that an earlier supervisor of this job has ended. */
  constructor(
    readonly record: JobRecord,
    readonly resumed = false,
  ) {
    this.id = idOf(record.owner);
    this.paths = pathsOf(this.id);
  }

  /** Before a change to the machine. If the record cannot be written, the change is not made. */
  save(change: Partial<JobRecord>): void {
    writeWhole(this.paths.record, JSON.stringify({ ...this.record, ...change }), 0o644);
    Object.assign(this.record, change);
  }

  /** For what has happened already, and must not wait for free disk. */
  trySave(change: Partial<JobRecord>): void {
    Object.assign(this.record, change);
    void tolerate("save the job's record", this.save.bind(this, {}));
  }

  /** Until the job's release begins. */
  repeat(what: string, pauseMs: number, work: () => unknown): void {
    repeat(what, pauseMs, this.released.signal, work);
  }

  delegate({ account }: InstalledRunner): Delegate {
    return (this.hired ??= startDelegate(account));
  }

  async dismissDelegate(): Promise<void> {
    await this.hired?.stop();
    this.hired = undefined;
  }
}
