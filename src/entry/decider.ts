import { decideJob } from '../decider/decider.js';
import { parentSocket } from '../host/child.js';
import { openChannel, type Call } from '../protocol/channel.js';
import type { CallsFromDecider, DeciderCalls } from '../protocol/installed.js';

const socket = parentSocket('decider').on('close', () => process.exit());
const supervisor: Call<CallsFromDecider> = openChannel<CallsFromDecider, DeciderCalls>(socket, {
  decide: (job) => decideJob(job, supervisor),
});
