// The arguments and answers of all that root can be asked. root/requests.ts says by whom, and when.
import type { Fact } from './fact.js';
import type { HookAnswer, Sighting } from './installed.js';
import type { Limits, Order } from './order.js';
import type { ProcessId } from './process.js';
import type { JobRecord, Resolvers } from './record.js';
import type { RunningSandbox, SandboxRequest } from './sandbox.js';
import type { Bounds, Sweep, Swept } from './sweep.js';
import type { Observed, SandboxTraffic } from './traffic.js';
import type { WipePlan } from './wipe.js';

export interface Status extends Limits {
  scope: Order['scope'];
  surroundings?: Surroundings;
}

/** What a step may know of its job. */
export type JobView = Pick<
  JobRecord,
  'owner' | 'uid' | 'scope' | 'limits' | 'terms' | 'hook' | 'runner' | 'wipe' | 'filtering' | 'endLeftovers'
>;

/** A step that has ended, and the ways to root that it took or found closed. */
export interface SeenStep extends Record<'used' | 'denied', ('sudo' | 'Docker')[]> {
  name?: string;
}

export interface Tightened {
  findings: Fact[];
  /** Why the limits could not be raised. */
  failure?: Fact[];
  status?: Status;
}

/** `dist/supervisor NAME`. `step` and `remove` read their call from standard input. */
export interface CommandCalls {
  step(order: Omit<Order, 'hook'>): Tightened;
  /** Root leaves the input to the decider. */
  hook(request: null): HookAnswer;
  resume(id: string): null;
  remove(request: { sweep: Sweep; bounds: Bounds }): Swept;
  recover(request: null): Fact[];
}

/** On the job's control socket. Each can be made twice with no more effect than once. */
export interface StepCalls {
  job(request: null): JobView;
  report(request: null): { findings: Fact[]; status: Status; observed?: Observed; steps: SeenStep[] };
  narrow(limits: Limits): Tightened;
  /** The step is about to stop the job. */
  stopping(request: null): null;
  /** What the job has changed for later jobs, going by what the step has seen. */
  drift(seen: Sighting): Fact[];
  'wipe-at-end'(plan: WipePlan): null;
  /** Root's part of a wipe whose own part the step has done. */
  sweep(sweep: Sweep): Swept;
  sandbox(request: SandboxRequest): RunningSandbox;
  /** Ends the processes of that launcher's sandbox, and gives its calls. */
  'sandbox-end'(launcher: ProcessId): { status: Status; sandboxed?: SandboxTraffic; searchDomains: string[] };
}

/** What root saw round a blocking filter. `decide/order.ts` says what that means. */
export interface Surroundings extends Pick<Resolvers, 'offWire' | 'forwarderUid'> {
  uid: number;
  hasWorker: boolean;
  /** Whether the runner's service is filtered with the job. */
  ownService: boolean;
  matchFault?: string;
  cgroupFault?: string;
}
