import { FindingError } from '../findings/finding.js';
import { trustFinding } from '../findings/trust.js';
import type { Evidence } from './evidence.js';
import { textAt } from './fields.js';
import type { PolicyAddress } from './lookups.js';
import { defaultBranch } from './repository.js';

const HEAD_SHAS = ['pull_request.head.sha', 'pull_request.merge_commit_sha', 'workflow_run.head_sha'];

/** Catches `@${{ github.sha }}`, `@${{ github.head_ref }}` and the like, which hand the policy to the author. */
async function isPullRef(evidence: Evidence, { repository, ref = '' }: PolicyAddress): Promise<boolean> {
  const { run, event } = evidence;
  if (/^(refs\/)?pull\/\d+\/(head|merge)$/i.test(ref)) return true;

  const afterPull = textAt(event, 'workflow_run.event')?.startsWith('pull_request') ?? true;
  const shas = [
    run.ref.startsWith('refs/pull/') ? run.sha : '',
    ...(afterPull ? HEAD_SHAS : []).map((path) => textAt(event, path)),
  ];
  if (/^[0-9a-f]{7,}$/i.test(ref) && shas.some((sha) => sha?.startsWith(ref.toLowerCase()))) return true;

  const branch = ref.replace(/^(refs\/)?heads\//, '');
  if (!branch || branch !== (run.headRef || textAt(event, 'pull_request.head.ref'))) return false;
  const is = (name: string | undefined): boolean => name?.toLowerCase() === repository.toLowerCase();
  // A fork's branch is often called `main` too, which does not make this repository's `main` the fork's.
  if (is(run.repository)) return branch !== (await defaultBranch(evidence));
  return is(textAt(event, 'pull_request.head.repo.full_name'));
}

/** `reference` is the validated `policy-file` input. */
export async function policyAddress(evidence: Evidence, reference: string): Promise<PolicyAddress> {
  const [, repository, path, ref] = /^([^/@]+\/[^/@]+)\/([^@]+)@(.+)$/.exec(reference) ?? [];
  if (!repository || !path) return { repository: evidence.run.repository, path: reference, ref: undefined };
  const address = { repository, path, ref };
  if (await isPullRef(evidence, address)) {
    throw new FindingError([
      trustFinding('policy-ref-refused', `policy-file is ${reference}, and that ref is a pull request's.`),
    ]);
  }
  return address;
}
