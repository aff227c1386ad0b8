# Made by `npm run docs`. Change the source, not this file.
# Defaults are in src/policy/rules.ts, since one set here would override the policy.
name: jobguard
description: Checks the event and the runner, wipes leftovers, filters egress, and stops the job when a check fails.
branding:
  icon: shield
  color: blue
inputs:
  trust-tier:
    description:
      '`untrusted`, `trusted` or `privileged`. Where a policy assigns the tier, this can only lower it.
      Default: from the policy, else by visibility.'
  mode:
    description:
      '`enforce`, or `audit` to report what `enforce` would do while stopping, blocking and deleting
      nothing. Default: `enforce`.'
  allowed-events:
    description: 'The events that may start the job. An event that jobguard does not know must be named here.
      Default: by tier.'
  allowed-refs:
    description: 'Globs over the full ref, such as `refs/heads/main` or `refs/tags/v*`. `@default` keeps the
      default of the tier. Default: by tier.'
  allowed-actors:
    description:
      'Who is admitted without write access: user logins, numeric ids (the only form for bots), or `*`.
      `@default` keeps the default of the tier. Default: Dependabot and bots that pushed their branch, except
      in `privileged`.'
  forks:
    description:
      'Code from forks: `deny`, `no-code` (the job only reads the API), `no-secrets` (only where GitHub
      withholds secrets), `approved` (a writer approved this very commit) or `allow`. Default: by tier.'
  approval-label:
    description: 'With `forks: approved`, the label that a writer adds to approve the commit. Default: `safe-to-test`.'
  runner-labels:
    description: 'A self-hosted job must have requested one of these labels. `*` accepts any runner. Default:
      `tier-<tier>`.'
  runner-groups:
    description: 'A self-hosted runner must be in one of these groups. They replace the default label. Quote a
      name that has spaces. Default: any.'
  egress-policy:
    description: '`block` what is not allowed, `audit` it without blocking, or turn the filter `off`. Default: `block`.'
  allowed-endpoints:
    description: "What the job may call besides the runner's own hosts: `host`, `host:port`, `*.example.com`,
      `10.2.0.0/16:5432`, `udp://host:123` or a group such as `@github`, `@npm` or `@pypi`. Default: none."
  egress-scope:
    description:
      "`machine` filters the whole machine and its containers, `job` only this job's processes and its
      `container:` and `services:`. `auto` is `machine` on hosted and lone ephemeral runners, else `job`.
      Default: `auto`."
  fail-on-blocked:
    description:
      '`true` fails the job at its end if a call was blocked. `stop` stops it at the first such call,
      which a hostile step cannot prevent. Default: `false`.'
  ignore-blocked:
    description: 'Destinations that stay blocked but do not count for `fail-on-blocked`, written like
      `allowed-endpoints`. Default: none.'
  disable-sudo:
    description: 'Take sudo away until the job ends. Set by itself, `true` leaves the container sockets open.
      Default: `false`.'
  disable-sudo-and-containers:
    description: 'Take sudo and the container sockets away until the job ends. With `false`, a step that uses
      either can pass the filter. Default: `true` under `egress-policy: block`.'
  sandbox-actions:
    description:
      '`true` runs every remote action in the sandbox, other than jobguard, `actions/*` and `github/*`.
      Lines such as `owner/name --token --allow @github` do so too, and grant more. Default: `false`.'
  wipe:
    description: 'What to clear before the job: any of `workspace`, `siblings`, `tool-cache`, `credentials`,
      `processes` and `containers`, or `off`. Unless it is `off`, the logins that the job writes in HOME also
      end with it. Default: `workspace`.'
  wipe-keep:
    description: 'Globs under the workspace that survive the wipe. Default: none.'
  on-failure:
    description: '`stop-job` ends the whole job. `fail-step` fails only this step, so `if: failure()` and `if:
      always()` steps still run. Default: `stop-job`.'
  policy-file:
    description: 'A policy: a path in this repository, read from its default branch, or `owner/repo/path@ref`.
      Default: none.'
  token:
    description: 'For the GitHub API. On self-hosted runners it needs `actions: read`.'
    default: ${{ github.token }}
  job-id:
    description: This job's id. Where it is empty, the job is found among the attempt's jobs.
    default: ${{ job.check_run_id }}
  secret-source:
    description: "Where this run's secrets come from, which `forks: no-secrets` checks. Leave it at its default."
    default: ${{ github.secret_source }}
  disable-telemetry:
    description: From harden-runner. Accepted with a notice, and has no effect.
  disable-file-monitoring:
    description: From harden-runner. Accepted with a notice, and has no effect.
  deploy-on-self-hosted-vm:
    description: From harden-runner. Accepted with a notice, and has no effect.
  api-key:
    description: From harden-runner. Accepted with a notice, and has no effect.
  policy:
    description: From harden-runner. Refused when in use, since the stored policy would not apply.
  use-policy-store:
    description: From harden-runner. Refused when in use, since the stored policy would not apply.
  denied-endpoints:
    description: From harden-runner. Refused when in use, since jobguard blocks every host that is not allowed.
outputs:
  verdict:
    description: '`pass` or `fail`. In audit mode, what `enforce` would have said.'
  trust-tier:
    description: The job's tier. It is `untrusted` if the job admits fork code or an outsider.
  origin:
    description: 'Where the code comes from: `same-repo`, `fork`, `unknown` or `none`.'
  head-sha:
    description: The commit that was judged, which is the one to check out.
  report:
    description: The path of the JSON report.
runs:
  using: node24
  pre: dist/pre/index.js
  main: dist/main/index.js
  post: dist/post/index.js
