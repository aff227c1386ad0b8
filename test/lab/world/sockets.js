import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { isIPv6 } from 'node:net';
import { localEnd, record } from './arrivals.js';
import { ADDRESSES } from './zone.js';

export const served = { tcp: new Set(), udp: new Set() };

export function listenTcp(server, port) {
  served.tcp.add(port);
  server.prependListener('connection', (socket) => {
    record('tcp', localEnd(socket));
    socket.on('error', () => {});
  });
  return once(server.listen({ port, host: '::', backlog: 4096 }), 'listening');
}

/** One socket for each address, so that a reply comes from the address that was asked. */
export function listenUdp(port, respond) {
  served.udp.add(port);
  return Promise.all(
    ADDRESSES.map((address) => {
      const socket = createSocket({ type: isIPv6(address) ? 'udp6' : 'udp4', recvBufferSize: 1 << 21 });
      socket.on('message', (message, peer) => {
        const reply = respond(message, { address, port });
        if (reply) socket.send(reply, peer.port, peer.address, () => {});
      });
      return once(socket.bind(port, address), 'listening');
    }),
  );
}
