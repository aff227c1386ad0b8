// A child's end of its channel to the supervisor.
import { ftruncateSync, readFileSync, writeFileSync } from 'node:fs';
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

/** A note is a file that root holds for its children, unread, and hands over as a descriptor. A crash can tear it. */
export function readNote(descriptor: number): unknown {
  const text = readFileSync(descriptor, 'utf8');
  return text.endsWith('\n') ? JSON.parse(text) : undefined;
}

export function writeNote(descriptor: number, value?: object): void {
  ftruncateSync(descriptor);
  if (value) writeFileSync(descriptor, `${JSON.stringify(value)}\n`);
}
