import { findingsOf } from '../../protocol/finding.js';

export const hostFinding = findingsOf({
  'host-drift': {
    title: 'The runner has changed since an admin last accepted it',
    why: 'These are places where one job can leave code that runs in later jobs.',
    fix: 'An admin looks at the change on the machine, then undoes it or runs `sudo jobguard accept`.',
  },
  'host-unverified': {
    kind: 'unverified',
    title: "The runner's jobguard installation could not check the job",
    why: 'A job that was not checked must not run on a runner that promises to check every job.',
    fix: 'An admin runs `sudo jobguard doctor` on the machine. Running `sudo jobguard install` again repairs the installation.',
  },
  'host-hook-skipped': {
    kind: 'unverified',
    title: 'jobguard is installed on this runner, but its hook does not run',
    why: 'Without the hook, a workflow that leaves out the guard step runs unchecked.',
    fix: "An admin runs `sudo jobguard install` again and restarts the runner's service, which reads `.env` only when it starts.",
  },
  'host-call-refused': {
    title: 'Root refused the call',
    why: 'Root takes only the calls on its list, each from its own sender and at its own time. Any other could replace a verdict or a filter.',
    fix: 'Do not call the hook, the helper or the supervisor from a step. If no step did, an admin looks for a stray Runner.Worker process.',
  },
  'host-outdated': {
    kind: 'unverified',
    title: "This step and the runner's jobguard are of versions that cannot work together",
    why: 'One would misread the other, and the job could run with less protection than it asks for.',
    fix: "An admin runs `sudo jobguard install` again from this version. The runner needs no restart. With no installation, give all of the job's jobguard steps one version.",
  },
  'host-log-failed': {
    severity: 'warning',
    title: "The host's log could not be written",
    why: 'This job is missing from the record that the log shipper reads.',
    fix: 'An admin checks the free space and the permissions of /var/log/jobguard.',
  },
  'host-shared-user': {
    severity: 'warning',
    title: 'Runners of different tiers share a user',
    why: "A job on the less trusted runner can read and change the other runner's files and processes.",
    fix: 'Give each tier a user of its own, or better a machine of its own.',
  },
  'posture-unverified': {
    kind: 'unverified',
    title: 'A posture rule could not be checked',
    why: '`refuse-posture` names it, and what is unknown is not trusted.',
    fix: "Remove the id from `refuse-posture` for this job. For `container:` jobs, set it in the runner's own policy instead.",
  },
});

export const ALLOW_ESCALATION =
  "sudo must be able to become root. Set `allowPrivilegeEscalation: true` in a pod's `securityContext`, or `NoNewPrivileges=no` in the runner's systemd unit.";
