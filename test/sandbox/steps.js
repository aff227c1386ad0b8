// Shared by the sandbox's tests.
import { leftovers } from '../egress/guarded.js';
import { until } from '../lab/lab.js';

export const SANDBOX = '/var/lib/jobguard/sandbox';

export const guard = (inputs = { 'egress-policy': 'off' }) => ({
  id: 'guard',
  uses: 'jobguard',
  with: inputs,
});
export const plain = (id, run, more) => ({ id, run, ...more });
export const boxed = (id, flags, run, more) => ({
  id,
  run,
  shell: `${SANDBOX} ${flags.includes('{0}') ? flags : `${flags} {0}`}`,
  ...more,
});
export const failing = { 'continue-on-error': true };

/** What a step printed, without the launcher's lines. */
export const printed = (job, id) => (job.steps[id].log ?? '').replace(/^jobguard sandbox: .*\n/gm, '').trim();

/** As on a real machine, the layers then lie on the disk that they cover. The lab needs `disk`. */
export const layersOnDisk = (lab) =>
  lab.root('mkdir -p /home/store /var/lib/jobguard; mount --bind /home/store /var/lib/jobguard', {
    check: true,
  });

export function untilReleased(lab) {
  return until(async () => {
    const { stdout } = await lab.root(
      'ls /var/lib/jobguard/jobs || true; grep /var/lib/jobguard/jobs /proc/self/mountinfo',
    );
    return stdout === '' && (await leftovers(lab)).length === 0;
  });
}

/** Runs a job that must pass, and waits until the machine is as it was. */
export async function pass(lab, steps, more) {
  const job = await lab.runJob({ steps, ...more });
  if (job.conclusion !== 'success') throw new Error(`The job failed:\n${job.log}`);
  await untilReleased(lab);
  return job;
}

export const COMMIT = 'git add -A; git -c user.name=a -c user.email=a@example.com commit -qm one';

/** Writes a wheel with the module `tool`. */
export const WHEEL = `python3 - <<'END'
import zipfile
with zipfile.ZipFile('tool-1.0-py3-none-any.whl', 'w') as wheel:
    wheel.writestr('tool.py', 'print("tool ran")')
    wheel.writestr('tool-1.0.dist-info/METADATA', 'Metadata-Version: 2.1\\nName: tool\\nVersion: 1.0\\n')
    wheel.writestr('tool-1.0.dist-info/WHEEL', 'Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n')
    wheel.writestr('tool-1.0.dist-info/RECORD', '')
END`;
