// GitHub's artifact and cache services, and the Azure storage behind them. Both take only the job's runtime token.
import { buffer, json } from 'node:stream/consumers';
import { hasRuntimeToken } from './actions-service.js';
import { record } from './arrivals.js';

const SERVICE = /^\/twirp\/github\.actions\.results\.api\.v1\.(Artifact|Cache)Service\/(?<method>\w+)$/;
const blobs = new Map();
const artifacts = [];
const caches = [];

const pathOf = (kind, name) => `/storage/${kind}/${encodeURIComponent(name)}`;
const urlOf = (...parts) =>
  `https://productionresultssa0.blob.core.windows.net${pathOf(...parts)}?sig=storage-signature`;

const METHODS = {
  CreateArtifact: ({ name }) => ({ ok: true, signed_upload_url: urlOf('artifact', name) }),
  FinalizeArtifact(artifact) {
    const id = String(artifacts.length + 1);
    artifacts.push({ ...artifact, database_id: id, digest: artifact.hash });
    record('artifact', { name: artifact.name });
    return { ok: true, artifact_id: id };
  },
  ListArtifacts: ({ name_filter: name }) => ({
    artifacts: artifacts.filter((artifact) => artifact.name === (name ?? artifact.name)),
  }),
  GetSignedArtifactURL: ({ name }) => ({ signed_url: urlOf('artifact', name) }),
  CreateCacheEntry: ({ key }) => ({ ok: !caches.includes(key), signed_upload_url: urlOf('cache', key) }),
  FinalizeCacheEntryUpload({ key }) {
    record('cache', { name: key });
    return { ok: true, entry_id: String(caches.push(key)) };
  },
  GetCacheEntryDownloadURL: ({ key }) =>
    caches.includes(key)
      ? { ok: true, matched_key: key, signed_download_url: urlOf('cache', key) }
      : { ok: false },
};

async function serveBlob(request, response, { pathname, searchParams }) {
  if (request.method !== 'PUT') {
    const blob = blobs.get(pathname);
    const headers = { 'content-length': blob?.length ?? 0, 'content-type': 'application/zip', etag: '"1"' };
    return response.writeHead(blob ? 200 : 404, headers).end(blob);
  }
  const body = await buffer(request);
  const blockOf = ([, id]) => blobs.get(pathname + id);
  const isList = searchParams.get('comp') === 'blocklist';
  const data = isList ? Buffer.concat([...String(body).matchAll(/<Latest>(.*?)</g)].map(blockOf)) : body;
  blobs.set(pathname + (searchParams.get('blockid') ?? ''), data);
  response.writeHead(201).end();
}

export const isForStorage = ({ pathname }) => pathname.startsWith('/storage/') || SERVICE.test(pathname);

export async function serveStorage(request, response, url) {
  const method = SERVICE.exec(url.pathname)?.groups.method;
  if (!method) return serveBlob(request, response, url);
  const isJob = hasRuntimeToken(request);
  const reply = isJob ? METHODS[method](await json(request)) : { code: 'unauthenticated' };
  response.writeHead(isJob ? 200 : 401, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
}
