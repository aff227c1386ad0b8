// Calls in both directions between two processes, as JSON messages.
import { createInterface } from 'node:readline';

export function createChannel(send, handlers = {}) {
  const pending = new Map();
  let nextId = 1;
  let closed;

  async function answer({ id, method, args }) {
    try {
      const result = await handlers[method](...args);
      if (id) send({ id, result });
    } catch (error) {
      if (!id) throw error;
      send({ id, error: error.message });
    }
  }

  return {
    call(method, ...args) {
      if (closed) return Promise.reject(new Error(closed));
      const id = nextId++;
      const failure = new Error();
      send({ id, method, args });
      return new Promise((resolve, reject) => pending.set(id, { resolve, reject, failure }));
    },
    notify(method, ...args) {
      if (!closed) send({ method, args });
    },
    receive(message) {
      if (message.method) return void answer(message);
      const { resolve, reject, failure } = pending.get(message.id);
      pending.delete(message.id);
      if ('error' in message) reject(Object.assign(failure, { message: message.error }));
      else resolve(message.result);
    },
    close(reason) {
      closed = reason;
      for (const { reject, failure } of pending.values()) reject(Object.assign(failure, { message: reason }));
      pending.clear();
    },
  };
}

export const asLine = (message) => `${JSON.stringify(message)}\n`;

export function readMessages(stream, receive) {
  return createInterface({ input: stream }).on('line', (line) => receive(JSON.parse(line)));
}

/** Serves `handlers` on standard input and output, and exits when the other side goes away. */
export function serveStdio(handlers) {
  const channel = createChannel((message) => process.stdout.write(asLine(message)), handlers);
  readMessages(process.stdin, channel.receive).on('close', () => process.exit(0));
  process.stdout.on('error', () => process.exit(0));
  return channel;
}
