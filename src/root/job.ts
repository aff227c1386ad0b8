// A job as root holds it, and what its measures are built from.
import { setTimeout as sleep } from 'node:timers/promises';
import { startDelegate, type Delegate } from '../host/child.js';
import { writeWhole } from '../host/stored.js';
import type { Worker } from '../host/worker.js';
import { codeOf, messageOf, warning, type Fact, type FindingId } from '../protocol/errors.js';
import type { InstalledRunner } from '../protocol/installed.js';
import { NO_LIMITS } from '../protocol/limits.js';
import { idOf, pathsOf } from '../protocol/places.js';
import type { Owner } from '../protocol/process.js';
import type { JobRecord, Order } from '../protocol/supervisor.js';
import type { WipeResult } from '../protocol/wipe.js';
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
  repeat(what: string, ms: Pause, work: () => unknown): void {
    repeat(what, ms, this.released.signal, work);
  }

  delegate({ account }: InstalledRunner): Delegate {
    return (this.hired ??= startDelegate(account));
  }

  async dismissDelegate(): Promise<void> {
    await this.hired?.stop();
    this.hired = undefined;
  }
}

/** One thing that root does for a job. Each call must work in a process that has only the job's record. */
export abstract class Measure {
  /** The id of an error that has none of its own. */
  abstract readonly failsAs: FindingId;

  constructor(readonly job: Job) {}

  /** Brings the machine to what the record asks for. It is called again after each tightening and each restart. */
  abstract tighten(): Promise<Fact[] | undefined>;
  /** What has been undone behind root's back. */
  check?(): Fact[];
  /** Undoes all of it, or whatever part was done. */
  release?(result: WipeResult): unknown;
}

// Work that runs beside or after other work.

/** Gives a function that runs pieces of work one at a time, in order. */
export function takingTurns(): <T>(work: () => T | Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  };
}

/** The last cause for each kind of work that failed. The job's report and the host's log name them. */
export const setbacks = new Map<string, Fact>();

/** For work that no caller waits on, or that the job can do without. `excuse` is an errno, or a signal of its end. */
export async function tolerate(
  what: string,
  work: () => unknown,
  excuse?: string | AbortSignal,
): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(typeof excuse === 'string' ? codeOf(error) === excuse : excuse?.aborted))
      setbacks.set(what, warning('supervisor-degraded', `Root could not ${what}: ${messageOf(error)}.`));
    return false;
  }
}

/** Waking up costs more than most polls do, so pauses of a beat or more end together. */
export const BEAT_MS = 50;
export const pause = (ms = BEAT_MS): Promise<void> =>
  sleep(ms < BEAT_MS ? ms : ms + 1 - (performance.now() % BEAT_MS));

type Pause = number | (() => number);

/** Repeats `work` with a pause of that many milliseconds between runs, until `signal` aborts. */
export function repeat(what: string, ms: Pause, signal: AbortSignal, work: () => unknown): void {
  void pause(typeof ms === 'number' ? ms : ms()).then(async () => {
    if (signal.aborted) return;
    // What fails because its subject is being taken down is no setback.
    await tolerate(what, work, signal);
    repeat(what, ms, signal, work);
  });
}
