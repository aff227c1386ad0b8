import { createServer } from 'node:net';
import { record } from './arrivals.js';
import { listenTcp, listenUdp } from './sockets.js';

export function serveEcho() {
  const stream = () => createServer({ allowHalfOpen: true }, (socket) => socket.pipe(socket));
  const datagram = (message, end) => {
    record('udp', { ...end, data: message.toString() });
    return message;
  };
  return Promise.all([
    ...[5432, 7000, 7001].map((port) => listenTcp(stream(), port)),
    ...[123, 443, 7000, 7001].map((port) => listenUdp(port, datagram)),
  ]);
}
