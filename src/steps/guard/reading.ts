import { reportOf } from '../../client/own-job.js';
import { formatEndpoint } from '../../endpoints/endpoint.js';
import type { Settings } from '../../policy/settings.js';
import { countedCalls, describeCall } from '../../protocol/calls.js';
import { messageOf } from '../../protocol/errors.js';
import type { Finding, Report } from '../../protocol/finding.js';
import { UNRESOLVED, type EgressReport } from '../../protocol/traffic.js';
import { egressFinding } from '../../report/findings/egress.js';
import { rootUseOf } from '../../report/measures.js';
import { someOf } from '../../report/text.js';

export type Reading = Pick<Report, 'findings' | 'egress' | 'usedRoot' | 'lockAfter'>;

type Terms = Pick<Settings, 'egress-policy' | 'fail-on-blocked' | 'ignore-blocked'>;

/** What passed the filter so far, and whether it held. It needs no sudo. */
export async function readFilter(
  jobId: string,
  settings: Terms & Partial<Settings>,
  obstacles: string[] = [],
): Promise<Reading> {
  const report = await reportOf(jobId).catch(messageOf);
  if (typeof report === 'string') {
    const locking = settings['disable-sudo'] === true || settings['disable-sudo-and-containers'];
    const promised = settings['egress-policy'] === 'block' || (settings.mode === 'enforce' && locking);
    const seen = `The supervisor gave no report: ${report}`;
    return { findings: [egressFinding('egress-agent-lost', seen, promised ? {} : { severity: 'warning' })] };
  }
  const { status, egress, steps } = report;
  const use = rootUseOf(steps, obstacles, !status.enforce || status.policy === 'audit');
  const findings = [...report.findings, ...use.findings];
  if (use.usedRoot && settings.mode === 'audit' && settings['disable-sudo-and-containers'])
    findings.push(egressFinding('lockdown-would-deny', `Root is needed by ${someOf(use.usedRoot)}.`));
  if (!egress) return { ...use, findings };
  return {
    ...use,
    findings: [...findings, ...trafficFindings(egress, settings)],
    egress: { ...egress, allowedEndpoints: status.endpoints.map(formatEndpoint) },
  };
}

const MOST_NAMED = 10;

/** What the job's traffic and the state of the rules mean for its result. */
export function trafficFindings(egress: EgressReport, settings: Terms): Finding[] {
  const enforcing = egress.policy === 'block';
  const findings = egress.tampering.map((seen) =>
    egressFinding('egress-tampered', seen, enforcing ? {} : { severity: 'warning' }),
  );
  if (egress.restarts > 0) {
    const seen = `The relay ended and was started again (${egress.restarts} in all).`;
    findings.push(egressFinding('egress-restarted', seen));
  }
  const unresolved = egress.traffic.filter(({ reason, platform }) => reason === UNRESOLVED && !platform);
  if (unresolved.length > 0) {
    const names = unresolved.slice(0, MOST_NAMED).map(({ host }) => host);
    findings.push(egressFinding('egress-unresolved', `No address was found for ${names.join(', ')}.`));
  }
  const blocked = countedCalls(egress.traffic, settings['ignore-blocked']);
  if (blocked.length === 0 && egress.unlisted === 0) return findings;
  const more = blocked.length > MOST_NAMED || egress.unlisted > 0 ? ['and more'] : [];
  const places = [...blocked.slice(0, MOST_NAMED).map(describeCall), ...more].join(', ');
  // Under `mode: audit` an error says what enforce would have done; `egress-policy: audit` fails nothing.
  const fails = settings['fail-on-blocked'] && (enforcing || settings['egress-policy'] === 'block');
  const severity = fails ? 'error' : enforcing ? 'warning' : 'notice';
  const seen = `${enforcing ? 'Blocked' : 'Would be blocked'}: ${places}.`;
  return [...findings, egressFinding('egress-blocked', seen, { severity })];
}
