import { startLab } from '../lab/lab.js';
import { boxed, guard, pass, plain, printed } from './steps.js';

let lab;
beforeAll(async () => (lab = await startLab({ sudo: true, hosted: true })));
afterAll(() => lab.stop());

const BUILD = `curl -sS https://allowed.example.com; /usr/local/bin/image-tool
  for folder in /usr/local/bin /usr/share/dotnet $RUNNER_TOOL_CACHE; do touch $folder/planted; done
  if curl -s https://other.example.com || getent hosts secret.cdn.example.com; then echo open; fi
  if resolvectl query secret.cdn.example.com >/dev/null 2>&1 || ls /tmp/dotnet-* 2>/dev/null; then echo socket; fi`;
const LOOK = 'find /usr/local/bin /usr/share/dotnet $RUNNER_TOOL_CACHE -name planted';

test('on the hosted image, before and after `lock`', async () => {
  const job = await pass(lab, [
    guard({ 'allowed-endpoints': 'allowed.example.com other.example.com' }),
    boxed('before', '--allow allowed.example.com', BUILD),
    { id: 'lock', uses: 'jobguard/lock', with: { 'allowed-endpoints': 'allowed.example.com' } },
    boxed('after', '', BUILD),
    boxed('inside', '', LOOK),
    plain('outside', LOOK),
  ]);
  for (const id of ['before', 'after'])
    expect(printed(job, id)).toBe('hello from allowed.example.com\npreinstalled');
  expect([printed(job, 'inside').split('\n').length, printed(job, 'outside')]).toEqual([3, '']);
  expect(await lab.world.arrivals({ name: 'secret.cdn.example.com' })).toEqual([]);
});

test('a step that `lock` has taken sudo from is told so, also after a sandboxed one with no filter', async () => {
  const job = await pass(lab, [
    guard({ 'egress-policy': 'off', 'disable-sudo-and-containers': 'false' }),
    boxed('first', '', 'true'),
    { id: 'lock', uses: 'jobguard/lock' },
    plain('root', 'sudo -n true || sleep 0.5'),
  ]);
  expect(job.steps.root.log).toContain('this step tried to use sudo');
});

test('`lock` narrows a step that is running', async () => {
  const call = 'curl -s https://other.example.com || echo closed';
  const wait = (test) => `until ${test} >/dev/null; do sleep 0.051; done`;
  const job = await pass(lab, [
    guard({ 'allowed-endpoints': 'allowed.example.com other.example.com' }),
    boxed('calls', '', `${call}; ${wait('ls | grep locked')}; ${call}`, { background: true }),
    plain('wait', 'until pgrep -fx "sleep 0.051"; do sleep 0.02; done'),
    { id: 'lock', uses: 'jobguard/lock', with: { 'allowed-endpoints': 'allowed.example.com' } },
    plain('go', 'touch locked'),
  ]);
  expect(printed(job, 'calls')).toBe('hello from other.example.com\nclosed');
});
