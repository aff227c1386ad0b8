import { HELPER } from '../../host/installed/layout.js';
import { converse, launchAsRoot } from '../../host/run.js';
import type { Call } from '../../protocol/call.js';
import { FactError, messageOf } from '../../protocol/errors.js';
import { FindingError } from '../../protocol/finding.js';
import type { HelperCalls } from '../../protocol/helper.js';
import { hostFinding } from '../../report/findings/host.js';

/** A hook has no time limit of its own, and a large wipe is slow. */
const TIMEOUT_MS = 20 * 60_000;

export const askHelper: Call<HelperCalls> = async (...request) => {
  try {
    return await converse<HelperCalls>(launchAsRoot([HELPER]), TIMEOUT_MS)(...request);
  } catch (error) {
    if (error instanceof FactError) throw error;
    const seen = `The root helper ${HELPER} failed: ${messageOf(error)}`;
    const fix =
      "sudo must be able to become root. Set `allowPrivilegeEscalation: true` in a pod's `securityContext`, or `NoNewPrivileges=no` in the runner's systemd unit.";
    throw new FindingError([
      hostFinding('host-unverified', seen, seen.includes('no new privileges') ? { fix } : {}),
    ]);
  }
};
