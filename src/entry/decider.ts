import { decideJob } from '../decider/decider.js';
import { serveParent } from '../host/parent.js';
import type { Call } from '../protocol/call.js';
import type { CallsFromDecider, DeciderCalls } from '../protocol/children.js';

const supervisor: Call<CallsFromDecider> = serveParent<DeciderCalls, CallsFromDecider>('decider', {
  decide: (job) => decideJob(job, supervisor),
});
