// The built action, hook and `explain` agree on bots, triage and `forks: no-code`. honest.test.js has the detail.
import { guard } from '../egress/guarded.js';
import { finished, idle, install, jobguard, setPolicy } from '../install/host-fixture.js';
import { PEOPLE, scenario, TOKEN } from '../lab/events.js';
import { startLab } from '../lab/lab.js';

const pushedBy = (who) => ({
  sender: 'app',
  github: { activity: [{ ref: 'refs/heads/feature', actor: PEOPLE[who] }] },
});
const byTriager = (action) => ({ sender: 'triager', author: 'writer', event: { action } });
const noCode = (list) => ({ forks: 'no-code', 'allowed-endpoints': [list] });
const ROLES = ['--role', 'triager=triage', '--role', 'writer=write', '--role', 'outsider=none'];

let lab, hosted;
beforeAll(async () => {
  lab = await startLab({ sudo: true });
  hosted = await lab.addRunner({ name: 'hosted', hosted: true });
  await lab.writeFile('/root/token', TOKEN);
  await install(lab, { args: ['--token-file', '/root/token'] });
});
afterAll(() => lab.stop());

test.each([
  [
    'a bot that pushed its branch',
    true,
    'pull-request',
    pushedBy('app'),
    {},
    ['--pushed-by', PEOPLE.app.login],
  ],
  ['a bot that did not', false, 'pull-request', pushedBy('writer'), {}, ['--pushed-by', 'writer']],
  ["a triager's label", true, 'pull-request', byTriager('labeled'), {}, []],
  ["a triager's edit", false, 'pull-request', byTriager('edited'), {}, []],
  ["a fork's event with the API alone", true, 'fork-pull-request-target', {}, noCode('@github-api'), []],
  ["a fork's event with git", false, 'fork-pull-request-target', {}, noCode('@github'), []],
])('%s passes: %s', async (_, passes, name, more, rules, facts) => {
  const inputs = Object.entries(rules).map(([input, value]) => [input, String(value)]);
  const event = scenario(name, { hosted: true, ...more });
  const action = await lab.runJob({
    runner: hosted,
    scenario: event,
    steps: [guard(Object.fromEntries(inputs))],
  });
  await idle(lab);
  // The default lockdown refuses a job beside another runner of its user.
  await hosted.stop();

  const tier = rules.forks ? 'untrusted' : 'trusted';
  const text = JSON.stringify({ version: 1, host: { tier }, tiers: { trusted: rules, untrusted: rules } });
  await setPolicy(lab, rules, text);
  const hook = await finished(lab, { scenario: scenario(name, more), steps: [{ run: 'true' }] });

  await lab.writeFile('/root/event.json', JSON.stringify(event.event));
  const given = inputs.flatMap((pair) => ['--input', pair.join('=')]);
  const explained = await jobguard(lab, [
    'explain',
    event.env.GITHUB_EVENT_NAME,
    '/root/event.json',
    ...ROLES,
    ...facts,
    ...given,
  ]);
  const conclusion = passes ? 'success' : 'failure';
  expect([action.conclusion, hook.conclusion, explained.code]).toEqual([
    conclusion,
    conclusion,
    passes ? 0 : 1,
  ]);
  if (!passes)
    for (const log of [action.log, hook.log, explained.stdout]) expect(log).toMatch(/(actor|fork)-refused/);
});

test.each([
  ['push', { 'trust-tier': 'privileged' }, 'none'],
  ['fork-pull-request-target', { forks: 'allow', 'allowed-actors': '*' }, 'read'],
])('under %s with %j, the built guard advises the cache mode %s', async (name, inputs, advice) => {
  const event = scenario(name, { hosted: true, env: { ACTIONS_CACHE_MODE: 'write' } });
  const { log } = await lab.runJob({ runner: hosted, scenario: event, steps: [guard(inputs)] });
  await idle(lab);
  expect(log).toContain(`cache-mode: ${advice}`);
});
