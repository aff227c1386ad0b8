import type { Env } from '../host/env.js';
import { verdictOf, type Finding } from '../protocol/finding.js';
import type { Report } from '../protocol/report.js';
import type { Decision } from './decision.js';
import { runFrom, type Run } from './facts/run.js';

/** What was done and found after the decision. */
export type Done = Pick<Report, 'findings' | 'wiped' | 'egress' | 'lockdown' | 'usedRoot'>;

export function jobOf({ repository, event, ref, actor, id, runnerName }: Run): Report['job'] {
  return { repository, event, ref, actor, runId: id, runner: runnerName };
}

/** Whether nothing found so far stops the job. */
export function isAdmitted({ settings, findings }: Decision, done: Done): boolean {
  return settings.mode === 'audit' || verdictOf([...findings, ...done.findings]) === 'pass';
}

export function buildReport(decision: Decision, done: Done): Report {
  const { settings, tier: trustTier, origin, headSha, job } = decision;
  const { wiped, lockdown, usedRoot, egress } = done;
  const findings = [...decision.findings, ...done.findings];
  const verdict = verdictOf(findings);
  return {
    version: 1,
    verdict,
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
