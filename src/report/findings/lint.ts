import { findingsOf } from '../../protocol/finding.js';

export const lintFinding = findingsOf({
  'lint-unreadable': {
    kind: 'invalid',
    title: 'The workflow cannot be read',
    why: 'Its jobs were not checked, so none of them is known to be guarded.',
    fix: 'Correct the file, or move it out of `.github/workflows`.',
  },
  'lint-guard-missing': {
    title: 'The job has no guard',
    why: 'It runs for any event, on whatever an earlier job left, with an open network.',
    fix: 'Add the guard as the first step. `jobguard init` does that for every job.',
  },
  'lint-guard-not-first': {
    title: 'The guard is not the first step',
    why: 'An earlier action runs its `pre` code before the guard has judged the job or raised the filter.',
    fix: 'Move the guard to the top of `steps`.',
  },
  'lint-guard-unpinned': {
    title: 'The guard is not pinned to a commit',
    why: 'Whoever can move the tag or branch, or edit the local copy, can replace the guard.',
    fix: 'Use `OWNER/jobguard@SHA` with the full 40-character commit.',
  },
  'lint-guard-unapproved': {
    title: 'The guard is not the approved one',
    why: "Anyone can name a repository jobguard, and GitHub also resolves a fork's commits under the original's name.",
    fix: 'Use the action that `--uses` names, or approve this one with another `--uses`.',
  },
  'lint-guard-conditional': {
    title: 'The guard has a condition',
    why: "The runner starts an action's `pre` whatever its `if:` says. The condition drops the outputs, and misleads whoever reads the workflow.",
    fix: 'Remove `if:`. To vary the rules, put an expression in an input.',
  },
  'lint-guard-continue-on-error': {
    title: "The guard's failure is ignored",
    why: '`continue-on-error` turns a refusal into success wherever the guard cannot stop the runner itself.',
    fix: 'Remove `continue-on-error`. To try the guard out, use `mode: audit`.',
  },
  'lint-guard-audit': {
    title: 'The guard is left in audit',
    why: 'Audit reports what it would do. It stops, blocks and deletes nothing.',
    fix: 'After an audited run, `jobguard suggest --write --enforce LOGS` sets `mode: enforce` with all that the job needs. Until then, run lint with `--allow-audit`.',
  },
  'lint-egress-open': {
    title: 'The guard does not block egress',
    why: 'The job can send its secrets to any host.',
    fix: 'Use `egress-policy: block` with the `allowed-endpoints` that an audit suggests.',
  },
  'lint-egress-unsupported': {
    severity: 'warning',
    title: 'The guard cannot filter this job',
    why: 'The filter needs a Linux machine, which `ubuntu-slim` and a `container:` job are not. Elsewhere `egress-policy: block` refuses the job.',
    fix: 'Set `egress-policy: off` for those runs, and give the exception a reason. On a runner with `jobguard install`, a container can be filtered.',
  },
  'lint-inputs': {
    kind: 'invalid',
    title: 'The guard would not accept its inputs',
    why: 'A bad input stops the job on its next run.',
    fix: 'Correct the input.',
  },
  'lint-policy-missing': {
    title: "The guard does not name the organisation's policy",
    why: 'Without the policy, the inputs can choose any tier, runner and endpoint.',
    fix: 'Set `policy-file` to the value of `--require-policy`.',
  },
  'lint-actions-read': {
    kind: 'invalid',
    title: 'The job lacks `actions: read`',
    why: "On a self-hosted runner the guard reads the job's labels and group from the API, and refuses the job if it cannot.",
    fix: "Add `actions: read` to the job's `permissions`, and to those of any job that calls this workflow.",
  },
  'lint-runner-tier': {
    title: '`runs-on` does not fit the tier',
    why: 'A runner that serves two tiers carries what one job left into the other, so the guard refuses the job.',
    fix: "Request the label of the job's tier, and of no other. Or name the pool in `runner-labels` or `runner-groups`.",
  },
  'lint-trigger-refused': {
    severity: 'warning',
    title: 'The guard would refuse ordinary runs',
    why: 'The trigger brings these runs as a matter of course, and under `enforce` each of them fails.',
    fix: 'Admit them with the input that the finding names, or skip them with `if:` on the job.',
  },
  'lint-checkout-blocked': {
    severity: 'warning',
    title: 'The filter would block the checkout',
    why: "The runner's own hosts do not include the one that serves git.",
    fix: 'Add `@github` to `allowed-endpoints`.',
  },
  'lint-no-code-checkout': {
    kind: 'invalid',
    title: 'A job with `forks: no-code` checks out code',
    why: 'Either its list opens GitHub and forks are refused, or the checkout is blocked.',
    fix: "Set `forks: approved` and check out the guard's `head-sha`, or remove the checkout.",
  },
  'lint-root-after-lockdown': {
    severity: 'warning',
    title: 'A step needs what the lockdown took away',
    why: 'Under `egress-policy: block` the guard takes sudo and Docker away before the first step, so this one would fail.',
    fix: 'Give the guard `disable-sudo-and-containers: false` and no `disable-sudo`. To take root away later, put `uses: OWNER/jobguard/lock@SHA` after the last step that needs it.',
  },
  'lint-guard-repeated': {
    severity: 'warning',
    title: 'A second guard does not act where it stands',
    why: "Every guard acts in `pre`, at the job's start, so its limits also hold for the steps above it.",
    fix: 'Use `OWNER/jobguard/lock@SHA` to tighten the job from that step on.',
  },
  'lint-env-subverts': {
    title: '`env` can subvert the guard',
    why: "The variable reaches the guard's own process, where it can load code, redirect API calls or forge facts.",
    fix: 'Move it to the `env` of the steps that need it.',
  },
  'lint-env-secrets': {
    title: 'A secret is in workflow- or job-level `env`',
    why: 'Every step and every action in the job receives it, including those that only build or test.',
    fix: 'Move it to the `env` of the one step that needs it.',
  },
  'lint-sandbox-missing': {
    severity: 'warning',
    title: 'A step installs or builds outside the sandbox, in a job that holds secrets',
    why: "A dependency's code can read the job's secrets, ask for an OIDC token, and plant code for later steps.",
    fix: 'Add `shell: /var/lib/jobguard/sandbox --write . {0}` to the step.',
  },
  'lint-sandbox-env': {
    severity: 'warning',
    title: "A sandboxed step's variable is not passed",
    why: 'The sandbox withholds it, so the script finds it unset.',
    fix: "Name it in the `--env` flag of the step's `shell:`.",
  },
  'lint-sandbox-flags': {
    kind: 'invalid',
    title: "The sandbox's `shell:` line cannot run",
    why: 'The step will fail without running.',
    fix: 'Correct the `shell:` line.',
  },
  'lint-sandbox-actions': {
    kind: 'invalid',
    title: '`sandbox-actions` does not fit this job',
    why: 'An action that cannot be contained does not run, and neither does one that is downloaded in the middle of the job.',
    fix: 'Trust the action on its line, or name it in a step with `if: false`.',
  },
  'lint-step-background': {
    kind: 'invalid',
    title: '`verify` or `lock` runs beside other steps',
    why: 'The next step starts before it has finished, so that step can publish what was not verified, or still use root.',
    fix: 'Make it an ordinary step, without `background` and outside `parallel:`, above the steps that depend on it.',
  },
  'lint-mixed-authority': {
    title: 'One job can sign, write to the repository and reach a cloud',
    why: 'One bad step in it can change the source, sign the result and deploy it.',
    fix: 'Split it into jobs that each hold one authority, and pass artifacts between them.',
  },
  'lint-cache-mode': {
    severity: 'warning',
    title: 'A cache can carry code into a release',
    why: 'Caches are not signed. What one job saves for the default branch, a release job restores and runs.',
    fix: 'Set `cache-mode: none` on a `privileged` job, and `cache-mode: read` on one that admits a fork or an outsider.',
  },
  'lint-workflow-unseen': {
    kind: 'unverified',
    title: 'The job calls a workflow that was not checked',
    why: "Its jobs run with this repository's token and runners, and may have no guard.",
    fix: 'Lint the repository that holds it, then name it with `--trust-workflow OWNER/REPO/PATH@REF`.',
  },
  'lint-exception-invalid': {
    kind: 'invalid',
    title: 'The exception is not valid',
    why: 'An exception names a rule and gives a reason, so that a reviewer can judge it. This one excuses nothing.',
    fix: 'Write `# jobguard: ignore[RULE] REASON`.',
  },
  'lint-exception-unused': {
    severity: 'notice',
    title: 'The exception excuses nothing',
    why: 'It would hide the next real finding of that rule.',
    fix: 'Remove it, or move it into the job that it is meant for.',
  },
});

export type LintId = keyof typeof lintFinding.types;
