// The hook and the guards of one job each rewrite the manifests, on GitHub's own runner.
import { expectPassed, finished, hostLog, install } from '../install/host-fixture.js';
import { startLab } from '../lab/lab.js';
import { composite } from '../real-runner/fixture.js';
import { bash, guardWith, javascript, TOKEN_INPUT } from './models.js';

const TELLS = bash(`echo "::set-output name=has::\${INPUT_TOKEN:+token} $(test -e ~/private && echo home)"`);
const MODEL = javascript({ inputs: TOKEN_INPUT, main: TELLS });
const actions = { 'example-org/a': MODEL, 'example-org/b': MODEL, 'actions/c': MODEL };
const STEPS = [
  ...Object.keys(actions).map((name) => ({ id: name.at(-1), uses: `${name}@v1` })),
  { id: 'change', run: 'if touch $RUNNER_TEMP/../_actions/example-org/a/v1/action.yml; then exit 1; fi' },
];
const LINES = ['example-org/a --token', 'example-org/b --token'];

let lab;
beforeAll(async () => {
  lab = await startLab({ sudo: true, real: true });
  await lab.writeFile('/home/runner/private', '', { owner: 'runner' });
});
afterAll(() => lab.stop());

async function run(guards, more) {
  const job = await finished(lab, { actions, steps: [...guards, ...STEPS], ...more });
  expectPassed(job);
  return { ...job, has: ['a', 'b', 'c'].map((id) => job.outputs[id].has.trim()) };
}

test('a second guard can only take grants away', async () => {
  const own = { 'runner-labels': '*' };
  const second = { ...guardWith(['example-org/a --trusted', 'actions/c'], own), id: 'second' };
  const without = { ...guardWith('false', own), id: 'without' };
  expect((await run([without, guardWith(LINES, own), second])).has).toEqual(['token', '', '']);
});

test('a guard inside a composite works, and a download that is a link into a shared cache is copied first', async () => {
  // This version of the runner makes no such link, so an earlier `pre` does.
  const link = `cd $RUNNER_TEMP/../_actions/example-org/a; mv v1 ~/shared; ln -s ~/shared v1; rm v1.completed`;
  const first = { id: 'link', uses: 'actions/link@v1' };
  const job = await run([first, { id: 'wrapped', uses: 'example-org/wrap@v1' }], {
    actions: {
      ...actions,
      ...composite({ 'sandbox-actions': 'true', 'runner-labels': '*' }, 'true'),
      'actions/link': javascript({ pre: bash(link), main: '' }),
    },
  });
  expect(job.has).toEqual(['', '', 'token home']);
  expect(await lab.readFile('/home/runner/shared/action.yml')).toContain('main: main.cjs');
});

describe("in a runner's policy", () => {
  beforeAll(() => install(lab, { rules: { 'egress-policy': 'off', 'sandbox-actions': LINES } }));

  test('the hook sandboxes the actions of a job that has no guard', async () => {
    const job = await run([]);
    expect(job.has).toEqual(['token', 'token', 'token home']);
    expect(job.steps['hook:completed'].log).toContain(
      'example-org/a was granted --token, and called nothing',
    );
  });

  test('the hook admits a job that uses no action, and leaves it no place for a download', async () => {
    const run = 'cd $RUNNER_TEMP/../_actions; if mkdir late; then exit 1; fi';
    expectPassed(await finished(lab, { steps: [{ id: 'only', run }] }));
  });

  test('a guard after the hook narrows its lines', async () => {
    expect((await run([guardWith(['example-org/a --token', 'actions/c --token'])])).has).toEqual([
      'token',
      '',
      'token',
    ]);
  });

  test('the hook stops a job with a Docker action before its image is built', async () => {
    const job = await finished(lab, {
      actions: { 'example-org/image': { Dockerfile: 'FROM busybox\n' } },
      steps: [{ uses: 'example-org/image@v1' }, { uses: 'docker://busybox:1' }],
    });
    expect(job.started).toEqual(['hook:started']);
    expect(job.log).toContain('`example-org/image --trusted`');
    expect(job.log).toContain('`docker://busybox --trusted`');
    const ends = (await hostLog(lab)).filter(({ type }) => type === 'clean-up');
    expect(ends.map(({ stopped }) => stopped).slice(-2)).toEqual([undefined, true]);
  });
});
