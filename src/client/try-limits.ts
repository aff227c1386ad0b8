import { Resolver } from 'node:dns/promises';
import { existsSync } from 'node:fs';
import { canWrite, ownAccount } from '../host/account.js';
import { CONTAINER_SOCKETS } from '../host/docker.js';
import { isHosted, type Env } from '../host/env.js';
import { runProgram } from '../host/programs.js';
import { runAsRoot } from '../host/run.js';
import { findWorker } from '../host/worker.js';
import { verdictOf, type Finding } from '../protocol/finding.js';
import type { Account } from '../protocol/installed.js';
import { PROBE } from '../protocol/places.js';
import type { Status } from '../protocol/supervisor.js';
import { egressFinding } from '../report/findings/egress.js';
import { closeRunnerMemory } from './runner-memory.js';
import { waysToRoot } from './ways-to-root.js';

/** The container engines that the job can drive. */
function engines(env: Env, account: Account): string[] {
  const [, scheme, path = ''] = /^(\w+):\/\/(.*)/.exec(env.DOCKER_HOST ?? '') ?? [];
  const sockets = [...new Set([...CONTAINER_SOCKETS, path])].filter((socket) => canWrite(account, socket));
  return scheme && scheme !== 'unix' ? [...sockets, 'the engine that DOCKER_HOST names'] : sockets;
}

/** Whether this process's packets meet the rules and reach the relay. The probe never leaves the machine. */
export async function isFiltered(servers: string[] = [PROBE.address]): Promise<boolean> {
  const resolver = new Resolver({ timeout: 2000, tries: 3 });
  resolver.setServers(servers);
  const answers = await resolver.resolveTxt(PROBE.name).catch(() => []);
  return answers.flat().includes(PROBE.answer);
}

/** Each starts the user's programs in a cgroup of its own, outside a filter in job scope. */
async function schedulers({ uid }: Account): Promise<string[]> {
  const doors = existsSync(`/run/user/${uid}/systemd/private`)
    ? ["The user's systemd manager can start programs outside the job's cgroup."]
    : [];
  for (const [name, client] of Object.entries({ cron: 'crontab', at: 'at' })) {
    const answer = existsSync(`/run/${name}d.pid`) && (await runProgram(client, ['-l']));
    if (answer && answer.code >= 0 && !/not allowed|permission/i.test(answer.stderr))
      doors.push(
        `${name} can start programs outside the job's cgroup, unless /etc/${name}.deny names the runner's user.`,
      );
  }
  return doors;
}

/** Tries, as the job's user, what the limits should have closed, and says what root the job still has. */
async function tryLimits(
  { lockdown, policy, scope }: Status,
  env: Env,
  usedSudo: boolean,
): Promise<Finding[]> {
  const [filtered, hasSudo] = await Promise.all([
    policy === 'off' || isFiltered(),
    lockdown === 'none' ? usedSudo : runAsRoot(['true']).then(({ code }) => code === 0),
  ]);
  if (!filtered) {
    const seen = `The rules were loaded in ${scope} scope, but a probe from this job did not meet them.`;
    return [egressFinding('egress-unverified', seen)];
  }
  const account = ownAccount();
  const open = engines(env, account);
  const failed = [
    ...(lockdown !== 'none' && hasSudo ? ['sudo'] : []),
    ...(lockdown === 'sudo-and-containers' ? open : []),
  ];
  if (failed.length > 0)
    return [egressFinding('lockdown-failed', `The job can still use ${failed.join(' and ')}.`)];
  if (policy !== 'block') return [];
  const ways = account.uid === 0 ? ['root, as which it runs'] : [...(hasSudo ? ['sudo'] : []), ...open];
  const doors = scope === 'job' ? await schedulers(account) : [];
  if (scope === 'job' && open.length > 0)
    doors.push(
      'A step can start containers of its own. Job scope filters only those on the network of `container:` and `services:`.',
    );
  return [
    ...(ways.length > 0
      ? [egressFinding('egress-root-retained', `The job can use ${ways.join(' and ')}.`)]
      : []),
    ...doors.map((seen) => egressFinding('egress-side-door', seen)),
  ];
}

/** The job's user closes what it can itself, and then tries it all. */
export async function finishLimits(
  status: Status,
  env: Env,
  usedSudo: boolean,
  worker = findWorker(),
): Promise<Finding[]> {
  if (status.lockdown !== 'sudo-and-containers' || !worker) return tryLimits(status, env, usedSudo);
  const trying = Promise.all([tryLimits(status, env, usedSudo), closeRunnerMemory(worker, isHosted(env))]);
  const ways = isHosted(env) ? waysToRoot(ownAccount()) : [];
  const [findings, open] = await trying;
  if (verdictOf(findings) === 'fail') return findings;
  return [...findings, ...open.map((seen) => egressFinding('lockdown-way-open', seen)), ...ways];
}
