// The control sockets, to which only the job's user can connect. Each connection carries one call.
import { once } from 'node:events';
import { chmodSync, chownSync, fstatSync, rmSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { descend, openConfigured } from '../host/deletion/folder.js';
import type { Serve } from '../protocol/call.js';
import { readMessage, replyLine } from '../protocol/channel.js';
import { CONTAINER_SOCKET } from '../protocol/places.js';
import { tolerate, type Job } from './job.js';
import { at, withDescriptors } from './mounts.js';

const MAX_BYTES = 2 << 20;
const REQUEST_MS = 10_000;
/** So many requests are in memory. The others wait unread, so that a job's sandboxes can all ask at once. */
const MOST_SERVED = 8;
const MOST_WAITING = 64;

type Accept = (client: Socket) => unknown;

/** The job's user may be able to swap the name meanwhile (TOCTOU), so the mode and owner are set by descriptor. */
export async function listenFor(uid: number, path: string, accept?: Accept): Promise<Server> {
  rmSync(path, { force: true });
  const server = createServer({ pauseOnConnect: !!accept }, accept).listen(path);
  await once(server, 'listening');
  await withDescriptors((open) => {
    const socket = open(path);
    if (!fstatSync(socket).isSocket() || fstatSync(socket).nlink > 1)
      throw new Error('its socket was replaced');
    chmodSync(at(socket), 0o600);
    chownSync(at(socket), uid, 0);
  });
  return server;
}

async function answer(client: Socket, serve: Serve): Promise<void> {
  const closed = new Promise((resolve) => client.on('close', resolve));
  const timer = setTimeout(() => client.destroy(), REQUEST_MS);
  const request = await readMessage(client.resume(), MAX_BYTES).catch(() => undefined);
  clearTimeout(timer);
  // A client that hangs up still counts until its request is done, so that no queue can grow.
  const line = request ? await replyLine(request, serve) : '';
  client.setTimeout(REQUEST_MS, () => client.destroy()).end(line, () => client.destroy());
  await closed;
}

export async function serveControl(job: Job, step: Serve, container: Serve): Promise<Server> {
  const { record, paths } = job;
  const waiting: [Socket, Serve][] = [];
  let served = 0;
  const accept = (serve: Serve) => async (client: Socket) => {
    job.inOwnStep = true;
    client.on('error', () => undefined);
    if (waiting.length >= MOST_WAITING) return void client.destroy();
    waiting.push([client, serve]);
    if (served >= MOST_SERVED) return;
    served++;
    for (let next; (next = waiting.shift());) if (!next[0].destroyed) await answer(...next);
    served--;
  };
  // A step in the job's container sees nothing of the host but the work folder.
  await tolerate("listen in the job's RUNNER_TEMP", async () => {
    const work = record.runner && openConfigured(record.runner.workFolder, 'work folder', record.uid);
    const temp = work && descend(work, ['_temp']);
    if (!temp) return;
    const path = `${temp.handle}/${CONTAINER_SOCKET}`;
    await listenFor(record.uid, path, accept(container)).finally(temp.close.bind(temp));
  });
  return listenFor(record.uid, paths.socket, accept(step));
}
