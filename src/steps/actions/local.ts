// The runner downloads what a local composite uses only when its step starts, which is too late to rewrite it.
import { lineFor, type ActionLine } from '../../policy/grants.js';
import { parseReference, usesIn } from './downloads.js';
import { parseManifest } from './manifest.js';

/** The `uses:` that the job must name itself. `read` gives the manifest in a folder of the workspace. */
export function unnamedUses(
  steps: string[],
  lines: ActionLine[],
  read: (folder: string) => string | undefined,
): string[] {
  const all = new Set(steps);
  for (const uses of all) {
    try {
      if (uses.startsWith('./')) for (const inner of usesIn(parseManifest(read(uses)))) all.add(inner ?? '');
    } catch {
      // The runner will say what is wrong with it.
    }
  }
  const downloads = steps.map((uses) => uses.replace(/^([^/]+\/[^/]+)\/.*@/, '$1@'));
  return [...all].filter((uses) => {
    const reference = steps.includes(uses) ? undefined : parseReference(uses);
    if (!reference) return false;
    const { repository, ref } = reference;
    return !downloads.includes(`${repository}@${ref}`) || !lineFor(lines, repository.toLowerCase()).trusted;
  });
}
