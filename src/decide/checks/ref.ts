import type { Settings } from '../../policy/settings.js';
import { DEFAULT } from '../../policy/words.js';
import { FindingError } from '../../protocol/finding.js';
import { matchesGlob } from '../../globs/globs.js';
import { trustFinding } from '../../report/findings/trust.js';
import type { Answer } from '../facts/lookups.js';
import type { Run } from '../facts/run.js';
import { lineToPaste } from './paste.js';
import { pass, refuse, unverified, type Ruling } from './ruling.js';

type Allowed = Settings['allowed-refs'];

function entriesOf(allowed: Allowed): string[] {
  return typeof allowed !== 'string' ? allowed : allowed === 'protected' ? [DEFAULT] : [];
}

export function needsDefaultBranch(run: Run, allowed: Allowed): boolean {
  return entriesOf(allowed).includes(DEFAULT) && run.ref.startsWith('refs/heads/') && !run.refProtected;
}

/** Whoever names a branch must not be able to put a pattern, or a second entry, into the fix. */
function entryFor(ref: string): string | undefined {
  return /^refs\/[\p{L}\p{N}_./@-]+$/u.test(ref) ? ref : undefined;
}

export function checkRef(run: Run, defaultBranch: Answer<string> | undefined, allowed: Allowed): Ruling {
  const { ref } = run;
  if (allowed === 'any') return pass('Any ref is allowed.');
  const entries = entriesOf(allowed);
  const glob = entries.find((entry) => entry !== DEFAULT && ref !== '' && matchesGlob(entry, ref));
  if (glob) return pass(`${ref} matches ${glob}.`);

  if (entries.includes(DEFAULT)) {
    if (ref.startsWith('refs/tags/')) return pass(`${ref} is a tag.`);
    if (ref.startsWith('refs/heads/') && run.refProtected) return pass(`${ref} is protected.`);
    if (defaultBranch instanceof FindingError) return unverified(defaultBranch);
    if (defaultBranch && ref === `refs/heads/${defaultBranch}`) return pass(`${ref} is the default branch.`);
  }
  const rules = entries.map((entry) =>
    entry === DEFAULT ? 'the default branch, protected branches and tags' : entry,
  );
  const rule = `${allowed === 'protected' ? 'only ' : ''}${rules.join(', ') || 'none'}`;
  const entry = entryFor(ref);
  const fix =
    entry &&
    `Run the workflow from an allowed ref, or set ${lineToPaste('allowed-refs', [...entries, entry])}.`;
  const seen = `${ref ? `The ref is ${ref}` : 'There is no ref'}, and this job allows ${rule}.`;
  return refuse(trustFinding('ref-refused', seen, fix ? { fix } : {}));
}
