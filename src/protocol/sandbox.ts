// What the sandbox's launcher asks of the supervisor. The launcher decides what a step sees, and root only builds it.
import type { Endpoint } from '../endpoints/endpoint.js';
import type { ProcessId } from './process.js';

/** Each path is the same inside and outside, and has no symlink in it. */
export interface Mount {
  path: string;
  /** `layer` is an overlay: the step's writes, on earlier steps' writes, on the mask, on the real file system. */
  kind: 'layer' | 'readonly';
}

export interface MaskEntry {
  path: string;
  /** `hide` empties a folder. In a hidden one, `show` opens a folder again, and `copy` a file or a symlink. */
  kind: 'hide' | 'show' | 'copy';
  /** What a copy holds in place of the file's own bytes. */
  text?: string;
}

export interface Tree {
  /** Steps that give the same name see each other's writes. */
  layer: string;
  /** The first is `/`. */
  mounts: Mount[];
  mask: MaskEntry[];
  /** Paths that have become real, and that the layer can forget. */
  exported: string[];
  exchange: string;
}

export interface SandboxRequest {
  /** The sandbox ends with this process. */
  launcher: ProcessId;
  /** For the report. */
  step: string;
  /** Without it, the job's list. Root cuts it down to that. */
  allow?: Endpoint[];
  /** Opens the runner's own hosts, which are open to the job. */
  platform?: boolean;
  /** Without it, root only begins what takes longest, while the launcher works the tree out. */
  tree?: Tree;
}

export interface RunningSandbox extends Omit<SandboxRequest, 'tree'> {
  /** Counts a job's sandboxed steps from 1. */
  number: number;
  /** It holds the monitor, which is root's, and all below that. */
  cgroup: string;
  /** Absent where nothing is filtered. */
  filter?: number;
  /**
   * For each mount, a read-only folder with all that its layer holds. It is in `writes` and in `again`, which lie beside
   * the root of process 1, as does `work` with each overlay's index. Until this is there, the step has not started.
   */
  writes?: string[];
}
