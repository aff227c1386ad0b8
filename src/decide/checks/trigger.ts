// Whether a job may run on this event, and from this ref.
import { matchesGlob } from '../../globs/globs.js';
import type { Settings } from '../../policy/settings.js';
import { DEFAULT, nearest } from '../../policy/shape.js';
import type { Finding, Tier } from '../../protocol/finding.js';
import { trustFinding } from '../../report/findings/trust.js';
import { defaultBranch, type Evidence } from '../facts/lookups.js';
import { triggerOf, TRIGGERS } from '../facts/triggers.js';
import { lineToPaste, pass, refuse, type Ruling } from './ruling.js';

/** Any name is accepted, since that is how a new event is admitted. */
function misspelt(name: string): Finding[] {
  if (triggerOf(name)) return [];
  const near = nearest(name, Object.keys(TRIGGERS));
  return near ? [trustFinding('event-misspelt', `${name} is not a known event. Did you mean ${near}?`)] : [];
}

export function checkEvent(event: string, tier: Tier, allowed: Settings['allowed-events']): Ruling {
  const names =
    allowed === 'known' ? Object.keys(TRIGGERS).filter((name) => !TRIGGERS[name]?.optIn) : allowed;
  const fix = `Remove the trigger from the workflow, or set ${lineToPaste('allowed-events', [...names, event])}.`;
  if (allowed === 'known') {
    if (names.includes(event)) return pass(`${event} is a known event.`);
    const seen = `${event} is not among GitHub's documented triggers.`;
    return refuse(trustFinding('event-unknown', seen, { fix }));
  }
  const seen = `The event is ${event}, and this ${tier} job allows ${allowed.join(', ') || 'none'}.`;
  const ruling = allowed.includes(event)
    ? pass(`${event} is among the allowed events.`)
    : refuse(trustFinding('event-refused', seen, { fix }));
  return { ...ruling, findings: [...ruling.findings, ...allowed.flatMap(misspelt)] };
}

type AllowedRefs = Settings['allowed-refs'];

function entriesOf(allowed: Exclude<AllowedRefs, 'any'>): string[] {
  return allowed === 'protected' ? [DEFAULT] : allowed;
}

/** By the ref alone, which does not show whether it is the default branch. */
export function checkRefName(ref: string, isProtected: boolean, allowed: AllowedRefs): Ruling {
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

export async function checkRef(evidence: Evidence, allowed: AllowedRefs): Promise<Ruling> {
  const { ref, refProtected } = evidence.run;
  const ruling = checkRefName(ref, refProtected, allowed);
  if (allowed === 'any' || !ruling.findings.length) return ruling;
  if (!entriesOf(allowed).includes(DEFAULT) || !ref.startsWith('refs/heads/')) return ruling;
  const isDefault = ref === `refs/heads/${await defaultBranch(evidence)}`;
  return isDefault ? pass(`${ref} is the default branch.`) : ruling;
}
