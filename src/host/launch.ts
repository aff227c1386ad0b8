// Starts a program that answers one message, and may then outlive its caller.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { messageOf } from '../protocol/errors.js';
import { asLine, readMessage } from '../protocol/messages.js';

/** Listens from now on, and gives the function that sends the message. A failure has the program's own words. */
export function converse(
  child: ChildProcess,
): (message: object, timeoutMs?: number) => Promise<Record<string, unknown>> {
  const { stdin, stdout, stderr } = child;
  let complaint = '';
  const closed = once(child, 'close').catch((error: unknown) => (complaint = messageOf(error)));
  const answer = stdout && readMessage(stdout).catch(() => undefined);
  stderr?.setEncoding('utf8').on('data', (text: string) => (complaint += text));
  stdin?.on('error', () => undefined);
  return async (message, timeoutMs = 60 * 60_000) => {
    stdin?.end(asLine(message));
    const timer = setTimeout(
      () => stdout?.destroy(new Error(`it gave no answer in ${timeoutMs / 1000} s`)),
      timeoutMs,
    );
    try {
      const reply = await answer;
      if (reply) return reply;
      if (stdout?.errored) throw stdout.errored;
      await closed;
      throw new Error(complaint.trim().slice(-500) || 'it ended without an answer');
    } finally {
      clearTimeout(timer);
      stdout?.destroy();
      stderr?.destroy();
      child.unref();
    }
  };
}
