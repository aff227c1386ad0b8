// The one style of call between programs: `{ version, id, call, value }` on a line, answered by `value` or `facts`.
import type { Duplex } from 'node:stream';
import { FactError, factsOf, fault, refusal, type Fact } from './errors.js';
import type { Finding } from './finding.js';
import { asLine, onMessages } from './messages.js';

/** Raise it when a step and a supervisor of different releases would misread each other. */
export const PROTOCOL = 2;

export type Argument<Call> = Call extends (argument: infer Value) => unknown ? Value : never;
type Result<Call> = Call extends (argument: never) => infer Value ? Value : never;

export type Handlers<T> = {
  [Name in keyof T]: (argument: Argument<T[Name]>) => Result<T[Name]> | Promise<Result<T[Name]>>;
};
export type Call<T> = <Name extends keyof T & string>(
  name: Name,
  argument: Argument<T[Name]>,
) => Promise<Result<T[Name]>>;
export type Serve = (call: string, value: unknown) => unknown;

export interface Message {
  version?: number;
  id?: number;
  call?: string;
  value?: unknown;
  facts?: Fact[];
}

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
