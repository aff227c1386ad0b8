import type { Rule } from '../rule.js';

// GitHub ignores letter case in the owner and the repository, and not in the path or the ref.
function normal(reference: string, owner: string | undefined): string {
  const filled = reference.trim().replace(/^\$\{\{\s*github\.repository_owner\s*\}\}/, (all) => owner ?? all);
  return filled.includes('@') ? filled.replace(/^[^/]+\/[^/]+/, (name) => name.toLowerCase()) : filled;
}

export const policyMissing: Rule = {
  id: 'lint-policy-missing',
  check({ id, guard }, { requiredPolicy, repository }) {
    if (!guard || !requiredPolicy) return [];
    const given = guard.given.get('policy-file');
    const owner = repository?.split('/')[0];
    if (normal(given?.text ?? '', owner) === normal(requiredPolicy, owner)) return [];
    const seen = `Job "${id}" names ${given?.text ? `the policy ${given.text}` : 'no policy'}.`;
    return [{ line: (given ?? guard.step).line, seen, fix: `Set \`policy-file: ${requiredPolicy}\`.` }];
  },
};
