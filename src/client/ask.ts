// What a step can ask of a running supervisor. None of it needs sudo.
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { inContainerJob } from '../host/env.js';
import { PACKAGE } from '../host/installed/layout.js';
import { PROTOCOL } from '../protocol/channel.js';
import { FindingError, type Finding } from '../protocol/finding.js';
import { CONTAINER_SOCKET } from '../protocol/installed.js';
import { asLine, readMessage } from '../protocol/messages.js';
import { pathsOf } from '../protocol/record.js';
import type { ControlRequest, Reply } from '../protocol/requests.js';
import { explained } from '../report/findings/facts.js';
import { hostFinding } from '../report/findings/host.js';

const ANSWER_MS = 30_000;
/** A supervisor that was killed is back sooner. */
const RESTART_S = 3;

async function askOnce(id: string, request: ControlRequest): Promise<Reply> {
  const { env } = process;
  const socket = connect(
    inContainerJob(env) ? `${env.RUNNER_TEMP ?? ''}/${CONTAINER_SOCKET}` : pathsOf(id).socket,
  );
  // The supervisor limits a sweep's time itself.
  if (request.type !== 'sweep') socket.setTimeout(ANSWER_MS, () => socket.destroy());
  socket.write(asLine(request));
  try {
    return (await readMessage(socket)) as unknown as Reply;
  } finally {
    socket.destroy();
  }
}

/** Each request can be made twice with no more effect than once. */
export async function askSupervisor(id: string, request: ControlRequest): Promise<Explained> {
  const deadline = process.uptime() + RESTART_S;
  for (;;) {
    try {
      return explainedReply(await askOnce(id, request));
    } catch (error) {
      if (process.uptime() > deadline) throw error;
      await sleep(50);
    }
  }
}

export type Explained = Omit<Reply, 'findings'> & { findings: Finding[] };

export const explainedReply = (reply: Reply): Explained => ({
  ...reply,
  findings: reply.findings.map(explained),
});

/** Names the side to update. A release that states no protocol has the first. */
export function assertSameProtocol(theirs = installedProtocol()): void {
  if (theirs === PROTOCOL) return;
  const fix =
    "Move this workflow's `uses:` to the version that `sudo jobguard doctor` shows on the runner, and give all of the job's jobguard steps that version.";
  throw new FindingError([
    theirs < PROTOCOL
      ? hostFinding('host-outdated', "The runner's jobguard is older than this step's. Update the runner's.")
      : hostFinding('host-outdated', "This step's jobguard is older than the runner's. Update the step's.", {
          fix,
        }),
  ]);
}

function installedProtocol(): number {
  return (JSON.parse(readFileSync(PACKAGE, 'utf8')) as { protocol?: number }).protocol ?? 1;
}
