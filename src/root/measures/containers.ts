// No signal reaches a container, so it would go on once the filter has lifted. This measure is released before that.
import { existsSync } from 'node:fs';
import { askReader } from '../../host/child.js';
import { DOCKER_SOCKET, endContainers, labelOf, LARGEST_REGISTRATION } from '../../host/docker.js';
import { groupOf } from '../../host/proc.js';
import { runProgram } from '../../host/programs.js';
import type { ContainerQuery } from '../../protocol/children.js';
import { takingTurns, type Job, type Measure } from '../job.js';

/** Docker refuses to remove a container that it is removing, and a stop begins before the release. */
const inTurn = takingTurns();

/** Read once, before any step runs, since a step could copy another runner's registration. */
export async function findLabel(job: Job): Promise<string | undefined> {
  const { owner, uid, dockerLabel } = job.record;
  if (dockerLabel !== undefined || job.state !== 'starting' || job.resumed) return dockerLabel;
  if (!owner.runnerDir || !existsSync(DOCKER_SOCKET)) return undefined;
  const args = [`--bytes=${LARGEST_REGISTRATION}`, `${owner.runnerDir}/.runner`];
  const { code, stdout } = await runProgram('head', args, { uid, gid: groupOf(owner.pid), timeoutMs: 2000 });
  // The runner itself starts no container without that file.
  if (code === 0) job.save({ dockerLabel: labelOf(stdout) });
  return job.record.dockerLabel;
}

/** Those that the steps started go only with a stopped job: one that passes may mean to leave them. */
export async function endJobContainers({ record }: Job): Promise<void> {
  const { owner, dockerLabel, stopped, scope, runner } = record;
  const { runnerDir } = owner;
  if (!dockerLabel || !runnerDir) return;
  const workFolder = runner?.workFolder ?? `${runnerDir}/_work`;
  const choose = (query: ContainerQuery): Promise<string[]> =>
    askReader('containersOfJob', { ...query, stopped: stopped && { scope, workFolder } });
  const left = await inTurn(() => endContainers({ ...owner, runnerDir }, dockerLabel, choose));
  if (left.length > 0) throw new Error(`Docker did not remove ${left.join(', ')}`);
}

export const containers = (job: Job): Measure => ({
  failsAs: 'egress-unavailable',
  tighten: () => findLabel(job).then(() => undefined),
  release: () => endJobContainers(job),
});
