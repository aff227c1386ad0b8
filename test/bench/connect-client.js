// Makes TOTAL full TLS connections to HOST, and prints the milliseconds. curl spends several times as long on each
// one, which would hide the relay's share. Usage: connect-client.js HOST TOTAL
import { lookup } from 'node:dns/promises';
import { text } from 'node:stream/consumers';
import { connect, createSecureContext } from 'node:tls';

const AT_ONCE = 8;
const [servername, total] = process.argv.slice(2);
const { address: host } = await lookup(servername, 4);
const secureContext = createSecureContext({ ecdhCurve: 'X25519' });
let left = Number(total);

async function connectInTurn() {
  while (left-- > 0) {
    const socket = connect({ host, port: 443, servername, secureContext }).setNoDelay();
    socket.write(`GET / HTTP/1.1\r\nHost: ${servername}\r\nConnection: close\r\n\r\n`);
    const reply = await text(socket);
    if (!reply.includes(`hello from ${servername}`)) throw new Error(`Unexpected reply: ${reply}`);
  }
}

const began = performance.now();
await Promise.all(Array.from({ length: AT_ONCE }, connectInTurn));
console.log(performance.now() - began);
