import type { Endpoint } from '../endpoints/endpoint.js';

/** Calls to one destination. */
export interface Traffic {
  /** A lower-case name, or an address where no name is known. */
  host: string;
  /** `dns` is a look-up of `host`. Others are `tcp`, `udp`, `icmp` or an IP protocol's name. */
  protocol: string;
  /** 0 where the protocol has none. A blocked look-up has the port that its client was after, where that shows. */
  port: number;
  /** In audit, `blocked` is what `block` would have stopped. */
  outcome: 'allowed' | 'blocked';
  count: number;
  /** Why it was blocked. */
  reason?: string;
  /** The runner's own hosts and noise: never suggested, and never a reason to fail the job. */
  platform?: true;
  /** Made by a service of the machine, and not by the job. Such a row has `platform` too. */
  machine?: true;
  /** Bytes that the caller sent. On ports that the relay does not carry, packet headers count too. */
  sent?: number;
  process?: string;
  container?: string;
  /** `GITHUB_ACTION`: the step's id, or the name that the runner made up for it. */
  step?: string;
  /** What the caller's variables and working folder say. A hostile caller can choose both. */
  package?: string;
  folder?: string;
}

export interface EgressReport {
  policy: 'block' | 'audit';
  scope: 'machine' | 'job';
  traffic: Traffic[];
  /** Blocked calls to destinations that no longer fitted in `traffic`, and that `ignore-blocked` does not cover. */
  unlisted: number;
  /** Other destinations did not fit. They have no part in a verdict. */
  incomplete?: true;
  /** How often the relay had to be started again. */
  restarts: number;
  /** What was seen each time the rules were changed or removed by someone else. */
  tampering: string[];
  /** Their calls are in `traffic` too. Absent if there was none. */
  sandboxes?: SandboxTraffic[];
}

/** One sandboxed step's calls. */
export interface SandboxTraffic {
  /** Counts the job's sandboxed steps from 1. */
  number: number;
  step: string;
  /** `--allow` blocks even where the job audits. */
  policy: 'block' | 'audit';
  traffic: Traffic[];
}

/** What a filter has seen. */
export type Calls = Pick<EgressReport, 'traffic' | 'unlisted' | 'incomplete'>;

/** Root's raw rows, with what `report/tidy.ts` needs to make a report of them. */
export interface Observed extends EgressReport {
  platform: Endpoint[];
  searchDomains: string[];
}

/** The reason on an allowed look-up that led to no address. */
export const UNRESOLVED = 'could not be resolved';
