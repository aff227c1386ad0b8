import { inspect, keepHook, readEnv, verifyAsJob } from '../delegate/delegate.js';
import { removeLogs, scrubKept } from '../delegate/throwaway.js';
import { changedNodes, printNodes, replaceNodes } from '../host/installed/nodes.js';
import { userSnapshot } from '../host/installed/snapshot.js';
import { serveParent } from '../host/parent.js';
import type { Call } from '../protocol/call.js';
import type { CallsFromDelegate, DelegateCalls } from '../protocol/children.js';
import { settleNotedLogins } from '../steps/wipe/logins.js';
import { wipe, wipeRequestOf } from '../steps/wipe/wipe.js';

const supervisor: Call<CallsFromDelegate> = serveParent<DelegateCalls, CallsFromDelegate>('delegate', {
  inspect,
  snapshot: userSnapshot,
  wipeJob: ({ job, plan, moment }) =>
    wipe({ ...wipeRequestOf(job, plan, moment), sweep: (sweep) => supervisor('sweep', sweep) }),
  verify: verifyAsJob,
  readEnv,
  settleLogins: settleNotedLogins,
  scrubKept,
  removeLogs,
  keepHook,
  printNodes,
  changedNodes,
  replaceNodes,
});
