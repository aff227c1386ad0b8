import { findingsOf } from '../../protocol/finding.js';

const NOT_VERIFIED = 'jobguard does not trust what it could not verify.';

export const trustFinding = findingsOf({
  'event-unknown': {
    title: 'The event is not one that jobguard knows',
    why: 'There is no telling who can cause this event, or whose code it runs.',
    fix: 'Name the event in `allowed-events`.',
  },
  'event-refused': {
    title: 'The event is not allowed',
    why: 'Each trigger is another way to start a job that holds these secrets.',
    fix: 'Remove the trigger from the workflow, or add it to `allowed-events`.',
  },
  'event-misspelt': {
    severity: 'warning',
    title: '`allowed-events` names an event that looks misspelt',
    why: 'The event that was meant will be refused.',
    fix: 'Correct the name.',
  },
  'event-incomplete': {
    kind: 'unverified',
    title: 'Could not verify the event',
    why: `The decision rests on a part of the event that is missing. ${NOT_VERIFIED}`,
    fix: 'Under `act`, pass a whole payload with `--eventpath`. On GitHub, report this as a bug; `mode: audit` lets the job run meanwhile.',
  },
  'ref-refused': {
    title: 'The ref is not allowed',
    why: 'Anyone with write access can push an unreviewed branch, and it should not be able to sign, publish or deploy.',
    fix: 'Run the workflow from an allowed ref, or add this one to `allowed-refs`.',
  },
  'fork-refused': {
    title: 'The code comes from a fork',
    why: "A fork's author controls its code and its text, and would gain this job's secrets, token and runner.",
    fix: 'Build forks under `pull_request` with `forks: no-secrets`, or set `forks: no-code` for a job that only reads the API, `forks: approved` or `forks: allow`. The job then runs as `untrusted`.',
  },
  'fork-unapproved': {
    title: 'No writer has approved this commit',
    why: 'An approval holds for one commit only. Otherwise the author could push other code once it was given.',
    fix: 'Someone with write access reads the commit, and then applies the approval label afresh, or approves it in a review or with the comment `/approve FULL-SHA` and re-runs the job.',
  },
  'fork-secrets-unverified': {
    kind: 'unverified',
    title: 'Could not verify that the fork gets no secrets',
    why: "A private or internal repository can be set to send secrets to forks' pull requests.",
    fix: 'Leave the `secret-source` input at its default. The hook has no such input: once that setting is off, use `forks: allow` with `allowed-events: pull_request`.',
  },
  'origin-unknown': {
    kind: 'unverified',
    title: 'Could not verify where the code comes from',
    why: `It may be a fork's, even though a trusted account or app sent the event. ${NOT_VERIFIED}`,
    fix: 'Skip the job for such events with `if:`, or set `forks: allow` to run it as `untrusted`.',
  },
  'actor-refused': {
    title: 'Someone behind this run has no write access',
    why: 'They choose when the job runs, and write the titles and comments that it reads.',
    fix: "Add them to `allowed-actors` (bots by numeric id) beside `@default`, or set `allowed-actors: '*'` for a job that serves everyone. A job that admits an outsider runs as `untrusted`.",
  },
  'tier-lowered': {
    severity: 'notice',
    title: 'This job runs as untrusted',
    why: "A job that admits fork code or an outsider gets the `untrusted` tier's runners and endpoints, whatever its repository's tier.",
    fix: 'Nothing, if that is intended. Set `trust-tier: untrusted` to have every run of the job treated alike.',
  },
  'policy-unreadable': {
    kind: 'unverified',
    title: 'Could not read the policy file',
    why: 'Going on without the policy would drop its limits.',
    fix: 'Check `policy-file`: a path on the default branch of this repository, or `owner/repo/path@ref`.',
  },
  'policy-ref-refused': {
    title: 'The policy would be read from a pull request',
    why: "The pull request's author could rewrite the rules that judge it.",
    fix: 'Give `policy-file` a plain path, which is read from the default branch, or a fixed branch, tag or commit.',
  },
  'api-no-token': {
    kind: 'unverified',
    title: 'Could not verify without a token',
    why: `The event alone does not settle this. ${NOT_VERIFIED}`,
    fix: 'Leave the `token` input at its default, or give it a token that can read this repository.',
  },
  'api-forbidden': {
    kind: 'unverified',
    title: "Could not verify with this token's permissions",
    why: `A \`permissions:\` block takes away every scope that it does not list. ${NOT_VERIFIED}`,
    fix: "Add the line that the finding names to the job's `permissions:`.",
  },
  'api-unavailable': {
    kind: 'unverified',
    title: "Could not verify through GitHub's API",
    why: NOT_VERIFIED,
    fix: 'Re-run the job. If this lasts, check that the runner can reach `GITHUB_API_URL`, and its `https_proxy` and `no_proxy`.',
  },
  'fact-not-given': {
    kind: 'unverified',
    title: 'Could not verify offline',
    why: '`jobguard explain` calls no API, so what GitHub would answer has to be given to it.',
    fix: 'Pass the flag that the finding names.',
  },
});
