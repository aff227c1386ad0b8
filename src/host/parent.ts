// A child's end of its channel to the supervisor.
import { Socket } from 'node:net';
import type { Call, Handlers, Serve } from '../protocol/call.js';
import { openChannel } from '../protocol/channel.js';

export function parentSocket(name: string): Socket {
  process.title = `jobguard-${name}`;
  return new Socket({ fd: 3 });
}

/** The caller is root, so nothing is validated. */
export function serving<Calls>(handlers: Handlers<Calls>): Serve {
  return (call, value) => handlers[call as keyof Calls](value as never);
}

/** For a child that ends with its supervisor. */
export function serveParent<Ours, Theirs = object>(name: string, handlers: Handlers<Ours>): Call<Theirs> {
  return openChannel(
    parentSocket(name).on('close', () => process.exit()),
    serving(handlers),
  );
}
