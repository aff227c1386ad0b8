// The wipe beside jobguard's other root processes, which it must not take for leftovers.
import { idle, install } from '../install/host-fixture.js';
import { startLab, until } from '../lab/lab.js';
import { commands, guard, leave, treeOf } from './wipe-fixture.js';

const RULES = {
  'egress-policy': 'block',
  wipe: 'workspace, siblings, tool-cache, credentials, processes, containers',
};
const LEAVE = `mkdir -p many/{1..24} ../../old/old "$RUNNER_TOOL_CACHE/node"; for folder in many/*; do touch $folder/{1..120}; done
  echo secret >~/.netrc; env -i setsid sleep 800 </dev/null &>/dev/null &`;
const CLEAN = `test -z "$(find . "$RUNNER_TOOL_CACHE" -mindepth 1)"; test ! -e ../../old; test ! -e ~/.netrc
  test -z "$(grep -lsa '^sleep.800' /proc/[0-9]*/cmdline)"; if curl -sS https://other.example.com; then exit 1; fi`;

let lab;

async function expectCleanJob(steps) {
  const job = await lab.runJob({ steps: [...steps, { run: CLEAN }, { run: LEAVE }] });
  expect(job.conclusion === 'success' ? 'success' : job.log).toBe('success');
  expect(job.log).not.toMatch(/\[wipe-(left|shared)\]/);
}

const trash = async () => (await lab.root(['ls', lab.runner.workFolder])).stdout.includes('trash');

beforeAll(async () => {
  lab = await startLab({ sudo: true });
});
afterAll(() => lab.stop());

test('with sudo and a filter, jobs in a row each start clean', async () => {
  await leave(lab, LEAVE);
  await expectCleanJob([guard(RULES)]);
  await expectCleanJob([guard(RULES)]);
  await until(async () => !(await trash()));
});

test('on an installed host they do without sudo or a step, and nothing stays after the last', async () => {
  await lab.setSudo(false);
  await install(lab, { rules: RULES });
  await expectCleanJob([]);
  await expectCleanJob([guard(RULES)]);
  await idle(lab);
  expect(await treeOf(lab, lab.runner.workspace())).toEqual([]);
  expect(await treeOf(lab, lab.runner.toolCache)).toEqual([]);
  expect(await lab.exists('/home/runner/.netrc')).toBe(false);
  expect(await commands(lab)).not.toContain('sleep 800');
  expect(await trash()).toBe(false);
});
