# Judges the run on a hosted runner, with no secrets and no checkout. A refusal fails this job,
# so a job that needs it is never sent to a runner.
name: Gate

on:
  workflow_call:
    inputs:
      untrusted:
        description: Judge the run in the untrusted tier, whatever the repository's is
        type: boolean
        default: false
    outputs:
      verdict:
        description: pass or fail
        value: ${{ jobs.gate.outputs.verdict || 'fail' }}
      trust-tier:
        description: The tier of this run
        value: ${{ jobs.gate.outputs.trust-tier }}
      head-sha:
        description: The commit that was judged. Check out this one
        value: ${{ jobs.gate.outputs.head-sha }}
      runs-on:
        description: The runners of this tier, as JSON. Empty after a refusal
        value: ${{ jobs.gate.outputs.runs-on }}

jobs:
  gate:
    name: Gate
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read # the policy, and where a commit comes from
      pull-requests: read # the pull request behind a comment, and its reviews
    env:
      # Where each tier runs. Without self-hosted runners, use ["ubuntu-latest"] for all three.
      RUNS_ON: >-
        {
          "untrusted": ["ubuntu-latest"],
          "trusted": ["self-hosted", "tier-trusted"],
          "privileged": ["self-hosted", "tier-privileged"]
        }
    outputs:
      verdict: ${{ steps.guard.outputs.verdict }}
      trust-tier: ${{ steps.guard.outputs.trust-tier }}
      head-sha: ${{ steps.guard.outputs.head-sha }}
      runs-on: ${{ steps.guard.outputs.verdict == 'pass' && toJSON(fromJSON(env.RUNS_ON)[steps.guard.outputs.trust-tier]) || '' }}
    steps:
      - id: guard
        uses: example-org/jobguard@0123456789abcdef0123456789abcdef01234567
        with:
          mode: enforce
          on-failure: stop-job
          policy-file: example-org/.github/jobguard.yml@main
          trust-tier: ${{ inputs.untrusted && 'untrusted' || '' }}
