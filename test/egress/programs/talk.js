// talk.js HOST PORT, with JSON on standard input: sends each step's bytes, and prints all that comes back.
// A step is { text }, { hex } or { until }. After the last one the connection is half-closed.
import { once } from 'node:events';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';

const steps = await json(process.stdin);
const socket = connect({ host: process.argv[2], port: Number(process.argv[3]), noDelay: true });
let heard = '';
socket.setEncoding('latin1').on('data', (text) => (heard += text));
socket.on('error', (error) => (heard += `[${error.code}]`));
socket.on('close', () => process.stdout.write(heard, () => process.exit()));
for (const { text, hex, until } of steps) {
  if (until) while (!heard.includes(until)) await once(socket, 'data').catch(() => undefined);
  else
    await new Promise((resolve) =>
      socket.write(text ?? Buffer.from(hex, 'hex'), () => setTimeout(resolve, 1)),
    );
}
socket.end();
