# Runs the guard, checks out the commit that it judged, then runs the caller's command.
# The policy and the mode are fixed here. Add no input that reaches the guard unless it can only narrow.
name: Guarded job

on:
  workflow_call:
    inputs:
      run:
        description: The command, for bash
        type: string
        required: true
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

      - name: Run the command
        shell: bash
        run: bash --noprofile --norc -eo pipefail -c "$COMMAND"
        env:
          COMMAND: ${{ inputs.run }}
          SECRET_1: ${{ secrets.SECRET_1 }}
          SECRET_2: ${{ secrets.SECRET_2 }}
          SECRET_3: ${{ secrets.SECRET_3 }}
