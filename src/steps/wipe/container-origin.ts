// Decides which containers earlier jobs left. Docker does not record who started one, so this goes by evidence.
import { KEEP_LABEL, type Container } from '../../host/containers.js';
import { stepsBelow } from '../../protocol/places.js';

const RUNNER_LABEL = /^[0-9a-f]{6}$/;

export interface DockerHost {
  workFolders: string[];
  /** Undefined if this runner's jobs cannot use Docker without root. */
  runner?: {
    /** The label that it gives to job and service containers. */
    label: string | undefined;
    started: number;
  };
  /** What was made from then on belongs to the job that is now on this runner. */
  jobStarted: number;
  otherJobsStarted: number[];
  /** Every runner on the machine, and its ancestors. */
  runnerPids: Set<number>;
}

/** `shared` may be another live job's, and `unsure` an admin's. Undefined is no concern of the wipe's. */
export function classifyContainer(
  container: Container,
  host: DockerHost,
): 'leftover' | 'shared' | 'unsure' | undefined {
  const { created, labels, mounts } = container;
  const { runner } = host;
  if (created >= host.jobStarted || host.runnerPids.has(container.pid) || KEEP_LABEL in labels)
    return undefined;
  // A monitor or a backup may mount the whole work folder, but only a job has a use for a workspace.
  const inWork = (path: string): boolean =>
    host.workFolders.some((folder) => (stepsBelow(folder, path)?.length ?? 0) > 1);
  if ([...mounts, labels['com.docker.compose.project.working_dir'] ?? ''].some(inWork)) return 'leftover';
  if (!runner) return undefined;
  if (runner.label && runner.label in labels) return 'leftover';
  const duringOtherJob = host.otherJobsStarted.some((started) => created >= started);
  if (Object.entries(labels).some(([key, value]) => RUNNER_LABEL.test(key) && value === '')) {
    return duringOtherJob ? undefined : 'leftover';
  }
  if (created < runner.started) return undefined;
  if (duringOtherJob) return 'shared';
  return container.restarts || 'io.kubernetes.pod.name' in labels ? 'unsure' : 'leftover';
}
