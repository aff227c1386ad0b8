import { messageOf } from '../../../protocol/errors.js';
import { FindingError, type Finding } from '../../../protocol/finding.js';
import { verifyFinding } from '../../../report/findings/verify.js';
import { counted, someOf } from '../../../report/text.js';
import { compare, type Change, type Comparison, type Place } from './compare.js';
import { gitFolderOf } from './objects.js';

export interface Source extends Comparison {
  /** With `step`, the file was changed in that sandboxed step's layer. */
  changes: (Change & { step?: string })[];
  allowed: Source['changes'];
}

const WORDS: Record<Change['change'], string> = {
  changed: 'was changed',
  deleted: 'was deleted',
  mode: 'had its executable bit changed',
  type: 'was replaced by another kind of file',
  unreadable: 'cannot be read',
};
const LATE_SPARSE =
  'The sparse-checkout patterns were written after the files, which is how a build would hide a deletion. Use the `sparse-checkout` input of actions/checkout in a clean workspace, or list the missing files in `allow-changes`.';

const unverified = (seen: string): FindingError =>
  new FindingError([verifyFinding('verify-source-unverified', seen)]);

/** The checkout against whichever of `commits` it is closest to. */
export async function readSource(
  place: Place,
  commits: string[],
  isAllowed: (path: string) => boolean,
  inLayers: Source['changes'],
): Promise<Source> {
  if (commits.length === 0) throw unverified('GITHUB_SHA does not name a commit.');
  if (!gitFolderOf(place.root)) throw unverified(`There is no .git in ${place.root}.`);
  let best: Source | undefined;
  for (const commit of commits) {
    const found = await compare(place, commit).catch((error: unknown) => {
      throw unverified(`${place.root} cannot be compared with ${commit}: ${messageOf(error)}.`);
    });
    if (!found) continue;
    const all = [...found.changes, ...inLayers];
    const changes = all.filter(({ path }) => !isAllowed(path));
    const source = { ...found, changes, allowed: all.filter(({ path }) => isAllowed(path)) };
    const lead = best
      ? best.changes.length - changes.length || best.allowed.length - source.allowed.length
      : 1;
    if (lead > 0) best = source;
    if (found.changes.length === 0) break;
  }
  if (!best) throw unverified(`The checkout in ${place.root} does not have ${commits.join(' or ')}.`);
  return best;
}

export function sourceFindings({ commit, changes, sparse, lateSparse }: Source): Finding[] {
  const findings = changes.map(({ path, change, step }) =>
    verifyFinding(
      'verify-source-changed',
      step === undefined
        ? `${path} ${WORDS[change]}, compared with ${commit.slice(0, 12)}.`
        : `${path} ${WORDS[change]} in the layer of the sandboxed step ${step}.`,
      lateSparse && step === undefined && change === 'deleted' ? { fix: LATE_SPARSE } : {},
    ),
  );
  if (sparse.length === 0) return findings;
  const seen = `The checkout is sparse, and lacks ${counted(sparse.length, 'tracked file')}: ${someOf(sparse)}.`;
  return [...findings, verifyFinding('verify-source-sparse', seen)];
}
