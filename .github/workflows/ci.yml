# jobguard: ignore[lint-guard-not-first, lint-guard-unpinned] The guard is the commit under test, so it comes from the checkout
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions: {}

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    name: Check
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read # the checkout
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          # A test runs the last release, from the history.
          fetch-depth: 0

      # jobguard: ignore[lint-egress-open] The lab needs root, which could remove a filter. The job holds no secret
      - uses: ./
        with:
          egress-policy: audit
          wipe: 'off'

      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false

      - name: Install
        run: npm ci --ignore-scripts --no-audit --no-fund
        shell: /var/lib/jobguard/sandbox --write node_modules {0}

      - name: Build
        run: npm run bundle -- --out "$RUNNER_TEMP/dist"; diff --recursive --brief dist "$RUNNER_TEMP/dist"
        shell: /var/lib/jobguard/sandbox --allow none --write none {0}

      # The lab needs root, which no sandbox has.
      - run: .ci/run
