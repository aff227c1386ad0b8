import type { Fact, FindingId } from '../../protocol/fact.js';
import type { WipeResult } from '../../protocol/wipe.js';

/** One thing that root does for a job. Each call must work in a process that has only the job's record. */
export interface Measure {
  /** The id of an error that has none of its own. */
  readonly failsAs: FindingId;
  /** Brings the machine to what the record asks for. It is called again after each tightening and each restart. */
  tighten(): Promise<Fact[] | undefined>;
  /** What has been undone behind root's back. */
  check?(): Fact[];
  /** Undoes all of it, or whatever part was done. */
  release?(result: WipeResult): unknown;
}
