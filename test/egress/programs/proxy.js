// proxy.js ADDRESS PORT: an outbound proxy that allows everything.
import { createServer, request } from 'node:http';
import { connect } from 'node:net';

createServer((incoming, response) => {
  const outgoing = request(incoming.url, { method: incoming.method, headers: incoming.headers }, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
  );
  incoming.pipe(outgoing.on('error', () => response.destroy()));
})
  .on('connect', ({ url }, client) => {
    const [host, port] = url.split(':');
    const server = connect(Number(port), host, () => {
      client.write('HTTP/1.1 200 Connection established\r\n\r\n');
      client.pipe(server).pipe(client);
    });
    server.on('error', () => client.destroy());
    client.on('error', () => server.destroy());
  })
  .listen(Number(process.argv[3]), process.argv[2], () => console.log('ready'));
