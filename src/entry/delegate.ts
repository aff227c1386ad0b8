import { parentSocket } from '../host/child.js';
import { openChannel, type Call } from '../protocol/channel.js';
import type { CallsFromDelegate, DelegateCalls } from '../protocol/installed.js';
import { readLaterCall, inspect, keepHook } from '../delegate/delegate.js';
import { changedNodes, printNodes, replaceNodes } from '../delegate/nodes.js';
import { userSnapshot } from '../delegate/snapshot.js';
import { finishLimits } from '../client/try-limits.js';
import { wipe } from '../steps/wipe/wipe.js';

const socket = parentSocket('delegate').on('close', () => process.exit());
const supervisor: Call<CallsFromDelegate> = openChannel<CallsFromDelegate, DelegateCalls>(socket, {
  inspect,
  snapshot: userSnapshot,
  wipe: (request) => wipe({ ...request, sweep: (sweep) => supervisor('sweep', sweep) }),
  verify: (status) => finishLimits(status, {}, false),
  keepHook,
  printNodes,
  changedNodes,
  replaceNodes,
  readLaterCall,
});
