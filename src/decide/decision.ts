// A decision, and the report that is made of it.
import type { Groups } from '../endpoints/groups.js';
import type { Env } from '../host/env.js';
import type { Settings, Sources } from '../policy/settings.js';
import { verdictOf, type Finding, type Report, type Tier } from '../protocol/finding.js';
import type { VerifyTerms } from '../protocol/supervisor.js';
import { runFrom, type Run } from './facts/event.js';

export const CHECKS = ['tier', 'event', 'ref', 'fork', 'actor', 'runner'] as const;

/** Why one check came out as it did, whether it passed or not. */
export interface Reason {
  check: (typeof CHECKS)[number];
  passed: boolean;
  /** It may hold text from the event, so renderers escape it. */
  text: string;
}

export interface Decision extends Pick<Report, 'origin' | 'headSha' | 'job'> {
  findings: Finding[];
  reasons: Reason[];
  /** Usable even when an input or a policy is bad, so that `mode` and `on-failure` are honoured. */
  settings: Settings;
  sources: Sources;
  groups: Groups;
  /** The job's tier: `untrusted` if it admitted fork code or an outsider, else `repositoryTier`. */
  tier: Tier;
  repositoryTier: Tier;
  /** Whether the job may run fork code or is an outsider's, whatever its repository's tier. */
  foreign: boolean;
}

/** What was done and found after the decision. */
export type Done = Pick<Report, 'findings' | 'wiped' | 'egress' | 'lockdown' | 'usedRoot'>;

export function jobOf({ repository, event, ref, actor, id, runnerName }: Run): Report['job'] {
  return { repository, event, ref, actor, runId: id, runner: runnerName };
}

export function termsOf(settings: Settings, headSha = ''): VerifyTerms {
  return { headSha, ignored: settings['ignore-blocked'], stopJob: settings['on-failure'] === 'stop-job' };
}

/** Whether nothing found so far stops the job. */
export function isAdmitted({ settings, findings }: Decision, done: Done): boolean {
  return settings.mode === 'audit' || verdictOf([...findings, ...done.findings]) === 'pass';
}

export function buildReport(decision: Decision, done: Done): Report {
  const { settings, tier: trustTier, origin, headSha, job } = decision;
  const { wiped, lockdown, usedRoot, egress } = done;
  const findings = [...decision.findings, ...done.findings];
  return {
    version: 1,
    verdict: verdictOf(findings),
    mode: settings.mode,
    trustTier,
    origin,
    headSha,
    job,
    findings,
    wiped,
    lockdown,
    usedRoot,
    egress,
  };
}

/** For a fault that came before any decision. */
export function undecidedReport(env: Env, mode: Report['mode'], findings: Finding[]): Report {
  return {
    version: 1,
    verdict: 'fail',
    mode,
    trustTier: 'untrusted',
    origin: 'unknown',
    headSha: '',
    job: jobOf(runFrom(env)),
    findings,
    wiped: [],
  };
}
