// The one schema. Inputs and policies are read with it; action.yml, the JSON Schema and the docs are made from it.
import { checkGroupName } from '../endpoints/groups.js';
import { Rejection } from '../endpoints/rejection.js';
import { MAX_GLOBS } from '../globs/globs.js';
import { WIPE_SCOPES } from '../protocol/limits.js';
import { TIERS } from '../protocol/tier.js';
import type { WipeScope } from '../protocol/wipe.js';
import { POSTURE_FINDINGS } from '../report/findings/posture.js';
import { actionLines } from './action-lines.js';
import { dictionary, mapping, sequence } from './collections.js';
import { destinationList, endpointList } from './endpoint-list.js';
import { diskSize, keptFolders } from './keep.js';
import { list } from './lists.js';
import { FORK_MODES, type Settings } from './settings.js';
import {
  described,
  flag,
  flagOr,
  keyword,
  keywordJson,
  oneOf,
  scalar,
  text,
  type Shape,
  type ValueOf,
} from './shape.js';
import * as words from './words.js';

export interface Field<T = unknown> {
  shape: Shape<T>;
  description: string;
  /** The default, in words. */
  unset: string;
  /** A default that only the runner can fill in. Any other default in action.yml would override the policy. */
  expression?: string;
}

function field<T>(shape: Shape<T>, unset: string, description: string, expression?: string): Field<T> {
  return { shape: described(description, shape), description, unset, expression };
}

function keywordList<Word extends string>(known: readonly Word[], ifEmpty?: string): Shape<Word[]> {
  return list({ parse: oneOf(known), resembles: () => true, ifEmpty, itemJson: keywordJson(known) });
}

const wipeWords = keywordList([...WIPE_SCOPES, 'off'], 'Name a scope, or write `off`.');
const wipeScopes: Shape<WipeScope[]> = {
  json: wipeWords.json,
  read(written, notify) {
    const scopes = wipeWords.read(written, notify);
    if (!scopes?.includes('off') || scopes.length === 1) return scopes?.filter((scope) => scope !== 'off');
    notify({
      line: written.line,
      seen: '"off" is mixed with scopes',
      fix: 'Write `off` alone, or leave it out.',
    });
    return undefined;
  },
};

const LEAVE_OUT = 'Add an entry, or leave the setting out for its default.';

/** What both a policy's tier and the inputs can set. */
const SHARED = {
  mode: field(
    keyword(['enforce', 'audit']),
    '`enforce`',
    '`enforce`, or `audit` to report what `enforce` would do while stopping, blocking and deleting nothing.',
  ),
  'allowed-events': field(
    list({ parse: words.eventName, ifEmpty: LEAVE_OUT }),
    'by tier',
    'The events that may start the job. An event that jobguard does not know must be named here.',
  ),
  'allowed-refs': field(
    list({ parse: words.refGlob, most: MAX_GLOBS, ifEmpty: LEAVE_OUT }),
    'by tier',
    'Globs over the full ref, such as `refs/heads/main` or `refs/tags/v*`. `@default` keeps the default of the tier.',
  ),
  'allowed-actors': field(
    list({ parse: words.actor }),
    'Dependabot and bots that pushed their branch, except in `privileged`',
    'Who is admitted without write access: user logins, numeric ids (the only form for bots), or `*`. `@default` keeps the default of the tier.',
  ),
  forks: field(
    keyword(FORK_MODES),
    'by tier',
    'Code from forks: `deny`, `no-code` (the job only reads the API), `no-secrets` (only where GitHub withholds secrets), `approved` (a writer approved this very commit) or `allow`.',
  ),
  'approval-label': field(
    text(),
    '`safe-to-test`',
    'With `forks: approved`, the label that a writer adds to approve the commit.',
  ),
  'runner-labels': field(
    list({ parse: words.runnerLabel, spaces: true, ifEmpty: 'Name a label, or write `*` for any runner.' }),
    '`tier-<tier>`',
    'A self-hosted job must have requested one of these labels. `*` accepts any runner.',
  ),
  'runner-groups': field(
    list({ parse: words.runnerGroup, spaces: true, ifEmpty: LEAVE_OUT }),
    'any',
    'A self-hosted runner must be in one of these groups. They replace the default label. Quote a name that has spaces.',
  ),
  'egress-policy': field(
    keyword(['block', 'audit', 'off']),
    '`block`',
    '`block` what is not allowed, `audit` it without blocking, or turn the filter `off`.',
  ),
  'allowed-endpoints': field(
    endpointList,
    'none',
    "What the job may call besides the runner's own hosts: `host`, `host:port`, `*.example.com`, `10.2.0.0/16:5432`, `udp://host:123` or a group such as `@github`, `@npm` or `@pypi`.",
  ),
  'egress-scope': field(
    keyword(['auto', 'machine', 'job']),
    '`auto`',
    "`machine` filters the whole machine and its containers, `job` only this job's processes and its `container:` and `services:`. `auto` is `machine` on hosted and lone ephemeral runners, else `job`.",
  ),
  'fail-on-blocked': field(
    flagOr('stop'),
    '`false`',
    '`true` fails the job at its end if a call was blocked. `stop` stops it at the first such call, which a hostile step cannot prevent.',
  ),
  'ignore-blocked': field(
    destinationList,
    'none',
    'Destinations that stay blocked but do not count for `fail-on-blocked`, written like `allowed-endpoints`.',
  ),
  'disable-sudo': field(
    flag,
    '`false`',
    'Take sudo away until the job ends. Set by itself, `true` leaves the container sockets open.',
  ),
  'disable-sudo-and-containers': field(
    flag,
    '`true` under `egress-policy: block`',
    'Take sudo and the container sockets away until the job ends. With `false`, a step that uses either can pass the filter.',
  ),
  'sandbox-actions': field(
    actionLines,
    '`false`',
    '`true` runs every remote action in the sandbox, other than jobguard, `actions/*` and `github/*`. Lines such as `owner/name --token --allow @github` do so too, and grant more.',
  ),
  wipe: field(
    wipeScopes,
    '`workspace`',
    'What to clear before the job: any of `workspace`, `siblings`, `tool-cache`, `credentials`, `processes` and `containers`, or `off`. Unless it is `off`, the logins that the job writes in HOME also end with it.',
  ),
  'wipe-keep': field(
    list({ parse: words.workspaceGlob, most: MAX_GLOBS, spaces: true }),
    'none',
    'Globs under the workspace that survive the wipe.',
  ),
  'on-failure': field(
    keyword(['stop-job', 'fail-step']),
    '`stop-job`',
    '`stop-job` ends the whole job. `fail-step` fails only this step, so `if: failure()` and `if: always()` steps still run.',
  ),
};

