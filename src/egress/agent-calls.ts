// How the action reaches the agent: through sudo to start it, and through its socket after that.
import { spawn } from 'node:child_process';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { connect } from 'node:net';
import { asRoot, CLEAN_ENV } from '../host/programs.js';
import { siblingBundle } from './bundles.js';
import { readMessage } from './messages.js';
import { PROBE, type Plan, type Reply, type Request } from './protocol.js';
import { pathsOf } from './state.js';

const ANSWER_MS = 30_000;

export async function startAgent(plan: Plan): Promise<Reply> {
  const command = asRoot([process.execPath, '--max-semi-space-size=1', siblingBundle('agent')]);
  if (!command) throw new Error('the job is not root, and sudo is not installed');
  // Its own session and environment keep it out of the runner's clean-up of orphans.
  const agent = spawn(command[0], command.slice(1), { detached: true, env: CLEAN_ENV, cwd: '/' });
  const closed = once(agent, 'close').catch(() => undefined);
  let complaint = '';
  agent.stderr.setEncoding('utf8').on('data', (text: string) => (complaint += text));
  agent.stdin.on('error', () => undefined).end(`${JSON.stringify(plan)}\n`);
  const timer = setTimeout(() => agent.stdout.destroy(new Error('late')), ANSWER_MS);
  try {
    return (await readMessage(agent.stdout)) as Reply;
  } catch {
    if (agent.stdout.errored) throw new Error(`it gave no answer in ${ANSWER_MS / 1000} s`);
    await closed;
    throw new Error(complaint.trim().slice(0, 500) || 'it ended without an answer');
  } finally {
    clearTimeout(timer);
    agent.stdout.destroy();
    agent.stderr.destroy();
    agent.unref();
  }
}

export async function askAgent(id: string, request: Request): Promise<Reply> {
  const socket = connect(pathsOf(id).socket).setTimeout(ANSWER_MS, () => socket.destroy());
  socket.write(`${JSON.stringify(request)}\n`);
  try {
    return (await readMessage(socket)) as Reply;
  } finally {
    socket.destroy();
  }
}

/** Whether this process's packets meet the rules and reach the relay. The probe never leaves the machine. */
export async function isFiltered(): Promise<boolean> {
  const resolver = new Resolver({ timeout: 2000, tries: 3 });
  resolver.setServers([PROBE.address]);
  const answers = await resolver.resolveTxt(PROBE.name).catch(() => []);
  return answers.flat().includes(PROBE.answer);
}
