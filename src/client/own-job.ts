import { ownerFor } from '../decide/order.js';
import { jobAround, readRecord } from '../host/records.js';
import { isLinux } from '../host/system.js';
import type { Worker } from '../host/worker.js';
import { idOf, type JobRecord } from '../protocol/record.js';

/** The record of this job, if the runner's hook or an earlier step has given it a supervisor. */
export function ownRecord(worker: Worker | undefined): JobRecord | undefined {
  return isLinux ? readRecord(jobAround(process.pid) ?? idOf(ownerFor(worker))) : undefined;
}
