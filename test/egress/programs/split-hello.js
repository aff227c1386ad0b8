// split-hello.js ADDRESS NAME: a real TLS request whose large hello is cut into small records and packets.
import { once } from 'node:events';
import { connect } from 'node:net';
import { Duplex } from 'node:stream';
import { connect as connectTls } from 'node:tls';
import { records } from '../hello.js';

const [address, servername] = process.argv.slice(2);
const socket = connect({ host: address, port: 443, noDelay: true });
await once(socket, 'connect');

let first = true;
const wire = new Duplex({
  read() {},
  async write(bytes, _, done) {
    if (!first) return void socket.write(bytes, done);
    first = false;
    const cut = records(bytes.subarray(5), 97);
    for (let at = 0; at < cut.length; at += 211) {
      await new Promise((resolve) => socket.write(cut.subarray(at, at + 211), () => setTimeout(resolve, 1)));
    }
    done();
  },
});
socket.on('data', (bytes) => wire.push(bytes)).on('end', () => wire.push(null));

const padding = Array.from({ length: 40 }, (_, index) => `${index}`.padEnd(250, 'x'));
const tls = connectTls({ socket: wire, servername, ALPNProtocols: [...padding, 'http/1.1'] });
tls.write(`GET / HTTP/1.1\r\nHost: ${servername}\r\nConnection: close\r\n\r\n`);
tls.pipe(process.stdout);
