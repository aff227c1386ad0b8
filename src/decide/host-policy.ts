import { existsSync, readFileSync, statSync } from 'node:fs';
import { CERTIFICATES } from '../host/installed/layout.js';
import { policyFileOf } from '../host/installed/registry.js';
import { parsePolicy, type Policy } from '../policy/file.js';
import { FindingError } from '../protocol/finding.js';
import type { InstalledRunner } from '../protocol/installed.js';
import { hostFinding } from '../report/findings/host.js';
import { machineGroups } from './facts/machine-groups.js';

export function policyOf({ id, tier, serverUrl }: InstalledRunner): Policy {
  const file = policyFileOf(id);
  const builtIn = machineGroups({ GITHUB_SERVER_URL: serverUrl });
  const policy = parsePolicy(readFileSync(file), file, 'host', builtIn);
  return { ...policy, host: policy.host ?? { tier } };
}

/** The decider reads them, under a uid of its own. */
export function assertCertificatesReadable(): void {
  if (!existsSync(CERTIFICATES) || statSync(CERTIFICATES).mode & 0o004) return;
  const fix = `An admin runs \`sudo chmod 644 ${CERTIFICATES}\`.`;
  throw new FindingError([hostFinding('host-unverified', `Only root can read ${CERTIFICATES}.`, { fix })]);
}
