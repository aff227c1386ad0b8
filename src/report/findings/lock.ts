import { findingsOf } from '../../protocol/finding.js';

export const lockFinding = findingsOf({
  'lock-unavailable': {
    kind: 'unverified',
    title: 'The job cannot be locked',
    why: 'The later steps would keep root and the whole list, while the workflow says that they do not.',
    fix: 'Put the jobguard step first in this job. It needs Linux, and passwordless sudo or an installed runner, outside `container:`.',
  },
  'lock-wider': {
    kind: 'invalid',
    title: "The lock's list is not a part of the job's",
    why: 'A lock can only take away, so these entries would stay closed.',
    fix: "Add them to the guard's `allowed-endpoints` and to any earlier lock's, or remove them here.",
  },
  'lock-root-left': {
    severity: 'warning',
    title: 'Processes that the job started still run as root',
    why: 'One that takes orders from the job, or runs its files, hands root back.',
    fix: 'Stop those that the later steps do not need, before the lock. Run the others as another user, and give containers no `--privileged` and no writable mount of the host.',
  },
});
