import { FactError } from './errors.js';
import type { Fact, FindingId, Severity } from './fact.js';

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

/** An entry with only a `kind` is an error, and one with only a `severity` is advice. */
type Entry = Omit<FindingType, 'severity' | 'kind'> & ({ kind: Kind } | { severity: Severity });

export function findingTypes<Id extends string>(entries: Record<Id, Entry>): Record<Id, FindingType> {
  const complete = ([id, entry]: [string, Entry]) => [id, { severity: 'error', kind: 'advice', ...entry }];
  return Object.fromEntries(Object.entries<Entry>(entries).map(complete)) as Record<Id, FindingType>;
}

export interface Finding extends FindingType, Fact {
  location?: Location;
}

export type FindingDetail = Partial<Pick<Finding, 'fix' | 'severity' | 'location'>>;

/** Makes the constructor for one area's findings. */
export function findingsOf<Id extends FindingId>(
  types: Record<Id, FindingType>,
): (id: Id, seen: string, detail?: FindingDetail) => Finding {
  return (id, seen, detail) => ({ id, ...types[id], seen, ...detail });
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
