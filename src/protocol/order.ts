// What a supervisor is told at a job's start. The guard step makes it or, on an installed runner, the decider.
import type { Endpoint } from '../endpoints/endpoint.js';
import type { KeepTerms } from './installed.js';
import type { Owner } from './process.js';
import type { Report } from './report.js';
import type { WipePlan } from './wipe.js';

/** The part of an order that a later step may tighten. */
export interface Limits {
  /** False while every guard and hook of the job has `mode: audit`. Later steps then only report. */
  enforce: boolean;
  policy: 'off' | 'audit' | 'block';
  endpoints: Endpoint[];
  lockdown: 'none' | 'sudo' | 'sudo-and-containers';
  /** Whether the logins that the job writes in HOME end with it. */
  endLogins?: true;
  /** `fail-on-blocked: stop`, with the destinations that do not count. */
  stop?: { ignored: Endpoint[] };
  /** `ignore-blocked`: calls that may go unlisted when there are very many. Only the order can give it an entry. */
  ignored?: Endpoint[];
  /** The folders that hold the job's jobguard actions. A lockdown makes them read-only. */
  actions: string[];
}

export interface Proxy {
  host: string;
  port: number;
}

export interface Order {
  owner: Owner;
  scope: 'machine' | 'job';
  hosted: boolean;
  /** The runner's own hosts. */
  platform: Endpoint[];
  proxies: Proxy[];
  limits: Limits;
  hook?: HookTerms;
  terms?: VerifyTerms;
}

/** What `verify` rests on. Root only keeps it, where no step can change it. */
export interface VerifyTerms {
  /** Empty when unknown. */
  headSha: string;
  /** `ignore-blocked`. */
  ignored: Endpoint[];
  /** `on-failure: stop-job`. */
  stopJob: boolean;
}

/** What only the decider orders. */
export interface HookTerms {
  /** A refused job gets no measure but the look for drift, and its clean-up. */
  admitted: boolean;
  /** In `mode: enforce`, a measure that finds an error is the last, and the job's processes end with it. */
  enforce: boolean;
  job: Report['job'];
  workspace: string;
  wipe: WipePlan;
  /** How the runner's user can become root when no lockdown holds. */
  waysToRoot: { sudo: boolean; containers: boolean };
  /** Without it, a throwaway job gets nothing that was kept. */
  keep?: KeepTerms;
}

export type HookOrder = Order & { hook: HookTerms };
