// The one style of call between programs: `{ version, id, call, value }` on a line, answered by `value` or `facts`.
import type { Duplex, Readable } from 'node:stream';
import type { Call, Message, Result, Serve } from './call.js';
import { FactError, factsOf, fault, refusal } from './errors.js';
import type { Finding } from './finding.js';

/** Raise it when a step and a supervisor of different releases would misread each other. */
export const PROTOCOL = 2;

/** The one finding that root sends whole, since a step of any release must be able to print it. */
const OUTDATED_STEP: Finding = {
  ...fault('host-outdated', "This step's jobguard is older than the runner's. Update the step's."),
  kind: 'unverified',
  title: "This step cannot work with the runner's jobguard",
  why: 'One would misread the other.',
  fix: "Give all of the job's jobguard steps the version that `sudo jobguard doctor --json` shows on the runner.",
};

/** A release that states no protocol has the first. */
export function assertProtocol(theirs = 1): void {
  if (theirs > PROTOCOL) throw new FactError([OUTDATED_STEP]);
  if (theirs < PROTOCOL)
    throw refusal("The runner's jobguard is older than this step's. Update the runner's.", 'host-outdated');
}

export const callLine = (call: string, value: unknown, id = 1): string =>
  asLine({ version: PROTOCOL, id, call, value });

export async function replyLine({ version, id, call = '', value }: Message, serve: Serve): Promise<string> {
  if (version !== PROTOCOL) return asLine({ version: PROTOCOL, id, findings: [OUTDATED_STEP] });
  try {
    return asLine({ version, id, value: await serve(call, value) });
  } catch (error) {
    return asLine({ version, id, facts: factsOf(error) });
  }
}

export function answerIn({ version, value, facts }: Message): unknown {
  assertProtocol(version);
  if (facts) throw new FactError(facts);
  return value;
}

/** Calls in both directions between the supervisor and one of its unprivileged children. */
export function openChannel<Theirs>(socket: Duplex, serve: Serve): Call<Theirs> {
  const waiting = new Map<number | undefined, (reply?: Message) => void>();
  let lastId = 0;
  onMessages(socket, (message: Message) => {
    if (message.call) void replyLine(message, serve).then((line) => socket.writable && socket.write(line));
    else waiting.get(message.id)?.(message);
  });
  socket.on('error', () => undefined).on('end', () => socket.destroy());
  socket.on('close', () => {
    for (const settle of waiting.values()) settle();
  });
  return async (call, value) => {
    const id = ++lastId;
    if (socket.writable) socket.write(callLine(call, value, id));
    const reply =
      socket.writable && (await new Promise<Message | undefined>((settle) => waiting.set(id, settle)));
    waiting.delete(id);
    if (!reply) throw new Error('the other process has ended');
    return answerIn(reply) as Result<Theirs[typeof call]>;
  };
}

/** Enough for a full list of endpoints, or a full report. */
const MAX_BYTES = 16 << 20;
const BYTES_PER_OBJECT = 32;

const asLine = (message: object): string => `${JSON.stringify(message)}\n`;

/** A line that is too long or not JSON destroys the stream. Other text, such as a PAM module's, only counts. */
export function onMessages(stream: Readable, take: (message: Message) => void, limit = MAX_BYTES): void {
  const mostObjects = Math.floor(limit / BYTES_PER_OBJECT);
  let parts: string[] = [];
  let length = 0;
  function endLine(): void {
    const line = parts.join('');
    parts = [];
    if (!line.startsWith('{') || stream.destroyed) return;
    length = 0;
    try {
      // An empty object takes three bytes on the wire, and twenty times that on the heap.
      if (line.split(/[{[]/, mostObjects + 2).length > mostObjects + 1) throw new RangeError();
      take(JSON.parse(line) as Message);
    } catch (error) {
      stream.destroy(new Error(error instanceof RangeError ? 'it has too many parts' : 'it is not JSON'));
    }
  }
  stream.setEncoding('utf8').on('end', endLine);
  stream.on('data', (text: string) => {
    for (const [index, part] of text.split('\n').entries()) {
      if (index > 0) endLine();
      parts.push(part);
      if ((length += part.length + Math.min(index, 1)) > limit)
        stream.destroy(new Error(`it is larger than ${limit} bytes`));
    }
  });
}

/** Takes the first message, and reads no further. */
export function readMessage(stream: Readable, limit = MAX_BYTES): Promise<Message> {
  return new Promise((resolve, reject) => {
    const take = (message: Message): void => {
      stream.removeAllListeners('data').pause();
      resolve(message);
    };
    onMessages(stream, take, limit);
    const end = (): void => {
      reject(new Error('it ended with no JSON message'));
    };
    stream.on('end', end).on('close', end).on('error', reject);
  });
}
