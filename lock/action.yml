# Generated from scripts/docs/step-actions.js by `npm run docs`.
name: jobguard lock
description: Takes root and a part of the allowlist from the job, from this step on. It needs a jobguard step
  or hook before it.
inputs:
  disable-sudo-and-containers:
    description: 'Take sudo and the container sockets away until the job ends. Default: `true`.'
  allowed-endpoints:
    description: "A part of the job's list, or `none`. Open connections to the rest are cut. Default: unchanged."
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
        '# jobguard lock refuses to start. Find the step that set LD_TRACE_LOADED_OBJECTS, or a variable with =
        in its name.'
      shell: /dev/null {0}
    - id: lock
      run: '# jobguard lock'
      shell:
        ${{ runner.os == 'Windows' && 'powershell -NoProfile -NonInteractive -ExecutionPolicy Bypass -File
        ../verify/start.ps1 lock "{0}"' || '/bin/sh ../verify/start.sh lock {0}' }}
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
