// Pieces of the jobs that the guard's lab tests run.

/** The filter has its own tests, and most of these need none. */
export const guard = (inputs, step) => ({
  id: 'guard',
  uses: 'jobguard',
  with: { 'egress-policy': 'off', ...inputs },
  ...step,
});

/** One step of each kind that the runner starts after a failure. */
export const LATER_STEPS = [
  { id: 'other', uses: { pre: '', main: '', post: '' } },
  { id: 'build', run: 'true' },
  { id: 'always', if: 'always()', run: 'true' },
  { id: 'failure', if: 'failure()', run: 'true' },
];

export const FORK = 'fork-pull-request-target';

export const idsOf = (report, severity = 'error') =>
  report.findings.filter((finding) => finding.severity === severity).map(({ id }) => id);
