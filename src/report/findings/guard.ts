import { findingsOf } from '../../protocol/finding.js';

export const guardFinding = findingsOf({
  'internal-error': {
    kind: 'unverified',
    title: 'jobguard failed before it could finish',
    why: 'A job whose checks did not finish is treated like one that failed them.',
    fix: 'If the message names a fault of the runner, such as a full disk, mend that and run the job again. Otherwise report it to jobguard with this log. `mode: audit` lets the job run meanwhile, unguarded.',
  },
  'guard-interrupted': {
    kind: 'unverified',
    title: 'The checks were cut short',
    why: 'After a cancelled or timed-out step the runner still starts `if: always()` steps, with their secrets.',
    fix: 'Run the job again. If the step ran out of time, raise or remove its `timeout-minutes`.',
  },
  'abort-unavailable': {
    severity: 'warning',
    title: 'The job cannot be stopped from here',
    why: "Only this step fails. The runner may still start other actions' `pre` and `post` steps, and steps with `if: always()`, `failure()` or `!cancelled()`, all with their secrets. With `continue-on-error` on this step, it starts every step.",
    fix: 'Put the guard in a job of its own that this one `needs`, or install the job-started hook on the runner with `jobguard install`.',
  },
  'report-not-written': {
    severity: 'warning',
    title: 'The JSON report was not brought up to date',
    why: "It lacks this job's traffic. The log and the job summary have it.",
    fix: 'Keep steps from changing the `jobguard-*` folders in `RUNNER_TEMP`, and from filling the disk.',
  },
  'wipe-left-out': {
    severity: 'warning',
    title: 'Nothing was wiped',
    why: "The wipe belongs in the `pre` step, which an action that is reached through `uses: ./` does not get. Any later, it would delete this job's own files.",
    fix: 'Make `uses: OWNER/jobguard@SHA` the first step of the job itself, or set `wipe: off`.',
  },
});
