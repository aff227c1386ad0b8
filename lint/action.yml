name: jobguard lint
description: Check that every job in a repository's workflows is guarded
inputs:
  args:
    description: Arguments for `jobguard lint`, separated by whitespace. No shell reads them
    required: false
    default: ''
runs:
  using: composite
  steps:
    - name: jobguard lint
      shell: bash
      run: |
        read -r -d '' -a args <<< "--format annotations $ARGS" || true
        node "$GITHUB_ACTION_PATH/../dist/cli/index.js" lint "${args[@]}"
      env:
        ARGS: ${{ inputs.args }}
