// The runner's two hooks. The job-completed one tells a job what it has done, and enforces nothing.
import { PROGRAM_DIR } from './layout.js';

export const END_HOOK = `${PROGRAM_DIR}/dist/hook-end/index.js`;
export const END_HOOK_VARIABLE = 'ACTIONS_RUNNER_HOOK_JOB_COMPLETED';
/** The job-completed hook that the runner had before. */
export const NEXT_END_HOOK_VARIABLE = 'JOBGUARD_NEXT_COMPLETED_HOOK';

export const HOOK = `${PROGRAM_DIR}/dist/hook-loader/index.js`;

export const HOOK_VARIABLE = 'ACTIONS_RUNNER_HOOK_JOB_STARTED';

/** The job-started hook that the runner had before, which runs once a job has passed. */
export const NEXT_HOOK_VARIABLE = 'JOBGUARD_NEXT_HOOK';
