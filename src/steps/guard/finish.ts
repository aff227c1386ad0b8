import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { supervisorOf } from '../../client/ask.js';
import { endStep } from '../../host/abort.js';
import { inContainerJob, type Env } from '../../host/env.js';
import { writeStored } from '../../host/stored.js';
import { messageOf } from '../../protocol/errors.js';
import { isRefused, verdictOf, type Finding, type Report } from '../../protocol/finding.js';
import { guardFinding } from '../../report/findings/guard.js';
import { logFindings } from '../../report/log.js';
import { writeSummary } from '../../report/summary.js';
import { logAudit, logTraffic } from '../../report/traffic.js';
import { actionExtras, hasStubs } from '../actions/extras.js';
import { withFaults } from '../faults.js';
import { foreseeEnd } from '../wipe/foresee.js';
import { savedHandover } from './handover.js';
import { readFilter } from './reading.js';

const NO_FILTER = 'jobguard: this step raised no egress filter, so there is no traffic to report.';

function rewriteReport(path: string, report: Report): Finding[] {
  try {
    // A step that frees disk space may have emptied the temporary folder.
    mkdirSync(dirname(path), { recursive: true });
    writeStored(path, report);
    return [];
  } catch (error) {
    return [guardFinding('report-not-written', messageOf(error))];
  }
}

/** Reports the job's traffic. Only what is found now fails this step: earlier findings have had their effect. */
export async function finishJob(env: Env): Promise<never> {
  const findings: Finding[] = [];
  let mode: Report['mode'] = 'enforce';
  const faults = await withFaults(async () => {
    const handover = savedHandover(env);
    if (!handover) {
      console.log(NO_FILTER);
      return;
    }
    mode = handover.report.mode;
    const { jobId, settings, report: atStart } = handover;
    const { findings: found, ...seen } = await readFilter(jobId, settings, atStart.usedRoot);
    // A container's steps cannot see the job's other processes. `readFilter` has reported a lost supervisor.
    if (!inContainerJob(env) && !found.some(({ id }) => id === 'egress-agent-lost'))
      found.push(...foreseeEnd(await supervisorOf(jobId)('job', null)));
    const report: Report = { ...atStart, egress: undefined, ...seen };
    const late = hasStubs(env) ? actionExtras().reportActions(env, report) : [];
    findings.push(...found, ...late);
    logAudit(env, { ...report, findings: [...atStart.findings, ...late] });
    if (!report.egress && !report.actions && found.length === 0) {
      console.log(NO_FILTER);
      return;
    }
    report.findings = [...atStart.findings, ...findings];
    report.verdict = verdictOf(report.findings);
    findings.push(...rewriteReport(handover.reportPath, report));
    logTraffic(report);
    writeSummary({ ...report, findings }, 'end');
  });
  findings.push(...faults);
  logFindings(findings, mode);
  return endStep(isRefused({ verdict: verdictOf(findings), mode }) ? 1 : 0);
}
