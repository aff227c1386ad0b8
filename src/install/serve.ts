import type { Readable } from 'node:stream';
import type { Finding } from '../findings/finding.js';
import { findingsOfError } from '../guard/faults.js';
import type { Reply } from './call.js';
import { identifyCaller } from './caller.js';
import { startJob } from './job-start.js';
import { wipeMore } from './job-wipe.js';
import { readRequest } from './request.js';

/** The root helper answers one request. Neither kind can loosen what an earlier one did. */
export async function serve(
  input: Readable,
  sudoUid: string | undefined,
): Promise<{ reply?: Reply; failed: Finding[] }> {
  try {
    const request = await readRequest(input);
    const caller = identifyCaller(sudoUid);
    const reply = await (request.ask === 'start'
      ? startJob(caller, request.env, request.event)
      : wipeMore(caller, request));
    return { reply, failed: [] };
  } catch (error) {
    return { failed: findingsOfError(error) };
  }
}
