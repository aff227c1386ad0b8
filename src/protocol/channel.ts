import type { Duplex } from 'node:stream';
import { FactError, messageOf, type Fact } from './errors.js';
import { asLine, onMessages } from './messages.js';

export type Calls<T> = { [Name in keyof T]: (argument: never) => unknown };
type Argument<Call> = Call extends (argument: infer Value) => unknown ? Value : never;
type Result<Call> = Call extends (argument: never) => infer Value ? Value : never;

export type Handlers<T> = {
  [Name in keyof T]: (argument: Argument<T[Name]>) => Result<T[Name]> | Promise<Result<T[Name]>>;
};
export type Call<T> = <Name extends keyof T & string>(
  name: Name,
  argument: Argument<T[Name]>,
) => Promise<Result<T[Name]>>;

interface Message {
  id: number;
  call?: string;
  value?: unknown;
  error?: string;
  findings?: Fact[];
}

/** Raise it when a step and a supervisor of different releases would misread each other. */
export const PROTOCOL = 2;

const ENDED = 'the other process has ended';

/** Calls in both directions between the supervisor and one of its unprivileged children. */
export function openChannel<Theirs extends Calls<Theirs>, Ours extends Calls<Ours>>(
  socket: Duplex,
  handlers: Handlers<Ours>,
): Call<Theirs> {
  const table = new Map(Object.entries<(argument: never) => unknown>(handlers));
  const waiting = new Map<number, (reply: Message) => void>();
  let lastId = 0;

  function send(message: Message): void {
    if (socket.writable) socket.write(asLine(message));
    else if (message.call) waiting.get(message.id)?.({ id: message.id, error: ENDED });
  }

  async function serve({ id, call = '', value }: Message): Promise<void> {
    try {
      send({ id, value: await table.get(call)?.(value as never) });
    } catch (error) {
      send({
        id,
        error: messageOf(error),
        ...(error instanceof FactError && { findings: error.facts }),
      });
    }
  }

  onMessages(socket, (received) => {
    const message = received as unknown as Message;
    if (message.call) void serve(message);
    else waiting.get(message.id)?.(message);
  });
  socket.on('error', () => undefined).on('end', () => socket.destroy());
  socket.on('close', () => {
    for (const [id, settle] of waiting) settle({ id, error: ENDED });
  });

  return (call, value) =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      waiting.set(id, (reply) => {
        waiting.delete(id);
        if (reply.error === undefined) resolve(reply.value as never);
        else reject(reply.findings ? new FactError(reply.findings) : new Error(reply.error));
      });
      send({ id, call, value });
    });
}
