import { inspect, keepHook, readEnv, readLaterCall, verifyAsJob } from '../delegate/delegate.js';
import { changedNodes, printNodes, replaceNodes } from '../delegate/nodes.js';
import { userSnapshot } from '../delegate/snapshot.js';
import { serveParent } from '../host/parent.js';
import type { Call } from '../protocol/call.js';
import type { CallsFromDelegate, DelegateCalls } from '../protocol/children.js';
import { wipe } from '../steps/wipe/wipe.js';
import { removeLogs, scrubKept } from '../steps/wipe/throwaway.js';
import { settleNotedLogins } from '../steps/wipe/logins.js';

const supervisor: Call<CallsFromDelegate> = serveParent<DelegateCalls, CallsFromDelegate>('delegate', {
  inspect,
  snapshot: userSnapshot,
  wipe: (request) => wipe({ ...request, sweep: (sweep) => supervisor('sweep', sweep) }),
  verify: verifyAsJob,
  readEnv,
  settleLogins: settleNotedLogins,
  scrubKept,
  removeLogs,
  keepHook,
  printNodes,
  changedNodes,
  replaceNodes,
  readLaterCall,
});
