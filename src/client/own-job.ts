import { existsSync, readFileSync } from 'node:fs';
import { PACKAGE } from '../host/installed/layout.js';
import { jobAround } from '../host/records.js';
import { isLinux } from '../host/system.js';
import { ownerFor, type Worker } from '../host/worker.js';
import { assertProtocol } from '../protocol/channel.js';
import type { Finding } from '../protocol/finding.js';
import { idOf, pathsOf } from '../protocol/places.js';
import type { JobView, Limits, SeenStep, Status, Tightened } from '../protocol/supervisor.js';
import type { EgressReport } from '../protocol/traffic.js';
import { explained, findingsOfError } from '../report/findings/facts.js';
import { egressReportOf } from '../report/tidy.js';
import { supervisorOf } from './ask.js';

/** This job, if the runner's hook or an earlier step has given it a supervisor. */
export async function ownJob(worker: Worker | undefined): Promise<JobView | undefined> {
  const id = isLinux && (jobAround(process.pid) ?? idOf(ownerFor(worker)));
  return id && existsSync(pathsOf(id).folder) ? supervisorOf(id)('job', null) : undefined;
}

/** The one way to narrow. Without a status, the findings say why the limits could not be raised. */
export function narrowJob({ owner }: JobView, limits: Limits): Promise<Raised> {
  return raised(supervisorOf(idOf(owner))('narrow', limits));
}

export interface Raised {
  findings: Finding[];
  status?: Status;
}

export function raised(answer: Promise<Tightened>): Promise<Raised> {
  return answer.then(
    ({ findings, failure, status }) => ({ findings: (failure ?? findings).map(explained), status }),
    (error: unknown) => ({ findings: findingsOfError(error) }),
  );
}

export function assertInstalledProtocol(): void {
  assertProtocol((JSON.parse(readFileSync(PACKAGE, 'utf8')) as { protocol?: number }).protocol);
}

/** The limits so far, and the traffic in the form of a report. */
export async function reportOf(
  id: string,
): Promise<{ findings: Finding[]; status: Status; steps: SeenStep[]; egress?: EgressReport }> {
  const { findings, observed, ...rest } = await supervisorOf(id)('report', null);
  return { findings: findings.map(explained), ...rest, egress: observed && egressReportOf(observed) };
}
