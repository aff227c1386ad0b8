// The control socket. Only the job's user can connect, and protocol/requests.ts lists all that it can ask.
import { once } from 'node:events';
import { chmodSync, chownSync, rmSync } from 'node:fs';
import { createServer, Socket, type Server } from 'node:net';
import { FactError, failureOf, fault, messageOf, type Fact } from '../protocol/errors.js';
import { asLine, readMessage } from '../protocol/messages.js';
import { MAX_REQUEST_BYTES, type ControlRequest, type Reply } from '../protocol/requests.js';
import { readRequest } from '../protocol/validate.js';
import { listenInTemp } from './container-socket.js';
import type { Job } from './job.js';

const MOST_WAITING = 8;
const REQUEST_MS = 10_000;
/** Neither deletes nor mounts anything: a container or a sandbox may be all that the caller can see. */
const FROM_CONTAINER = ['report', 'narrow', 'wipe-at-end'];

export function failure(error: unknown): Fact[] {
  if (error instanceof FactError) return error.facts;
  return [fault('egress-unavailable', `The supervisor failed: ${messageOf(error)}.`)];
}

/** Only `uid` can connect. The folder is root's, so nobody else can put a socket there. */
export async function listenFor(
  uid: number,
  path: string,
  accept: (client: Socket) => void,
): Promise<Server> {
  rmSync(path, { force: true });
  const server = createServer(accept).listen(path);
  await once(server, 'listening');
  chmodSync(path, 0o600);
  chownSync(path, uid, 0);
  return server;
}

export async function serveControl(
  { record, paths }: Job,
  answer: (request: ControlRequest) => Promise<Reply>,
): Promise<Server> {
  // A client that hangs up still counts until its request is done, so that no queue can grow.
  let waiting = 0;
  async function serve(client: Socket, types?: string[]): Promise<void> {
    const timer = setTimeout(() => client.destroy(), REQUEST_MS);
    const reply = await readMessage(client, MAX_REQUEST_BYTES)
      .finally(() => {
        clearTimeout(timer);
      })
      .then(readRequest)
      .then((request) => {
        if (types?.includes(request.type) === false) throw new Error('that cannot be asked on this socket');
        return answer(request);
      })
      .catch((error: unknown): Reply => ({ findings: failure(error) }));
    if (client.destroyed) return;
    const closed = new Promise((resolve) => client.on('close', resolve));
    client.setTimeout(REQUEST_MS, () => client.destroy()).write(asLine(reply));
    client.destroySoon();
    await closed;
  }
  const accept =
    (types?: string[]) =>
    (client: Socket): void => {
      client.on('error', () => undefined);
      if (waiting >= MOST_WAITING) return void client.destroy();
      waiting++;
      void serve(client, types).finally(() => waiting--);
    };
  // Without it, a step in the job's container says that it cannot filter.
  await failureOf(() => listenInTemp(record, accept(FROM_CONTAINER)));
  return listenFor(record.uid, paths.socket, accept());
}
