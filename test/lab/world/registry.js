// An npm registry that has lab-package-N for every N: ten modules and about 25 kB packed.
import { createHash } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { record } from './arrivals.js';

const tarballs = new Map();

function tarEntry([path, text]) {
  const header = Buffer.alloc(512);
  const size = text.length.toString(8).padStart(11, '0');
  const fields = { 0: `package/${path}`, 100: '0000644', 124: size, 148: '        0', 257: 'ustar\x0000' };
  for (const [offset, value] of Object.entries(fields)) header.write(value, Number(offset));
  const checksum = header.reduce((sum, byte) => sum + byte);
  header.write(`${checksum.toString(8).padStart(6, '0')}\0`, 148);
  return Buffer.concat([header, Buffer.from(text), Buffer.alloc(-text.length & 511)]);
}

function tarballOf(name) {
  if (!tarballs.has(name)) {
    const filler = (seed) => createHash('shake256', { outputLength: 2500 }).update(seed).digest('hex');
    const files = [
      ['package.json', JSON.stringify({ name, version: '1.0.0' })],
      ['index.js', `module.exports = '${name}';\n`],
      ...Array.from({ length: 9 }, (_, n) => [`lib/${n}.js`, `module.exports = '${filler(name + n)}';\n`]),
    ];
    tarballs.set(name, gzipSync(Buffer.concat([...files.map(tarEntry), Buffer.alloc(1024)])));
  }
  return tarballs.get(name);
}

function servePackage(response, path) {
  const [, name, file] = /^\/(lab-package-\d+)(\/-\/.+\.tgz)?$/.exec(path) ?? [];
  if (!name) return response.writeHead(404, { 'content-type': 'application/json' }).end('{}');
  if (file) return response.end(tarballOf(name));
  const dist = {
    tarball: `https://registry.example.com/${name}/-/${name}-1.0.0.tgz`,
    integrity: `sha512-${createHash('sha512').update(tarballOf(name)).digest('base64')}`,
  };
  const versions = { '1.0.0': { name, version: '1.0.0', dist } };
  response.writeHead(200, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ name, 'dist-tags': { latest: '1.0.0' }, versions }));
}

/** Publishing takes the token that the registry gives in exchange for a job's OIDC token. */
export async function serveRegistry(request, response, path) {
  const isExchange = path.startsWith('/-/npm/v1/oidc/token/exchange/');
  if (!isExchange && request.method !== 'PUT') return servePackage(response, path);
  const token = 'lab-publish-token';
  if (request.headers.authorization !== `Bearer ${isExchange ? 'lab-id-token' : token}`)
    return response.writeHead(401).end('{}');
  if (isExchange) return response.end(JSON.stringify({ token }));
  const { name, _attachments: attachments } = await json(request);
  record('package', { name, data: Object.values(attachments)[0].data });
  response.end('{}');
}
