import type { GuardContext } from './options.js';

// GitHub ignores letter case in the owner and the repository, and not in the path or the ref.
function normal(reference: string, owner: string | undefined): string {
  const filled = reference.trim().replace(/^\$\{\{\s*github\.repository_owner\s*\}\}/, (all) => owner ?? all);
  return filled.includes('@') ? filled.replace(/^[^/]+\/[^/]+/, (name) => name.toLowerCase()) : filled;
}

/** Whether a `policy-file` input names the required policy. Where none is required, any will do. */
export function isRequiredPolicy(
  reference: string | undefined,
  { requiredPolicy, repository }: GuardContext,
): boolean {
  if (!reference) return false;
  const owner = repository?.split('/')[0];
  return requiredPolicy === undefined || normal(reference, owner) === normal(requiredPolicy, owner);
}
