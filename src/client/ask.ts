// What a step can ask of its job's supervisor. None of it needs sudo.
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { inContainerJob } from '../host/env.js';
import type { Call, Message } from '../protocol/call.js';
import { answerIn, callLine, readMessage } from '../protocol/channel.js';
import { FactError, messageOf, refusal } from '../protocol/errors.js';
import { CONTAINER_SOCKET, pathsOf } from '../protocol/places.js';
import type { StepCalls } from '../protocol/supervisor.js';

const ANSWER_MS = 30_000;
/** These may wait for each other. The supervisor limits a sweep's time itself. */
const SLOW_MS: Partial<Record<keyof StepCalls, number>> = {
  sandbox: 300_000,
  'sandbox-end': 300_000,
  sweep: 0,
};
/** A supervisor that was killed is back sooner. */
const RESTART_S = 3;

async function askOnce(id: string, call: keyof StepCalls, value: unknown): Promise<Message> {
  const { env } = process;
  const socket = connect(
    inContainerJob(env) ? `${env.RUNNER_TEMP ?? ''}/${CONTAINER_SOCKET}` : pathsOf(id).socket,
  );
  socket.setTimeout(SLOW_MS[call] ?? ANSWER_MS, () => {
    socket.destroy(refusal('The supervisor gave no answer in time.', 'egress-agent-lost'));
  });
  socket.write(callLine(call, value));
  return readMessage(socket).finally(() => socket.destroy());
}

export function supervisorOf(id: string): Call<StepCalls> {
  return async (call, value) => {
    for (let deadline; ;) {
      try {
        return answerIn(await askOnce(id, call, value)) as never;
      } catch (error) {
        if (error instanceof FactError) throw error;
        if (process.uptime() > (deadline ??= process.uptime() + RESTART_S))
          throw refusal(`The supervisor does not answer: ${messageOf(error)}.`, 'egress-agent-lost');
        await sleep(50);
      }
    }
  };
}
