import { matchesGlob } from '../../globs/globs.js';
import type { Settings } from '../../policy/settings.js';
import { DEFAULT } from '../../policy/shape.js';
import { trustFinding } from '../../report/findings/trust.js';
import { defaultBranch, type Evidence } from '../facts/lookups.js';
import { lineToPaste, pass, refuse, type Ruling } from './ruling.js';

type Allowed = Settings['allowed-refs'];

function entriesOf(allowed: Exclude<Allowed, 'any'>): string[] {
  return allowed === 'protected' ? [DEFAULT] : allowed;
}

/** By the ref alone, which does not show whether it is the default branch. */
export function checkRefName(ref: string, isProtected: boolean, allowed: Allowed): Ruling {
  if (allowed === 'any') return pass('Any ref is allowed.');
  const entries = entriesOf(allowed);
  const glob = entries.find((entry) => entry !== DEFAULT && ref !== '' && matchesGlob(entry, ref));
  if (glob) return pass(`${ref} matches ${glob}.`);

  if (entries.includes(DEFAULT)) {
    if (ref.startsWith('refs/tags/')) return pass(`${ref} is a tag.`);
    if (ref.startsWith('refs/heads/') && isProtected) return pass(`${ref} is protected.`);
  }
  const rules = entries.map((entry) =>
    entry === DEFAULT ? 'the default branch, protected branches and tags' : entry,
  );
  const rule = `${allowed === 'protected' ? 'only ' : ''}${rules.join(', ') || 'none'}`;
  const seen = `${ref ? `The ref is ${ref}` : 'There is no ref'}, and this job allows ${rule}.`;
  // Whoever names a branch must not be able to put a pattern, or a second entry, into the fix.
  if (!/^refs\/[\p{L}\p{N}_./@-]+$/u.test(ref)) return refuse(trustFinding('ref-refused', seen));
  const fix = `Run the workflow from an allowed ref, or set ${lineToPaste('allowed-refs', [...entries, ref])}.`;
  return refuse(trustFinding('ref-refused', seen, { fix }));
}

export async function checkRef(evidence: Evidence, allowed: Allowed): Promise<Ruling> {
  const { ref, refProtected } = evidence.run;
  const ruling = checkRefName(ref, refProtected, allowed);
  if (allowed === 'any' || !ruling.findings.length) return ruling;
  if (!entriesOf(allowed).includes(DEFAULT) || !ref.startsWith('refs/heads/')) return ruling;
  const isDefault = ref === `refs/heads/${await defaultBranch(evidence)}`;
  return isDefault ? pass(`${ref} is the default branch.`) : ruling;
}
