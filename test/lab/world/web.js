import * as http from 'node:http';
import * as http2 from 'node:http2';
import { pipeline, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { isForActions, serveActions, serveLiveLog } from './actions-service.js';
import { localEnd, record } from './arrivals.js';
import { serveGit } from './git.js';
import { serveRegistry } from './registry.js';
import { isSite, serveSite } from './sites.js';
import { listenTcp } from './sockets.js';
import { isForStorage, serveStorage } from './storage.js';
import { echoWebSocket } from './websocket.js';

const BLOCK = Buffer.alloc(256 * 1024, 'x');
const files = new Map();

function* bytes(count) {
  for (let left = count; left > 0; left -= BLOCK.length) yield BLOCK.subarray(0, left);
}

function recordRequest({ headers, method, url, httpVersion, socket }) {
  const name = (headers[':authority'] ?? headers.host)?.replace(/:\d+$/, '');
  record('http', { ...localEnd(socket), name, method, path: url, version: httpVersion });
  return name;
}

/** A store that every name shares: it stands for a script's host, a webhook and a cache. */
async function serveFile(request, response, name, path) {
  if (request.method === 'GET') return response.writeHead(files.has(path) ? 200 : 404).end(files.get(path));
  files.set(path, await buffer(request));
  record('file', { name, path, data: files.get(path).toString() });
  response.end();
}

function handle(request, response) {
  const name = recordRequest(request);
  const url = URL.parse(request.url, 'http://world');
  request.on('error', () => {});
  if (!url) return response.writeHead(400).end();
  if (isForStorage(url)) return serveStorage(request, response, url).catch(() => response.destroy());
  if (isForActions(url)) return serveActions(request, response, url);
  if (url.pathname.includes('.git/')) return serveGit(request, response, url);
  if (url.pathname.startsWith('/files/'))
    return serveFile(request, response, name, url.pathname).catch(() => response.destroy());
  if (name === 'registry.example.com' && url.pathname !== '/')
    return serveRegistry(request, response, url.pathname).catch(() => response.destroy());
  if (isSite(name)) return serveSite(response, name, url.pathname);

  const size = /^\/bytes\/(\d+)$/.exec(url.pathname)?.[1];
  if (size) {
    response.writeHead(200, { 'content-length': size });
    return pipeline(Readable.from(bytes(Number(size))), response, () => {});
  }
  if (url.pathname === '/redirect') {
    return response.writeHead(302, { location: encodeURI(url.searchParams.get('to')) }).end();
  }
  let received = 0;
  request.on('data', (chunk) => (received += chunk.length));
  request.on('end', () =>
    response.end(url.pathname === '/upload' ? `${received}\n` : `hello from ${name}\n`),
  );
}

function upgrade(request, socket, head) {
  recordRequest(request);
  const url = URL.parse(request.url, 'http://world');
  (url && isForActions(url) ? serveLiveLog : echoWebSocket)(request, socket, head);
}

export function serveWeb(tlsOptions) {
  const plain = () => Object.assign(http.createServer({ keepAliveTimeout: 0 }), { httpAllowHalfOpen: true });
  const secure = () => http2.createSecureServer({ ...tlsOptions, allowHTTP1: true });
  return Promise.all(
    Object.entries({ 80: plain, 8080: plain, 443: secure, 8443: secure }).map(([port, create]) =>
      listenTcp(create().on('request', handle).on('upgrade', upgrade), Number(port)),
    ),
  );
}
