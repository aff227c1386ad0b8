// The README's workflows and the runner's policy, as written, on the hosted profile. Only the checkout is a stand-in.
// A last step waits for the machine's own calls, which must be blocked and must not stop the job.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { rows, served, untilClean } from '../egress/guarded.js';
import { expectPassed, finished, install, jobguard, runnerOf } from '../install/host-fixture.js';
import { scenario } from '../lab/events.js';
import { startLab } from '../lab/lab.js';

function examplesOf(page) {
  const markdown = readFileSync(new URL(`../../${page}`, import.meta.url), 'utf8');
  return [...markdown.matchAll(/^```yaml\n([^]*?)^```/gm)].map(([, text]) => ({ text, ...parse(text) }));
}
const workflows = examplesOf('README.md');
/** It lasts for a whole round of the machine's agent, which writes that file before its calls. */
const SCRIPT = `for _ in 1 2; do
  mark=$(mktemp)
  until [ /run/agent.out -nt "$mark" ]; do sleep 0.05; done
done
curl -sS https://packages.example.com`;
const BUILD = 'bash /srv/build';
const MAKEFILE = 'dist: ; mkdir dist; tar -cf dist/app.tar Makefile\n';
const CHECKOUT = 'git clone -q https://github.com/example.git .; cp /srv/Makefile .';

let lab, sha;
beforeAll(async () => {
  lab = await startLab({ hosted: true });
  await lab.world.setDns('packages.example.com', { A: ['203.0.113.13'] });
  await lab.writeFile('/srv/Makefile', MAKEFILE);
  await lab.writeFile('/srv/build', SCRIPT);
  [sha] = (await lab.user('git ls-remote https://github.com/example.git HEAD')).stdout.split('\t');
});
afterAll(() => lab.stop());
beforeEach(() => lab.world.clear());
afterEach(() => untilClean(lab));

function inLab({ uses, with: inputs = {}, ...step }) {
  // The stand-in has no `secrets`.
  if (!uses) return { ...step, env: step.env && { TOKEN: 'marker-123456' } };
  if (uses.startsWith('actions/checkout@')) return { run: CHECKOUT };
  const texts = Object.entries(inputs).map(([name, value]) => [name, String(value)]);
  return { ...step, uses: /jobguard[^@]*/.exec(uses)[0], with: Object.fromEntries(texts) };
}

test.each(workflows.map((example) => [example.name ?? 'the first', example]))('%s', async (_, example) => {
  const [job = example] = Object.values(example.jobs ?? {});
  const event = example.on?.release ? 'release' : 'push';
  const result = await lab.runJob({
    scenario: scenario(event, { hosted: true, env: { GITHUB_SHA: sha } }),
    steps: [...job.steps.map(inLab), { run: BUILD }],
  });
  expectPassed(result);
  expect(await served(lab)).toContain('packages.example.com');
  expect(rows(result, { outcome: 'blocked', machine: true })).not.toEqual([]);
});

test('the policy for a shared runner', async () => {
  const [policy] = examplesOf('docs/self-hosted.md');
  const runner = await runnerOf(lab, 'builder');
  for (const folder of ['/opt', '/usr/local/bin']) {
    const refusal = await install(lab, { runner, text: policy.text, check: false });
    await lab.root(new RegExp(`Run: (.*chmod go-w ${folder})`).exec(refusal.stderr)[1], { check: true });
  }
  await install(lab, { runner, text: policy.text });
  const run = `${BUILD}; ! curl -s https://other.example.com`;
  expectPassed(await finished(lab, { runner, steps: [{ run }] }));
  expect((await served(lab)).filter((name) => !name.startsWith('motd'))).toEqual(['packages.example.com']);
  expect((await jobguard(lab, ['doctor'])).stdout).toContain(runner.dir);
  await jobguard(lab, ['uninstall', '--runner-dir', runner.dir], { check: true });
});

test('a container without NET_ADMIN, as ubuntu-slim is, is refused for that reason', async () => {
  const runner = await runnerOf(lab, 'slim', { hosted: true, without: 'net_admin' });
  const run = (inputs) => lab.runJob({ runner, steps: [{ uses: 'jobguard', with: inputs }] });
  await lab.writeFile('/etc/sudoers.d/slim', 'slim ALL=(ALL) NOPASSWD:ALL\n', { mode: 0o440 });
  const refused = await run({});
  expect(refused.conclusion).toBe('failure');
  expect(refused.log).toMatch(/without the capability NET_ADMIN, as `ubuntu-slim` is[^]*`ubuntu-latest`/);
  expectPassed(await run({ 'egress-policy': 'off' }));
});
