// What the sandbox's launcher asks of the supervisor. The launcher decides what a step sees, and root only builds it.
import type { Endpoint } from '../endpoints/endpoint.js';
import type { ProcessId } from './order.js';

export const SANDBOX_HOME = '/var/lib/jobguard';
export const LAUNCHER = `${SANDBOX_HOME}/sandbox`;
export const MAX_MOUNTS = 512;
/** In the job's cgroup. What runs below it has a filter of its own. */
export const SANDBOXES_CGROUP = 'sandboxes';

/** `layer` shows a folder and keeps its writes apart. `empty` hides one behind a folder of the layer's own. */
export const MOUNT_KINDS = ['layer', 'empty', 'readonly', 'real'] as const;

export interface Mount {
  /** The same inside and outside, and with no symlink in it. */
  path: string;
  kind: (typeof MOUNT_KINDS)[number];
  /** When this changes, the folder's earlier writes are dropped. */
  version?: string;
}

export interface SandboxRequest {
  /** The sandbox ends with this process. */
  launcher: ProcessId;
  /** For the report. */
  step: string;
  /** The first is `/`. */
  mounts: Mount[];
  /** The bash script that becomes process 1, as the job's user. */
  init: string;
  fresh: boolean;
  allow?: Endpoint[];
}

export interface RunningSandbox extends Pick<SandboxRequest, 'launcher' | 'step' | 'allow'> {
  /** Counts a job's sandboxed steps from 1. */
  number: number;
  /** Root's process above process 1. */
  monitor: ProcessId;
  cgroup: string;
  /** Absent where nothing is filtered. */
  filter?: number;
}

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);
}
