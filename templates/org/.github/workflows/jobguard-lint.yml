# For a ruleset to require. It reads a pull request's workflow files and runs nothing from it.
name: jobguard lint

on:
  pull_request:
  merge_group:

permissions: {}

jobs:
  lint:
    name: Every job is guarded
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read # the workflow files
    steps:
      # jobguard: ignore[lint-policy-missing] It must check every pull request, also those that the policy keeps from running
      - uses: example-org/jobguard@0123456789abcdef0123456789abcdef01234567
        with:
          trust-tier: untrusted
          forks: allow
          allowed-actors: '*'
          allowed-endpoints: '@github'

      - name: Fetch the workflows
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          path: pull-request
          sparse-checkout: .github/workflows
          persist-credentials: false

      - name: Fetch the policy
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: example-org/.github
          ref: main
          path: policy
          persist-credentials: false

      # Take out --allow-audit when the audit is over. To move to a new release, add a second --uses.
      - uses: example-org/jobguard/lint@0123456789abcdef0123456789abcdef01234567
        with:
          args: >-
            pull-request
            --allow-audit
            --allow-empty
            --uses example-org/jobguard@0123456789abcdef0123456789abcdef01234567
            --trust-workflow example-org/.github/.github/workflows/jobguard-*.yml@main
            --require-policy example-org/.github/jobguard.yml@main
            --policy policy/jobguard.yml
            --repository ${{ github.repository }}
            --visibility ${{ github.event.repository.private && 'private' || 'public' }}
