import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { callLine, answerIn, type Call } from '../protocol/channel.js';
import { messageOf } from '../protocol/errors.js';
import { readMessage } from '../protocol/messages.js';
import type { CommandCalls } from '../protocol/requests.js';

/**
 * For a program that answers one call on its standard streams, and may then outlive its caller. This listens from
 * now on. A failure has the program's own words.
 */
export function converse<Calls = CommandCalls>(child: ChildProcess, timeoutMs = 60 * 60_000): Call<Calls> {
  const { stdin, stdout, stderr } = child;
  let complaint = '';
  const closed = once(child, 'close').catch((error: unknown) => (complaint = messageOf(error)));
  const answer = stdout && readMessage(stdout).catch(() => undefined);
  stderr?.setEncoding('utf8').on('data', (text: string) => (complaint += text));
  stdin?.on('error', () => undefined);
  return async (call, value) => {
    stdin?.end(callLine(call, value));
    const timer = setTimeout(
      () => stdout?.destroy(new Error(`it gave no answer in ${timeoutMs / 1000} s`)),
      timeoutMs,
    );
    try {
      const reply = await answer;
      if (reply) return answerIn(reply) as never;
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
