// What the docs say of each key of src/policy/schema.ts.

/** `unset` is the default, in words. `expression` is a default that only the runner can fill in. */
const SETTINGS = {
  'trust-tier': {
    unset: 'from the policy, else by visibility',
    description:
      '`untrusted`, `trusted` or `privileged`. Where a policy assigns the tier, this can only lower it.',
  },
  mode: {
    unset: '`enforce`',
    description:
      '`enforce`, or `audit` to report what `enforce` would do while stopping, blocking and deleting nothing.',
  },
  'allowed-events': {
    unset: 'by tier',
    description:
      'The events that may start the job. An event that jobguard does not know must be named here.',
  },
  'allowed-refs': {
    unset: 'by tier',
    description:
      'Globs over the full ref, such as `refs/heads/main` or `refs/tags/v*`. `@default` keeps the default of the tier.',
  },
  'allowed-actors': {
    unset: 'Dependabot and bots that pushed their branch, except in `privileged`',
    description:
      'Who is admitted without write access: user logins, numeric ids (the only form for bots), or `*`. `@default` keeps the default of the tier.',
  },
  forks: {
    unset: 'by tier',
    description:
      'Code from forks: `deny`, `no-code` (the job only reads the API), `no-secrets` (only where GitHub withholds secrets), `approved` (a writer approved this very commit) or `allow`.',
  },
  'approval-label': {
    unset: '`safe-to-test`',
    description: 'With `forks: approved`, the label that a writer adds to approve the commit.',
  },
  'runner-labels': {
    unset: '`tier-<tier>`',
    description: 'A self-hosted job must have requested one of these labels. `*` accepts any runner.',
  },
  'runner-groups': {
    unset: 'any',
    description:
      'A self-hosted runner must be in one of these groups. They replace the default label. Quote a name that has spaces.',
  },
  'egress-policy': {
    unset: '`block`',
    description: '`block` what is not allowed, `audit` it without blocking, or turn the filter `off`.',
  },
  'allowed-endpoints': {
    unset: 'none',
    description:
      "What the job may call besides the runner's own hosts: `host`, `host:port`, `*.example.com`, `10.2.0.0/16:5432`, `udp://host:123` or a group such as `@github`, `@npm` or `@pypi`.",
  },
  'egress-scope': {
    unset: '`auto`',
    description:
      "`machine` filters the whole machine and its containers, `job` only this job's processes and its `container:` and `services:`. `auto` is `machine` on hosted and lone ephemeral runners, else `job`.",
  },
  'fail-on-blocked': {
    unset: '`false`',
    description:
      '`true` fails the job at its end if a call was blocked. `stop` stops it at the first such call, which a hostile step cannot prevent.',
  },
  'ignore-blocked': {
    unset: 'none',
    description:
      'Destinations that stay blocked but do not count for `fail-on-blocked`, written like `allowed-endpoints`.',
  },
  'disable-sudo': {
    unset: '`false`',
    description:
      'Take sudo away until the job ends. Set by itself, `true` leaves the container sockets open.',
  },
  'disable-sudo-and-containers': {
    unset: '`true` under `egress-policy: block`',
    description:
      'Take sudo and the container sockets away until the job ends. With `false`, a step that uses either can pass the filter.',
  },
  'sandbox-actions': {
    unset: '`false`',
    description:
      '`true` runs every remote action in the sandbox, other than jobguard, `actions/*` and `github/*`. Lines such as `owner/name --token --allow @github` do so too, and grant more.',
  },
  wipe: {
    unset: '`workspace`',
    description:
      'What to clear before the job: any of `workspace`, `siblings`, `tool-cache`, `credentials`, `processes` and `containers`, or `off`. Unless it is `off`, the logins that the job writes in HOME also end with it.',
  },
  'wipe-keep': {
    unset: 'none',
    description: 'Globs under the workspace that survive the wipe.',
  },
  'on-failure': {
    unset: '`stop-job`',
    description:
      '`stop-job` ends the whole job. `fail-step` fails only this step, so `if: failure()` and `if: always()` steps still run.',
  },
  'policy-file': {
    unset: 'none',
    description:
      'A policy: a path in this repository, read from its default branch, or `owner/repo/path@ref`.',
  },
  token: {
    unset: '`github.token`',
    description: 'For the GitHub API. On self-hosted runners it needs `actions: read`.',
    expression: 'github.token',
  },
  'job-id': {
    unset: '`job.check_run_id`',
    description: "This job's id. Where it is empty, the job is found among the attempt's jobs.",
    expression: 'job.check_run_id',
  },
  'secret-source': {
    unset: '`github.secret_source`',
    description:
      "Where this run's secrets come from, which `forks: no-secrets` checks. Leave it at its default.",
    expression: 'github.secret_source',
  },
  'refuse-posture': {
    unset: 'none',
    description: 'Ids of posture warnings that refuse the job.',
  },
};

export const POLICY_KEYS = {
  version: 'The version of the policy format.',
  repositories: 'Assigns tiers by `owner/name` pattern. The first match wins.',
  'tier-property': 'A custom property that holds the tier of repositories that no pattern matches.',
  'endpoint-groups':
    'Named lists, used as `@name`. One replaces a built-in group of its name, other than `github`.',
  tiers: 'The rules of each tier. They replace the defaults, and later layers may only narrow them.',
  host: "Only in a runner's own policy: the tier of this machine, and what outlasts a job on it.",
};

export const HOST_KEYS = {
  throwaway: 'Discards all that a job writes outside its workspace.',
  keep: 'Folders that outlast a throwaway job, kept apart for each repository.',
  'keep-limit':
    'The most disk that kept folders take in all, such as `20GB`. The least recently used go first.',
};

/** The descriptions of `shapes`, by name. */
export function describe(shapes) {
  const missing = Object.keys(shapes).filter((name) => !SETTINGS[name]);
  if (missing.length) throw new Error(`scripts/docs/descriptions.js lacks ${missing.join(', ')}`);
  return Object.fromEntries(Object.keys(shapes).map((name) => [name, SETTINGS[name]]));
}
