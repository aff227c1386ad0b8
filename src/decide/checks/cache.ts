import type { Finding, Tier } from '../../protocol/finding.js';
import { cacheFinding } from '../../report/findings/cache.js';
import { textAt } from '../facts/fields.js';
import type { Evidence } from '../facts/lookups.js';
import type { Ruling } from './ruling.js';

export const restoresCaches = (mode: string | undefined): boolean => mode === 'read' || mode === 'write';
export const savesCaches = (mode: string | undefined): boolean => mode === 'write' || mode === 'write-only';

/** `mode` is ACTIONS_CACHE_MODE. The hook does not get it, nor does a job on a server without `cache-mode`. */
export function checkCache(
  mode: string | undefined,
  { run, event }: Pick<Evidence, 'run' | 'event'>,
  tier: Tier,
  { fork, actor }: { fork?: Ruling; actor?: Ruling },
): Finding[] {
  const seen = `The job's cache mode is ${mode ?? ''}`;
  if (tier === 'privileged')
    return restoresCaches(mode) ? [cacheFinding('cache-restorable', `${seen}.`)] : [];
  // A job saves caches for its own ref, which under `pull_request` is the pull request's.
  const branch = textAt(event, 'repository.default_branch');
  const onDefault = branch ? run.ref === `refs/heads/${branch}` : run.ref.startsWith('refs/heads/');
  const admission = [fork, actor].find((ruling) => ruling?.lowers);
  if (!admission || !onDefault || !savesCaches(mode)) return [];
  return [cacheFinding('cache-writable', `${seen}, on ${run.ref}. ${admission.reason}`)];
}
