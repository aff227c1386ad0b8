// An admin's part in the lab: policies, the command line and the host's log.
import { until } from '../lab/lab.js';

export const HOOK = '/opt/jobguard/dist/hook-loader/index.js';
export const HELPER = '/opt/jobguard/helper';
export const COMMAND = '/usr/local/bin/jobguard';
export const LOG = '/var/log/jobguard/jobguard.jsonl';

/** Most of these tests need no filter. */
export const NO_FILTER = { 'egress-policy': 'off' };

export function policy(rules = NO_FILTER, tier = 'trusted') {
  return JSON.stringify({ version: 1, host: { tier }, tiers: { [tier]: rules } });
}

export function jobguard(lab, args, options) {
  return lab.root([lab.node, `${lab.repo}/dist/cli/index.js`, ...args], options);
}

export async function install(
  lab,
  { runner = lab.runner, rules, tier, text, args = [], check = true, apiUrl = lab.github.url } = {},
) {
  await lab.writeFile('/root/host.yml', text ?? policy(rules, tier));
  const usual = ['--runner-dir', runner.dir, '--policy', '/root/host.yml', '--api-url', apiUrl];
  const result = await jobguard(lab, ['install', ...usual, ...args], { check });
  await runner.restart();
  return result;
}

/** For a test that is not about `install`. The hook reads the policy for each job. */
export function setPolicy(lab, rules, text = policy(rules)) {
  const id = lab.runner.dir.split('/').filter(Boolean).join('+');
  return lab.writeFile(`/etc/jobguard/runners/${id}/policy.yml`, text);
}

export async function runnerOf(lab, user, options) {
  await lab.root(`id ${user} || useradd --create-home ${user}`, { check: true });
  return lab.addRunner({ name: `runner-of-${user}`, user, ...options });
}

export async function hostLog(lab) {
  const lines = (await lab.readFile(LOG)).trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** Waits for the clean-up after the last job. */
export function idle(lab) {
  return until(
    async () =>
      !(await lab.processes()).some(({ command }) => /\/opt\/jobguard\/|^jobguard-| resume \d/.test(command)),
  );
}

export async function finished(lab, job) {
  const result = await lab.runJob(job);
  await idle(lab);
  return result;
}

export const step = (run = 'true') => ({ steps: [{ id: 'step', run }] });

/** Shows the job's log when the job did not pass. */
export function expectPassed(job) {
  expect(job.conclusion === 'success' ? 'success' : job.log).toBe('success');
}

export function expectStopped(job, text) {
  expect(job.annotations.map(({ title, message }) => `${title}\n${message}`).join('\n')).toContain(text);
  expect(job).toMatchObject({ started: ['hook:started'], conclusion: 'failure', shutdown: true });
}
