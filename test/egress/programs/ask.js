// Makes a call on the control socket of the job that it runs in, and prints the reply. Its input is `{ type, ANY: value }`.
// Any other input is sent as it is.
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';

function lineOf(input) {
  try {
    const { type, ...rest } = JSON.parse(input);
    return type ? `${JSON.stringify({ version: 2, call: type, value: Object.values(rest)[0] })}\n` : input;
  } catch {
    return input;
  }
}

const [, id] = /jobguard-([\d-]+)/.exec(readFileSync('/proc/self/cgroup', 'utf8'));
const socket = connect(`/run/jobguard/egress/${id}/control.sock`).on('error', () => {});
socket.write(lineOf(readFileSync(0, 'utf8')));
socket.pipe(process.stdout);