export const RULES = {
  ...SHARED,
  'refuse-posture': field(
    keywordList(Object.keys(POSTURE_FINDINGS)),
    'none',
    'Ids of posture warnings that refuse the job.',
  ),
} satisfies Record<keyof Settings, Field>;

export const INPUTS = {
  'trust-tier': field(
    keyword(TIERS),
    'from the policy, else by visibility',
    '`untrusted`, `trusted` or `privileged`. Where a policy assigns the tier, this can only lower it.',
  ),
  ...SHARED,
  'policy-file': field(
    text(words.policyReference),
    'none',
    'A policy: a path in this repository, read from its default branch, or `owner/repo/path@ref`.',
  ),
  token: field(
    text(words.token),
    '`github.token`',
    'For the GitHub API. On self-hosted runners it needs `actions: read`.',
    'github.token',
  ),
  'job-id': field(
    text(words.jobId),
    '`job.check_run_id`',
    "This job's id. Where it is empty, the job is found among the attempt's jobs.",
    'job.check_run_id',
  ),
  'secret-source': field(
    text(),
    '`github.secret_source`',
    "Where this run's secrets come from, which `forks: no-secrets` checks. Leave it at its default.",
    'github.secret_source',
  ),
};

type Shapes<F extends Record<string, Field>> = { [K in keyof F]: F[K]['shape'] };

function shapesOf<F extends Record<string, Field>>(fields: F): Shapes<F> {
  return Object.fromEntries(Object.entries(fields).map(([key, { shape }]) => [key, shape])) as Shapes<F>;
}

const tierRules = mapping(shapesOf(RULES), {
  misplaced: (key) => (Object.hasOwn(INPUTS, key) ? 'Set it as an input of the step.' : undefined),
});

export const POLICY = mapping(
  {
    version: scalar(
      'the number 1',
      (word) =>
        /^1(\.0)?$/.test(word)
          ? 1
          : new Rejection('is not a version that this jobguard reads', 'Write `version: 1`.'),
      { description: 'The version of the policy format.', enum: [1, '1'] },
    ),
    repositories: described(
      'Assigns tiers by `owner/name` pattern. The first match wins.',
      sequence(
        mapping({ match: text(words.repositoryGlob), tier: keyword(TIERS) }, { required: ['match', 'tier'] }),
      ),
    ),
    'tier-property': described(
      'A custom property that holds the tier of repositories that no pattern matches.',
      text((word) => word.toLowerCase()),
    ),
    'endpoint-groups': described(
      'Named lists, used as `@name`. One replaces a built-in group of its name, other than `github`.',
      dictionary(
        (name) =>
          name === 'github' ? new Rejection('is built in', 'Choose another name.') : checkGroupName(name),
        endpointList,
      ),
    ),
    tiers: described(
      'The rules of each tier. They replace the defaults, and later layers may only narrow them.',
      mapping({ untrusted: tierRules, trusted: tierRules, privileged: tierRules }, { misplaced: underATier }),
    ),
    host: described(
      "Only in a runner's own policy: the tier of this machine, and what outlasts a job on it.",
      mapping(
        {
          tier: keyword(TIERS),
          throwaway: described('Discards all that a job writes outside its workspace.', flag),
          keep: described(
            'Folders that outlast a throwaway job, kept apart for each repository.',
            keptFolders,
          ),
          'keep-limit': described(
            'The most disk that kept folders take in all, such as `20GB`. The least recently used go first.',
            diskSize,
          ),
        },
        { required: ['tier'] },
      ),
    ),
  },
  { required: ['version'], misplaced: underATier },
);

function underATier(key: string): string | undefined {
  return Object.hasOwn(RULES, key) ? `Put it under a tier, as in \`tiers.trusted.${key}\`.` : undefined;
}

/** The inputs that were set and valid. */
export type Inputs = { [K in keyof typeof INPUTS]?: ValueOf<(typeof INPUTS)[K]['shape']> };

/** What one layer sets, before its groups are expanded. */
export type WrittenRules = ValueOf<typeof tierRules>;
