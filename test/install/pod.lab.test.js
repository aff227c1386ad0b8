// The ARC example, as far as the lab can stand in for a pod: root has few capabilities, and cgroups are read-only.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { startLab } from '../lab/lab.js';
import { expectPassed, expectStopped, finished, HELPER, install, step } from './host-fixture.js';

const CONTAINER_DEFAULTS =
  'AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE NET_RAW SETFCAP SETGID SETPCAP SETUID SYS_CHROOT';
const values = parse(readFileSync(new URL('../../examples/arc/values.yml', import.meta.url), 'utf8'));
const { add, drop } = values.template.spec.containers[0].securityContext.capabilities;
const GRANTED = [...CONTAINER_DEFAULTS.split(' '), ...add].filter((name) => !drop.includes(name));

let lab;
let helper;
beforeAll(async () => {
  lab = await startLab();
  await install(lab, { rules: { 'egress-scope': 'machine', 'allowed-endpoints': ['allowed.example.com'] } });
  // The listener starts with the first job, in a cgroup that the lab makes for it.
  await finished(lab, step());
  await lab.root('mount -o remount,bind,ro /sys/fs/cgroup', { check: true });
  helper = await lab.readFile(HELPER);
});
afterAll(() => lab.stop());

function limitRootTo(capabilities) {
  const set = ['-all', ...capabilities.map((name) => `+${name.toLowerCase()}`)].join();
  const limited = helper.replace('\nexec ', `\nexec /usr/bin/setpriv --bounding-set=${set} `);
  return lab.writeFile(HELPER, limited, { mode: 0o755 });
}

test("with the example's capabilities, a guarded job is filtered and passes", async () => {
  await limitRootTo(GRANTED);
  const run = 'curl -sS -m 20 https://denied.example.com || curl -sS -m 20 https://allowed.example.com';
  expectPassed(await finished(lab, { steps: [{ uses: 'jobguard' }, { run }] }));
  const arrivals = await lab.world.arrivals({ kind: 'http' });
  expect(arrivals.map(({ name }) => name)).toEqual(['allowed.example.com']);
});

test('without SYS_PTRACE root cannot see the worker, and the refusal says so', async () => {
  await limitRootTo(GRANTED.filter((name) => name !== 'SYS_PTRACE'));
  expectStopped(await finished(lab, step()), 'SYS_PTRACE');
});
