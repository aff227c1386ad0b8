import type { Groups } from '../endpoints/groups.js';
import type { Tier } from '../protocol/finding.js';
import { expandGroups } from './endpoint-list.js';
import type { WrittenRules } from './schema.js';
import type { Settings } from './settings.js';
import { DEFAULT, type Notify } from './shape.js';
import { DEPENDABOT_ID } from './words.js';

/** What one layer sets. */
export type Rules = Partial<Settings>;

export function defaultsOf(tier: Tier): Settings {
  const isPrivileged = tier === 'privileged';
  return {
    mode: 'enforce',
    'allowed-events': isPrivileged ? ['push', 'release', 'workflow_dispatch', 'schedule'] : 'known',
    'allowed-refs': isPrivileged ? 'protected' : 'any',
    'allowed-actors': isPrivileged ? [] : [DEPENDABOT_ID, DEFAULT],
    forks: tier === 'untrusted' ? 'no-secrets' : 'deny',
    'approval-label': 'safe-to-test',
    'runner-labels': [`tier-${tier}`],
    'runner-groups': [],
    'egress-policy': 'block',
    'allowed-endpoints': [],
    'egress-scope': 'auto',
    'fail-on-blocked': false,
    'ignore-blocked': [],
    'disable-sudo': false,
    'disable-sudo-and-containers': false,
    'sandbox-actions': false,
    wipe: ['workspace'],
    'wipe-keep': [],
    'on-failure': 'stop-job',
    'refuse-posture': [],
  };
}

export const RULE_KEYS = Object.keys(defaultsOf('trusted')) as (keyof Settings)[];

function withDefault(entries: string[], members: string[]): string[] {
  return [...new Set(entries.flatMap((entry) => (entry === DEFAULT ? members : entry)))];
}

export function expandRules(
  written: WrittenRules,
  tier: Tier,
  groups: Groups,
  notifyOf: (key: string) => Notify,
): Rules {
  const { 'allowed-actors': actors, 'allowed-refs': refs, 'sandbox-actions': actions } = written;
  const rules = { ...written } as Rules;
  if (actors) rules['allowed-actors'] = withDefault(actors, defaultsOf(tier)['allowed-actors']);
  if (refs && tier !== 'privileged') rules['allowed-refs'] = withDefault(refs, ['**']);
  for (const key of ['allowed-endpoints', 'ignore-blocked'] as const)
    if (written[key]) rules[key] = expandGroups(written[key], groups, notifyOf(key));
  if (actions)
    rules['sandbox-actions'] = actions.map(({ entries, ...line }) =>
      entries ? { ...line, endpoints: expandGroups(entries, groups, notifyOf('sandbox-actions')) } : line,
    );
  return rules;
}

export function only(rules: Rules, keep: (key: keyof Settings) => boolean): Rules {
  return Object.fromEntries(
    RULE_KEYS.filter((key) => key in rules && keep(key)).map((key) => [key, rules[key]]),
  );
}
