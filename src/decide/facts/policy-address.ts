import { FindingError } from '../../protocol/finding.js';
import { trustFinding } from '../../report/findings/trust.js';
import { defaultBranch, required } from './event.js';
import { textAt, valueAt } from './fields.js';
import type { Evidence, PolicyAddress } from './lookups.js';
import { triggerOf } from './triggers.js';

/** The payload fields that describe the pull request behind a run, if there is one. */
function pullFields({
  run,
  event,
}: Evidence): { shas: string[]; branch: string; repository: string } | undefined {
  const isPull = (name = ''): boolean => triggerOf(name)?.code.from === 'pull-request';
  if (isPull(run.event)) {
    const shas = ['pull_request.head.sha', 'pull_request.merge_commit_sha'];
    return { shas, branch: 'pull_request.head.ref', repository: 'pull_request.head.repo' };
  }
  return run.event === 'workflow_run' && isPull(textAt(event, 'workflow_run.event'))
    ? {
        shas: ['workflow_run.head_sha'],
        branch: 'workflow_run.head_branch',
        repository: 'workflow_run.head_repository',
      }
    : undefined;
}

/** Catches `@${{ github.sha }}`, `@${{ github.head_ref }}` and the like, which hand the policy to the author. */
async function isPullRef(evidence: Evidence, repository: string, ref: string): Promise<boolean> {
  const { run, event } = evidence;
  if (/^(refs\/)?pull\/\d+\/(head|merge)$/i.test(ref)) return true;
  const fields = pullFields(evidence);
  if (!fields) return false;

  const shas = [
    run.ref.startsWith('refs/pull/') ? run.sha : '',
    ...fields.shas.map((path) => textAt(event, path)),
  ];
  if (/^[0-9a-f]{7,}$/i.test(ref) && shas.some((sha) => sha?.startsWith(ref.toLowerCase()))) return true;

  const branch = ref.replace(/^(refs\/)?heads\//, '');
  if (branch !== required(valueAt, event, fields.branch)) return false;
  const is = (name: string): boolean => name.toLowerCase() === repository.toLowerCase();
  // A fork's branch is often called `main` too, which does not make this repository's `main` the fork's.
  if (is(run.repository)) return branch !== (await defaultBranch(evidence));
  return (
    valueAt(event, fields.repository) !== null &&
    is(required(textAt, event, `${fields.repository}.full_name`))
  );
}

/** `reference` is the validated `policy-file` input. */
export async function policyAddress(evidence: Evidence, reference: string): Promise<PolicyAddress> {
  const [, repository, path, ref] = /^([^/@]+\/[^/@]+)\/([^@]+)@(.+)$/.exec(reference) ?? [];
  if (!repository || !path || !ref)
    return { repository: evidence.run.repository, path: reference, ref: undefined };
  if (await isPullRef(evidence, repository, ref)) {
    const seen = `policy-file is ${reference}, and that ref is a pull request's.`;
    throw new FindingError([trustFinding('policy-ref-refused', seen)]);
  }
  return { repository, path, ref };
}
