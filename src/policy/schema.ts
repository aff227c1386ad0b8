// The one schema. Inputs and policies are read with it. action.yml, the JSON Schema and the docs are made from it, with
// the descriptions in scripts/docs/descriptions.js.
import { checkGroupName } from '../endpoints/groups.js';
import { Rejection } from '../endpoints/rejection.js';
import { MAX_GLOBS } from '../globs/globs.js';
import { WIPE_SCOPES } from '../protocol/limits.js';
import { TIERS } from '../protocol/finding.js';
import { postureFinding } from '../report/findings/posture.js';
import { actionLines } from './action-lines.js';
import { destinationList, endpointList } from './endpoint-list.js';
import { list } from './lists.js';
import {
  dictionary,
  flag,
  flagOrStop,
  keyword,
  mapping,
  oneOf,
  scalar,
  sequence,
  shape,
  text,
  type Shape,
  type ValueOf,
} from './shape.js';
import * as words from './words.js';

function keywordList<Word extends string>(known: readonly Word[], ifEmpty?: string): Shape<Word[]> {
  return list({ parse: oneOf(known), resembles: () => true, ifEmpty, itemJson: { enum: known } });
}

const wipeWords = keywordList([...WIPE_SCOPES, 'off'], 'Name a scope, or write `off`.');
const wipeScopes = shape(wipeWords.json, (written, notify) => {
  const scopes = wipeWords.read(written, notify);
  if (scopes?.includes('off') && scopes.length > 1)
    notify({ seen: '"off" is mixed with scopes', fix: 'Write `off` alone, or leave it out.' });
  return scopes?.filter((scope) => scope !== 'off');
});

const LEAVE_OUT = 'Add an entry, or leave the setting out for its default.';

/** What both a policy's tier and the inputs can set. */
const SHARED = {
  mode: keyword(['enforce', 'audit']),
  'allowed-events': list({ parse: words.eventName, ifEmpty: LEAVE_OUT }),
  'allowed-refs': list({ parse: words.refGlob, most: MAX_GLOBS, ifEmpty: LEAVE_OUT }),
  /** Lower-case logins, numeric ids, `*`, or `@default` for the bots that pushed their pull request's branch. */
  'allowed-actors': list({ parse: words.actor }),
  /** `deny` is narrowest and `allow` widest. Each of the others admits runs that the rest refuse. */
  forks: keyword(['deny', 'no-code', 'no-secrets', 'approved', 'allow']),
  'approval-label': text(),
  /** Lower case. `*` accepts any runner; empty when `runner-groups` replaces the default label. */
  'runner-labels': list({
    parse: words.runnerLabel,
    spaces: true,
    ifEmpty: 'Name a label, or write `*` for any runner.',
  }),
  /** Lower case. Empty accepts any group. */
  'runner-groups': list({ parse: words.runnerGroup, spaces: true, ifEmpty: LEAVE_OUT }),
  'egress-policy': keyword(['block', 'audit', 'off']),
  'allowed-endpoints': endpointList,
  'egress-scope': keyword(['auto', 'machine', 'job']),
  'fail-on-blocked': flagOrStop,
  'ignore-blocked': destinationList,
  'disable-sudo': flag,
  'disable-sudo-and-containers': flag,
  'sandbox-actions': actionLines,
  /** Empty is `off`. */
  wipe: wipeScopes,
  'wipe-keep': list({ parse: words.workspaceGlob, most: MAX_GLOBS, spaces: true }),
  'on-failure': keyword(['stop-job', 'fail-step']),
};

export const RULES = {
  ...SHARED,
  /** Ids of posture warnings that refuse the job. */
  'refuse-posture': keywordList(Object.keys(postureFinding.types)),
};

export const INPUTS = {
  'trust-tier': keyword(TIERS),
  ...SHARED,
  'policy-file': text(words.policyReference),
  token: text(words.token),
  'job-id': text(words.jobId),
  'secret-source': text(),
};

function asAnInput(key: string): string | undefined {
  return Object.hasOwn(INPUTS, key) ? 'Set it as an input of the step.' : undefined;
}

function underATier(key: string): string | undefined {
  return Object.hasOwn(RULES, key) ? `Put it under a tier, as in \`tiers.trusted.${key}\`.` : undefined;
}

function checkOwnGroup(name: string): Rejection | undefined {
  return name === 'github' ? new Rejection('is built in', 'Choose another name.') : checkGroupName(name);
}

const tierRules = mapping(RULES, [], asAnInput);

const HOST = {
  tier: keyword(TIERS),
  throwaway: flag,
  keep: list({
    parse: words.keptFolder,
    spaces: true,
    several: /,|\s[~/$.#]|^["']/,
    expand: words.alternatives,
    most: 32,
  }),
  'keep-limit': scalar('a size', words.diskSize, { type: 'string' }),
};

export const POLICY = mapping(
  {
    version: scalar('the number 1', words.version, { enum: [1, '1'] }),
    repositories: sequence(
      mapping({ match: text(words.repositoryGlob), tier: keyword(TIERS) }, ['match', 'tier']),
    ),
    'tier-property': text((word) => word.toLowerCase()),
    'endpoint-groups': dictionary(checkOwnGroup, endpointList),
    tiers: mapping({ untrusted: tierRules, trusted: tierRules, privileged: tierRules }, [], underATier),
    host: mapping(HOST, ['tier']),
  },
  ['version'],
  underATier,
);

/** What one layer sets, before its groups are expanded. */
export type WrittenRules = ValueOf<typeof tierRules>;
