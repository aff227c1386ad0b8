import { verdictOf, type Finding } from '../findings/finding.js';
import type { Report, Wiped } from '../report/report.js';
import type { Decision } from './decision.js';

/** What was done and found after the decision. */
export interface Done {
  findings: Finding[];
  wiped: Wiped[];
  egress?: Report['egress'];
}

export function buildReport(decision: Decision, { findings: later, wiped, egress }: Done): Report {
  const { settings, tier: trustTier, origin, headSha, job } = decision;
  const findings = [...decision.findings, ...later];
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
    egress,
  };
}

/** For a fault that came before any decision. */
export function undecidedReport(
  env: Record<string, string | undefined>,
  mode: Report['mode'],
  findings: Finding[],
): Report {
  const job = {
    repository: env.GITHUB_REPOSITORY ?? '',
    event: env.GITHUB_EVENT_NAME ?? '',
    ref: env.GITHUB_REF ?? '',
    actor: env.GITHUB_ACTOR ?? '',
    runId: env.GITHUB_RUN_ID ?? '',
    runner: env.RUNNER_NAME ?? '',
  };
  return {
    version: 1,
    verdict: 'fail',
    mode,
    trustTier: 'untrusted',
    origin: 'unknown',
    headSha: '',
    job,
    findings,
    wiped: [],
  };
}
