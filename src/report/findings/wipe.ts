import { findingsOf } from '../../protocol/finding.js';

export const wipeFinding = findingsOf({
  'wipe-incomplete': {
    kind: 'unverified',
    title: 'Leftovers of an earlier job could not be removed',
    why: 'What an earlier job left can change what this job builds, or read its secrets.',
    fix: 'Remove them as an administrator. If container steps leave files that belong to root, run `sudo jobguard install` on this host or give its user passwordless sudo. An installed host removes them only where its jobs can use sudo or a container engine. To accept them, list workspace paths in `wipe-keep`, or leave the scope out of `wipe`.',
  },
  'wipe-mount': {
    kind: 'unverified',
    title: 'Something is mounted in a folder that must be empty',
    why: 'The wipe never enters a mount, since its files live elsewhere. They may still come from an earlier job.',
    fix: 'Unmount it. If it is meant to be there, list it in `wipe-keep` (in the workspace), or leave the scope out of `wipe`.',
  },
  'wipe-unsafe-path': {
    title: 'A folder to wipe is not where it should be',
    why: "An earlier job can plant a link or edit the runner's records, and so aim the wipe, and this job, at other files. Nothing in that folder was deleted.",
    fix: "Find out who changed it. With the runner stopped, remove any such link, and `_PipelineMapping` from the runner's work folder. For a layout that is meant to be so, leave the scope out of `wipe`, or set `wipe: off`.",
  },
  'wipe-unsupported': {
    kind: 'unverified',
    title: 'A wipe scope cannot work here',
    why: 'From here jobguard cannot tell what earlier jobs left from what belongs to the machine or to a running job.',
    fix: 'Leave the scope out of `wipe`. On Linux, `sudo jobguard install` runs it on the host, before any container starts.',
  },
  'wipe-shared': {
    severity: 'warning',
    title: 'Something was left because another job may be using it',
    why: 'Removing it could break a job that is running on this machine. It may also hold leftovers of earlier jobs.',
    fix: 'Give each runner its own user, HOME, work folder and tool cache.',
  },
  'wipe-left': {
    severity: 'warning',
    title: 'Something was left because it may not come from a job',
    why: 'The wipe does not remove what may belong to an administrator or to the machine.',
    fix: 'Check what it is, and remove it by hand if a job left it.',
  },
  'wipe-not-needed': {
    severity: 'notice',
    title: 'Wipe scopes were left out on a GitHub-hosted runner',
    why: "The machine is new for this job, so its tools, processes and containers are the image's own.",
    fix: 'Nothing, unless the job never runs on a self-hosted runner: then leave those scopes out of `wipe`.',
  },
  'process-ended': {
    severity: 'warning',
    title: 'A process that was meant to outlive the job ends with it',
    why: "Under `block`, a lockdown or the runner's hook, all of a job's processes end with it, or they would run on without its limits.",
    fix: 'For a lasting service, an admin writes a systemd unit. Restart it from the job with `sudo systemctl restart NAME`, which needs `disable-sudo-and-containers: false`, or through a `.path` unit that watches the deployed files.',
  },
  'wipe-trash': {
    severity: 'notice',
    title: 'Files that an earlier wipe set aside were still on disk',
    why: 'Only root can reach them, but they take up space. Their deletion was interrupted or is still going on.',
    fix: 'A wipe with root collects them. If the same folder is named again, look for immutable files in it (`lsattr -R`), and delete it as root.',
  },
});
