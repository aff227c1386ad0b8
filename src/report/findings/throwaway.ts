import { findingsOf } from '../../protocol/finding.js';

export const throwawayFinding = findingsOf({
  'throwaway-unavailable': {
    kind: 'unverified',
    title: 'The runner cannot discard what a job writes',
    why: 'Its policy has `host.throwaway`, so later jobs count on a clean machine.',
    fix: "An admin runs the runner as a systemd service (`svc.sh install`), runs `sudo jobguard install` again, and restarts the runner's service.",
  },
  'throwaway-open': {
    severity: 'warning',
    title: 'A job could write past its throwaway layer',
    why: 'What it writes there, as through /proc of another process of its user, stays for later jobs.',
    fix: 'Give each runner a user of its own, with no login session and no lingering.',
  },
  'throwaway-docker': {
    severity: 'notice',
    title: "Containers do not see a job's throwaway layer",
    why: "The engine's daemon runs outside the runner's mount namespace. `docker run -v` of HOME, /tmp or the tool cache mounts the real folder, and what a container writes there stays.",
    fix: 'Mount paths in the workspace or in `RUNNER_TEMP`, which are the same on both sides.',
  },
  'throwaway-off': {
    severity: 'notice',
    title: 'What a job writes outside its workspace stays for later jobs',
    why: 'No list of places to wipe or compare is whole, and an honest edit to one that is compared locks the runner.',
    fix: "Set `host.throwaway: true` in the runner's policy, list its caches under `host.keep`, and run `sudo jobguard install`.",
  },
});
