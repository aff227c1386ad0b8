import { findingsOf } from '../../protocol/finding.js';

const POOLS_APART =
  'A less trusted job can backdoor a machine for the jobs after it, so a self-hosted runner serves one tier only.';

export const runnerFinding = findingsOf({
  'runner-wrong-tier': {
    title: 'The runner belongs to another tier',
    why: POOLS_APART,
    fix: "Change `runs-on` to a runner of the job's tier, or to a GitHub-hosted one.",
  },
  'runner-label-missing': {
    title: "The job did not ask for its tier's runners",
    why: POOLS_APART,
    fix: "Add the tier's label to the runners and to `runs-on`, or name your own in `runner-labels`. `runner-labels: '*'` accepts any runner.",
  },
  'runner-group-refused': {
    title: 'The runner is not in an allowed group',
    why: POOLS_APART,
    fix: 'Ask for an allowed group in `runs-on`, or add this one to `runner-groups`.',
  },
  'runner-unverified': {
    kind: 'unverified',
    title: 'Could not verify which runner this job asked for',
    why: "A runner's labels and group are known only from this job's entry in GitHub's API.",
    fix: "Leave `job-id` at its default and re-run the job. `runner-labels: '*'` without `runner-groups` accepts any runner, and needs no look-up.",
  },
});
