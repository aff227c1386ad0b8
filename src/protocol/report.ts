import type { Finding, Verdict } from './finding.js';
import type { Tier } from './tier.js';
import type { EgressReport } from './traffic.js';
import type { Wiped } from './wipe.js';

export type Origin = 'same-repo' | 'fork' | 'unknown' | 'none';

/** The JSON report. Fields are only ever added within a version. */
export interface Report {
  version: 1;
  /** In audit mode, what enforce would have said. */
  verdict: Verdict;
  mode: 'enforce' | 'audit';
  trustTier: Tier;
  origin: Origin;
  /** The commit that was judged; empty when unknown. */
  headSha: string;
  job: { repository: string; event: string; ref: string; actor: string; runId: string; runner: string };
  findings: Finding[];
  wiped: Wiped[];
  /** What the job is without from its start. */
  lockdown?: 'sudo' | 'sudo-and-containers';
  /** In an audit, the steps that used sudo or a container socket, and the last if `lock` could follow it. */
  usedRoot?: string[];
  lockAfter?: string;
  /** Under `sandbox-actions`, at the end of the job. */
  actions?: {
    sandboxed: { line: string; called: string[]; blocked: string[] }[];
    /** In an audit, the lines with which the same actions pass `enforce`. */
    needed?: string[];
  };
  /** Absent when no filter was raised. Traffic is filled in at the end of the job. */
  egress?: EgressReport & { allowedEndpoints: string[] };
}
