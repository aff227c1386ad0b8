// `host.throwaway`. Root takes every path from what `install` recorded, and from the decider only whose job it is.

/** Paths are absolute, with no symlink in them. */
export interface ThrowawayPlan {
  /** Folders that a job sees as they are. Its writes go to the layer. */
  layered: string[];
  /** Folders that a job finds empty. */
  emptied: string[];
  /** `host.keep`. */
  keep: string[];
  /** `host.keep-limit`. */
  keepBytes?: number;
  /** The runner's folder, after the outermost folder that holds it and that its user could rename. */
  readOnly: string[];
  /** The entries of the work folder that are the admin's. */
  spared: string[];
  /** The systemd unit that has the drop-in. */
  unit?: string;
}

/** Which of the kept files a job gets. */
export interface KeepTerms {
  repositoryId: string;
  /** False for a job that admits fork code or an outsider. */
  adds: boolean;
}
