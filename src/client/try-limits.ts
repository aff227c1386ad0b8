import { Resolver } from 'node:dns/promises';
import { PROBE } from '../endpoints/addresses.js';
import { canWrite, ownAccount } from '../host/account.js';
import { CONTAINER_SOCKETS } from '../host/docker.js';
import { isHosted, type Env } from '../host/env.js';
import { runAsRoot } from '../host/run.js';
import { findWorker } from '../host/worker.js';
import { verdictOf, type Finding } from '../protocol/finding.js';
import type { Account } from '../protocol/installed.js';
import type { Status } from '../protocol/requests.js';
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

/** Tries, as the job's user, what the limits should have closed, and says what root the job still has. */
async function tryLimits(
  { lockdown, policy, scope }: Status,
  env: Env,
  usedSudo: boolean,
): Promise<Finding[]> {
  if (policy !== 'off' && !(await isFiltered())) {
    const seen = `The rules were loaded in ${scope} scope, but a probe from this job did not meet them.`;
    return [egressFinding('egress-unverified', seen)];
  }
  const account = ownAccount();
  const open = engines(env, account);
  const hasSudo = lockdown === 'none' ? usedSudo : (await runAsRoot(['true'])).code === 0;
  const failed = [
    ...(lockdown !== 'none' && hasSudo ? ['sudo'] : []),
    ...(lockdown === 'sudo-and-containers' ? open : []),
  ];
  if (failed.length > 0)
    return [egressFinding('lockdown-failed', `The job can still use ${failed.join(' and ')}.`)];
  if (policy !== 'block') return [];
  const ways = account.uid === 0 ? ['root, as which it runs'] : [...(hasSudo ? ['sudo'] : []), ...open];
  return [
    ...(ways.length > 0
      ? [egressFinding('egress-root-retained', `The job can use ${ways.join(' and ')}.`)]
      : []),
    ...(scope === 'job' && open.length > 0
      ? [
          egressFinding(
            'egress-side-door',
            'A step can start containers of its own. Job scope filters only those on the network of `container:` and `services:`.',
          ),
        ]
      : []),
  ];
}

/** The job's user closes what it can itself, and then tries it all. */
export async function finishLimits(
  status: Status,
  env: Env,
  usedSudo: boolean,
  worker = findWorker(),
): Promise<Finding[]> {
  const findings = await tryLimits(status, env, usedSudo);
  if (status.lockdown !== 'sudo-and-containers' || !worker || verdictOf(findings) === 'fail') return findings;
  const open = await closeRunnerMemory(worker, isHosted(env));
  return [
    ...findings,
    ...open.map((seen) => egressFinding('lockdown-way-open', seen)),
    ...(isHosted(env) ? waysToRoot(ownAccount()) : []),
  ];
}
