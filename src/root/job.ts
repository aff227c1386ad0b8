import { Delegate } from '../host/installed/delegate.js';
import { writeWhole } from '../host/stored.js';
import type { Worker } from '../host/worker.js';
import type { Fact } from '../protocol/errors.js';
import type { InstalledRunner } from '../protocol/installed.js';
import { idOf, pathsOf, type JobRecord } from '../protocol/record.js';
import type { Reply } from '../protocol/requests.js';
import type { WipeResult } from '../protocol/wipe.js';

/** One thing that root does for a job. Each call must work in a process that has only the job's record. */
export interface Measure {
  /** Brings the machine to what the record asks for. It is called again after each tightening and each restart. */
  tighten(): Promise<Fact[]>;
  report?(): Promise<Omit<Reply, 'status'>>;
  /** Undoes all of it, or whatever part was done. */
  release(): Promise<Partial<WipeResult> | undefined>;
}

/** A job's record, and what its measures share. */
export class Job {
  readonly id: string;
  readonly paths: ReturnType<typeof pathsOf>;
  /** Whether this stands for a sandboxed step's part of a job. */
  readonly isSandbox: boolean = false;
  /** Whether an earlier supervisor of this job has ended. */
  resumed = false;
  /** Why the job has no cgroup. */
  cgroupFault: string | undefined;
  /** The runner's next job, when its hook does this job's clean-up. */
  successor: Worker | undefined;
  private hired: Delegate | undefined;

  constructor(readonly record: JobRecord) {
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
    try {
      this.save(change);
    } catch {
      Object.assign(this.record, change);
    }
  }

  delegate({ account }: InstalledRunner): Delegate {
    return (this.hired ??= new Delegate(account));
  }

  async dismissDelegate(): Promise<void> {
    await this.hired?.child.stop();
    this.hired = undefined;
  }
}
