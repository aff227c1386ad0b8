// Decides which containers earlier jobs left. Docker does not record who started one, so this goes by evidence.
import { stepsBelow } from './locate.js';

export const KEEP_LABEL = 'jobguard.keep';

export interface Container {
  id: string;
  name: string;
  /** Milliseconds since 1970, like the other times here. */
  created: number;
  /** Of its first process; 0 when it is not running. */
  pid: number;
  labels: Record<string, string>;
  /** The host's side of its mounts. */
  mounts: string[];
  restarts: boolean;
}

export interface DockerHost {
  /** The label that this runner gives to job and service containers. */
  runnerLabel: string;
  workFolders: string[];
  jobStarted: number;
  /** When this runner came up. Undefined if its jobs cannot use Docker themselves. */
  runnerStarted?: number;
  otherJobsStarted: number[];
  /** The ancestors of every runner on the machine. */
  aboveRunners: Set<number>;
  moment: 'start' | 'end';
}

/** `shared` may be another live job's, and `unsure` an admin's. Undefined is no concern of the wipe's. */
export function judgeContainer(
  container: Container,
  host: DockerHost,
): 'leftover' | 'shared' | 'unsure' | undefined {
  const { created, labels, mounts } = container;
  if (host.aboveRunners.has(container.pid) || KEEP_LABEL in labels) return undefined;
  if (host.moment === 'start' && created >= host.jobStarted) return undefined;
  if (host.runnerLabel in labels) return 'leftover';
  if (Object.keys(labels).some((label) => /^[0-9a-f]{6}$/.test(label))) return undefined;
  // A monitor or a backup may mount the whole work folder, but only a job has a use for one repository's.
  const inWork = (path: string): boolean =>
    host.workFolders.some((folder) => (stepsBelow(folder, path)?.length ?? 0) > 1);
  if ([...mounts, labels['com.docker.compose.project.working_dir'] ?? ''].some(inWork)) return 'leftover';
  if (host.runnerStarted === undefined || created < host.runnerStarted) return undefined;
  if (host.otherJobsStarted.some((started) => created >= started)) return 'shared';
  return container.restarts || 'io.kubernetes.pod.name' in labels ? 'unsure' : 'leftover';
}
