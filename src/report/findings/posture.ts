import { findingsOf } from '../../protocol/finding.js';

/** Each of these warns, and refuses the job when `refuse-posture` names it. */
export const postureFinding = findingsOf({
  'posture-root': {
    severity: 'warning',
    title: 'Jobs run as root',
    why: 'Any step can remove the egress filter, read every file and stay on the machine.',
    fix: 'Run the runner as a user of its own, without sudo.',
  },
  'posture-sudo': {
    severity: 'warning',
    title: 'Jobs can use sudo',
    why: 'Any step can become root, remove the egress filter and stay on the machine.',
    fix: 'Set `disable-sudo: true`, or take sudo from the user and run `jobguard install`, which needs none.',
  },
  'posture-docker-socket': {
    severity: 'warning',
    title: 'Jobs can reach a container daemon that runs as root',
    why: "A step can mount the host's disk in a container, which is as good as root.",
    fix: "Set `disable-sudo-and-containers: true`, or take the user out of the socket's group and use rootless containers.",
  },
  'posture-persistent-runner': {
    severity: 'warning',
    title: 'A persistent runner takes untrusted jobs',
    why: 'One job can change the machine in ways that no wipe finds, and then watch every later job.',
    fix: 'Register the runner with `--ephemeral` or just in time, and give each job a new machine.',
  },
  'posture-writable-system': {
    severity: 'warning',
    title: 'Jobs can write to system directories',
    why: 'A job can replace a program or a setting that later jobs, or root, will use.',
    fix: 'Make root their owner, and remove write access for the group and for others.',
  },
  'posture-writable-runner': {
    severity: 'warning',
    title: "Jobs can rewrite the runner's own files",
    why: 'A job can replace the runner with one that skips the hook or keeps the secrets of later jobs.',
    fix: 'Use a new machine for each job, or make root the owner of these files and of the folders above them, and update the runner yourself. Let the runner write to its own folder by group, with the sticky bit (mode 1775).',
  },
  'posture-home-credentials': {
    severity: 'warning',
    title: 'Long-lived credentials are in HOME',
    why: 'Every job on this runner can read them, whichever repository it comes from.',
    fix: 'Rotate and remove them, and use OIDC or secrets instead. The `credentials` wipe scope removes what jobs leave.',
  },
  'posture-env-secrets': {
    severity: 'warning',
    title: 'Secrets are in the environment of the whole job',
    why: "Workflow- and job-level `env` reaches every step and every action's `pre`, before any check has passed.",
    fix: 'Move each one to the `env` or `with` of the step that needs it.',
  },
  'posture-ssh-password': {
    severity: 'warning',
    title: 'SSH accepts passwords',
    why: "A guessed or leaked password gives a shell beside the jobs' secrets.",
    fix: 'Set `PasswordAuthentication no` in sshd_config, or remove the SSH server.',
  },
  'posture-updates-off': {
    severity: 'warning',
    title: 'The runner does not update itself',
    why: 'It gets no security fixes until someone replaces it.',
    fix: 'Register it without `--disableupdate`, or rebuild its image for each runner release.',
  },
  'posture-worker-memory': {
    severity: 'warning',
    title: "Steps can read the worker's memory",
    why: "The worker holds all of the job's secrets, also those that were meant for other steps.",
    fix: 'Set the sysctl `kernel.yama.ptrace_scope` to 1 or more, and do not run jobs as root.',
  },
});

export type PostureId = keyof typeof postureFinding.types;
