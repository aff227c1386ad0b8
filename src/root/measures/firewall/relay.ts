// The supervisor's hold on the relay, which reads the job's DNS, SNI and HTTP without privileges.
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Child } from '../../../host/child.js';
import { isAlive, sendSignal } from '../../../host/proc.js';
import { openChannel, type Serve } from '../../../protocol/channel.js';
import type { ProcessId } from '../../../protocol/order.js';
import { RELAY_UID } from '../../../protocol/places.js';
import type { RelayCalls } from '../../../protocol/relay.js';
import { listenFor } from '../../control.js';

const RECONNECT_MS = 1000;

export type RunningRelay = Pick<Child<RelayCalls>, 'ask' | 'ended'>;

/** The relay outlives a supervisor, with its connections and the addresses that it has learnt, and calls the next. */
export async function adoptRelay(
  relay: ProcessId | undefined,
  path: string,
  serve: Serve,
): Promise<RunningRelay | undefined> {
  if (!relay || !isAlive(relay)) return undefined;
  const server = await listenFor(RELAY_UID, path);
  const [socket] = (await once(server, 'connection', { signal: AbortSignal.timeout(RECONNECT_MS) }).catch(
    () => [],
  )) as Socket[];
  server.close();
  if (socket)
    return { ask: openChannel(socket, serve), ended: new Promise((resolve) => socket.on('close', resolve)) };
  await endRelay(relay);
  return undefined;
}

export async function endRelay(relay: ProcessId | undefined): Promise<void> {
  while (relay && isAlive(relay) && sendSignal(relay.pid, 'SIGKILL')) await sleep(2);
}
