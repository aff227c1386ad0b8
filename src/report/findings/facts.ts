// Makes findings of the facts that root sends.
import { factsOf, failureOf, type Fact, type FindingId, type Remedy } from '../../protocol/errors.js';
import type { Finding, FindingType } from '../../protocol/finding.js';
import { egressFinding } from './egress.js';
import { guardFinding } from './guard.js';
import { hostFinding } from './host.js';
import { sandboxFinding } from './sandbox.js';
import { throwawayFinding } from './throwaway.js';
import { wipeFinding } from './wipe.js';

const TYPES: Partial<Record<FindingId, FindingType>> = {
  ...egressFinding.types,
  ...guardFinding.types,
  ...hostFinding.types,
  ...sandboxFinding.types,
  ...throwawayFinding.types,
  ...wipeFinding.types,
};

const REMEDIES: Record<Remedy, string> = {
  layer: 'An admin removes that cause, and runs `sudo jobguard doctor` and `sudo jobguard install` again.',
  limits:
    "Restart the runner's service, since an earlier job may have lowered them. If its unit or container sets them, raise them there.",
  'not-installed':
    "An admin runs `sudo jobguard install` for it or, after `uninstall`, restarts the runner's service.",
  'other-user':
    'If the runner has another user now, an admin runs `sudo jobguard install` again with `--user`.',
  'own-service': 'Their runners share a user and a cgroup. Run each as a service of its own.',
};

/** A fact that has its prose already keeps it. */
export function explained({ remedy, ...fact }: Fact): Finding {
  const type = TYPES[fact.id] ?? guardFinding.types['internal-error'];
  return { ...type, ...fact, ...(remedy && { fix: REMEDIES[remedy] }) };
}

export function findingsOfError(error: unknown, id?: FindingId): Finding[] {
  return factsOf(error, id).map(explained);
}

/** Gives the findings of a step that failed, so that the later ones still run. */
export async function attempt(step: () => unknown): Promise<Finding[]> {
  return (await failureOf(step)).map(explained);
}
