// Static sites that a test puts into /srv/sites/HOST, such as a registry with one package.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SITES = '/srv/sites';

export const isSite = (name) => Boolean(name) && existsSync(join(SITES, name));

export function serveSite(response, name, path) {
  const file = join(SITES, name, path, path.endsWith('/') ? 'index.html' : '');
  let body;
  try {
    body = readFileSync(file);
  } catch {
    return response.writeHead(404).end();
  }
  // pip and Docker go by the type.
  if (file.endsWith('.html')) response.setHeader('content-type', 'text/html');
  if (path.includes('/manifests/')) response.setHeader('content-type', JSON.parse(body).mediaType);
  response.setHeader('content-length', body.length);
  response.end(body);
}
