import type { Groups } from '../endpoints/groups.js';
import { FindingError, verdictOf, type Finding } from '../protocol/finding.js';
import { TIERS, type Tier } from '../protocol/tier.js';
import { checkReferences } from './endpoint-list.js';
import { policyNotes } from './notes.js';
import { expandRules, type Rules } from './rules.js';
import { POLICY } from './schema.js';
import { isBlank, type Notify, type ValueOf, type Written } from './shape.js';
import { readYaml } from './yaml-text.js';

export { MAX_POLICY_BYTES } from './yaml-text.js';

/** A valid policy, as plain JSON. */
export interface Policy {
  /** Its name in messages. */
  file: string;
  repositories: { match: string; tier: Tier }[];
  'tier-property'?: string;
  'endpoint-groups': Groups;
  /** The built-in groups of the machine that it was read for, if it was read for one. */
  builtIn?: Groups;
  /** Groups are expanded, so a later layer that defines the same name changes nothing here. */
  tiers: Partial<Record<Tier, Rules>>;
  host?: ValueOf<typeof POLICY>['host'];
  /** Its warnings and notices. */
  findings: Finding[];
}

export type PolicyKind = 'host' | 'repository';

function lineOf(written: Written, [key, ...rest]: string[]): number | undefined {
  const entry = written.kind === 'map' && written.entries.find((each) => each.key.toLowerCase() === key);
  if (!entry) return undefined;
  return rest.length ? lineOf(entry.value, rest) : entry.line;
}

/** The checks that span several keys. */
function link(
  document: ValueOf<typeof POLICY>,
  kind: PolicyKind,
  builtIn: Groups | undefined,
  at: (...path: string[]) => Notify,
) {
  const { repositories = [], 'tier-property': property, 'endpoint-groups': own = {}, host } = document;
  const groups = { ...builtIn, ...own };
  if (host && kind !== 'host') {
    at('host')({
      seen: "only a runner's own policy can say which tier its machine has",
      fix: 'Remove `host` here, and pass a policy that has it to `jobguard install`.',
    });
  }
  if (host?.keep?.length && !host.throwaway) {
    at(
      'host',
      'keep',
    )({
      seen: 'it lists what outlasts a throwaway job, and `host.throwaway` is not on',
      fix: 'Add `throwaway: true`, or remove `keep`.',
    });
  }
  for (const [name, entries] of Object.entries(own)) {
    checkReferences(entries, groups, at('endpoint-groups', name));
  }
  const tiers: Policy['tiers'] = {};
  for (const tier of TIERS) {
    const rules = document.tiers?.[tier];
    if (rules) tiers[tier] = expandRules(rules, tier, groups, (key) => at('tiers', tier, key));
  }
  return {
    repositories,
    ...(property && { 'tier-property': property }),
    'endpoint-groups': own,
    ...(builtIn && { builtIn }),
    tiers,
    ...(host && { host }),
  };
}

/** Throws a FindingError with the file, line and cause of each fault. */
export function parsePolicy(bytes: Uint8Array, file: string, kind: PolicyKind, builtIn?: Groups): Policy {
  const { notify, findings } = policyNotes(file);
  const written = readYaml(bytes, notify);
  if (written && isBlank(written))
    notify({ line: 1, seen: 'the file is empty', fix: 'Start it with `version: 1`.' });
  const document = written && !isBlank(written) ? POLICY.read(written, notify) : undefined;
  const policy =
    written &&
    document &&
    link(document, kind, builtIn, (...path) => (note) => {
      notify({ path, line: lineOf(written, path), ...note });
    });
  const found = findings();
  if (policy && verdictOf(found) === 'pass') return { file, ...policy, findings: found };
  throw new FindingError(found.filter(({ severity }) => severity === 'error'));
}
