// Kept folders on a small disk of their own.
import { expectPassed, expectStopped, finished, jobguard, step } from '../install/host-fixture.js';
import { until } from '../lab/lab.js';
import { installThrowaway, serviceOf, STORE, throwawayLab } from './fixture.js';

const OPTIONS = { keep: ['~/.npm', '~/.cargo', '~/.gradle', '~/cargo-home'], 'keep-limit': '5MB' };
const ADMINS = 'token = "admins"\n';

let lab;
let runner;
const of = (id) => ({ runner, context: { GITHUB_REPOSITORY_ID: String(id) } });
const root = async (script) => (await lab.root(script, { check: true })).stdout;
const doctor = async () => JSON.parse((await jobguard(lab, ['doctor', '--json'])).stdout).runners[0];
const fill = (megabytes) => `head -c ${megabytes}M /dev/zero >~/.npm/cache`;
const cached = async () =>
  (await root(`cd ${STORE}/*/keep/*.npm; ls -d */cache 2>/dev/null || true`)).match(/^\d+/gm) ?? [];

async function run(id, script) {
  const job = await finished(lab, { ...of(id), ...step(script) });
  expectPassed(job);
  return job.steps.step.log.trim();
}

beforeAll(async () => {
  lab = await throwawayLab();
  await root(`mkdir -p ${STORE}; mount -t tmpfs -o size=20m,nr_inodes=1000,mode=700 small ${STORE}`);
  runner = await serviceOf(lab, 'ci');
  await lab.writeFile('/home/ci/.cargo/credentials.toml', ADMINS, { owner: 'ci' });
  await installThrowaway(lab, runner, OPTIONS);
}, 120_000);
afterAll(() => lab.stop());

test("no login is saved, and the admin's own and the rest of the folder are still there", async () => {
  await run(
    1,
    `cd; echo 'token = "jobs"' | tee -a .cargo/credentials.toml cargo-home/credentials.toml
    echo signing.password=jobs >.gradle/gradle.properties; echo crate >.cargo/cache`,
  );
  expect(await root(`grep -rl -e jobs -e admins ${STORE} || true`)).toBe('');
  expect(await run(1, 'cat ~/.cargo/{credentials.toml,cache}; echo a=b >~/.gradle/gradle.properties')).toBe(
    `${ADMINS}crate`,
  );
});

test('a folder that was stored unmeasured, as by a crash or an earlier release, opens without its login', async () => {
  await root(`cd ${STORE}/*/keep; rm ../sizes; cd *.cargo/1; echo jobs >credentials; chown ci: credentials`);
  expect(await run(1, `ls ~/.cargo; cat ~/.gradle/gradle.properties; ${fill(2)}`)).toBe(
    'cache\ncredentials.toml\na=b',
  );
});

test('past the limit the least recently used goes, and doctor shows the rest', async () => {
  // Repository 1 has stored its 2 MB already.
  await run(2, fill(2));
  await run(1, 'test -e ~/.npm/cache');
  await run(3, fill(2));
  expect(await cached()).toEqual(['1', '3']);
  const { kept, state } = await doctor();
  expect(state).not.toBe('locked');
  expect(kept).toContainEqual(
    expect.objectContaining({ path: '/home/ci/.npm', repositoryId: '3', bytes: 2 << 20 }),
  );
  expect((await jobguard(lab, ['doctor'])).stdout).toMatch(/4\.2 MB of 5 MB[^]*\.npm +2\.1 MB +repository 3/);
});

test('one that is too large alone costs no other', async () => {
  await run(4, fill(6));
  expect(await cached()).toEqual(['1', '3']);
});

test("a job that needs the space gets it from other repositories' folders", async () => {
  const job = await lab.startJob({
    ...of(1),
    steps: [
      { run: 'head -c 15M /dev/zero >/tmp/large' },
      { hold: true },
      { run: 'head -c 2M /dev/zero >/tmp/more' },
    ],
  });
  await job.held();
  await until(async () => (await cached()).join() === '1');
  expectPassed(await job.finish());
});

test('a cache that takes every inode costs no later job', async () => {
  expect(await run(1, 'touch ~/.npm/{1..1100} 2>&1 | tail -1')).toContain('No space');
  expect(await run(1, 'touch /tmp/{1..100}; ls ~/.npm')).toBe('');
});

test('doctor calls the runner locked while something else fills the disk', async () => {
  await root(`rm -r ${STORE}/*/keep; touch ${STORE}/filler{1..1100} 2>/dev/null || true`);
  expectStopped(await finished(lab, { ...of(1), ...step() }), 'throwaway-unavailable');
  expect(await doctor()).toMatchObject({ state: 'locked' });
  await root(`rm ${STORE}/filler*`);
  expect((await doctor()).state).not.toBe('locked');
  await run(1, 'true');
});
