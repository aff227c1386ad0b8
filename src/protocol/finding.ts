// What jobguard concludes about a job: its findings, its tier, and the report that holds them.
import { FactError, type Fact, type FindingId, type Severity } from './errors.js';
import type { EgressReport } from './traffic.js';
import type { Wiped } from './wipe.js';

/** `unverified` means that jobguard could not find out, which is not a claim that the job is untrusted. */
export type Kind = 'refused' | 'unverified' | 'invalid' | 'advice';

export interface Location {
  file: string;
  line?: number;
}

export interface FindingType {
  severity: Severity;
  kind: Kind;
  title: string;
  /** Why it matters. */
  why: string;
  /** How to fix or override it. */
  fix: string;
}

/** An entry is an error that refuses, unless it names another `kind`. One with only a `severity` is advice. */
type Entry = Omit<FindingType, 'severity' | 'kind'> & Partial<FindingType>;

function completed(entry: Entry): FindingType {
  return { severity: 'error', kind: entry.severity ? 'advice' : 'refused', ...entry };
}

export interface Finding extends FindingType, Fact {
  location?: Location;
}

export type FindingDetail = Partial<Pick<Finding, 'fix' | 'severity' | 'location'>>;

/** The constructor for one area's findings. It takes no id until `report/findings/catalogue.ts` lists the area. */
interface FindingMaker<Id extends string> {
  (id: Id & FindingId, seen: string, detail?: FindingDetail): Finding;
  types: Record<Id, FindingType>;
}

export function findingsOf<Id extends string>(entries: Record<Id, Entry>): FindingMaker<Id> {
  const pairs = Object.entries<Entry>(entries).map(([id, entry]) => [id, completed(entry)]);
  const types = Object.fromEntries(pairs) as Record<Id, FindingType>;
  const make = (id: Id, seen: string, detail?: FindingDetail) => ({ id, ...types[id], seen, ...detail });
  return Object.assign(make, { types }) as FindingMaker<Id>;
}

export type Verdict = 'pass' | 'fail';

export function verdictOf(findings: readonly Fact[]): Verdict {
  return findings.some((finding) => finding.severity === 'error') ? 'fail' : 'pass';
}

/** Carries findings out of code that cannot go on without the thing that failed. */
export class FindingError extends FactError {
  constructor(readonly findings: Finding[]) {
    super(findings);
  }
}

/** From least to most trusted. */
export const TIERS = ['untrusted', 'trusted', 'privileged'] as const;

export type Tier = (typeof TIERS)[number];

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

export function isRefused({ verdict, mode }: Pick<Report, 'verdict' | 'mode'>): boolean {
  return verdict === 'fail' && mode === 'enforce';
}
