// verify/action.yml and lock/action.yml. The runner would start a JavaScript action with all that earlier steps put in
// GITHUB_ENV, and LD_PRELOAD there runs code before Node does. A composite's own `env:` beats that file.

/** What acts on the dynamic loader or on /bin/sh before verify/start.sh has dropped every variable. */
const OVERRIDES = {
  LD_PRELOAD: '',
  LD_AUDIT: '',
  LD_LIBRARY_PATH: '',
  LD_DEBUG: '',
  GCONV_PATH: '',
  LC_ALL: 'C',
  SHELLOPTS: '',
  BASHOPTS: '',
};

// With LD_TRACE_LOADED_OBJECTS set, even to nothing, every program exits 0 at once, and `env:` cannot unset it. A name
// with `=` in it would set a variable a second time.
const REFUSED = ['LD_TRACE_', ...[...Object.keys(OVERRIDES), 'GITHUB_ACTION_PATH'].map((name) => `${name}=`)];

function runs(name) {
  const posix = `/bin/sh ../verify/start.sh ${name} {0}`;
  const windows = `powershell -NoProfile -NonInteractive -ExecutionPolicy Bypass -File ../verify/start.ps1 ${name} "{0}"`;
  return {
    using: 'composite',
    steps: [
      {
        // It fails because it cannot be started: no program could be trusted to.
        if: REFUSED.map((start) => `contains(toJSON(env), '  "${start}')`).join(' || '),
        run: `# jobguard ${name} refuses to start. Find the step that set LD_TRACE_LOADED_OBJECTS, or a variable with = in its name.`,
        shell: '/dev/null {0}',
      },
      // The last, since the runner reports a job as cancelled if it is stopped before a composite's last step.
      {
        id: name,
        // The program is named in `shell`, because the file that `run` becomes is the job's to rewrite.
        run: `# jobguard ${name}`,
        shell: `\${{ runner.os == 'Windows' && '${windows}' || '${posix}' }}`,
        'working-directory': '${{ github.action_path }}',
        env: { ...OVERRIDES, JOBGUARD_INPUTS: '${{ toJSON(inputs) }}' },
      },
    ],
  };
}

const optional = (description, unset = '') => ({ description, required: false, default: unset });
const output = (name, description) => ({
  [name]: { description, value: `\${{ steps.verify.outputs.${name} }}` },
});

export const lock = {
  name: 'jobguard lock',
  description:
    'Takes root and a part of the allowlist from the job, from this step on. It needs a jobguard step or hook before it.',
  inputs: {
    'disable-sudo-and-containers': {
      description: 'Take sudo and the container sockets away until the job ends. Default: `true`.',
    },
    'allowed-endpoints': {
      description:
        "A part of the job's list, or `none`. Open connections to the rest are cut. Default: unchanged.",
    },
  },
  runs: runs('lock'),
};

export const verify = {
  name: 'jobguard verify',
  description:
    'Stop the job before it signs or publishes, unless its source, its traffic and its outputs are clean',
  inputs: {
    path: optional('The checkout, relative to the workspace', '.'),
    'allow-changes': optional('Globs of tracked files that the build may change, relative to the checkout'),
    scan: optional('Files, folders and globs that are about to leave the job, relative to the workspace'),
    'allow-secrets': optional(
      "Globs of scanned files that may hold test keys. The job's own secrets are never excused",
    ),
    'allow-unopened': optional('Globs of packed files that may leave though they cannot be searched in full'),
    token: optional('Only so that it can be looked for', '${{ github.token }}'),
  },
  outputs: {
    ...output('record', 'The path of a JSON file that actions/attest takes as its predicate'),
    ...output(
      'full-record',
      'The path of the record with no list cut short. Up to 16 MiB it is the same file',
    ),
  },
  runs: runs('verify'),
};
