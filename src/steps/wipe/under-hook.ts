import { wipeRequestOf } from '../../host/records.js';
import { FindingError } from '../../protocol/finding.js';
import { idOf, type JobRecord } from '../../protocol/record.js';
import type { WipePlan, WipeResult } from '../../protocol/wipe.js';
import { wipe } from './wipe.js';
import { askSupervisor } from '../../client/ask.js';

/** A step's wipe on an installed runner. Root helps with what is left, and repeats the wipe at the job's end. */
export async function wipeUnderHook(record: JobRecord, plan: WipePlan): Promise<WipeResult> {
  const id = idOf(record.owner);
  const { findings, status } = await askSupervisor(id, { type: 'wipe-at-end', plan });
  if (!status) throw new FindingError(findings);
  return wipe({
    ...wipeRequestOf(record, plan, 'start'),
    sweep: async (sweep) => {
      const reply = await askSupervisor(id, { type: 'sweep', sweep });
      if (!reply.swept) throw new FindingError(reply.findings);
      return reply.swept;
    },
  });
}
