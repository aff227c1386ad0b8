import { findingsOf } from '../../protocol/finding.js';

export const sandboxFinding = findingsOf({
  'sandbox-invalid': {
    kind: 'invalid',
    title: "The sandbox's flags cannot be used",
    why: 'A guess could give the step more than was meant, so it did not run.',
    fix: 'Write `shell: /var/lib/jobguard/sandbox [--env NAMES] [--allow ENDPOINTS] [--read PATHS] [--write PATHS] [--fresh | --share] [-- PROGRAM] {0}`.',
  },
  'sandbox-unavailable': {
    kind: 'unverified',
    title: 'The sandbox could not be built',
    why: 'A sandboxed step never runs unsandboxed, in `mode: audit` either.',
    fix: "Make jobguard the job's first step, on a Linux runner that has cgroup v2 and overlayfs, and either sudo or jobguard's hook. The job must not run as root, or in a `container:`. A Kubernetes pod needs `privileged: true` in its `securityContext`.",
  },
  'sandbox-command-file': {
    kind: 'invalid',
    title: 'A sandboxed step left a command file that cannot be used',
    why: 'A symlink in its place would have a file from outside the sandbox read as outputs or variables.',
    fix: 'Append `NAME=VALUE` lines to the file, and leave it where it is.',
  },
  'sandbox-left-behind': {
    kind: 'invalid',
    title: "A sandboxed step's work stayed in its layer",
    why: 'Plain steps see only what `--write` names, so the job could go on and publish something else than was built.',
    fix: 'Name the outputs in `--write`, with `.git` for commits and tags. Use `--write none` for a step that has none.',
  },
});
