// echo-server.js ADDRESS PORT: a bare echo server, for ports that the relay carries.
import { createServer } from 'node:net';

createServer({ allowHalfOpen: true }, (socket) => socket.on('error', () => undefined).pipe(socket)).listen(
  { host: process.argv[2], port: Number(process.argv[3]), backlog: 4096 },
  () => console.log('ready'),
);
