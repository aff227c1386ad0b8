# Runs the guard, checks out the commit that it judged, then runs the caller's command.
# A build, if there is one, comes before that command. It runs in the sandbox, only its output leaves, and that is verified.
# The policy and the mode are fixed here. Add no input that reaches the guard unless it can only narrow.
name: Guarded job

on:
  workflow_call:
    inputs:
      run:
        description: The command, for bash
        type: string
        required: true
      build:
        description: A command for bash that runs first, in the sandbox, without the secrets
        type: string
        default: ''
      output:
        description: The one file or folder that leaves the build's sandbox. The command should publish it, and not run it
        type: string
        default: dist
      scan:
        description: What is searched for secrets before the command runs. After a build, the default is its output
        type: string
        default: ''
      allow-changes:
        description: Globs of tracked files that the build may change
        type: string
        default: ''
      allow-secrets:
        description: Globs of scanned files that may hold test keys
        type: string
        default: ''
      allow-unopened:
        description: Globs of packed files that may leave though they cannot be searched
        type: string
        default: ''
      runs-on:
        description: A runner label, or JSON such as the gate's runs-on output. The guard checks it against the tier
        type: string
        default: ubuntu-latest
      untrusted:
        description: Run in the untrusted tier, whatever the repository's is
        type: boolean
        default: false
      allowed-endpoints:
        description: A part of what the policy allows this tier
        type: string
        default: ''
      environment:
        description: A deployment environment
        type: string
        default: ''
      timeout-minutes:
        description: The job's time limit
        type: number
        default: 60
    secrets:
      SECRET_1:
        description: Given to the command alone, as $SECRET_1
        required: false
      SECRET_2:
        description: Given to the command alone, as $SECRET_2
        required: false
      SECRET_3:
        description: Given to the command alone, as $SECRET_3
        required: false
    outputs:
      head-sha:
        description: The commit that was judged and checked out
        value: ${{ jobs.guarded.outputs.head-sha }}

jobs:
  # It has the calling job's permissions, so that the caller alone decides on id-token: write.
  guarded:
    name: Guarded job
    runs-on: ${{ (startsWith(inputs.runs-on, '[') || startsWith(inputs.runs-on, '{')) && fromJSON(inputs.runs-on) || inputs.runs-on }}
    environment: ${{ inputs.environment }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    outputs:
      head-sha: ${{ steps.guard.outputs.head-sha }}
    steps:
      - id: guard
        uses: example-org/jobguard@0123456789abcdef0123456789abcdef01234567
        with:
          # Audit would let a refused fork's commit be checked out and run below.
          mode: enforce
          on-failure: stop-job
          policy-file: example-org/.github/jobguard.yml@main
          # A free choice could raise the tier of a repository that the policy does not name.
          trust-tier: ${{ inputs.untrusted && 'untrusted' || '' }}
          allowed-endpoints: ${{ inputs.allowed-endpoints }}

      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ steps.guard.outputs.head-sha }}
          persist-credentials: false
          # A fork's commit gets here only if the policy admits it.
          allow-unsafe-pr-checkout: ${{ steps.guard.outputs.verdict == 'pass' }}

      - name: Build
        if: inputs.build != ''
        shell: /var/lib/jobguard/sandbox --env COMMAND --write $OUTPUT {0}
        run: bash --noprofile --norc -eo pipefail -c "$COMMAND"
        env:
          COMMAND: ${{ inputs.build }}
          OUTPUT: ${{ inputs.output }}

      - id: verify
        if: inputs.build != '' || inputs.scan != ''
        uses: example-org/jobguard/verify@0123456789abcdef0123456789abcdef01234567
        with:
          scan: ${{ inputs.scan || (inputs.build != '' && inputs.output) || '' }}
          allow-changes: ${{ inputs.allow-changes }}
          allow-secrets: ${{ inputs.allow-secrets }}
          allow-unopened: ${{ inputs.allow-unopened }}

      - name: Run the command
        shell: bash
        run: bash --noprofile --norc -eo pipefail -c "$COMMAND"
        env:
          COMMAND: ${{ inputs.run }}
          JOBGUARD_RECORD: ${{ steps.verify.outputs.record }}
          SECRET_1: ${{ secrets.SECRET_1 }}
          SECRET_2: ${{ secrets.SECRET_2 }}
          SECRET_3: ${{ secrets.SECRET_3 }}
