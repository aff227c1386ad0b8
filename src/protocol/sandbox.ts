// What the sandbox's launcher asks of the supervisor. The launcher decides what a step sees, and root only builds it.
import type { Endpoint } from '../endpoints/endpoint.js';
import type { ProcessId } from './process.js';

/** `layer` shows a folder and keeps its writes apart. `empty` hides one behind a folder of the layer's own. */
export type MountKind = 'layer' | 'empty' | 'readonly' | 'real';

export interface Mount {
  /** The same inside and outside, and with no symlink in it. */
  path: string;
  kind: MountKind;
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
  /** Whether its script has been let go. Until then, another supervisor may build it again. */
  launched?: true;
  /** Absent where nothing is filtered. */
  filter?: number;
}
