// All that a step can ask of a running supervisor, as one line of JSON on its control socket.
import type { Fact } from './errors.js';
import type { Limits, Order, ProcessId } from './order.js';
import type { RunningSandbox, SandboxRequest } from './sandbox.js';
import type { Sweep, Swept } from './sweep.js';
import type { EgressReport, SandboxTraffic } from './traffic.js';
import type { WipePlan } from './wipe.js';

export const MAX_REQUEST_BYTES = 2 << 20;

export type ControlRequest =
  | { type: 'report' }
  | { type: 'narrow'; limits: Limits }
  /** Adds to the wipe at the job's end. */
  | { type: 'wipe-at-end'; plan: WipePlan }
  /** Root's part of a wipe whose own part the step has done. */
  | { type: 'sweep'; sweep: Sweep }
  | { type: 'sandbox'; sandbox: SandboxRequest }
  /** Ends the processes of that launcher's sandbox. */
  | { type: 'sandbox-end'; launcher: ProcessId };

export interface Status extends Limits {
  scope: Order['scope'];
}

export interface Reply {
  findings: Fact[];
  /** Absent when the request failed. */
  status?: Status;
  egress?: EgressReport;
  swept?: Swept;
  sandbox?: RunningSandbox;
  /** The calls of a sandbox that has ended. */
  sandboxed?: SandboxTraffic;
}

export interface Tightened {
  findings: Fact[];
  /** Why the limits could not be raised. */
  failure?: Fact[];
  status?: Status;
}
