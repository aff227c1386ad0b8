// Puts the `shell:` program in its place. All jobs and versions on a machine share that path, so it only finds the
// caller's job, and goes on in that job's folder.
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { siblingBundle } from '../../host/bundles.js';
import { programPath } from '../../host/programs.js';
import { makeFolder, writeWhole } from '../../host/stored.js';
import { CGROUP_PREFIX, LAUNCHER, SANDBOX_HOME, STATE_ROOT } from '../../protocol/places.js';

// dash would drop variables with `-` or `.` in their names. With `-p`, bash reads no BASH_ENV.
const SHARED = `#!${programPath('bash')} -p
while IFS= read -r jobguard_job; do
  case $jobguard_job in 0::*/${CGROUP_PREFIX}*)
    jobguard_job=\${jobguard_job##*/${CGROUP_PREFIX}}
    jobguard_job=${STATE_ROOT}/\${jobguard_job%%/*}
    if [ -f "$jobguard_job/sandbox/start.sh" ]; then . "$jobguard_job/sandbox/start.sh"; fi
  esac
done </proc/self/cgroup
echo "::error title=jobguard%3A sandbox-unavailable::The step did not run: this job has no supervisor that can build a sandbox. Make jobguard the job's first step, on a Linux runner that has cgroup v2, and either sudo or jobguard's hook. A Kubernetes pod needs 'privileged: true' in its securityContext."
exit 1
`;

/** NODE_OPTIONS is meant for the step, and could load the workspace's code into the launcher. */
const OWN = `JOBGUARD_NODE_OPTIONS=\${NODE_OPTIONS-} JOBGUARD_EXTRA_CA_CERTS=\${NODE_EXTRA_CA_CERTS-}
export JOBGUARD_NODE_OPTIONS JOBGUARD_EXTRA_CA_CERTS
unset NODE_OPTIONS NODE_EXTRA_CA_CERTS NODE_COMPILE_CACHE NODE_V8_COVERAGE OPENSSL_CONF
exec "$jobguard_job/sandbox/node" "$jobguard_job/sandbox/sandbox.cjs" "$@" </dev/null
`;

export function placeLauncher(jobFolder: string): void {
  if (!existsSync(LAUNCHER) || readFileSync(LAUNCHER, 'utf8') !== SHARED) {
    makeFolder(SANDBOX_HOME);
    writeWhole(LAUNCHER, SHARED, 0o755);
  }
  const folder = `${jobFolder}/sandbox`;
  if (!mkdirSync(folder, { recursive: true })) return;
  symlinkSync(process.execPath, `${folder}/node`);
  for (const name of ['sandbox', 'sandbox-extras'])
    writeWhole(`${folder}/${name}.cjs`, readFileSync(siblingBundle(name)), 0o644);
  writeWhole(`${folder}/start.sh`, OWN, 0o644);
}
