/** With its start time, a pid names one process even after the pid is reused. */
export interface ProcessId {
  pid: number;
  /** On Linux, clock ticks since boot. */
  started: number;
}

/** The job lasts as long as this process: the runner's worker or, without one, the guard's parent. */
export interface Owner extends ProcessId {
  /** Only a worker has one. */
  runnerDir?: string;
}
