# Generated from scripts/docs/step-actions.js by `npm run docs`.
name: jobguard verify
description: Stop the job before it signs or publishes, unless its source, its traffic and its outputs are clean
inputs:
  path:
    description: The checkout, relative to the workspace
    required: false
    default: .
  allow-changes:
    description: Globs of tracked files that the build may change, relative to the checkout
    required: false
    default: ''
  scan:
    description: Files, folders and globs that are about to leave the job, relative to the workspace
    required: false
    default: ''
  allow-secrets:
    description: Globs of scanned files that may hold test keys. The job's own secrets are never excused
    required: false
    default: ''
  allow-unopened:
    description: Globs of packed files that may leave though they cannot be searched in full
    required: false
    default: ''
  token:
    description: Only so that it can be looked for
    required: false
    default: ${{ github.token }}
outputs:
  record:
    description: The path of a JSON file that actions/attest takes as its predicate
    value: ${{ steps.verify.outputs.record }}
  full-record:
    description: The path of the record with no list cut short. Up to 16 MiB it is the same file
    value: ${{ steps.verify.outputs.full-record }}
runs:
  using: composite
  steps:
    - if:
        contains(toJSON(env), '  "LD_TRACE_') || contains(toJSON(env), '  "LD_PRELOAD=') || contains(toJSON(env),
        '  "LD_AUDIT=') || contains(toJSON(env), '  "LD_LIBRARY_PATH=') || contains(toJSON(env),
        '  "LD_DEBUG=') || contains(toJSON(env), '  "GCONV_PATH=') || contains(toJSON(env), '  "LC_ALL=') ||
        contains(toJSON(env), '  "SHELLOPTS=') || contains(toJSON(env), '  "BASHOPTS=') ||
        contains(toJSON(env), '  "GITHUB_ACTION_PATH=')
      run:
        '# jobguard verify refuses to start. Find the step that set LD_TRACE_LOADED_OBJECTS, or a variable with =
        in its name.'
      shell: /dev/null {0}
    - id: verify
      run: '# jobguard verify'
      shell:
        ${{ runner.os == 'Windows' && 'powershell -NoProfile -NonInteractive -ExecutionPolicy Bypass -File
        ../verify/start.ps1 verify "{0}"' || '/bin/sh ../verify/start.sh verify {0}' }}
      working-directory: ${{ github.action_path }}
      env:
        LD_PRELOAD: ''
        LD_AUDIT: ''
        LD_LIBRARY_PATH: ''
        LD_DEBUG: ''
        GCONV_PATH: ''
        LC_ALL: C
        SHELLOPTS: ''
        BASHOPTS: ''
        JOBGUARD_INPUTS: ${{ toJSON(inputs) }}
