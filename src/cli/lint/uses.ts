import { matchesGlob } from '../../globs/globs.js';
import { textIn, type Value } from './tree.js';

/** A remote `uses:` value. GitHub ignores letter case in the owner and the repository. */
export interface Uses {
  /** `owner/name`, in lower case. */
  repository: string;
  path: string;
  ref?: string;
}

export function usesOf(stepOrJob: Value): string {
  return textIn(stepOrJob, 'uses');
}

export function parseUses(text: string): Uses | undefined {
  const [, repository, path = '', ref] =
    /^([a-z\d][\w-]*\/[\w.-]+)(?:\/([^@\s]*))?(?:@(\S+))?$/i.exec(text.trim()) ?? [];
  return repository ? { repository: repository.toLowerCase(), path, ref: ref && normalRef(ref) } : undefined;
}

export function formatUses({ repository, path, ref }: Uses): string {
  return `${repository}${path && `/${path}`}${ref ? `@${ref}` : ''}`;
}

export function isCommit(ref: string | undefined): boolean {
  return /^[\da-f]{40}$/i.test(ref ?? '');
}

function normalRef(ref: string): string {
  return isCommit(ref) ? ref.toLowerCase() : ref;
}

/** The path of a workflow in the same repository, for a job that calls one. */
export function localWorkflow(text: string): string | undefined {
  return /^[.$]\/(.+)$/.exec(text.trim())?.[1];
}

/** `pattern` is `OWNER/REPO/PATH@REF`, with `*` in any part. Without `@REF` it matches every ref. */
export function matchesWorkflow(pattern: string, uses: Uses): boolean {
  const [, repository = '', path = '', ref = '**'] =
    /^([^/]+\/[^/]+)\/([^@]+)(?:@(.+))?$/.exec(pattern) ?? [];
  return (
    repository !== '' &&
    matchesGlob(repository.toLowerCase(), uses.repository) &&
    matchesGlob(path, uses.path) &&
    matchesGlob(normalRef(ref), uses.ref ?? '')
  );
}
