import type { Policy } from '../../policy/file.js';
import type { Uses } from './uses.js';

export interface LintOptions {
  /** The actions that count as the guard. Empty accepts any repository called jobguard. */
  approved: Uses[];
  /** Patterns for workflows in other repositories that are known to be guarded. */
  trustedWorkflows: string[];
  /** What every guard's `policy-file` must be. */
  requiredPolicy?: string;
  /** The content of the policy that the guards name. */
  policy?: Policy;
  /** `owner/name`. */
  repository?: string;
  visibility?: string;
  allowAudit: boolean;
  allowExceptions: boolean;
}

// GitHub ignores letter case in the owner and the repository, and not in the path or the ref.
function normal(reference: string, owner: string | undefined): string {
  const filled = reference.trim().replace(/^\$\{\{\s*github\.repository_owner\s*\}\}/, (all) => owner ?? all);
  return filled.includes('@') ? filled.replace(/^[^/]+\/[^/]+/, (name) => name.toLowerCase()) : filled;
}

/** Whether a `policy-file` input names the required policy. Where none is required, any will do. */
export function isRequiredPolicy(
  reference: string | undefined,
  { requiredPolicy, repository }: LintOptions,
): boolean {
  if (!reference) return false;
  const owner = repository?.split('/')[0];
  return requiredPolicy === undefined || normal(reference, owner) === normal(requiredPolicy, owner);
}
