// An installed runner without sudo, as a systemd service whose jobs are throwaway.
import { guard } from '../egress/guarded.js';
import { finished, idle } from '../install/host-fixture.js';
import { installThrowaway, serviceOf, throwawayLab } from '../throwaway/fixture.js';
import { CALLS, examplesServed, notUploaded } from './fixture.js';

let lab;
let runner;
beforeAll(async () => {
  lab = await throwawayLab();
  runner = await serviceOf(lab, 'builder', { real: true });
  await lab.writeFile(`${runner.workspace()}/left-before`, '', { owner: 'builder' });
  const rules = {
    'egress-policy': 'block',
    'allowed-endpoints': ['allowed.example.com', 'other.example.com'],
  };
  await installThrowaway(lab, runner, { rules });
});
afterAll(() => lab.stop());

const PLACES = '~ /tmp "$RUNNER_TOOL_CACHE" "$GITHUB_WORKSPACE"';
const MARK = { run: `for place in ${PLACES}; do touch "$place/left-by-a-job"; done` };
const found = (count) => ({
  run: `find ${PLACES} -maxdepth 1 -name 'left-*' | tee /dev/stderr | wc -l | grep -x ${count}`,
});

test("a fork's job starts no step", async () => {
  const steps = [{ uses: { pre: '' } }, { if: 'always()', run: CALLS }];
  const job = await finished(lab, { runner, scenario: 'fork-pull-request-target', steps });
  expect([job.conclusion, job.started, await examplesServed(lab)]).toEqual(['failure', ['hook:started'], []]);
  expect(job.log).toContain('[fork-refused]');
});

test.each(['cancel', 'kill'])('a job finds nothing of earlier ones, and ends by a %s', async (ending) => {
  const job = await lab.startJob({ runner, steps: [found(0), MARK, found(4), { hold: true }] });
  await job.held();
  expect((await job[ending]()).conclusion).toBe({ cancel: 'cancelled', kill: 'failure' }[ending]);
  await idle(lab);
});

test('so does the next, which is filtered, and whose step narrows the list but does not widen it', async () => {
  const calls = { run: `${CALLS}; curl -sS https://denied.example.com || true` };
  const job = await finished(lab, {
    runner,
    steps: [
      guard({ 'allowed-endpoints': 'allowed.example.com denied.example.com', 'on-failure': 'fail-step' }),
      { ...found(0), id: 'find', if: 'always()' },
      { ...calls, if: 'always()' },
    ],
  });
  expect([job.steps.find.log, notUploaded(job)]).toEqual(['0\n', []]);
  expect(await examplesServed(lab)).toEqual(['allowed.example.com']);
  expect([job.conclusion, job.log]).toEqual(['failure', expect.stringContaining('[policy-widened]')]);
});
