import { inspect, keepHook, readEnv, verifyAsJob } from '../delegate/delegate.js';
import { removeLogs } from '../delegate/logs.js';
import { changedNodes, printNodes, replaceNodes } from '../host/installed/nodes.js';
import { userSnapshot } from '../host/installed/snapshot.js';
import { serveParent } from '../host/parent.js';
import type { Call } from '../protocol/call.js';
import type { CallsFromDelegate, DelegateCalls } from '../protocol/children.js';
import type { WipeRequest, WipeResult } from '../protocol/wipe.js';
import { settleNotedLogins } from '../steps/wipe/logins.js';
import { scrubKept } from '../steps/wipe/throwaway.js';
import { wipe, wipeRequestOf } from '../steps/wipe/wipe.js';

const wipeWithRoot = (request: WipeRequest): Promise<WipeResult> =>
  wipe({ ...request, sweep: (sweep) => supervisor('sweep', sweep) });

const supervisor: Call<CallsFromDelegate> = serveParent<DelegateCalls, CallsFromDelegate>('delegate', {
  inspect,
  snapshot: userSnapshot,
  wipe: wipeWithRoot,
  wipeJob: ({ job, plan, moment }) => wipeWithRoot(wipeRequestOf(job, plan, moment)),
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
